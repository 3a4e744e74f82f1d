"""The lobby's background work: suggesting a deck, and checking whether the cards favour one team."""

from narrator import advice
from narrator.advice import Job, SuggestedDeck
from narrator.engine.messages import Message, RuleError
from narrator.engine.odds import Wish
from narrator.errors import InputError
from narrator.terminal.lobby.draft import Draft
from narrator.terminal.lobby.state import LobbyState
from narrator.userdata import owned_boxes

SUGGEST = "*"  # asks for a suggested deck; no card's name begins with it


class Adviser:
    """The background jobs for the current draft. Their results are dropped when the draft changes."""

    def __init__(self, state: LobbyState) -> None:
        self._state = state
        self._draft: Draft | None = None
        self._balance: Job[Message | None] | None = None
        self._suggesting: Job[SuggestedDeck] | None = None
        self._wished: Wish | None = None  # what `_suggesting` was asked for
        self._players = 0  # the number of players that was typed for it, if any

    def _follow_draft(self) -> None:
        if self._draft is not (draft := self._state.draft):
            self._draft, self._suggesting = draft, None
            self._balance = None if draft.deck_faults else Job(draft.deck.imbalance())

    @property
    def warning(self) -> Message | None:
        """The warning that the cards favour one team, or None if they do not or the check is still running."""
        self._follow_draft()
        return self._balance.result if self._balance and self._balance.is_done else None

    @property
    def progress(self) -> float | None:
        """How far the search for a suggested deck has got, from 0 to 1, or None if there is no search."""
        self._follow_draft()
        return self._suggesting.progress if self._suggesting else None

    def _lacking(self) -> frozenset[str] | None:
        return self._state.unowned or owned_boxes.unowned_if_said()

    def _wish(self) -> Wish:
        state, draft = self._state, self._state.draft
        kept = [card for card in draft.deck.cards if card in state.pinned]
        kept += sorted(state.pinned.intersection(draft.deck.all_roles) - set(kept))
        earlier = (each.deck.cards for each in state.history if each.role_set.game is draft.role_set.game)
        others = (*kept, *(card for cards in earlier for card in cards if card in draft.deck.all_roles))
        owned = advice.likely_boxes(draft.role_set, self._lacking(), others)
        return Wish(self._players or draft.players, owned, kept)

    def suggest(self, players: int = 0) -> None:
        """Start looking for a deck for this many players, or else for the draft's."""
        self._follow_draft()
        self._players = players
        self._wished, is_a_guess = self._wish(), self._lacking() is None
        self._suggesting = Job(advice.suggest(self._state.draft.role_set, self._wished, may_add_a_box=is_a_guess))

    def work(self, seconds: float) -> bool:
        """Run a job for about `seconds`, and return whether there was one. Raise InputError if no deck is found."""
        self._follow_draft()
        if self._suggesting and self._wish() != self._wished:  # a card was pinned, or a box ticked, meanwhile
            self.suggest(self._players)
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

    def _take(self, job: Job[SuggestedDeck]) -> None:
        state = self._state
        try:
            state.change(state.draft.with_cards(job.result.cards))
            state.news = job.result.why
        except RuleError as error:
            raise InputError(*map(state.draft.words, error.reasons)) from None
