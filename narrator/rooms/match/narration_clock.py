"""A room's clock, which is a position in the narration.

The clock follows the reports of the device that plays the narration. It stands until the first report, and pauses when
the reports stop, so a game cannot go on with no sound playing.

A take is one unbroken stretch of playing. Each resume, skip or change of device begins a new take, and reports on an
older one are ignored.

While a game's speech is still being made, the track is only a piece of the lesson (see `opening.py`), and the clock
goes on from one piece to the next by itself.
"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from narrator.engine.cues import Kind, Say, Script, Section, Wait, announcement, says, takes_an_answer
from narrator.engine.flow import Data
from narrator.engine.lessons import LESSON
from narrator.formats.role_set import Sound
from narrator.rooms.common import limits
from narrator.rooms.common.game_announcer import GameAnnouncer
from narrator.rooms.common.refusals import Request, field
from narrator.rooms.match import opening
from narrator.rooms.match.audio_track import AudioTrack
from narrator.rooms.match.locked_screen import UNLOCKING, with_unlocking
from narrator.sound.controls import STEP_SECONDS, Control, steer
from narrator.sound.timeline import LEAD_IN, Speech, Timeline, framed
from narrator.sound.timing import RATE, frames

_DRIFT = 0.5  # if the clock and the audio differ by more seconds than this, the phones get a new view
_QUIET = (announcement("quiet", Wait(0)),)


class Report(NamedTuple):
    """What the narrating device says about its audio."""

    take: str
    position: float  # in seconds
    playing: bool
    hidden: bool  # the page is out of sight, as on a locked phone

    @classmethod
    def of(cls, request: Request) -> "Report":
        take, milliseconds = field(request, "take", str), field(request, "milliseconds", int)
        hidden = "hidden" in request and field(request, "hidden", bool)
        return cls(take, max(0, min(milliseconds, 10**9)) / 1000, field(request, "playing", bool), hidden)


class NarrationClock:
    """The position in one scene's narration. No field is changed in place, so a shallow copy is safe to change."""

    def __init__(self, script: Script, sound: Sound, announcer: GameAnnouncer, now: float, device: str) -> None:
        self._script, self._sound, self._announcer = script, sound, announcer
        self.device = device  # the holder of the browser whose reports the clock follows
        self.paused = False
        self.unheard = False  # it is paused because the sound stopped
        self._restored = False  # it is paused because the server was restarted
        self._takes = 0
        self._asked_to_wait = False
        self._head_start: Speech | None = None  # the lesson's first sentence, if it was played ahead of its line
        self._stored: Data | None = None  # the place to go back to after a restart, until its clips are there again
        self.share_made = 0.0  # how much of the game's speech the phones have been told is made
        self._wake_speaker(now)
        self._load(0, now)

    def _wake_speaker(self, now: float) -> None:
        self._head_start = None
        self._awake_at = now + LEAD_IN.seconds  # the bed plays between tracks, so waiting counts towards a lead-in

    def _load(self, told: int, now: float) -> None:
        """Make the track of what follows the lesson's first `told` cues, as far as that can be played, and start it."""
        self._told, script = told, opening.without_first(told, self._script)
        self._piece: int | None = None  # how many of the lesson's cues the track has, or None if it has all the rest
        self._steered: tuple[tuple[str, int], ...] = ()  # the controls so far, from which the timeline is rebuilt
        if not self._announcer.is_ready:
            script = self._next_piece()
            self._piece = 0 if script is opening.WAITING else opening.cue_count(script)
            self._asked_to_wait |= script is opening.WAITING
        nothing = opening.SILENCE if self.is_opening else _QUIET
        self.track = AudioTrack(self._announcer.timeline(framed(script or nothing)), self._sound)
        if not script:
            self._start_take(self.length, now)
            return
        heard = self.timeline.already_heard(self._head_start) / RATE if self._head_start else 0
        self._start_take(self._lead_in_heard(now) + heard, now)
        self._head_start = None

    def _lead_in_heard(self, now: float) -> float:
        return LEAD_IN.seconds - max(0, self._awake_at - now)

    def _start_take(self, position: float, now: float) -> None:
        """Begin a new take at this position. The clock stands until the device reports on it."""
        self._takes += 1
        self._position = self._heard = position
        self._since: float | None = None  # when the clock was at `_position`, or None while it stands
        self._earliest = now - position  # when the file would have begun, had this take played it from the start
        self.wait_for_file(now)

    def wait_for_file(self, now: float) -> None:
        """Give the device time to load its file before it has to report."""
        self._deadline = now + 2 * limits.UNHEARD_SECONDS

    @property
    def timeline(self) -> Timeline:
        return self.track.timeline

    @property
    def length(self) -> float:
        return self.timeline.length / RATE

    @property
    def take(self) -> str:
        return f"{self.track.key}-{self._takes}"

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def position(self, now: float) -> float:
        """Estimate the position at this moment. Only a reported position can end a scene."""
        return self._position if self._since is None else self._position + now - self._since

    def section_now(self, now: float) -> Section:
        return self.timeline.section_at(frames(self.position(now)))

    def time_left(self, now: float) -> float | None:
        """Return the seconds that are left of the discussion, or None unless its timer has started."""
        span, position = self.timeline.countdown(), frames(self.position(now))
        return float(max(0, round((span.end - position) / RATE))) if span and position >= span.start else None

    @property
    def time_to_answer(self) -> tuple[float, float] | None:
        """The start and end of the pause in which a call's question is answered."""
        spans = (span for span in reversed(self.timeline.spans) if takes_an_answer(span.cue))
        return next(((span.start / RATE, span.end / RATE) for span in spans), None)

    def is_heard(self, up_to: Kind | None) -> bool:
        """Check whether the device has reported playing to the end, or to the first section of the kind `up_to`."""
        if self.is_opening:
            return False
        timeline, end = self.timeline, self.timeline.length
        if up_to is not None:
            end, _ = timeline.extent([section.kind for section in timeline.sections].index(up_to))
        return not self.paused and frames(self._heard) >= end

    # The lesson on what is new

    @property
    def lesson_end(self) -> float:
        """The second at which the lesson ends, or 0 if none is left. It lies past a track that has only a piece."""
        if self._piece is not None:
            later = opening.without_first(self._told + self._piece, self._script)
            if later and later[0].name == LESSON:
                return self.length + limits.UNHEARD_SECONDS  # a phone's clock runs on until the next piece comes
        first = self.timeline.sections[0]
        return self.timeline.extent(0)[1] / RATE if first.name == LESSON and any(says([first])) else 0

    @property
    def is_teaching(self) -> bool:
        """Whether some of the lesson has been neither heard nor skipped."""
        return self._heard < self.lesson_end

    # While the speech is being made

    @property
    def is_opening(self) -> bool:
        """Whether the track is only a piece of the lesson, or the request to wait."""
        return self._piece is not None

    @property
    def is_waiting(self) -> bool:
        """Whether the table has nothing to hear for now but the request to wait."""
        return self._piece == 0 and not self._head_start

    @property
    def needed_first(self) -> Script:
        """What is left of the lesson, and then the request to wait."""
        return *opening.lesson(opening.without_first(self._told, self._script)), *opening.WAITING

    def _next_piece(self) -> Script:
        """Return what can be played after the cues that have been told. The table is asked to wait only once."""
        rest, is_made = opening.without_first(self._told, self._script), self._announcer.is_made
        if opening.lesson(rest):
            return opening.playable(rest, is_made)
        return opening.WAITING if not self._asked_to_wait and opening.playable(opening.WAITING, is_made) else ()

    def note_progress(self) -> bool:
        """Note how much of the speech is made, and return whether a table that is waiting has news."""
        before, self.share_made = self.share_made, round(self._announcer.share, 2)
        return self.is_waiting and self.share_made != before

    def go_on(self, now: float) -> bool:
        """Go on from a piece of the opening that has been heard, and return whether anything has changed."""
        if self._stored and self._announcer.is_ready:
            self.restore(self._stored, 0, now)
            return True
        if self._piece is None or self.paused or self._heard < self.length:
            return False
        if not (self._piece or self._announcer.is_ready or self._next_piece()):
            return self._play_first_sentence(now)
        self._load(self._told + self._piece, now)
        return True

    def _play_first_sentence(self, now: float) -> bool:
        """Play the lesson's first sentence while the rest of its line is made, and return whether that has begun."""
        first = next((section.cues[0] for section in opening.lesson(self._script)), None)
        if self._told or self._head_start or not isinstance(first, Say):
            return False
        if (speech := self._announcer.first_sentence(first)) is None:
            return False
        script = framed((replace(self._script[0], cues=(first,)),))
        self.track, self._head_start = AudioTrack(Timeline(script, lambda _: speech), self._sound), speech
        self._start_take(self._lead_in_heard(now), now)
        return True

    # The Game Master's controls

    def pause(self) -> None:
        self._position, self._since, self.paused = self._heard, None, True

    def resume(self, eyes_shut: bool, now: float) -> None:
        """Resume from the start of the line. If eyes were shut, ask for that again, and repeat an unfinished call."""
        self.paused = self.unheard = self._restored = False
        if eyes_shut and self.timeline.section_at(frames(self._position)).night:
            self._steer(Control.RESUME, frames(self._position))
        else:
            self._lead_in(now)
        self._start_take(self._position, now)

    def _lead_in(self, now: float) -> None:
        """Go back to the start of the line, with time before it for a speaker to wake."""
        self._wake_speaker(now)
        if self._position or not self.timeline.lead_in:
            self._steer(Control.REWIND, frames(self._position))

    def steer(self, control: str, now: float) -> None:
        """Apply a `Control` or `UNLOCKING`, and begin a new take if it changed the narration."""
        if self.is_opening and control != Control.RECOVER:
            self._steer_opening(control, now)
            return
        before, position = self.timeline, self.position(now)
        countdown = self.timeline.countdown()
        if control == Control.SHORTER and countdown and countdown.end / RATE - position <= STEP_SECONDS:
            return  # a phone's view may be a tap behind, and only "vote" may end the discussion
        self._steer(control, frames(position))
        if self.timeline is not before:
            self._start_take(self._position, now)

    def _steer_opening(self, control: str, now: float) -> None:
        """Repeat or skip the lesson. The other controls are for parts that are not in the track yet."""
        skipped = opening.skippable(self._script)
        if control == Control.REPEAT and not self._stored:
            self._asked_to_wait, self._head_start = False, None
            self._load(0, now)
        elif control in (Control.NEXT, Control.VOTE) and self._told < skipped:
            self._head_start = None
            self._load(skipped, now)

    def _steer(self, control: str, at: int) -> None:
        change = with_unlocking if control == UNLOCKING else partial(steer, Control(control))
        timeline, position = change(self._script, self.timeline, at)
        if timeline is not self.timeline:
            self._steered += ((str(control), at),)
            self.track, self._position = AudioTrack(timeline, self.track.sound), position / RATE

    def skip(self, now: float) -> None:
        """Jump to the end of the narration."""
        self.paused = self.unheard = False
        self._piece = None
        self._start_take(self.length, now)

    # The device

    def play_on(self, device: str, now: float) -> None:
        """Move the sound to this device, which starts again from the last line that was heard."""
        if device != self.device:
            self._position, self.device = self._heard, device
            if not self.paused:
                self._lead_in(now)
            self._start_take(self._position, now)

    def take_report(self, position: float, playing: bool, now: float) -> bool:
        """Apply a report on the current take, and return whether the phones need a new view.

        A phone can hold back a page's reports while its sound plays on. If a report shows that the sound never stopped,
        nothing was missed, so it ends a pause for lack of sound.
        """
        if (self.paused and not self.unheard) or self._heard >= self.length:
            return False
        position = min(position, self.length, now - self._earliest + _DRIFT)  # it cannot play faster than time
        has_moved, self._heard = position > self._heard, max(position, self._heard)
        if self._heard >= self.length:
            self._position, self._since, self.paused, self.unheard = self.length, None, False, False
        elif not playing:
            self.pause_for_silence()
        elif not has_moved:
            return False
        else:
            self._deadline = now + limits.UNHEARD_SECONDS
            if self.is_running and abs(self.position(now) - position) <= _DRIFT:
                return False
            self._position, self._since, self.paused, self.unheard = position, now, False, False
        return True

    @property
    def awaits_reports(self) -> bool:
        return not self.paused and self._heard < self.length

    def is_overdue(self, now: float) -> bool:
        return now > self._deadline

    def pause_for_silence(self) -> None:
        """Pause at the last reported position, because the sound has stopped."""
        self._position, self._since, self.paused, self.unheard = self._heard, None, True, True

    # Showing and storing

    def view(self) -> Data:
        place = {"position": self._position, "since": self._since, "restored": self._restored}
        return {**self.track.outline, **place, **({"restoring": True} if self._stored else {})}

    def as_data(self, now: float) -> Data:
        """Return what to store. A piece of the opening is stored as its start, since it may come back longer."""
        if self.is_opening:
            return self._stored or {"steered": (), "position": 0, "paused": True, "told": self._told}
        place = {"steered": self._steered, "position": self.position(now), "paused": not self.is_running}
        return place | {"told": self._told}

    def restore(self, data: Data, ran_on: float, now: float) -> None:
        """Go back, paused, to where the narration was when the server stopped, `ran_on` seconds after it saved.

        If that place is in clips that have to be made again, the table waits for them first.
        """
        told, position = data.get("told", 0), data["position"] + (0 if data["paused"] else ran_on)
        self._stored, self._asked_to_wait = None, False
        self.paused = self._restored = True
        if not self._announcer.is_ready and (position or data["steered"]):
            self._stored = {**data, "position": position, "paused": True}
            self._load(opening.cue_count(opening.lesson(self._script)), now)
            return
        if told or self.is_opening:
            self._load(told, now)
        for control, at in data["steered"]:
            self._steer(control, at)
        self._start_take(position, now)
