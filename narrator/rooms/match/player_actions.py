"""Turns a phone's action into one player's answer: that they are ready, their vote, or their choice at night."""

from http import HTTPStatus

from narrator.engine.flow import DealtFlow
from narrator.engine.messages import Message, RuleError
from narrator.engine.questions import READY, Question
from narrator.engine.state import NARRATOR
from narrator.rooms.common.refusals import RefusedError, Request, field, not_now, refused
from narrator.session.session import Session


def choose(session: Session, player: str, action: str, request: Request) -> None:
    """Carry out `ready`, `answer` or `lean`, which marks a choice without confirming it. Refuse any other action."""
    if (question := session.question(player)) is None or player == NARRATOR:
        flow = session.flow
        alive = (
            [seat.name for seat in flow.board().seats if seat.alive] if isinstance(flow, DealtFlow) else flow.players
        )
        if player not in alive:
            raise refused("dead", HTTPStatus.FORBIDDEN)
        raise refused("already-confirmed") if player in session.flow.answers else not_now()
    value = _value(session, question, action, request)
    try:
        (session.lean if action == "lean" else session.answer)(player, value)
    except RuleError as error:
        # A choice that only a secret rules out is never refused: it is one of the question's `futile` answers.
        if session.scene.night:
            raise refused("someone-else") from error
        raise RefusedError(Message("full-stop", text=error.reasons[0])) from error


def _value(session: Session, question: Question, action: str, request: Request) -> str:
    if action == "ready" and question.kind == READY:
        return READY
    if action not in ("answer", "lean"):
        raise not_now()
    if field(request, "name", str) != question.name:
        raise refused("already-answered") if session.scene.night else not_now()
    return field(request, "value", str)


def require_player(session: Session, name: str) -> None:
    if name not in session.flow.players:
        raise refused("no-such-player", HTTPStatus.BAD_REQUEST)
