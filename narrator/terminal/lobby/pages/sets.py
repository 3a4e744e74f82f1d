"""Choosing a ready-made set."""

from narrator.engine.messages import Message
from narrator.terminal.lobby.pages.base import ENTER, ESCAPE, SPACE, STEPS, Desk, Page, within
from narrator.userdata import owned_boxes


class Sets(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        draft = desk.draft
        self.sets = owned_boxes.playable_sets(draft.role_set.game, desk.unowned)
        players = len(draft.names) or draft.deck.players
        self.at = min(range(len(self.sets)), key=lambda number: abs(self.sets[number].deck.players - players))

    def press(self, key: str) -> None:
        self.is_open = key not in (ENTER, SPACE, ESCAPE)
        if key in (ENTER, SPACE):
            chosen = self.sets[self.at]
            self.desk.change(self.desk.draft.with_set(chosen, with_rules=True))
            self.desk.news = Message("lobby.sets.loaded", name=chosen.title)
        self.at = within(self.at + STEPS.get(key, 0), len(self.sets))

    def paste(self, text: str) -> None:
        """There is nowhere to type."""
