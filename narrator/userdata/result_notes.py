"""The comment that ends a finished game's file. It repeats the result, so that `history` need not judge the game.

Its checksum covers the rest of the file and the program that wrote it. If either has changed, the note is ignored.
"""

import json
import os
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from narrator.engine.reports import Outcome
from narrator.parsing import yaml_tree

_KEY = "result"  # holds the note while a record is on its way to a file. A stored room may keep it through an upgrade
_LOADED = time.time()
_MARK, _DIGITS = "\n# index: ", 8
_JUDGING = ("engine", "formats", "games", "parsing", "userdata", "wording")  # the packages that a result depends on


def facts(outcome: Outcome) -> dict[str, Any]:
    """Return the fields of a `history.Summary` that only judging can give."""
    winners = None if outcome.winners is None else list(outcome.winners)
    parts = [list(part) for part in outcome.parts()]
    return {"game": outcome.game, "players": list(outcome.players), "winners": winners, "parts": parts}


def noted(record: Mapping[str, Any], outcome: Outcome) -> dict[str, Any]:
    """Return a finished game's record with its note, for `as_text` to write."""
    own = {"played": record["played"], "cards": sorted(record["setup"]["roles"]), "called": record.get("called", {})}
    return {**record, _KEY: {"note": facts(outcome) | own, "program": _program()}}


def bare(record: Mapping[str, object]) -> dict[str, object]:
    """Return a record without its note."""
    return {key: value for key, value in record.items() if key != _KEY}


def as_text(record: Mapping[str, Any]) -> str:
    """Return the text of a record's file."""
    text = yaml_tree.dump(bare(record))
    if _KEY not in record or record[_KEY].get("program") != _program():
        return text
    written = partial(json.dumps, record[_KEY]["note"], separators=(",", ":"))
    note = written(ensure_ascii=False)  # an escaped emoji would leave the whole file to YAML's slow parser
    longer = f"{text}{_MARK}{note if note.isprintable() else written()} "
    longer += f"{checksum(longer.encode())}\n"
    return longer if len(longer.encode()) <= yaml_tree.MOST_BYTES else text


def read(path: str) -> dict[str, Any] | None:
    """Return a file's note, or None if it has none that can be trusted."""
    with suppress(OSError, ValueError):
        content = _content(path)
        checked, ending = content[: -_DIGITS - 1], content[-_DIGITS - 1 :]
        if ending == f"{checksum(checked)}\n".encode():
            return dict(json.loads(checked.rpartition(_MARK.encode())[2].decode()))
    return None


def _content(path: str) -> bytes:
    """Return as much of a file as a record may have."""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - making a Path takes as long as reading the file
        return file.read(yaml_tree.MOST_BYTES)


def checksum(content: bytes) -> str:
    """Return a checksum that changes if the content does, or if the program that judges the games does."""
    return f"{zlib.crc32(content, _program()):0{_DIGITS}x}"


@cache
def _program() -> int:
    """Return a checksum of the source that reads and judges a record.

    If there is no source, or it has changed while the program ran, return a number that only this run will accept.
    """
    package, total = Path(__file__).parent.parent, 0
    paths = [f"{package}/text.py"]
    for folder, folders, names in (found for part in _JUDGING for found in os.walk(package / part)):
        folders[:] = set(folders) - {"__pycache__"}
        paths += (f"{folder}/{name}" for name in names if name.endswith(".py"))
    for path in sorted(paths):
        with suppress(OSError):
            if _LOADED < os.stat(path).st_mtime <= time.time():  # noqa: PTH116 - as above
                total = 0
                break
            total = zlib.crc32(_content(path), total)
    return total or zlib.crc32(os.urandom(4))
