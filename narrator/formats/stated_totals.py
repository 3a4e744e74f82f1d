"""Checking what a role set's titles and totals say against its deck."""

from collections.abc import Sequence
from typing import Any

from narrator.engine.messages import Message
from narrator.games.base import Deck, Game
from narrator.parsing.fields import FieldReader
from narrator.parsing.lists.outline import Statement
from narrator.parsing.lists.remarks import About


def check(reader: FieldReader, statements: Sequence[Statement], game: Game[Any], deck: Deck) -> None:
    """Doubt each statement that is not true of the deck."""
    cards = len(deck.cards)
    with_extras = {cards, cards + len(deck.extra_cards())}  # people may or may not count the Alpha Wolf's card
    sizes = {About.PLAYERS: {deck.players}, About.CARDS: with_extras, About.EITHER: {deck.players, *with_extras}}
    for (about, name, numbers), node, typed in statements:
        refusal = None
        if about in sizes and not any(size in numbers for size in sizes[about]):
            refusal = Message(
                "read.total.deck", typed=typed, cards=cards, players=max(0, deck.players), game=game.title
            )
        elif about is About.GAME and name != game.id:
            refusal = Message("read.doubt.game", typed=typed, game=game.title)
        elif about is About.THEME and name not in deck.cards and not reader.can_ask:
            reader.warn(node, Message("read.title.absent", typed=typed))
        elif about in (About.ROLE, About.THEME, About.NO_ROLE) and (name in deck.cards) == (about is About.NO_ROLE):
            refusal = Message("read.doubt.line", typed=typed)
        if refusal:
            reader.leave_out(node, typed[1:-1], refusal)
