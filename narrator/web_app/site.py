"""Putting a site together, and writing it to a folder.

A file under `app/` or `data/` never changes, because a digest is part of its path. `site.json` lists the latest
version's files, each with its hash, in the order in which a phone should fetch them.
"""

import gzip
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from narrator.engine.flow import Data
from narrator.engine.messages import Message
from narrator.errors import InputError, NarratorError
from narrator.formats.role_set import RoleSet
from narrator.rooms.browser import site_languages
from narrator.rooms.common import languages, own_languages
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.settings import Settings
from narrator.system import atomic
from narrator.system.os_errors import cause
from narrator.system.reporter import Reporter
from narrator.text import quoted, shortened
from narrator.web_app import downloads, pages, recordings, runtime, tools
from narrator.wording.grammar import ENGLISH
from narrator.wording.language import Language
from narrator.wording.language_tags import standard_tag

_LIST, _FRONT_PAGE = "site.json", "index.html"
_OURS = re.compile(r"data/[0-9a-f]{16}\.bin|app/[0-9a-f]{16}(/[\w-]+)+\.\w+")


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


class _Files:
    """A version's files, by their paths."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.entries: dict[str, Data] = {}

    def add(self, path: str, content: bytes, **more: bool) -> str:
        self.contents[path] = content
        self.entries[path] = {"size": len(content), "sha256": _digest(content), **more}
        return path

    def add_data(self, content: bytes, packed: bool = False) -> str:
        """Add a file that the page reads for itself. It unpacks one that is packed, since not every host compresses."""
        content = gzip.compress(content, 6, mtime=0) if packed else content
        return self.add(f"data/{_digest(content)[:16]}.bin", content, **({"gzip": True} if packed else {}))


def _earlier_files(folder: Path) -> list[str]:
    """Return the files of the site that is in a folder. Refuse a folder whose front page is somebody else's."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        return [path for path in json.loads((folder / _LIST).read_bytes())["files"] if _OURS.fullmatch(path)]
    if taken := next((name for name in (_FRONT_PAGE, _LIST) if (folder / name).exists()), None):
        raise InputError(Message("web-app.not-ours", folder=shortened(folder), name=taken))
    return []


def _add_recordings(files: _Files, name: str, catalogue: Catalogue, reporter: Reporter) -> Data:
    """Add a language's recordings, and return each sentence's `Place`."""
    places: Data = {}
    for pack in recordings.packs(name, catalogue, reporter):
        path, at = files.add_data(b"".join(each.mp3 for each in pack.values())), 0
        for text, (mp3, length) in pack.items():
            places[text] = path, at, len(mp3), length
            at += len(mp3)
    return places


def _made(own: Sequence[RoleSet], names: Sequence[str], reporter: Reporter) -> dict[str, bytes]:
    """Return a site's files in the order in which to write them, so that none is named before it is there."""
    pyodide, numpy = downloads.fetch(downloads.PYODIDE, reporter), downloads.fetch(downloads.NUMPY, reporter)
    tools.node_program("node")  # to miss it before the slow part, and not after
    sets = {name: Settings.of(name, each, None, is_own=True).data for name, each in Catalogue(own).own.items()}
    catalogue = Catalogue(own, list(dict.fromkeys((*names, *(data["language"] for data in sets.values()), ENGLISH))))
    for notice in catalogue.notices():
        reporter.notice(notice)

    speech, files = _Files(), _Files()
    places = {name: _add_recordings(speech, name, catalogue, reporter) for name in catalogue.spoken}
    in_files = [site_languages.as_data(each.language) for each in own_languages.every()]
    contents = {"sets": list(sets.items()), "languages": in_files, "recordings": places}
    python = runtime.python_files(pyodide, numpy, contents)
    shell = dict((*pages.scripts_and_styles(), *pages.catalogues(catalogue)))
    everything = (*shell.values(), *python.values(), pages.front_page({"base": ""}, ()))
    base = f"app/{_digest(''.join(map(_digest, everything)).encode())[:16]}/"
    paths = [files.add(base + name, content) for name, content in shell.items()]
    site: Data = {"base": base, "languages": languages.offered(), "speech": list(speech.entries)}
    site["python"] = {name: files.add_data(content, packed=True) for name, content in python.items()}

    modules = [path for path in paths if path.endswith(".js") and not path.endswith(("worker.js", "too-old.js"))]
    page = pages.front_page(site | {"files": files.entries | speech.entries}, modules)
    listed = {"base": base, "page": files.add(base + _FRONT_PAGE, page), "speech": site["speech"]}
    return {
        **speech.contents,
        **files.contents,
        **{f"licences/{name}": text for name, text in runtime.licences(numpy).items()},
        **dict(pages.at_the_top()),
        _LIST: json.dumps(listed | {"files": files.entries | speech.entries}).encode(),
        _FRONT_PAGE: page,
    }


def build(folder: Path, own: Sequence[RoleSet], spoken: Sequence[Language], reporter: Reporter) -> int:
    """Write a site, in place of any earlier one, and return its size in bytes. Other files in the folder stay.

    It offers the `own` role sets, and speaks their languages and the `spoken` ones as well as English.
    """
    earlier = _earlier_files(folder)
    own_languages.offer_on_a_site((*spoken, *(role_set.plain_language for role_set in own)))
    for each in own_languages.every():
        if not standard_tag(code := each.language.code):  # it becomes part of a file's name, and a browser must take it
            raise InputError(Message("web-app.bad-code", path=shortened(each.origin), typed=quoted(code)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        why = cause(error) if isinstance(error, OSError) else Message("cause.bad-name")
        raise NarratorError(Message("write.failed", path=shortened(folder), why=why)) from error
    files = _made(own, [languages.name_of(language.source) for language in spoken], reporter)
    for path, content in files.items():
        atomic.write_bytes(folder / path, content)
    for path in set(earlier) - set(files):
        with suppress(OSError):
            (folder / path).unlink()
            for parent in Path(path).parents[:-1]:
                (folder / parent).rmdir()
    return sum(map(len, files.values()))
