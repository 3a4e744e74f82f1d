"""What the lobby's main view and its pages share."""

from narrator.engine.messages import Message
from narrator.terminal.lobby.draft import Draft
from narrator.userdata import owned_boxes


class LobbyState:
    """The draft that is being edited, its undo history, and the messages about the last key."""

    def __init__(self, draft: Draft) -> None:
        self.draft = self.saved = draft  # `saved` is the draft as it was given or last saved
        self.history: list[Draft] = []
        self.unowned = owned_boxes.unowned()
        self.pinned: set[str] = set()  # the roles that a suggested deck must keep
        self.news: Message | None = None  # what the last key did
        self.refusals: list[str] = []  # why the last key was refused

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self.history.append(self.draft)
            self.draft = draft
