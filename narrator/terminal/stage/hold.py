"""Holding a script back until its speech is made, while the table hears the lesson or is asked to wait."""

from dataclasses import replace
from itertools import takewhile

from narrator.engine.cues import Kind, Say, Script, Section, Wait
from narrator.formats.role_set import RoleSet
from narrator.sound.player import Player
from narrator.sound.timeline import Speech, Timeline
from narrator.speech.announcer import Announcer
from narrator.terminal.device import screen
from narrator.terminal.device.screen import ACCENT, BLANK, BOLD, DIM, Screen, key
from narrator.terminal.prompts import charts
from narrator.terminal.stage.audio_output import IDLE
from narrator.terminal.stage.speech_supply import GETTING_READY, SpeechSupply

_BREATH = Wait(0.4)
_PATIENCE = 0.04  # seconds for which a tick waits for the speech, while nothing is being said


class Hold:
    """Plays the lessons that open a script a line at a time, each once it is whole, until all that is `needed` is made.

    The speech in `later` is made after that, and is not waited for. Everything here is made from what is public.
    """

    def __init__(
        self, script: Script, needed: Script, later: Script, announcer: Announcer, supply: SpeechSupply, player: Player
    ) -> None:
        self._lessons = list(takewhile(lambda section: section.kind is Kind.LESSON, script))
        self._rest = script[len(self._lessons) :]
        self._needed = (*self._rest, *(section for section in needed if section not in self._lessons))
        self._later, self._announcer, self._supply, self._player = later, announcer, supply, player
        self._begun = 0  # how many cues of the first lesson have begun
        self._ahead: Speech | None = None  # the start of the next line, if that was played before the rest was made
        self._has_asked_to_wait = False
        self._caption = ""
        self._start_making()

    @property
    def remainder(self) -> Script:
        """The part of the script that has not been played."""
        begun = [replace(lesson, cues=lesson.cues[self._begun :]) for lesson in self._lessons[:1]]
        return tuple(section for section in (*begun, *self._lessons[1:], *self._rest) if section.cues) or (IDLE,)

    @property
    def readiness(self) -> float:
        return self._announcer.readiness((*self._lessons, *self._needed))

    def begin(self) -> None:
        """Stop whatever was being said, and give a sleeping speaker time to wake."""
        self._play(replace(IDLE, cues=(Wait(self._player.lead_in),)))

    def press(self, pressed: str) -> None:
        if pressed == "n" and self._lessons:
            del self._lessons[0]
            self._start_making()
        elif pressed != "r" or not self._lessons:
            return
        self._begun, self._ahead, self._caption = 0, None, ""
        self._play(replace(IDLE, cues=(_BREATH,)))

    def tick(self) -> bool:
        """Play the next line if it is due and whole, and return whether the hold is over.

        Raise the error that stopped the speech from being made, if there is one.
        """
        if not self._player.finished:
            return False
        background = self._supply.background
        has_stopped = background.wait(_PATIENCE)
        if self.readiness == 1 and not self._ahead:
            return True
        if has_stopped and self.readiness < 1:
            assert background.error
            raise background.error
        if self._lessons and self._begun == len(self._lessons[0].cues):
            self._lessons, self._begun = self._lessons[1:], 0
        if self._lessons:
            cue = self._lessons[0].cues[self._begun]
            self._begun += self._play(
                replace(self._lessons[0], cues=(cue, _BREATH) if isinstance(cue, Say) else (cue,))
            )
        elif not self._has_asked_to_wait:
            self._has_asked_to_wait = self._play(replace(GETTING_READY, cues=(*GETTING_READY.cues, _BREATH)))
        return False

    def screen(self, role_set: RoleSet) -> Screen:
        words = role_set.words
        progress = f"{words.text('progress.voice')}  {charts.bar(self.readiness)}"
        rows = [screen.text(self._caption, BOLD, height=3), BLANK, screen.text(progress, ACCENT)]
        if self._lessons:
            title = f"{words(role_set.game.title)}  ·  {role_set.language.heading(self._lessons[0])}"
            return Screen(title, tuple(rows), (key("r", "repeat"), key("n", "next")))
        return Screen(words(role_set.game.title), (*rows, screen.text(words.text("screen.made-once"), DIM)))

    def _start_making(self) -> None:
        self._supply.start(self._announcer, (*self._lessons, *self._needed, *self._later))

    def _play(self, section: Section) -> bool:
        """Play a section if all of it is made, and return whether it is. Until then, play just its first sentence."""
        if self._announcer.readiness([section]) == 1:
            timeline = self._announcer.timeline([section])
            self._player.load(timeline, timeline.already_heard(self._ahead) if self._ahead else 0)
            self._ahead, self._caption = None, timeline.captions[0].text if timeline.captions else self._caption
            return True
        say = section.cues[0]
        if not self._ahead and isinstance(say, Say) and (start := self._announcer.first_sentence(say)):
            self._player.load(Timeline([replace(section, cues=(say,))], lambda _: start))
            self._ahead, self._caption = start, start.text
        return False
