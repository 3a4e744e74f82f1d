"""Copies of the language files that rooms speak.

A stored room names a copy, which never changes. So its game goes on in the same words, and from the same place in them,
whatever has become of the user's own file.
"""

import json
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from narrator.errors import NarratorError
from narrator.formats import languages
from narrator.parsing.fields import FieldReader
from narrator.system import atomic
from narrator.system.paths import data_folder
from narrator.wording.language import Language

_ABOUT = ".about.json"  # beside a copy. It has the `origin` and the `voice`


class Copy(NamedTuple):
    language: Language  # its `source` is the copy
    origin: str  # the path of the user's file
    voice: str  # the voice or the folder of recordings that a role set gave it, if any

    @property
    def is_up_to_date(self) -> bool:
        with suppress(OSError):
            return Path(self.origin).read_bytes() == Path(self.language.source).read_bytes()
        return False


def made(language: Language, voice: str) -> Copy:
    """Copy a language's file. If that cannot be done, the file stands in for its copy."""
    origin, about = Path(language.source), json.dumps({"origin": language.source, "voice": voice})
    with suppress(OSError, NarratorError):
        content = origin.read_bytes()
        path = data_folder() / "languages" / sha256(about.encode() + content).hexdigest()[:16] / origin.name
        path.parent.mkdir(parents=True, exist_ok=True)
        atomic.write_text(path.with_name(_ABOUT), about)
        atomic.write_bytes(path, content)
        language = replace(language, source=str(path.resolve()))
    return Copy(language, str(origin), voice)


def opened(source: str) -> Copy | None:
    """Read and hold the copy that a stored room names, unless it is missing or damaged."""
    path, reader, about = Path(source), FieldReader(), {"origin": source, "voice": ""}
    if not path.is_absolute():  # a phone alone has only its site's languages
        return None
    with suppress(OSError, ValueError):
        about |= json.loads(path.with_name(_ABOUT).read_bytes())
    with suppress(NarratorError):
        language = languages.read_file(reader, path)
        reader.finish()
        languages.hold(language)
        return Copy(language, about["origin"], about["voice"])
    return None
