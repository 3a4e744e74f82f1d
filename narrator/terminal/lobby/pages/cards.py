"""The page for adding and removing cards, which are found with the arrows or by typing the start of a name."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.engine.roles import BaseRole, displaced
from narrator.errors import InputError
from narrator.terminal.lobby.pages.asking import read_asking
from narrator.terminal.lobby.pages.base import ENTER, FEWER, LEFT, MORE, RIGHT, SPACE, STEPS, TAB, Page, clamp
from narrator.terminal.lobby.pages.boxes import Boxes
from narrator.terminal.lobby.state import LobbyState
from narrator.text import fold, quoted

KEEP = "!"  # pins a card, so that a suggested deck keeps it
_MOST_SET_ASIDE = 3  # how many fit in the status line


class Card(NamedTuple):
    role: BaseRole
    name: str
    box: str  # empty in a game that has no boxes
    step: int  # how many go in or out with one tick

    def distance(self, typed: str) -> int | None:
        """Rank how well `typed` matches this card: 0 for its exact name, more for a looser match, None for no match."""
        wanted, name, nicknames = fold(typed), fold(self.name), [fold(nickname) for nickname in self.role.nicknames]
        tests = (
            name == wanted,
            wanted in nicknames,
            name.startswith(wanted),
            any(fold(word).startswith(wanted) for word in self.name.split()),
            any(nickname.startswith(wanted) for nickname in nicknames),
            wanted in name,
        )
        return tests.index(True) if any(tests) else None


class Cards(Page):
    def __init__(self, state: LobbyState) -> None:
        super().__init__(state)
        self.every = self._offered()
        # A card that is taken out stays in the list until the page is opened again.
        self.listed = [card for card in self.every if card.box not in state.unowned or self.copies(card)] or self.every
        self.at = self.listed[0]
        self.columns = 1  # set by the view, when it draws the page

    def _offered(self) -> list[Card]:
        draft = self.state.draft
        game, cards = draft.role_set.game, []
        for role in draft.deck.all_roles.values():
            if role.id != displaced(role.kind) or role.id in draft.deck.cards:
                about = game.picker(role)
                box = about.get("box", "house" if role.title else "")
                cards.append(Card(role, draft.words(role.name), box, 2 if about.get("pairs") else 1))
        boxes = [*game.boxes(), "", "house"]
        return sorted(cards, key=lambda card: (boxes.index(card.box), fold(card.name)))

    @property
    def shown(self) -> list[Card]:
        """The cards on the screen. A search covers every box, including those that the host does not own."""
        return [card for card in self.every if card.distance(self.typed) is not None] if self.typed else self.listed

    @property
    def has_boxes(self) -> bool:
        return bool(self.state.draft.role_set.game.boxes())

    def hidden_boxes(self) -> list[str]:
        listed = {card.role.id for card in self.listed}
        return list(dict.fromkeys(card.box for card in self.every if card.role.id not in listed))

    def rows(self, columns: int) -> list[list[Card]]:
        """Split the shown cards into rows. Each box starts a new row."""
        rows: list[list[Card]] = []
        for card in self.shown:
            if not rows or len(rows[-1]) == columns or rows[-1][0].box != card.box:
                rows.append([])
            rows[-1].append(card)
        return rows

    def copies(self, card: Card) -> int:
        return self.state.draft.deck.cards.count(card.role.id)

    def list_the_deck(self) -> None:
        """Add any card of the deck that is not yet listed."""
        self._list(*filter(self.copies, self.every))

    def _list(self, *cards: Card) -> None:
        listed = {card.role.id for card in (*self.listed, *cards)}
        self.listed = [card for card in self.every if card.role.id in listed]

    def press(self, key: str) -> None:
        count = self.copies(self.at)
        if key == ENTER and not self.typed:
            self.is_open = False
        elif key == ENTER or (key == SPACE and not self.space_continues_name()):
            self._set(count - self.at.step if count else self.at.step)
        elif key in MORE or key in FEWER:
            self._set(count + (1 if key in MORE else -1))
        elif key == KEEP and self.shown:
            self._set(count)
            self.state.pinned ^= {self.at.role.id}
        elif key in (*STEPS, LEFT, RIGHT):
            self._move(key)
        elif key == TAB and self.has_boxes:
            self.is_open, self.leads_to = False, Boxes(self.state, back_to=Cards)
        else:
            self.type(key)
            self._find()

    def paste(self, text: str) -> None:
        """Search for a pasted name, or replace all the cards with a pasted list."""
        if re.fullmatch(r"[\w .'’-]+", text.strip()) and any(card.distance(text) is not None for card in self.every):
            self.add_to_typed(text)
            self._find()
        elif text.strip():
            read_asking(self, partial(self._replace_cards, text))

    def _replace_cards(self, text: str, answers: Sequence[int]) -> None:
        pasted = self.state.draft.read_list(text, answers)
        self.state.change(self.state.draft.with_cards(pasted.deck.cards, {"called": pasted.source.get("called")}))
        ignored = [*map(quoted, pasted.ignored[:_MOST_SET_ASIDE]), *["…"] * (len(pasted.ignored) > _MOST_SET_ASIDE)]
        self.state.news = Message("lobby.set-aside", words=ignored) if ignored else Message("lobby.cards.pasted")
        self.typed = ""
        self.list_the_deck()
        self._find()

    def space_continues_name(self) -> bool:
        """Check whether a space would separate two words of a card's name, rather than tick the card."""
        words = self.typed.split(" ")
        names = (card.name.split() for card in self.every)
        is_whole = any(card.distance(self.typed) == 0 for card in self.every)
        return not is_whole and any(
            len(name) > len(words) and list(map(fold, name[: len(words)])) == list(map(fold, words)) for name in names
        )

    def _find(self) -> None:
        """Move the cursor to the best match. In a tie, prefer a card that is already listed."""
        if self.typed and self.shown:
            self.at = min(self.shown, key=lambda card: (card.distance(self.typed) or 0, card not in self.listed))
        elif self.at not in self.listed:
            self.at = self.listed[0]

    def _set(self, count: int) -> None:
        if not self.shown:
            typed, self.typed = self.typed, ""
            self._find()
            raise InputError(self.state.draft.words.text("lobby.cards.no-match", typed=typed))
        self.typed, count = "", max(0, count)
        self._list(self.at)
        if count != self.copies(self.at):
            self.state.change(self.state.draft.with_copies(self.at.role.id, count))

    def _move(self, key: str) -> None:
        if not (shown := self.shown):
            return
        if key in STEPS:
            rows = self.rows(self.columns)
            here = next(number for number, row in enumerate(rows) if self.at in row)
            there = rows[clamp(here + STEPS[key], len(rows))]
            self.at = there[clamp(rows[here].index(self.at), len(there))]
        else:
            self.at = shown[clamp(shown.index(self.at) + (1 if key == RIGHT else -1), len(shown))]
