"""Finding an audio clip for each phrase.

The sources are tried in this order: the user's own recordings, the bundled recordings and the cache, the chosen engine,
and the system voice.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from narrator.engine.messages import Message, Value
from narrator.errors import InputError
from narrator.formats.role_set import SYSTEM_VOICE, Sound
from narrator.sound.samples import silence
from narrator.sound.timing import frames
from narrator.speech import pace, paced_clips
from narrator.speech.clips import cache, newer_lines
from narrator.speech.clips.own_recordings import OwnRecordings
from narrator.speech.engines.base import Engine, Progress
from narrator.speech.engines.choose_engine import choose_engine
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError, SoundlessError
from narrator.speech.loaded_voice import LoadedVoice
from narrator.speech.names import is_a_name
from narrator.speech.sentences import sentences
from narrator.speech.synthesiser import Synthesiser
from narrator.system.cores import usable_cores
from narrator.system.reporter import Reporter
from narrator.text import inert, quoted
from narrator.wording.grammar import ENGLISH
from narrator.wording.language import Language, Phrase


def _counted(phrases: Sequence[Phrase]) -> Message:
    return Message("voice.unrecorded", count=len(phrases), line=quoted(phrases[0].text))


def _needs_engine(engine: Engine, name: str, language: Language, speed: float) -> Message:
    """Return the refusal of a voice, or else of a speed, that only an engine which is not installed can speak."""
    needed: dict[str, Value] = {"engine": engine.title, "how": engine.how_to_install}
    if name != language.voice:
        return Message("voice.needs-engine", name=name, **needed)
    slowest, fastest = str(pace.SLOWEST), str(pace.FASTEST)
    return Message("voice.speed-needs-engine", slowest=slowest, fastest=fastest, speed=f"{speed:g}", **needed)


class Voice(LoadedVoice):
    """The clips of one voice. It is safe to read while another thread prepares it.

    A model is downloaded unasked only if `is_chosen`: the user chose a voice, a language or a speed that has no
    recordings. Otherwise the caller asks, and then calls `download`.
    """

    def __init__(self, sound: Sound, language: Language, reporter: Reporter, is_split: bool = False) -> None:
        """`is_split` means that each phrase will be one of `sentences`, and must not be split or respelled again."""
        super().__init__()
        self._language, self._speed, self._reporter = language, sound.speed, reporter
        self._unrecorded_names: list[Phrase] = []  # players' names that the user has not recorded
        self._filled_in: set[Phrase] = set()  # the lines that the user has been told are not in their folder
        self._own = OwnRecordings(sound.voice) if isinstance(sound.voice, Path) else None
        name = language.voice if isinstance(sound.voice, Path) else sound.voice

        # The bundled voice is recorded at speed 1. Its other lines are made at speed 1 too, and all are stretched.
        in_range = pace.SLOWEST <= sound.speed <= pace.FASTEST
        self._stretch = sound.speed if in_range else 1.0
        is_stretched = in_range and language.code == ENGLISH and name == cache.recorded_voice()
        speed, stretch = (1.0, sound.speed) if is_stretched else (sound.speed, 1.0)
        self._engine = choose_engine(name, language, speed)
        self.is_chosen = self._own is None and not is_stretched
        split = (lambda text: [text]) if is_split else lru_cache(maxsize=4096)(partial(sentences, language))
        self._chosen = Synthesiser(self._engine, split, reporter, sound.speed, stretch, self.is_chosen)
        self._system = Synthesiser(SystemVoice(language.system_voice_code, sound.speed), split, reporter, sound.speed)

        # A voice or speed that was asked for by name is never swapped for another.
        recorded = language.code == ENGLISH and isinstance(self._engine, Kokoro)
        self._may_fall_back = name != SYSTEM_VOICE and name == language.voice and (in_range or not recorded)
        self._names_fall_back = self._may_fall_back and not recorded  # since the lines around them fall back too
        if not self._may_fall_back and not self._engine.is_installed():
            raise InputError(_needs_engine(self._engine, name, language, sound.speed))

    @property
    def has_model(self) -> bool:
        """Whether the engine is installed and needs no download."""
        return self._engine.is_installed() and not self._engine.download_size()

    def needs_model(self, phrases: Iterable[Phrase]) -> bool:
        """Check whether a neural engine is installed and has yet to make some of these phrases. This loads nothing."""
        own = self._own
        unrecorded = (p for p in self._missing(phrases) if own is None or not (is_a_name(p) or own.name_for(p)))
        return (
            not isinstance(self._engine, SystemVoice)
            and not self._chosen.has_made(unrecorded)
            and self._engine.is_installed()
        )

    def download_size(self, phrases: Iterable[Phrase]) -> int:
        """Return how many bytes must be downloaded before the engine can make these phrases. It may be 0."""
        return self._engine.download_size() if self.needs_model(phrases) else 0

    def download(self, progress: Progress | None = None) -> None:
        """Download the model, or raise EngineError. Without `progress`, the reporter shows how far it has got."""
        self._chosen.download(progress)

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        """Load or synthesise the clips for these phrases, and report any that another voice has to speak."""
        deque(self.preparing(phrases, blocking=True), 0)

    def preparing(self, phrases: Iterable[Phrase], blocking: bool = False) -> Iterator[None]:
        """Do what `prepare` does in the order given, and yield after each sentence that is synthesised.

        Only for a caller that is `blocking` does this show its progress, or download a chosen voice's model.
        """
        missing = self._missing(phrases)
        if self._own is not None:
            missing = self._without_recordings(self._own, missing)
        try:
            yield from self._chosen.making(missing, self._ready, blocking)
        except EngineError as error:
            if not self._may_fall_back:
                raise
            yield from self._falling_back(self._missing(missing), error, blocking)

    def can_say(self, phrases: Sequence[Phrase]) -> bool:
        """Try to prepare these phrases in the voice that speaks the other lines, and return whether all are ready."""
        deque(self.trying(phrases, blocking=True), 0)
        return not self._missing(phrases)

    def trying(self, phrases: Sequence[Phrase], blocking: bool = False) -> Iterator[None]:
        """Do the work of `can_say` in steps, as `preparing` does."""
        if self._own is not None:
            self._load_recordings(self._own, phrases)
            self._unrecorded_names = self._missing(phrases)
            return
        try:
            yield from self._chosen.making(self._missing(phrases), self._ready, blocking)
        except EngineError as error:
            if self._names_fall_back and not isinstance(error, SoundlessError):
                with suppress(EngineError):
                    yield from self._system.making(self._missing(phrases), self._ready, blocking)

    def _without_recordings(self, own: OwnRecordings, phrases: Sequence[Phrase]) -> list[Phrase]:
        """Load the user's recordings of these phrases, and report and return the phrases that have none."""
        self._load_recordings(own, phrases)
        missing = self._missing(phrases)
        if phrases and (self._unrecorded_names or missing):
            self._warn_of_misnamed(own, [*self._ready, *self._unrecorded_names, *phrases])
        if untold := [phrase for phrase in missing if phrase not in self._filled_in]:
            self._filled_in.update(untold)
            examples = [phrase.name for phrase in untold[:3]]
            self._reporter.notice(
                Message("voice.fills-in", folder=inert(own.folder), count=len(untold), examples=examples)
            )
        return missing

    def _load_recordings(self, own: OwnRecordings, phrases: Iterable[Phrase]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        names = {phrase: name for phrase in self._missing(phrases) if (name := own.name_for(phrase))}
        threads = ThreadPoolExecutor(min(4, usable_cores()))  # levelling the files is most of the wait
        try:
            loading = {name: threads.submit(own.clip, name) for name in dict.fromkeys(names.values())}
            for phrase, name in names.items():
                try:
                    self._ready[phrase] = paced_clips.at_speed(loading[name].result(), self._stretch)
                except InputError as error:
                    self._reporter.notice(str(error))
        finally:
            threads.shutdown(cancel_futures=True)

    def _warn_of_misnamed(self, own: OwnRecordings, wanted: Sequence[Phrase]) -> None:
        from narrator.speech.clips import misnamed_recordings

        for warning in misnamed_recordings.warnings(own, self._language, wanted):
            self._reporter.notice(warning)

    def _falling_back(self, phrases: Sequence[Phrase], first: EngineError, blocking: bool) -> Iterator[None]:
        """Make these phrases with the system voice. `first` is the error that the chosen engine raised.

        If that fails too, a line that is newer than the user's recordings gets a pause in which to read it.
        """
        try:
            yield from self._system.making(phrases, self._ready, blocking)
        except EngineError as error:
            unspoken = self._missing(phrases)
            newer = newer_lines.newer(unspoken, self._language) if self._own is not None else []
            if older := [phrase for phrase in unspoken if phrase not in newer]:
                fault = Message("voice.nothing-speaks", lines=_counted(older), why=str(error), first=str(first))
                raise InputError(fault) from error
            for phrase in newer:
                self._ready[phrase] = silence(frames(pace.reading_time(phrase.text) / self._speed))
            self._reporter.notice(Message("voice.only-shown", lines=_counted(newer), first=str(first)))
        else:
            self._reporter.notice(Message("voice.system-speaks", lines=_counted(phrases), first=str(first)))
