"""Writes an input as the file that a user would have."""

import itertools
from pathlib import Path
from typing import Any

import yaml

Data = dict[str, Any]

_NUMBERS = itertools.count()


def written(data: Data) -> str:
    """Write YAML into a new file in the current folder, and return its name."""
    path = Path(f"input-{next(_NUMBERS)}.yaml")
    path.write_text(yaml.safe_dump(data, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return path.name
