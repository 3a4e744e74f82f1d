"""How a place is spoken of. A place is a player's name, one of the center's, or the reserve."""

from narrator.engine.messages import Message
from narrator.games.one_night.model.steps import CENTER, RESERVE


def card_at(place: str, speaker: str = "", own: str = "card.my-own") -> Message:
    """`own` is the text for the speaker's own card."""
    if place in CENTER:
        return Message("card.center", number=CENTER.index(place) + 1)
    if place == RESERVE:
        return Message("card.reserve")
    return Message(own) if place == speaker else Message("card.of", player=place)
