"""The Python API. Everything else in the package may change between releases."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from narrator.engine.cues import says
from narrator.engine.scenes import Arrangement
from narrator.formats import records, role_set_reader
from narrator.formats.role_set import RoleSet
from narrator.formats.taught_roles import Roles, read_topics, scripts
from narrator.parsing import yaml_tree
from narrator.system.reporter import Reporter

_Path = str | os.PathLike[str]


def load_role_set(source: _Path | Mapping[str, Any]) -> RoleSet:
    """Read a file, a ready-made set by name, or a mapping with a role set's keys. Raises InputError."""
    if isinstance(source, Mapping):
        return role_set_reader.read(yaml_tree.from_data(source, "role set"), {})
    return role_set_reader.load(os.fspath(source), {})


def get_script(role_set: RoleSet, *, seed: int | None = None, teach: Roles = None) -> dict[str, Any]:
    """Return the data that `narrator script --json` prints. Raises InputError for a role that cannot be taught."""
    return script_data(role_set, seed, read_topics(role_set, teach, "teach", Reporter()))


def script_data(role_set: RoleSet, seed: int | None, topics: tuple[str, ...]) -> dict[str, Any]:
    """Do the work of `get_script`, for a caller that has read the topics. This is not part of the API."""
    role_set = role_set.drawn(seed)
    parts = scripts(role_set, Arrangement(topics=topics)).values()
    line = role_set.language.line
    return {
        "calls": [
            {"name": call.name, "lines": [line(say).text for say in says([call])], "pause": call.pause}
            for call in role_set.calls()
        ],
        "lines": [line(say).text for script in parts for say in says(script)],
        "discussion": float(role_set.pacing.discussion),
        "drawn": role_set.deck.draws(),
    }


def render(
    role_set: RoleSet, path: _Path, *, seed: int | None = None, teach: Roles = None, rounds: int | None = None
) -> list[Path]:
    """Write the narration as audio, in the format of the path's ending. Return the files that it wrote."""
    from narrator.speech.render_role_set import render_role_set

    topics = read_topics(role_set, teach, "teach", reporter := Reporter())
    return render_role_set(role_set, Path(path), None, None, seed, reporter, topics, rounds)


def judge(record: _Path | Mapping[str, Any]) -> dict[str, Any]:
    """Judge a record in a file or a mapping, and return what `narrator judge --json` prints. Raises InputError."""
    root = yaml_tree.from_data(record, "record") if isinstance(record, Mapping) else yaml_tree.load(Path(record))
    return records.judge(root).as_json()
