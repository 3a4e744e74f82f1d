"""The moderator's phone: the secrets that only it is shown, and how its taps become the session's answers."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from http import HTTPStatus

from narrator.engine.cues import Kind
from narrator.engine.flow import Data
from narrator.engine.messages import Message, RuleError
from narrator.rooms.common.refusals import RefusedError, Request, field, not_now, refused
from narrator.session.session import Session


def view(session: Session) -> Data:
    """Return the `desk` of the moderator's view, as messages."""
    flow, question, overview = session.dealt, session.next_question(), session.dealt.overview()
    roles, marked = (overview.roles, overview.marked) if overview else ({}, ())
    seats = [
        {
            "name": seat.name,
            "role": roles.get(seat.name, ""),
            "entry": seat.entry,
            "marked": seat.name in marked,
            "mayReturn": seat.may_return,
        }
        for seat in flow.board().seats
    ]
    return {
        "seats": seats,
        "facts": list(overview.facts) if overview else [],
        "entered": list(overview.entered) if overview else [],
        "signals": list(overview.signals) if overview else [],
        "question": question
        and {
            "for": question.player,
            "name": question.name,
            "kind": question.kind,
            "prompt": question.prompt,
            "options": [(choice.value, choice.label) for choice in question.shown or question.choices],
        },
        "ways": [(way.value, way.label) for way in flow.ways()],
        "mayUndo": session.has_answers or flow.taken_back() is not None,
        "undoWarning": None if session.undoes_an_answer else session.doubt_about_going_back(),
        "mayIntervene": flow.may_intervene,
        "intervention": _intervention(session),
    }


def _intervention(session: Session) -> Data | None:
    """Return the open question about what to do by hand, unless the game has moved on so that it no longer fits."""
    with suppress(RuleError):
        if (steps := session.intervening) is not None and (question := session.dealt.intervention(steps)):
            options = [(choice.value, choice.label) for choice in question.choices]
            return {"steps": list(steps), "kind": question.kind, "prompt": question.prompt, "options": options}
    return None


def _intervene(session: Session, steps: Sequence[str]) -> None:
    """Go to a question about what to do by hand. Only the one that is shown can be confirmed, and only once."""
    if session.dealt.intervention(steps) is None and session.intervening != tuple(steps[:-1]):
        raise refused("already-answered")
    session.intervene(steps)


def talk(session: Session) -> str:
    """Return a digest that tells the scene's time to speak from every other one. It is empty if there is none."""
    sections = [section for section in session.scene.script if section.kind is Kind.DISCUSSION]
    return sha256(repr((session.dealt.board().title, sections)).encode()).hexdigest()[:16] if sections else ""


def act(session: Session, action: str, request: Request) -> None:
    try:
        if action == "key":
            question, meant = session.next_question(), (field(request, "for", str), field(request, "name", str))
            if question is None or (question.player, question.name) != meant:
                raise refused("already-answered")
            session.answer(question.player, field(request, "value", str))
        elif action == "way":
            session.switch(field(request, "way", str))
        elif action == "undo":
            (session.undo if session.undoes_an_answer else session.go_back)()
        elif action == "by-hand":
            _intervene(session, field(request, "steps", list))
        elif action == "by-hand-cancel":
            session.intervening = None
        elif action in ("send-home", "bring-back") and not session.is_decided:
            if (player := field(request, "name", str)) not in session.flow.players:
                raise refused("no-such-player", HTTPStatus.BAD_REQUEST)
            (session.leave if action == "send-home" else session.bring_back)(player)
        else:
            raise not_now()
    except RuleError as error:
        raise RefusedError(Message("sentence", text=error.reasons[0])) from error
