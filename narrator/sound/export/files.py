"""Writing a timeline to files: audio with chapters, subtitles, and a separate clip for each call."""

import html
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from narrator.engine.cues import Kind, Section
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.sound.export.clip_folder import PLAYLIST, ClipFile, ClipFolder, clip_name
from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS, Tags
from narrator.sound.export.limiter import limited
from narrator.sound.mixer import BLOCK, Mixer
from narrator.sound.samples import Samples
from narrator.sound.timeline import Timeline
from narrator.sound.timing import RATE
from narrator.system.atomic import check_target, replacing
from narrator.system.os_errors import cause
from narrator.text import inert

Track = Callable[[Iterable[Samples], int, str], Iterator[Samples]]  # shows progress, as `Reporter.track` does
_MOST_OPEN_FILES = 8192


@dataclass(frozen=True)
class Chapter:
    title: str
    start: int
    end: int


def chapters(timeline: Timeline, heading: Callable[[Section], str]) -> list[Chapter]:
    """Return a chapter each for nightfall, every call, the discussion and the vote, and for the parts between."""
    found: list[Chapter] = []
    minor = (Kind.LESSON, Kind.ANNOUNCEMENT)
    for index, section in enumerate(timeline.sections):
        title, (start, end) = heading(section), timeline.extent(index)
        before = timeline.sections[index - 1]
        night_falls = section.night and not before.night  # its own chapter, so skipping the lesson keeps it
        if found and section.kind in minor and before.kind in (*minor, Kind.VOTE) and not night_falls:
            earlier = found.pop()
            title, start = (title if before.night else earlier.title), earlier.start
        found.append(Chapter(title, start, end))
    return found


def check_audio_path(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise InputError(Message("render.no-format", name=path.name or str(path), choices=list(FORMATS)))
    check_target(path)


def _milliseconds(position: int) -> int:
    return round(position * 1000 / RATE)


class Export(ExitStack):
    """A set of output files. Each is written to a temporary file, and none is renamed until all are complete."""

    def __init__(self, track: Track) -> None:
        super().__init__()
        self._track = track
        _allow_many_open_files()

    def audio(self, path: Path, mixer: Mixer, samples: range, tags: Tags, parts: Sequence[Chapter] = ()) -> Path:
        """Write these samples of a mix, and return the temporary file that holds them until the export ends."""
        draft = self._draft(path)
        format = FORMATS[path.suffix.lower()]
        blocks = limited(mixer.mix, samples.start, samples.stop, format.ceiling)
        count = len(samples[::BLOCK])
        encode(draft, format, self._track(blocks, count, path.name), tags)
        if format.container == "MP3":
            _tag(draft, tags, parts)
        return draft

    def subtitles(self, path: Path, timeline: Timeline) -> None:
        def stamp(position: int) -> str:
            seconds, milliseconds = divmod(_milliseconds(position), 1000)
            return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{milliseconds:03}"

        cues = (f"{stamp(c.start)} --> {stamp(c.end)}\n{html.escape(c.text, quote=False)}\n" for c in timeline.captions)
        self._draft(path).write_text("\n".join(("WEBVTT\n", *cues)), encoding="utf-8", newline="\n")

    def clips(self, folder: Path, ending: str, mixer: Mixer, parts: Sequence[Chapter]) -> None:
        self._make_folder(folder)
        clips = [
            ClipFile(clip_name(number, part.title, ending), part.title, round((part.end - part.start) / RATE))
            for number, part in enumerate(parts, 1)
        ]
        before = ClipFolder(folder, clips)
        drafts = [
            self.audio(folder / clip.name, mixer, range(part.start, part.end), Tags(part.title))
            for clip, part in zip(clips, parts, strict=True)
        ]
        self._draft(folder / PLAYLIST).write_bytes(before.playlist(drafts))
        # These end in reverse order. So wherever they are stopped, the playlist knows every clip that is there.
        self.push(lambda failure, *_: None if failure else before.remove_stale())

    def _make_folder(self, folder: Path) -> None:
        """Make a folder and its parents. Those that are still empty when the export ends are removed again."""
        for missing in reversed([each for each in (folder, *folder.parents) if not os.path.lexists(each)]):
            self.callback(_remove_if_empty, missing)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(Message("write.cannot-make-folder", folder=inert(folder), why=cause(error))) from error

    def _draft(self, path: Path) -> Path:
        return self.enter_context(replacing(path))


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _allow_many_open_files() -> None:
    """Raise the limit on open files, which may be only 256. Every draft stays open until the export ends."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _tag(path: Path, about: Tags, parts: Sequence[Chapter]) -> None:
    """Write the tags and the chapters into an MP3, as ID3."""
    from mutagen import MutagenError, id3

    tags = id3.ID3()
    for frame, text in ((id3.TIT2, about.title), (id3.TALB, about.album), (id3.TRCK, about.tracknumber)):
        if text:
            tags.add(frame(text=text))
    # mutagen orders frames by size, and some players list chapters as stored. Padded ids keep the order.
    sizes = [len(part.title.encode("utf-16")) for part in parts]
    ids = [f"chapter{number:03}" + "-" * (max(sizes) - size) for number, size in enumerate(sizes)]
    if parts:
        flags = id3.CTOCFlags.TOP_LEVEL | id3.CTOCFlags.ORDERED
        tags.add(id3.CTOC(element_id="contents", flags=flags, child_element_ids=ids))
    for element, part in zip(ids, parts, strict=True):
        times = {"start_time": _milliseconds(part.start), "end_time": _milliseconds(part.end)}
        tags.add(id3.CHAP(element_id=element, sub_frames=[id3.TIT2(text=part.title)], **times))
    try:
        tags.save(path, v2_version=3)
    except MutagenError as error:
        raise OSError(str(error)) from error
