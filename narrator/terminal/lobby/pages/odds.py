"""The page that shows the odds of the cards in the draft."""

from narrator import advice
from narrator.advice import Job
from narrator.engine.odds import Odds
from narrator.errors import InputError
from narrator.terminal.lobby.pages.base import ENTER, ESCAPE, Page
from narrator.terminal.lobby.state import LobbyState

ODDS = "?"  # opens and closes this page; no card's name begins with it


class OddsPage(Page):
    scrolls = True

    def __init__(self, state: LobbyState, back_to: Page | None) -> None:
        super().__init__(state)
        if faults := state.draft.deck_faults:
            raise InputError(state.draft.words.text("lobby.odds.not-yet", fault=faults[0].message))
        self._about, self._job = state.draft, Job(advice.odds(state.draft.role_set))
        self.leads_to = back_to

    @property
    def job(self) -> Job[Odds]:
        """The odds of the present draft. A suggested deck can arrive while this page is open."""
        if self._about is not (draft := self.state.draft):
            self._about, self._job = draft, Job(advice.odds(draft.role_set))
        return self._job

    def press(self, key: str) -> None:
        self.is_open = key not in (ENTER, ESCAPE, ODDS)
