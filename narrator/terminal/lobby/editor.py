"""The lobby's logic: it handles the main view's keys, and passes keys to the open page. It does no drawing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from narrator import games
from narrator.engine.messages import Message
from narrator.engine.reports import Block
from narrator.engine.scenes import Arrangement
from narrator.errors import InputError, NarratorError
from narrator.formats.role_set import RoleSet
from narrator.games.base import Game
from narrator.system.command import as_invoked
from narrator.terminal.lobby.adviser import SUGGEST, Adviser
from narrator.terminal.lobby.draft import Draft
from narrator.terminal.lobby.pages.base import ENTER, STEPS, Page
from narrator.terminal.lobby.pages.cards import Cards
from narrator.terminal.lobby.pages.house_roles import HouseRoles
from narrator.terminal.lobby.pages.odds import ODDS, OddsPage
from narrator.terminal.lobby.pages.players import Players
from narrator.terminal.lobby.pages.saving import Saving
from narrator.terminal.lobby.pages.sets import Sets
from narrator.terminal.lobby.pages.settings import Settings
from narrator.terminal.lobby.pages.story import Story
from narrator.terminal.lobby.pages.wake_order import WakeOrder
from narrator.terminal.lobby.pages.way import Way
from narrator.terminal.lobby.rehearsal import Rehearsal
from narrator.terminal.lobby.state import LobbyState
from narrator.terminal.stage.presenter import Presenter
from narrator.userdata import owned_boxes
from narrator.userdata.scores import Score


class Purpose(Enum):
    PLAY = auto()
    WRITE = auto()  # the caller saves the set


class LobbyOptions(NamedTuple):
    purpose: Purpose = Purpose.PLAY
    notes: Sequence[str] = ()
    story: Sequence[Block] = ()  # of the game that has just ended. The lobby opens on it
    score: Mapping[str, Sequence[Score]] = {}  # by the id of the game
    last_table: Callable[[Game[Any]], RoleSet | None] | None = None
    arrangement: Arrangement = Arrangement()
    may_go_back: bool = False  # whether the host may go back to correct who won
    presenter: Presenter | None = None
    topics: Callable[[RoleSet], tuple[str, ...]] | None = None  # what a round with a set would teach

    def arranged(self, role_set: RoleSet, draft: Draft) -> Arrangement:
        """Return the arrangement that a round would have with this set, in the draft's way of playing."""
        topics = self.topics(role_set) if self.topics else self.arrangement.topics
        return self.arrangement._replace(mode=draft.mode, real_cards=draft.real_cards, topics=topics)


class Editor:
    def __init__(self, role_set: RoleSet, options: LobbyOptions) -> None:
        self.options = options
        presenter = options.presenter
        self._given = Draft(role_set, role_set.names, options.arrangement.mode, options.arrangement.real_cards)
        self.state = LobbyState(self._given, has_sound=not presenter or presenter.audible)
        self.page: Page | None = Cards(self.state) if options.purpose is Purpose.WRITE else None
        if options.story:
            self.page = Story(self.state, options.story)
        self.adviser = Adviser(self.state)
        self.rehearsal = (
            Rehearsal(presenter, options.arranged, self._given) if presenter and presenter.audible else None
        )
        self._unread = owned_boxes.reading_ahead()
        self.scrolled = 0
        self.quitting = self.is_over = self.goes_back = False
        self.result: RoleSet | None = None
        # The deck's warnings are shown for as long as they hold, so a note that repeats one is left out.
        own = tuple(role_set.words(warning.message) for warning in role_set.deck.warnings())
        self.notes = [note for note in options.notes if not note.endswith(own)]

    def commands(self) -> dict[str, tuple[Message, Callable[[], None]]]:
        """Return the main view's keys that can be used at present, each with its label and its action."""
        draft = self.state.draft
        commands: dict[str, tuple[Message, Callable[[], None]]] = {
            "c": (Message("lobby.key.cards"), lambda: self._open(Cards)),
            "m": (Message("lobby.key.sets"), lambda: self._open(Sets)),
            "p": (
                Message("lobby.key.players"),
                lambda: self._open(partial(Players, adviser=self.adviser, rehearsal=self.rehearsal)),
            ),
            "t": (Message("lobby.key.settings"), lambda: self._open(Settings)),
            "h": (Message("lobby.key.house-roles"), lambda: self._open(HouseRoles)),
            "o": (Message("lobby.key.wake-order"), lambda: self._open(WakeOrder)),
            SUGGEST: (Message("lobby.key.suggest"), self.adviser.suggest),
            ODDS: (Message("lobby.key.odds"), self._show_odds),
        }
        if self.options.purpose is Purpose.PLAY:
            if not draft.role_set.game.is_refereed:
                commands["w"] = Message("lobby.key.way"), lambda: self._open(Way)
            commands["g"] = Message("lobby.key.game", game=Message(f"game.{self._next_game}")), self._change_game
        if draft.spare and self._nearest_set().deck.players == len(draft.names):
            commands["r"] = Message("lobby.key.starter", players=len(draft.names)), self._load_starter
        if self.options.last_table:
            commands["l"] = Message("lobby.key.last-table"), self._load_last_table
        if self.options.purpose is Purpose.PLAY:
            commands["s"] = Message("lobby.key.save"), lambda: self._open(Saving)
        if self.state.history:
            commands["u"] = Message("key.undo"), self._undo
        elif self.options.may_go_back:
            commands["u"] = Message("lobby.key.who-won"), self._go_back
        return commands | {"q": (Message("key.quit"), self._quit)}

    @property
    def errand(self) -> Callable[[], object] | None:
        """What the lobby must close its screen for, before it goes on."""
        return self.rehearsal.errand if self.rehearsal else None

    def would_start(self, key: str) -> bool:
        return key == ENTER and self.page is None and not self.quitting

    def press(self, key: str) -> None:
        with self._handling_input():
            if isinstance(self.page, Cards) and key in (ODDS, SUGGEST):
                self.commands()[key][1]()
            elif self.page and not (self.page.scrolls and key in STEPS):
                self.page.press(key)
            elif self.quitting:
                self.quitting, self.is_over = False, key.lower() in ("y", "q")
            elif key == ENTER:
                self._start()
            elif key in STEPS:
                self.scrolled = max(0, self.scrolled + STEPS[key])
            elif command := self.commands().get(key.lower()):
                command[1]()

    def paste(self, text: str) -> None:
        with self._handling_input():
            if self.page is None:
                raise InputError(self.state.draft.words.text("lobby.paste-where"))
            self.page.paste(text.replace("\r\n", "\n").replace("\r", "\n"))

    def work(self, seconds: float) -> bool:
        """Do about `seconds` of background work, and return whether there was any to do."""
        if self.rehearsal and self.rehearsal.work(self.state.draft):
            return True
        if isinstance(self.page, OddsPage) and not self.page.job.is_done:
            self.page.job.run(seconds)
            return True
        if self.adviser.progress is None and next(self._unread, None):
            return True
        has_worked = True
        with self._showing_refusals():
            has_worked = self.adviser.work(seconds)
        if has_worked and isinstance(self.page, Cards):
            self.page.list_the_deck()
        return has_worked

    def _show_odds(self) -> None:
        self.page, self.scrolled = OddsPage(self.state, back_to=self.page), 0

    @contextmanager
    def _handling_input(self) -> Iterator[None]:
        """Clear the messages about the last key, show any refusal of this one, and leave a page that it closed."""
        self.state.news, self.state.refusals = None, []
        with self._showing_refusals():
            yield
        while self.page and not self.page.is_open:
            self.page, self.scrolled = self.page.leads_to, 0

    @contextmanager
    def _showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except NarratorError as error:
            faults = error.faults if isinstance(error, InputError) else [str(error)]
            self.state.refusals = [as_invoked(fault) for fault in faults]

    def _start(self) -> None:
        draft = self.state.draft
        self.state.check_sound(draft)
        self.result = draft.role_set if draft is self._given and not draft.faults() else draft.finished()
        self.is_over = True

    def _open(self, page: Callable[[LobbyState], Page]) -> None:
        self.page, self.scrolled = page(self.state), 0

    def _nearest_set(self) -> RoleSet:
        draft = self.state.draft
        return owned_boxes.nearest_set(draft.role_set.game, len(draft.names), self.state.unowned)

    @property
    def _next_game(self) -> str:
        return games.IDS[(games.IDS.index(self.state.draft.role_set.game.id) + 1) % len(games.IDS)]

    def _change_game(self) -> None:
        """Go to the next game: to its cards as they last were in this lobby, or else to a ready-made set."""
        state, game = self.state, games.get(self._next_game)
        earlier = (draft.role_set for draft in reversed(state.history) if draft.role_set.game is game)
        role_set = next(earlier, None) or owned_boxes.nearest_set(game, state.draft.players, state.unowned)
        state.change(state.draft.with_game_of(role_set))
        state.pinned.clear()

    def _load_starter(self) -> None:
        self.state.change(self.state.draft.with_set(self._nearest_set()))
        self.state.news = Message("lobby.starter-loaded", players=len(self.state.draft.names))

    def _load_last_table(self) -> None:
        if last := self.options.last_table and self.options.last_table(self.state.draft.role_set.game):
            self.state.change(self.state.draft.with_table(last))
        self.state.news = Message("lobby.last-table-loaded" if last else "lobby.no-last-table")

    def _undo(self) -> None:
        self.state.draft = self.state.history.pop()
        self.state.news = Message("lobby.undone")

    def _go_back(self) -> None:
        self.goes_back = self.is_over = True

    def _quit(self) -> None:
        self.quitting = self.state.draft != self.state.saved
        self.is_over = not self.quitting
