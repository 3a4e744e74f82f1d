"""The presenter, which plays the narration, draws the screen and reads the keys for a whole run of the program."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from narrator.engine.cues import Kind, Script
from narrator.engine.scenes import Arrangement
from narrator.errors import NarratorError
from narrator.formats.role_set import RoleSet
from narrator.sound.controls import Control
from narrator.sound.timeline import framed
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from narrator.terminal.device import console
from narrator.terminal.device.screen import ANY_KEY, BLANK, SPACE_KEY, Screen, headline, key
from narrator.terminal.stage.audio_output import IDLE, AudioOutput
from narrator.terminal.stage.hold import Hold
from narrator.terminal.stage.speech_supply import SpeechSupply, lessons_last, next_round, repertoire, verdicts

_TICK = 0.04  # seconds between redraws
_ASLEEP_SECONDS = 3.0  # a longer gap between ticks means that the computer slept, so the game pauses
_CONFIRM_SECONDS = 6.0  # how long q or v waits for y at night
_ENDS_THE_NIGHT = {"q": "screen.really-quit", "v": "screen.really-vote"}


class Quit(Exception):
    """The host pressed q."""


class Presenter:
    """The speaker, the screen and the keys that scenes use. It handles pausing, quitting and a lost speaker."""

    def __init__(self, role_set: RoleSet, output: AudioOutput, reporter: Reporter) -> None:
        self.role_set, self.words = role_set, role_set.words
        self._output, self.computer, self.player = output, output.computer, output.player
        self.clock = self.computer.clock
        self.terminal = console.Terminal(self.computer, self.words) if self.computer.has_terminal() else None
        self.status = ""  # a line at the foot of the screen
        self.may_go_silent = True
        self._script: Script = ()
        self._eyes_shut = False
        self._lost = False
        self.reporter = reporter
        self.speech = SpeechSupply(reporter)
        self._later: Script = ()  # all that the game could say, in the order of need once a night is made
        self._unconfirmed, self._asked_at = "", 0.0  # the key that is waiting for y, and when it was pressed
        self.announcer = self._announcer(role_set)
        self.player.load(self.announcer.timeline([IDLE]))
        self._printed = self.player.timeline, 0  # a timeline, and how many of its lines have been printed

    @property
    def audible(self) -> bool:
        return self._output.speaker.audible

    @property
    def enter_is_up(self) -> bool:
        return self.terminal is None or self.terminal.keyboard.enter_is_up

    def _announcer(self, role_set: RoleSet) -> Announcer:
        return Announcer.aloud(role_set, self.reporter) if self.audible else Announcer(role_set, None)

    def prepare(self, arrangement: Arrangement) -> None:
        """Start on every clip that the game could need. No full screen may be open, since the host may be asked.

        A game that is not narrated has only a verdict. Every possible one is made at once, so no delay hints at it.
        """
        self._prepare(self.announcer, self.role_set, arrangement)

    def _prepare(self, announcer: Announcer, role_set: RoleSet, arrangement: Arrangement) -> None:
        sections = repertoire(announcer, role_set, arrangement)
        self.speech.offer_download(announcer, sections)
        if arrangement.narrated:
            has_rounds = self.terminal and self.audible
            self.speech.upcoming = repertoire(announcer, role_set, next_round(arrangement)) if has_rounds else ()
            self.speech.start(announcer, sections)
            self._later = lessons_last((*verdicts(role_set, arrangement), *sections))
        else:
            self.speech.finish(announcer, sections)

    def change(self, role_set: RoleSet, arrangement: Arrangement) -> None:
        """Switch to another role set, without stopping the audio stream or the ambience.

        If the new set cannot be spoken, this raises NarratorError and changes nothing.
        """
        if role_set is not self.role_set:
            self._prepare(announcer := self._announcer(role_set), role_set, arrangement)
            self.role_set, self.words, self.announcer = role_set, role_set.words, announcer

    @contextmanager
    def running(self) -> Iterator[None]:
        """Stop making speech when the block ends. `Quit` ends it quietly."""
        try:
            with suppress(Quit):
                yield
        finally:
            self.speech.background.cancel()

    @contextmanager
    def full_screen(self) -> Iterator[None]:
        with ExitStack() as stack:
            if self.terminal:
                stack.enter_context(self.reporter.held())
                stack.enter_context(self.terminal.full_screen())
            yield

    def play(self, script: Script, eyes_shut: bool = False, padded: bool = True, needs: Script = ()) -> None:
        """Start playing a script, cutting short whatever was being said.

        `eyes_shut` means that the players must be told to close their eyes again after an interruption. `padded` adds a
        short wait before the first word and after the last. The script is held back until it is made, together with
        the sections that it `needs` because they may follow it while eyes are shut.
        """
        whole = script
        if needs or (self.speech.background.is_busy and self.announcer.readiness(script) < 1):
            script = self._held(script, needs)
        self._script, self._eyes_shut = whole, eyes_shut
        dark = self.player.timeline.section_at(self.player.position).night
        if padded:  # with no ambience playing, a Bluetooth speaker may have gone to sleep
            script = framed(script, self.player.lead_in)
        self.player.load(self.announcer.timeline(script, dark))

    def wait_for_speech(self) -> None:
        """Return when all that the game could say after its lesson is made, and keep the table informed meanwhile."""
        needs = tuple(section for section in self._later if section.kind is not Kind.LESSON)
        if self.announcer.readiness(needs) < 1:
            self._held((), needs)

    def _held(self, script: Script, needs: Script) -> Script:
        """Wait until a script and what it needs are made, and return the part of it that was not played meanwhile."""
        hold = Hold(script, needs, self._later, self.announcer, self.speech, self.player)
        if hold.readiness < 1:
            self._eyes_shut = False
            hold.begin()
            for pressed in self.keys(lambda: hold.screen(self.role_set)):
                hold.press(pressed)
                if hold.tick():
                    break
        return hold.remainder

    def stop_speaking(self) -> None:
        self.play((IDLE,), padded=False)

    def steer(self, control: Control) -> None:
        self.player.steer(control, self._script)

    def finish(self) -> None:
        """Wait until the narration ends or the speaker is lost, without drawing anything."""
        while not (self.player.finished or self._output.speaker.lost):
            self.clock.sleep(_TICK)

    def keys(self, draw: Callable[[], Screen], typing: bool = False) -> Iterator[str]:
        """Redraw the screen at every tick, and yield the key that was pressed, or "" if there was none.

        Space pauses and q raises `Quit`, unless `typing` makes them ordinary keys. Nothing is yielded while the game is
        paused. With no terminal, each line is printed as it is spoken.
        """
        last_tick = self.clock.wall_time()
        while True:
            last_tick, before = self.clock.wall_time(), last_tick
            if self._output.speaker.lost and not self._lost:
                self._lost = self.player.paused = True
            if self.terminal is None:
                self._plain_tick()
                yield ""
                continue
            self.player.paused |= last_tick - before > _ASLEEP_SECONDS
            self._draw(self.terminal, screen := draw(), typing)
            pressed = self._confirmed(self._with_yes_as_y(self.terminal.key(_TICK), screen), screen)
            is_text = typing and not self.player.paused
            if pressed == "q" and not is_text:
                raise Quit
            if self._lost:
                self._reconnect(pressed)
                last_tick = self.clock.wall_time()
            elif pressed == " " and not is_text:
                is_night = self.player.timeline.section_at(self.player.position).night
                if self.player.paused and self._eyes_shut and is_night:
                    self.steer(Control.RESUME)  # eyes may have opened meanwhile
                self.player.paused = not self.player.paused
            elif not self.player.paused:
                yield pressed

    def _with_yes_as_y(self, pressed: str, screen: Screen) -> str:
        """Where y is expected, turn the first letter of the language's "yes" into y, unless it has another use."""
        offered = dict(screen.keys)
        is_wanted = "y" in offered or self._unconfirmed
        is_yes = is_wanted and pressed not in offered and pressed == self.words.text("lobby.yes").lower()[:1]
        return "y" if is_yes else pressed

    def _confirmed(self, pressed: str, screen: Screen) -> str:
        """Return the key to act on. At night, q and v are held back until y follows.

        People reach across the table with their eyes shut, and must not end the night by accident.
        """
        waiting = self._unconfirmed
        if pressed or self.clock.now() - self._asked_at > _CONFIRM_SECONDS:
            self._unconfirmed = ""
        if waiting and pressed == "y":
            return waiting
        is_night = self.player.timeline.section_at(self.player.position).night
        is_offered = pressed == "q" or (pressed in dict(screen.keys) and not self.player.paused)
        if is_night and is_offered and pressed in _ENDS_THE_NIGHT:
            self._unconfirmed, self._asked_at = pressed, self.clock.now()
            return ""
        return pressed

    def _draw(self, on: console.Terminal, screen: Screen, typing: bool) -> None:
        words, leave = self.words, key("q", "quit")
        asking = words.text(_ENDS_THE_NIGHT[self._unconfirmed]) if self._unconfirmed else ""
        if not self.player.paused:
            usual = () if typing else (key(SPACE_KEY, "pause"), leave)
            on.show(replace(screen, keys=(*screen.keys, *usual)), asking or self.status)
            return
        keys = [key(ANY_KEY, "try-again") if self._lost else key(SPACE_KEY, "resume")]
        if self._lost and self.may_go_silent:
            keys.append(key("s", "without-sound"))
        if screen.secret_of:
            warning = "" if self._eyes_shut else words.text("screen.resume-alone", player=screen.secret_of)
            screen = Screen(
                screen.title, (BLANK, BLANK, headline(words.text("screen.paused")), BLANK, headline(warning, ""))
            )
        status = words.text("sound.lost" if self._lost else "screen.paused-status")
        on.show(replace(screen, keys=(*keys, leave)), asking or status)

    def _reconnect(self, pressed: str) -> None:
        """Try to open the speaker again after a key press, and repeat what the players may have missed."""
        if not pressed or not self._output.reopen(silent=pressed == "s" and self.may_go_silent):
            return
        self.steer(Control.RESUME if self._eyes_shut else Control.REWIND)
        self._lost = self.player.paused = False
        self._output.speaker.start(self.player)

    def _plain_tick(self) -> None:
        """Do one tick's work when there is no terminal."""
        while self._lost:
            print(self.words.text("sound.lost-press-enter"), file=sys.stderr, flush=True)
            if sys.stdin is None or not sys.stdin.readline():
                raise NarratorError(self.words.text("sound.lost-for-good"))
            self._reconnect("\n")
        self.print_lines()
        self.clock.sleep(_TICK)

    def print_lines(self) -> None:
        """Print the lines that have begun since the last call. This stands in for the screen when there is none."""
        timeline = self.player.timeline
        before, done = self._printed
        if before is not timeline:  # a line that goes on from its first sentence has been printed already
            old, new = before.captions[:done], timeline.captions[:1]
            done = int(len(old) == len(new) == 1 and old[0].say == new[0].say and old[0].end < new[0].end)
        due = [caption.text for caption in timeline.captions if caption.start <= self.player.position]
        for line in due[done:]:
            print(line, flush=True)
        self._printed = timeline, len(due)
