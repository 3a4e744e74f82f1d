"""Rendering a role set's narration to files."""

import random
from collections.abc import Sequence
from pathlib import Path

from narrator.engine.cues import says
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.formats.role_set import RoleSet, Sound
from narrator.parsing.yaml_tree import dump
from narrator.sound.ambience import ambience
from narrator.sound.export import files
from narrator.sound.export.clip_folder import PLAYLIST
from narrator.sound.export.earlier_files import looks_rendered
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


def render_role_set(
    role_set: RoleSet,
    audio: Path | None,
    subtitles: Path | None,
    clips: Path | None,
    seed: int | None,
    reporter: Reporter,
) -> list[Path]:
    """Write the requested files, and return their paths. Village gets three of each: first night, night and day."""
    seed = random.getrandbits(32) if seed is None else seed
    role_set = role_set.drawn(seed, for_a_file=True)
    scripts = role_set.scripts()
    lines = (role_set.language.line(say) for script in scripts.values() for say in says(script))
    phrases = [phrase for line in lines for phrase in line.phrases]
    sources = _sources(role_set.sound, phrases)
    for part in scripts:
        _check_paths(audio and _path_for_part(audio, part), subtitles and _path_for_part(subtitles, part))
        for typed in filter(None, (audio, subtitles)):
            _check_replaceable(_path_for_part(typed, part), sources, was_typed=not part)
    voice = Voice(role_set.sound, role_set.language, reporter)
    download_for(voice, phrases, reporter)
    voice.prepare(phrases)
    announcer = Announcer(role_set, voice)

    written = []
    with files.Export(reporter.track) as export:
        for number, (part, script) in enumerate(scripts.items()):
            timeline = announcer.timeline(framed(script))
            mixer = Mixer(timeline, ambience(role_set.sound, seed + number))
            chapters = files.chapters(timeline, role_set.language.heading)
            if audio:
                title = f"{role_set.words(role_set.game.title)}: {role_set.title}"
                title += f", {role_set.words.text(f'part.{part}')}" if part else ""
                written.append(_path_for_part(audio, part))
                export.audio(written[-1], mixer, files.Chapter(title, 0, timeline.length), chapters)
            if subtitles:
                written.append(_path_for_part(subtitles, part))
                export.subtitles(written[-1], timeline)
            if clips:
                export.clips(clips / part, audio.suffix.lower() if audio else ".mp3", mixer, chapters)
                written.append(clips / part / PLAYLIST)
    if fixed := {role_set.words(label): value for label, value in role_set.deck.fixed()}:
        reporter.notice(role_set.words.text("render.one-draw", draw=dump(fixed, one_line=True).strip(), seed=seed))
    return written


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
