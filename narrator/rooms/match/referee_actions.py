"""Turns a phone's action after the vote into answers for the referee, or into the winners that the table names."""

from collections.abc import Mapping
from http import HTTPStatus

from narrator.engine.messages import RuleError
from narrator.engine.scenes import Manner
from narrator.engine.state import NARRATOR
from narrator.rooms.common.refusals import Request, field, not_now, refused, require_master
from narrator.rooms.match.player_actions import require_player
from narrator.session.session import Session

Typists = Mapping[str, Mapping[str, str]]  # by player and scene: who gave the answers


def reopen(session: Session, player: str, scene: str, typist: str | None = None) -> None:
    """Take back a player's answers in a scene, or refuse if there are none."""
    try:
        session.reopen(player, scene, typist)
    except RuleError as error:
        raise not_now() from error


def declare(session: Session, winners: list[str]) -> None:
    for name in winners:
        require_player(session, name)
    try:
        session.declare(winners)
    except RuleError as error:
        raise not_now() from error


def act(session: Session, typists: Typists, typist: str, is_master: bool, action: str, request: Request) -> Typists:
    """Enter, undo or reopen an answer, and return the new `typists`. The typist is the player whose phone sent it."""
    scene = session.scene
    if action == "take-back" and scene.manner is Manner.VERDICT:
        require_master(is_master)
        reopen(session, NARRATOR, scene.name)
        return typists
    if action == "keep-result" and session.standing:
        require_master(is_master)
        session.keep_result()
        return typists
    if action not in ("answer", "undo", "change"):
        raise not_now()
    if (player := field(request, "for", str)) != typist:
        require_master(is_master)
    require_player(session, player)
    if action == "undo":
        session.undo_draft(typist, player)
    elif action == "change":
        _change(session, typist, is_master, player, field(request, "phase", str))
    else:
        _answer(session, typist, player, request)
        if (typist, player) not in session.corrections:  # until then, the answers that stand are someone else's
            return {**typists, player: {**typists.get(player, {}), scene.name: typist}}
    return typists


def _change(session: Session, typist: str, is_master: bool, player: str, scene: str) -> None:
    if scene != session.scene.name:
        require_master(is_master)  # or a player could change a vote after seeing the cards
    if scene != session.scene.name or session.scene.manner is not Manner.VERDICT:
        reopen(session, player, scene, typist)  # the table has to wait for a vote or a card, but not for an account
        return
    try:
        session.correct(typist, player)
    except RuleError as error:
        raise not_now() from error


def _answer(session: Session, typist: str, player: str, request: Request) -> None:
    name, value = field(request, "name", str), field(request, "value", str)
    question = session.question(player, typist)
    is_stale = field(request, "after", int) != len(session.draft(typist, player))
    if question is None or is_stale or name != question.name:
        raise refused("already-answered")
    try:
        session.add_to_draft(typist, player, value)
    except RuleError as error:
        raise refused("no-such-choice", HTTPStatus.BAD_REQUEST) from error
