"""The page for choosing who deals, and how the night is played."""

from dataclasses import replace

from narrator.engine.scenes import Mode
from narrator.terminal.lobby.pages.base import ENTER, ESCAPE, LEFT, RIGHT, SPACE, STEPS, TAB, Page, clamp
from narrator.terminal.lobby.state import LobbyState
from narrator.terminal.stage import ways


class Way(Page):
    def __init__(self, state: LobbyState) -> None:
        super().__init__(state)
        self.mode, self.real_cards = state.draft.mode, state.draft.real_cards
        self.lengths = {} if state.draft.spare else state.draft.night_lengths

    @property
    def advised(self) -> Mode | None:
        return Mode.MODERATOR if ways.wants_a_moderator(self.state.draft.players, self.real_cards) else None

    def press(self, key: str) -> None:
        if key in STEPS:
            self.mode = ways.MODES[clamp(ways.MODES.index(self.mode) + STEPS[key], len(ways.MODES))]
        elif key in (LEFT, RIGHT, SPACE, TAB):
            self.real_cards = not self.real_cards
            self.mode = self.advised or self.mode
        elif key == ENTER:
            draft = replace(self.state.draft, mode=self.mode, real_cards=self.real_cards)
            self.state.check_sound(draft)
            self.state.change(draft)
        self.is_open = key not in (ENTER, ESCAPE)
