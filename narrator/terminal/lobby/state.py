"""What the lobby's main view and its pages share."""

from narrator.engine.messages import Message
from narrator.terminal.lobby.draft import Draft
from narrator.userdata import owned_boxes


class LobbyState:
    def __init__(self, draft: Draft) -> None:
        self.draft = self.saved = draft  # `saved` is as it came, or as it was last saved
        self.history: list[Draft] = []
        self.unowned = owned_boxes.unowned()
        self.pinned: set[str] = set()  # the roles that a suggested deck must keep
        self.news: Message | None = None  # of the last key
        self.refusals: list[str] = []  # the same

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self.history.append(self.draft)
            self.draft = draft
