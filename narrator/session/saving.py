"""Turns a session into plain data, and back.

A saved game and a stored room hold the same document: the game's record, with the role set under `setup`, and the
current scene and its answers under `pending`.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from narrator.engine.flow import Data
from narrator.engine.messages import Message, RuleError
from narrator.engine.scenes import Arrangement, Mode
from narrator.errors import InputError, NarratorError
from narrator.formats import records, role_set_reader
from narrator.formats.records import Judged
from narrator.formats.role_set import RoleSet
from narrator.parsing import yaml_tree
from narrator.parsing.yaml_tree import Node
from narrator.session.session import Session
from narrator.text import inert
from narrator.userdata import result_notes, saved_games, waiting_games
from narrator.wording.current import say


def as_data(session: Session, with_pending: bool = True) -> Data:
    outcome, source = session.result or session.flow.outcome, session.role_set.source
    data: Data = records.as_data(outcome, source) if outcome else {"format": records.FORMAT}
    data |= {"played": saved_games.begun(session.name), "setup": dict(source)}
    if not with_pending:
        return data
    pending = {
        "night": session.arrangement.mode.value,
        "real_cards": session.arrangement.real_cards,
        "topics": list(session.arrangement.topics),
        "no_opening": not session.arrangement.lesson,
        **session.flow.kept(),
        "answers": {player: dict(given) for player, given in session.flow.answers.items()},
        "drafts": session.drafts,
        "corrections": [list(pair) for pair in sorted(session.corrections)],
        "withdrawn": _answers(session.withdrawn),
        "standing": session.standing and _answers(session.standing.answers),
        "heard": list(session.heard),
    }
    numbers = {key: n for key, n in (("left", session.left), ("wordings", session.arrangement.seed)) if n is not None}
    return data | {"pending": {key: value for key, value in pending.items() if value} | numbers}


def as_result(session: Session) -> Data | None:
    """Return what the saved games keep of a game that is over, or None if it has no result."""
    result = session.result
    return result_notes.noted(as_data(session, with_pending=False), result) if result else None


def save(session: Session) -> Path | None:
    """Write the session to the saved games, unless it has nothing to record yet. Raises NarratorError."""
    if session.flow.outcome is None:
        return None
    session.unsaved = True
    waiting_games.save(session.name, as_result(session) if session.is_decided else as_data(session))
    session.unsaved = False
    return saved_games.path_of(session.name)


def setback(error: NarratorError) -> Message:
    """Say what became of a game for which `save` raised this error: it is waiting, or else it was not saved."""
    if isinstance(error, waiting_games.WaitingError):
        return Message("sentence", text=error.reasons[0])
    return Message("saving.not-saved", why=inert(error))


def resumed(entry: saved_games.SavedGame, overrides: role_set_reader.Overrides, mode: Mode | None = None) -> Session:
    """Open an unfinished saved game, in the mode that it was saved in unless `mode` is given."""
    if entry.judged is None:
        raise InputError(entry.damage)
    setup, node = yaml_tree.part(entry.root, "setup"), yaml_tree.part(entry.root, "pending")
    if setup is None or node is None or entry.judged.outcome.winners is not None:
        raise InputError(Message("saving.finished", path=str(entry.path)))
    role_set = role_set_reader.read(setup, overrides, title=say("saving.title"), is_saved=True)
    return _session(entry.path.stem, role_set, entry.judged, entry.judged.format, node, mode)


def restored(name: str, data: Data) -> Session:
    """Open the session of a stored room, which `as_data` wrote."""
    root = yaml_tree.from_data(data, "room")
    role_set = role_set_reader.read(yaml_tree.from_data(data["setup"], "room"), {}, title="room")
    judged = records.judge(root) if "players" in data else None
    mode = next((mode for mode in (Mode.MODERATOR, Mode.ROUND) if data["pending"].get("night") == mode), Mode.PHONES)
    return _session(name, role_set, judged, data["format"], yaml_tree.from_data(data["pending"], "room"), mode)


def restored_from_format_1(match: Data) -> Session:
    """Open the session of a room in format 1, which has its own layout and keeps any record under `record`."""
    role_set = role_set_reader.read(yaml_tree.from_data(match["setup"], "room"), {}, title="room")
    judged = records.judge(yaml_tree.from_data(match["record"], "room")) if "record" in match else None
    return _session(match["name"], role_set, judged, 1, yaml_tree.from_data(match, "room"), Mode.PHONES)


def _session(
    name: str, role_set: RoleSet, judged: Judged | None, format: int, node: Node, mode: Mode | None
) -> Session:
    deck, outcome = role_set.deck, judged.outcome if judged else None
    pending: Any = yaml_tree.to_data(node)
    try:
        if format == 1:
            pending = role_set.game.upgraded(deck, role_set.players, outcome, pending)
        own_mode = Mode(pending.get("night", Mode.ROUND))
        flow = deck.resume(role_set.players, role_set.pacing, mode or own_mode, outcome, pending)
        flow = flow.given(_answers(pending.get("answers", {})))
        lesson, topics = not pending.get("no_opening"), tuple(map(str, pending.get("topics", [])))
        seed = int(pending["wordings"]) if "wordings" in pending else None
        arrangement = Arrangement(mode or own_mode, bool(pending.get("real_cards")), lesson=lesson, topics=topics)
        session = Session(role_set, arrangement._replace(seed=seed), flow, name)
        session.drafts = {typist: _answers(drafts) for typist, drafts in pending.get("drafts", {}).items()}
        session.corrections = frozenset((str(typist), str(player)) for typist, player in pending.get("corrections", []))
        session.withdrawn = _answers(pending.get("withdrawn", {}))
        session.standing = flow.given(_answers(pending["standing"])) if "standing" in pending else None
        session.heard = [str(call) for call in pending.get("heard", [])]
        session.left = max(0.0, float(pending["left"])) if "left" in pending else None
    except RuleError as error:
        raise records.located(error, node, role_set.words) from None
    except (AttributeError, LookupError, TypeError, ValueError) as error:  # a part has the wrong shape
        raise records.located(RuleError(Message("refusal.damaged")), node, role_set.words) from error
    return session


def _answers(data: Mapping[str, Mapping[str, object]]) -> dict[str, dict[str, str]]:
    return {player: {name: str(value) for name, value in given.items()} for player, given in data.items() if given}
