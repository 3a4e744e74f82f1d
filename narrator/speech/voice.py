"""Finding a clip for each phrase: a person's recording, a stored clip, the chosen engine, and last the system's."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.formats.role_set import SYSTEM_VOICE, Sound
from narrator.sound.samples import Samples, polish
from narrator.speech.clips import cache
from narrator.speech.clips.own_recordings import OwnRecordings
from narrator.speech.engines.base import Engine
from narrator.speech.engines.choose_engine import choose_engine
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.errors import EngineError
from narrator.system.reporter import Reporter
from narrator.text import inert, quoted
from narrator.wording.grammar import ENGLISH
from narrator.wording.language import Language, Phrase

_SLOWEST, _FASTEST = 0.75, 1.5  # the speeds that a recording is stretched to


def _at_speed(clip: Samples, speed: float) -> Samples:
    if speed == 1:
        return clip
    from narrator.sound.time_stretch import stretch

    return stretch(clip, speed)


class UnmadeError(Exception):
    """A clip is neither recorded nor cached."""


class _SoundlessError(EngineError):
    """The engine works, but not on this text."""


class Voice:
    def __init__(self, sound: Sound, language: Language, reporter: Reporter) -> None:
        self._language, self._reporter = language, reporter
        self._ready: dict[Phrase, Samples] = {}
        self._unsaid: list[Phrase] = []  # players' names that were asked for, and have no recording
        self._only_stored = False
        self._own = OwnRecordings(sound.voice) if isinstance(sound.voice, Path) else None
        name = language.voice if isinstance(sound.voice, Path) else sound.voice
        self._system = SystemVoice(language.code, sound.speed)

        # The recorded voice makes even its unrecorded lines at speed 1, and all are stretched alike.
        in_range = _SLOWEST <= sound.speed <= _FASTEST
        self._stretch = sound.speed if in_range else 1.0
        self._engine_stretched = in_range and language.code == ENGLISH and name == cache.recorded_voice()
        speed = 1.0 if self._engine_stretched else sound.speed
        self._engine = choose_engine(name, language, speed)

        # A voice or speed that was asked for by name is never swapped for another.
        recorded = language.code == ENGLISH and isinstance(self._engine, Kokoro)
        self._may_fall_back = name != SYSTEM_VOICE and name == language.voice and (in_range or not recorded)
        self._names_fall_back = self._may_fall_back and not recorded  # as all the lines round them then do
        if not self._may_fall_back and not self._engine.is_installed():
            engine, how = self._engine.title, self._engine.how_to_install
            if name != language.voice:
                raise InputError(Message("voice.needs-engine", name=name, engine=engine, how=how))
            raise InputError(
                Message(
                    "voice.speed-needs-engine",
                    slowest=str(_SLOWEST),
                    fastest=str(_FASTEST),
                    speed=f"{sound.speed:g}",
                    engine=engine,
                    how=how,
                )
            )

    def only_stored(self) -> "Voice":
        """The same voice, with the same clips, but it raises UnmadeError rather than take the time to make one."""
        twin = copy(self)
        twin._only_stored = True
        return twin

    def clip(self, phrase: Phrase) -> Samples:
        if phrase not in self._ready:
            self.prepare([phrase])
        return self._ready[phrase]

    def prepare(self, phrases: Iterable[Phrase]) -> None:
        missing = self._missing(phrases)
        if self._own is not None:
            self._take_recordings(self._own, missing)
            if missing and (self._unsaid or self._missing(missing)):
                self._name_misnamed(self._own, [*self._ready, *self._unsaid, *missing])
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
        """Make these ready, but only if that needs no other voice than the one that speaks the lines."""
        if self._own is not None:
            self._take_recordings(self._own, phrases)
            self._unsaid = self._missing(phrases)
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

    def _take_recordings(self, own: OwnRecordings, phrases: Iterable[Phrase]) -> None:
        for phrase in self._missing(phrases):
            try:
                if name := next((name for name in (phrase.name, phrase.general) if name and name in own), None):
                    self._ready[phrase] = _at_speed(own.clip(name), self._stretch)
            except InputError as error:
                self._reporter.notice(str(error))

    def _name_misnamed(self, own: OwnRecordings, wanted: Sequence[Phrase]) -> None:
        from narrator.speech.clips import misnamed_recordings

        for warning in misnamed_recordings.warnings(own, self._language, wanted):
            self._reporter.notice(warning)

    def _fall_back(self, phrases: Sequence[Phrase], first: EngineError) -> None:
        lines = Message("voice.unrecorded", count=len(phrases), line=quoted(phrases[0].text))
        try:
            self._make(self._system, phrases)
        except EngineError as error:
            raise InputError(Message("voice.nothing-speaks", lines=lines, why=str(error), first=str(first))) from error
        self._reporter.notice(Message("voice.system-speaks", lines=lines, first=str(first)))

    def _make(self, engine: Engine, phrases: Sequence[Phrase]) -> None:
        by_text: dict[str, list[Phrase]] = {}
        for phrase in phrases:
            by_text.setdefault(self._language.respell(phrase.text), []).append(phrase)
        speed = self._stretch if self._engine_stretched and engine is self._engine else 1.0
        found = cache.stored(engine.identity, list(by_text))
        for text, clip in found.items():
            self._ready |= dict.fromkeys(by_text[text], _at_speed(clip, speed))
        if not (unmade := [text for text in by_text if text not in found]):
            return
        if self._only_stored and engine.is_installed():  # a missing engine fails at once
            raise UnmadeError
        spoken = self._reporter.track(engine.synthesise(unmade), len(unmade), Message("progress.voice"))
        for samples, text in zip(spoken, unmade, strict=True):
            if not len(clip := polish(samples)):
                raise _SoundlessError(Message("voice.soundless", typed=quoted(text)))
            cache.store(engine.identity, text, clip)
            self._ready |= dict.fromkeys(by_text[text], _at_speed(clip, speed))
