"""The lobby's slow work, for which no key waits: the odds, a suggested deck, and whether the cards are lopsided."""

from narrator import advice
from narrator.advice import Fresh, Job
from narrator.engine.messages import Message, RuleError
from narrator.engine.odds import Odds, Wish
from narrator.errors import InputError
from narrator.terminal.lobby.draft import Draft
from narrator.terminal.lobby.pages.base import ENTER, ESCAPE, Desk, Page
from narrator.userdata import owned_boxes

ODDS, SUGGEST = "?", "*"  # keys that begin no card's name


class OddsPage(Page):
    def __init__(self, desk: Desk, back_to: Page | None) -> None:
        super().__init__(desk)
        if faults := desk.draft.deck.faults():
            raise InputError(desk.draft.words.text("lobby.odds.not-yet", fault=faults[0].message))
        self.job: Job[Odds] = Job(advice.odds(desk.draft.role_set))
        self.leads_to = back_to

    def press(self, key: str) -> None:
        self.is_open = key not in (ENTER, ESCAPE, ODDS)

    def paste(self, text: str) -> None:
        """There is nowhere to type."""


class Adviser:
    """Whatever it has found or begun is dropped once the draft changes."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._of: Draft | None = None
        self._balance: Job[Message | None] | None = None
        self._suggesting: Job[Fresh] | None = None

    def _keep_up(self) -> None:
        if self._of is not (draft := self._desk.draft):
            self._of, self._suggesting = draft, None
            self._balance = None if draft.deck.faults() else Job(draft.deck.imbalance())

    @property
    def warning(self) -> Message | None:
        self._keep_up()
        return self._balance.result if self._balance and self._balance.is_done else None

    @property
    def progress(self) -> float | None:
        """Of a suggestion."""
        self._keep_up()
        return self._suggesting.progress if self._suggesting else None

    def suggest(self) -> None:
        self._keep_up()
        desk, draft = self._desk, self._desk.draft
        kept = [card for card in draft.deck.cards if card in desk.pinned]
        kept += sorted(desk.pinned.intersection(draft.deck.all_roles) - set(kept))
        owned = advice.likely_boxes(draft.role_set, desk.unowned or owned_boxes.unowned_if_said())
        wish = Wish(len(draft.names) or draft.deck.players, owned, kept)
        self._suggesting = Job(advice.suggest(draft.role_set, wish))

    def work(self, seconds: float) -> bool:
        """Says whether there was any. Raises InputError if no deck can be suggested."""
        self._keep_up()
        if job := self._suggesting:
            job.run(seconds)
            if job.is_done:
                self._suggesting = None
                self._take(job)
        elif self._balance and not self._balance.is_done:
            self._balance.run(seconds)
        else:
            return False
        return True

    def _take(self, job: Job[Fresh]) -> None:
        desk = self._desk
        try:
            desk.change(desk.draft.with_cards(job.result.cards))
            desk.news = job.result.why
        except RuleError as error:
            raise InputError(*map(desk.draft.words, error.reasons)) from None
