"""What every phone is shown of a game. It is made once for each change, and translated once for each language."""

from typing import NamedTuple

from narrator.engine.cues import Kind
from narrator.engine.flow import Data, Flow
from narrator.engine.scenes import Manner
from narrator.rooms.common import languages
from narrator.session.session import Session


class _Made(NamedTuple):
    flow: Flow
    messages: Data
    by_language: dict[str, Data]


class PublicView:
    def __init__(self) -> None:
        self._made: _Made | None = None  # replaced whole, since the referee's thread does that while it is read
        self._put_off: Flow | None = None  # a later flow, for which that is shown until the next `update`

    def is_up_to_date(self, session: Session) -> bool:
        return self._made is not None and self._made.flow is session.flow

    def put_off(self, session: Session) -> bool:
        """Go on showing the last story of the night if only accounts have changed, and return whether that is so."""
        flow = session.refereed
        self._put_off = flow if self._made and flow.differs_only_in_accounts(self._made.flow) else None
        return self._put_off is not None

    def update(self, session: Session) -> None:
        self._made = _Made(session.flow, _messages(session), {})

    def in_language(self, session: Session, language: str) -> Data:
        if not self.is_up_to_date(session) and session.flow is not self._put_off:
            self.update(session)
        assert self._made is not None
        _, messages, by_language = self._made
        if language not in by_language:
            by_language[language] = languages.words(language, session.role_set).throughout(messages)
        return by_language[language]


def _messages(session: Session) -> Data:
    seen, scene = dict(session.flow.phone_view()), session.scene
    if scene.manner is Manner.FOLLOW:
        calls = [section for section in scene.whole if section.kind is Kind.CALL]
        later = scene.whole[scene.whole.index(scene.script[-1]) + 1 :]
        seen["laterCalls"] = [section.name for section in later if section.kind is Kind.CALL]
        seen["calls"] = [(call.name, call.heading) for call in calls]
        seen["callRoles"] = {call.name: call.role for call in calls}
    return seen
