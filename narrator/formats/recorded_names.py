"""Keeping to the names that a folder of the user's own recordings says, so that no role is called by two."""

import re
from contextlib import suppress
from pathlib import Path

from narrator.text import fold
from narrator.wording.aliases import Called
from narrator.wording.language import AS


def as_recorded(called: Called, voice: str | Path) -> Called:
    """Leave out each alias whose role the voice has recordings of, if none of them was made for that alias."""
    files: list[str] = []
    if isinstance(voice, Path):
        with suppress(OSError):  # the voice reports a folder that cannot be read
            files = [fold(path.name.partition(".")[0]) for path in voice.iterdir()]

    def says(alias: str) -> bool:
        return any(re.search(f"{fold(AS + alias)}({fold(AS)}|$)", file) for file in files)

    recorded = (alias for role, alias in called.items() if any(fold(role) in file for file in files))
    unsaid = {alias for alias in recorded if not says(alias)}
    return {role: alias for role, alias in called.items() if alias not in unsaid}
