"""A folder of clips and its playlist, in which the user may also keep files and entries of their own.

The playlist ends with a checksum of each clip that was written. Only a file that still has its checksum is ever
replaced or removed.
"""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.sound.export.earlier_files import header
from narrator.text import inert, slug

PLAYLIST = "playlist.m3u"
_HEAD = ("#EXTM3U", "#EXTART:werewolf-narrator")
_CHECKSUMS = "#NARRATOR-CLIP:"  # followed by a clip's name and its checksums
_CLIP_NAME = re.compile(r"\d{2,}-[\w-]*\.\w+")
_LONGEST_RENDER = 120  # seconds that it may take to write or to copy a folder of clips


class ClipFile(NamedTuple):
    name: str
    title: str
    seconds: int


def clip_name(number: int, title: str, ending: str) -> str:
    return f"{number:02}-{slug(title)}{ending}"


def _checksum(path: Path) -> str | None:
    with suppress(OSError):
        if path.is_file():  # opening a pipe would hang
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()[:16]
    return None


def _entries(lines: Iterable[str]) -> Iterator[list[str]]:
    """Group a playlist's lines, so that each file's name comes with the comments above it."""
    entry = []
    for line in lines:
        entry.append(line)
        if not line.startswith("#"):
            yield entry
            entry = []
    if entry:
        yield entry


def _call(name: str) -> str:
    """Return the part of a clip's name that stays the same when its number or its format changes."""
    return Path(name).stem.partition("-")[2]


class ClipFolder:
    """What a folder holds before these clips are written. Raises InputError if they would replace a user's file."""

    def __init__(self, folder: Path, clips: Sequence[ClipFile]) -> None:
        self._folder, self._clips = folder, clips
        lines = self._read_playlist()
        self._entries = list(_entries(line for line in lines if line not in _HEAD and not line.startswith(_CHECKSUMS)))
        records = (line.removeprefix(_CHECKSUMS).split(" ") for line in lines if line.startswith(_CHECKSUMS))
        self._written = {name: sums for name, *sums in records if _CLIP_NAME.fullmatch(name)}
        self._written = self._written or dict(self._written_without_checksums())
        present = {name: _checksum(folder / name) for name in self._written}
        self._ours = {name: found for name, found in present.items() if found and found in self._written[name]}
        for clip in clips:
            if clip.name not in self._ours and os.path.lexists(folder / clip.name):
                raise InputError(Message("render.not-ours", path=inert(folder / clip.name)))

    def _read_playlist(self) -> list[str]:
        path, lines = self._folder / PLAYLIST, []
        with suppress(OSError):
            if path.is_file():
                lines = [line.strip() for line in path.read_text("utf-8-sig", "surrogateescape").split("\n")]
        if _HEAD[-1] not in lines and os.path.lexists(path):
            raise InputError(Message("render.not-ours", path=inert(path)))
        return list(filter(None, lines))

    def _written_without_checksums(self) -> Iterator[tuple[str, list[str]]]:
        """Yield the clips of a playlist from release 1.0.0, each with its checksum if it looks as it was written.

        That release wrote a folder's clips within moments of each other, and listed each one's title and length.
        """
        times = {}
        for *comments, name in self._entries:
            info = re.fullmatch(r"#EXTINF:(\d{1,9}),(.*)", comments[-1]) if comments else None
            if not info or not _CLIP_NAME.fullmatch(name) or _call(name) != slug(info[2]) or name.startswith("00"):
                continue
            found = header(path := self._folder / name)
            if found and found.title in (None, info[2]) and abs(found.seconds - int(info[1])) < 0.6:
                times[name] = path.stat().st_mtime
            elif not os.path.lexists(path):
                yield name, []
        for name, time in times.items():
            if abs(time - median_low(times.values())) < _LONGEST_RENDER:
                yield name, [_checksum(self._folder / name) or ""]

    def playlist(self, drafts: Sequence[Path]) -> bytes:
        """Return the new playlist, given the finished file of each clip.

        An entry of the user's stays after the call that it followed. A replaced clip's checksum is kept beside the
        new one, so that the file is still known if the program is stopped before it is replaced.
        """
        calls, after = {_call(clip.name) for clip in self._clips}, None
        added = defaultdict[str | None, list[str]](list)
        for entry in self._entries:
            if entry[-1] not in self._written:
                added[after] += entry
            elif _call(entry[-1]) in calls:
                after = _call(entry[-1])
        lines = [*_HEAD, *added.pop(None, [])]
        for clip in self._clips:
            lines += [f"#EXTINF:{clip.seconds},{clip.title}", clip.name, *added.pop(_call(clip.name), [])]
        for clip, draft in zip(self._clips, drafts, strict=True):
            sums = dict.fromkeys(filter(None, (_checksum(draft), self._ours.get(clip.name))))
            lines.append(_CHECKSUMS + " ".join((clip.name, *sums)))
        return "".join(f"{line}\n" for line in lines).encode("utf-8", "surrogateescape")

    def remove_stale(self) -> None:
        """Delete the earlier clips that will not be replaced, since they would call roles that are not in this game."""
        for name in self._ours.keys() - {clip.name for clip in self._clips}:
            with suppress(OSError):
                if _checksum(self._folder / name) == self._ours[name]:  # it may have changed during the render
                    (self._folder / name).unlink()
