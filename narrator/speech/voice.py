"""Finding an audio clip for each phrase.

The sources are tried in this order: the user's own recordings, the bundled recordings and the cache, the chosen engine,
and the system voice.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.formats.role_set import SYSTEM_VOICE, Sound
from narrator.sound.samples import Samples, trim_and_level
from narrator.speech import pace
from narrator.speech.clips import cache
from narrator.speech.clips.own_recordings import OwnRecordings
from narrator.speech.engines.base import Engine
from narrator.speech.engines.choose_engine import choose_engine
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from narrator.speech.sentences import sentences
from narrator.system.reporter import Reporter
from narrator.text import inert, quoted
from narrator.wording.grammar import ENGLISH
from narrator.wording.language import Language, Phrase


class ClipNotStoredError(Exception):
    """A voice from `Voice.only_stored` was asked for a clip that is neither recorded nor cached."""


class _SoundlessError(EngineError):
    """The engine works, but made only silence for this text."""


class Voice:
    def __init__(self, sound: Sound, language: Language, reporter: Reporter) -> None:
        self._language, self._speed, self._reporter = language, sound.speed, reporter
        self._ready: dict[Phrase, Samples] = {}
        self._unrecorded_names: list[Phrase] = []  # players' names that the user has not recorded
        self._only_stored = False
        self._own = OwnRecordings(sound.voice) if isinstance(sound.voice, Path) else None
        name = language.voice if isinstance(sound.voice, Path) else sound.voice
        self._system = SystemVoice(language.system_voice_code, sound.speed)

        # The bundled voice is recorded at speed 1. Its other lines are made at speed 1 too, and all are stretched.
        in_range = pace.SLOWEST <= sound.speed <= pace.FASTEST
        self._stretch = sound.speed if in_range else 1.0
        self._engine_stretched = in_range and language.code == ENGLISH and name == cache.recorded_voice()
        speed = 1.0 if self._engine_stretched else sound.speed
        self._engine = choose_engine(name, language, speed)

        # A voice or speed that was asked for by name is never swapped for another.
        recorded = language.code == ENGLISH and isinstance(self._engine, Kokoro)
        self._may_fall_back = name != SYSTEM_VOICE and name == language.voice and (in_range or not recorded)
        self._names_fall_back = self._may_fall_back and not recorded  # since the lines around them fall back too
        if not self._may_fall_back and not self._engine.is_installed():
            engine, how = self._engine.title, self._engine.how_to_install
            if name != language.voice:
                raise InputError(Message("voice.needs-engine", name=name, engine=engine, how=how))
            raise InputError(
                Message(
                    "voice.speed-needs-engine",
                    slowest=str(pace.SLOWEST),
                    fastest=str(pace.FASTEST),
                    speed=f"{sound.speed:g}",
                    engine=engine,
                    how=how,
                )
            )

    def only_stored(self) -> "Voice":
        """Return a copy that shares the clips, but raises ClipNotStoredError rather than wait for an engine."""
        voice = copy(self)
        voice._only_stored = True
        return voice

    def clip(self, phrase: Phrase) -> Samples:
        if phrase not in self._ready:
            self.prepare([phrase])
        return self._ready[phrase]

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        """Load or synthesise the clips for these phrases, and report any that another voice has to speak."""
        missing = self._missing(phrases)
        if self._own is not None:
            self._load_recordings(self._own, missing)
            if missing and (self._unrecorded_names or self._missing(missing)):
                self._warn_of_misnamed(self._own, [*self._ready, *self._unrecorded_names, *missing])
            if missing := self._missing(missing):
                examples = [phrase.name for phrase in missing[:3]]
                self._reporter.notice(
                    Message("voice.fills-in", folder=inert(self._own.folder), count=len(missing), examples=examples)
                )
        try:
            self._make(self._engine, missing)
        except EngineError as error:
            if not self._may_fall_back:
                raise
            self._fall_back(self._missing(missing), error)

    def can_say(self, phrases: Sequence[Phrase]) -> bool:
        """Try to prepare these phrases in the voice that speaks the other lines, and return whether all are ready."""
        if self._own is not None:
            self._load_recordings(self._own, phrases)
            self._unrecorded_names = self._missing(phrases)
        else:
            try:
                self._make(self._engine, self._missing(phrases))
            except EngineError as error:
                if self._names_fall_back and not isinstance(error, _SoundlessError):
                    with suppress(EngineError):
                        self._make(self._system, self._missing(phrases))
        return not self._missing(phrases)

    def _missing(self, phrases: Iterable[Phrase]) -> list[Phrase]:
        return [phrase for phrase in dict.fromkeys(phrases) if phrase not in self._ready]

    def _load_recordings(self, own: OwnRecordings, phrases: Iterable[Phrase]) -> None:
        for phrase in self._missing(phrases):
            try:
                if name := next((name for name in (phrase.name, phrase.general) if name and name in own), None):
                    self._ready[phrase] = pace.at_speed(own.clip(name), self._stretch)
            except InputError as error:
                self._reporter.notice(str(error))

    def _warn_of_misnamed(self, own: OwnRecordings, wanted: Sequence[Phrase]) -> None:
        from narrator.speech.clips import misnamed_recordings

        for warning in misnamed_recordings.warnings(own, self._language, wanted):
            self._reporter.notice(warning)

    def _fall_back(self, phrases: Sequence[Phrase], first: EngineError) -> None:
        """Make these phrases with the system voice. `first` is the error that the chosen engine raised."""
        lines = Message("voice.unrecorded", count=len(phrases), line=quoted(phrases[0].text))
        try:
            self._make(self._system, phrases)
        except EngineError as error:
            raise InputError(Message("voice.nothing-speaks", lines=lines, why=str(error), first=str(first))) from error
        self._reporter.notice(Message("voice.system-speaks", lines=lines, first=str(first)))

    def _make(self, engine: Engine, phrases: Sequence[Phrase]) -> None:
        """Get the engine's clip for each phrase, from the recordings or the cache if possible, or else by synthesis."""
        texts = {phrase: sentences(self._language, phrase.text) for phrase in phrases}
        wanted = list(dict.fromkeys(text for parts in texts.values() for text in parts))
        speed = self._stretch if self._engine_stretched and engine is self._engine else 1.0
        clips = {text: pace.at_speed(clip, speed) for text, clip in cache.stored(engine.identity, wanted).items()}
        try:
            for text, clip in self._synthesised(engine, [text for text in wanted if text not in clips]):
                clips[text] = pace.at_speed(clip, speed)
        finally:  # keep the phrases that are whole, even if the engine fails on another
            for phrase, parts in texts.items():
                if all(text in clips for text in parts):
                    self._ready[phrase] = pace.joined([clips[text] for text in parts], self._speed)

    def _synthesised(self, engine: Engine, texts: Sequence[str]) -> Iterator[tuple[str, Samples]]:
        """Yield each text with a new clip of it, which is also cached."""
        if not texts:
            return
        if self._only_stored and engine.is_installed():  # a missing engine fails below, with no wait
            raise ClipNotStoredError
        spoken = self._reporter.track(engine.synthesise(texts), len(texts), Message("progress.voice"))
        for samples, text in zip(spoken, texts, strict=True):
            if not len(clip := trim_and_level(samples)):
                raise _SoundlessError(Message("voice.soundless", typed=quoted(text)))
            cache.store(engine.identity, text, clip)
            yield text, clip
