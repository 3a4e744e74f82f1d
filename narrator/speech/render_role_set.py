"""Rendering a role set's narration to files."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from narrator.engine.cues import Script, says
from narrator.engine.messages import Message
from narrator.engine.scenes import Arrangement
from narrator.errors import InputError
from narrator.formats.role_set import RoleSet, Sound
from narrator.formats.taught_roles import scripts
from narrator.parsing.yaml_tree import dump
from narrator.sound.ambience import ambience
from narrator.sound.export import files
from narrator.sound.export.clip_folder import PLAYLIST
from narrator.sound.export.earlier_files import looks_rendered
from narrator.sound.export.formats import Tags
from narrator.sound.mixer import Mixer
from narrator.sound.timeline import framed
from narrator.speech.announcer import Announcer
from narrator.speech.clips.own_recordings import OwnRecordings
from narrator.speech.download_policy import download_for
from narrator.speech.voice import Voice
from narrator.system.atomic import check_not_source, check_target
from narrator.system.reporter import Reporter
from narrator.text import inert
from narrator.wording.language import Phrase

MOST_ROUNDS = 99  # so that every file's number has two digits, and the names sort in order


class _Part(NamedTuple):
    """The narration of one audio file."""

    name: str  # what is added to the name that was typed. Empty if there is only one part
    script: Script
    tags: Tags
    draw: str  # a notice about its random instructions, if it has any


def render_role_set(
    role_set: RoleSet,
    audio: Path | None,
    subtitles: Path | None,
    clips: Path | None,
    seed: int | None,
    reporter: Reporter,
    topics: tuple[str, ...] = (),
    rounds: int | None = None,
) -> list[Path]:
    """Write the requested files, and return their paths.

    Village gets one of each for every part of a game. With `rounds`, One Night gets one for each round. The first
    file opens with a lesson on any `topics`.
    """
    seed = random.getrandbits(32) if seed is None else seed
    parts = list(_one_game(role_set, seed, topics) if rounds is None else _rounds(role_set, seed, topics, rounds))
    lines = map(role_set.language.line, dict.fromkeys(say for part in parts for say in says(part.script)))
    phrases = [phrase for line in lines for phrase in line.phrases]
    sources = _sources(role_set.sound, phrases)
    for part in parts:
        _check_paths(audio and _path_for_part(audio, part.name), subtitles and _path_for_part(subtitles, part.name))
        for typed in filter(None, (audio, subtitles)):
            _check_replaceable(_path_for_part(typed, part.name), sources, was_typed=not part.name)
    voice = Voice(role_set.sound, role_set.language, reporter)
    download_for(voice, phrases, reporter)
    voice.prepare(phrases)
    announcer = Announcer(role_set, voice)

    written = []
    with files.Export(reporter.track) as export:
        for number, part in enumerate(parts):
            timeline = announcer.timeline(framed(part.script))
            mixer = Mixer(timeline, ambience(role_set.sound, seed + number))
            chapters = files.chapters(timeline, role_set.language.heading)
            if audio:
                written.append(_path_for_part(audio, part.name))
                export.audio(written[-1], mixer, range(timeline.length), part.tags, chapters)
            if subtitles:
                written.append(_path_for_part(subtitles, part.name))
                export.subtitles(written[-1], timeline)
            if clips:
                export.clips(clips / part.name, audio.suffix.lower() if audio else ".mp3", mixer, chapters)
                written.append(clips / part.name / PLAYLIST)
    for draw in dict.fromkeys(part.draw for part in parts if part.draw):
        reporter.notice(draw)
    return written


def _one_game(role_set: RoleSet, seed: int, topics: tuple[str, ...]) -> Iterator[_Part]:
    drawn = role_set.drawn(seed, for_a_file=True)
    for name, script in scripts(drawn, Arrangement(topics=topics)).items():
        title = _title(role_set) + (f", {role_set.words.text(f'part.{name}')}" if name else "")
        yield _Part(name, script, Tags(title), _draw_notice(drawn, "render.one-draw", seed=seed))


def _rounds(role_set: RoleSet, seed: int, topics: tuple[str, ...], rounds: int) -> Iterator[_Part]:
    """Yield each round's part. The seed goes up by one each round, as it does when the rounds are played."""
    if not role_set.game.is_refereed:
        raise InputError(Message("render.no-rounds", game=role_set.game.title))
    if not 1 <= rounds <= MOST_ROUNDS:
        raise InputError(Message("render.rounds-range", most=MOST_ROUNDS))
    for number, own_seed in enumerate(range(seed, seed + rounds), 1):
        drawn, album = role_set.drawn(own_seed, for_a_file=True), _title(role_set)
        (script,) = scripts(drawn, Arrangement(topics=topics) if number == 1 else Arrangement(lesson=False)).values()
        tags = Tags(f"{album}, {role_set.words.text('render.round', number=f'{number:02}')}", album, str(number))
        draw = _draw_notice(drawn, "render.round-draw", number=number, seed=own_seed)
        yield _Part(f"{number:02}", script, tags, draw)


def _title(role_set: RoleSet) -> str:
    return f"{role_set.words(role_set.game.title)}: {role_set.title}"


def _draw_notice(drawn: RoleSet, key: str, **values: int) -> str:
    fixed = {drawn.words(label): value for label, value in drawn.deck.fixed()}
    return drawn.words.text(key, draw=dump(fixed, one_line=True).strip(), **values) if fixed else ""


def _path_for_part(path: Path, part: str) -> Path:
    """Add the name of a script's part, such as "night", to a file name."""
    return path.with_stem(f"{path.stem}-{part}") if part and path.name else path


def _check_paths(audio: Path | None, subtitles: Path | None) -> None:
    if audio:
        files.check_audio_path(audio)
    if subtitles:
        if subtitles.suffix.lower() != ".vtt":
            raise InputError(Message("render.not-vtt", name=subtitles.name))
        check_target(subtitles)


def _sources(sound: Sound, phrases: Sequence[Phrase]) -> list[Path]:
    """Return the user's sound files that the narration is made from."""
    recordings = OwnRecordings(sound.voice).files_for(phrases) if isinstance(sound.voice, Path) else []
    return [*recordings, sound.ambience] if isinstance(sound.ambience, Path) else recordings


def _check_replaceable(path: Path, sources: Sequence[Path], was_typed: bool) -> None:
    """Refuse to replace one of the narration's sources, or a user's file whose name they did not type."""
    for source in sources:
        check_not_source(path, source)
    if not was_typed and path.exists() and not looks_rendered(path):
        raise InputError(Message("render.not-ours", path=inert(path)))
