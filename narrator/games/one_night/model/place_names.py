"""The words for the card at a place. A place is a player's name, a position in the center, or the reserve."""

from narrator.engine.messages import Message
from narrator.games.one_night.model.steps import CENTER, RESERVE


def card_at(place: str, speaker: str = "", own: str = "card.my-own") -> Message:
    """Name the card at a place. If it is the speaker's own card, use the text whose key is `own`."""
    if place in CENTER:
        return Message("card.center", number=CENTER.index(place) + 1)
    if place == RESERVE:
        return Message("card.reserve")
    return Message(own) if place == speaker else Message("card.of", player=place)
