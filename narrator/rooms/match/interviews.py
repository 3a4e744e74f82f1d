"""The referee's questions and answers for each phone. They are slow to make, and a tap changes only one player's."""

from collections.abc import Callable
from typing import Any, TypeVar

from narrator.engine.flow import Flow, Given
from narrator.engine.questions import Question, Reply
from narrator.engine.state import NARRATOR
from narrator.session.session import Session

_T = TypeVar("_T")


class Interviews:
    """Keeps each result with all that it was made from, so the copies of a match can share one of these.

    On phones the players answer at the same time, so nobody's questions depend on another's answers in the same scene.
    """

    def __init__(self) -> None:
        self._flow: Flow | None = None
        self._settled: object = None  # that flow's scene, and the answers that anyone's questions may depend on
        self._kept: dict[tuple[str, str, str], tuple[object, Any]] = {}

    def question(self, session: Session, typist: str, player: str) -> Question | None:
        draft = session.draft(typist, player)
        return self._reused(session, ("question", typist, player), draft, lambda: session.question(player, typist))

    def replies(self, session: Session, typist: str, player: str) -> list[Reply]:
        draft = {} if (typist, player) in session.corrections else session.draft(typist, player)
        return self._reused(
            session, ("replies", typist, player), draft, lambda: session.refereed.replies(player, draft)
        )

    def _reused(self, session: Session, key: tuple[str, str, str], draft: Given, make: Callable[[], _T]) -> _T:
        self._follow(session)
        _, typist, player = key
        source = dict(session.flow.answers.get(player, {})), dict(draft), (typist, player) in session.corrections
        if key not in self._kept or self._kept[key][0] != source:
            self._kept[key] = source, make()
        made: _T = self._kept[key][1]
        return made

    def _follow(self, session: Session) -> None:
        if self._flow is (flow := session.refereed):
            return
        scene = flow.scene.name
        earlier = {
            (player, name): value
            for player, given in flow.answers.items()
            for name, value in given.items()
            if player == NARRATOR or flow.scene_of(name) != scene
        }
        if (scene, earlier) != self._settled:
            self._kept.clear()
        self._flow, self._settled = flow, (scene, earlier)
