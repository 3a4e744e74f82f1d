"""A game in a room: its session, its clock, and the actions that become the session's answers."""

import asyncio
from collections.abc import Collection
from copy import copy
from http import HTTPStatus

from narrator.engine.cues import Kind
from narrator.engine.flow import Data, DealtFlow
from narrator.engine.lessons import LESSON
from narrator.engine.messages import RuleError
from narrator.engine.scenes import Arrangement, Manner, Mode, Until
from narrator.rooms.common.game_announcer import GameAnnouncer
from narrator.rooms.common.refusals import Request, field, not_now, refused, require_master
from narrator.rooms.lobby.members import Phone
from narrator.rooms.match import moderator_actions, referee_actions, tally
from narrator.rooms.match.audio_track import AudioTrack
from narrator.rooms.match.interviews import Interviews
from narrator.rooms.match.locked_screen import UNLOCKING
from narrator.rooms.match.narration_clock import NarrationClock, Report
from narrator.rooms.match.player_actions import choose
from narrator.rooms.match.public_view import PublicView
from narrator.rooms.match.turns import Turn, Turns
from narrator.session import saving
from narrator.session.experience import Experience
from narrator.session.session import Session
from narrator.sound.controls import Control

ON_PHONES, MODERATED = Arrangement(Mode.PHONES), Arrangement(Mode.MODERATOR, real_cards=True)
GOING_ROUND = Arrangement(Mode.ROUND, theme="one-phone")
SOUND_ACTIONS = ("pause", "resume")  # the narrating device may send these, as well as the Game Master
_TIMER = (Control.LONGER, Control.SHORTER, Control.VOTE)
_CONTROLS = {Manner.FOLLOW: (Control.REPEAT, Control.NEXT, *_TIMER), Manner.LISTEN: _TIMER}
_AFTER_THE_VOTE = (Manner.INQUIRY, Manner.VERDICT)  # answers are public here, so the Game Master may give anyone's


class Match:
    """One game in a room.

    `device` is the token hash of the browser that plays the sound.
    """

    def __init__(
        self, session: Session, announcer: GameAnnouncer, now: float, device: str, moderator: str = ""
    ) -> None:
        self.moderator = moderator  # the player who sees the secrets, even if another becomes Game Master
        self.session, self.announcer = session, announcer
        self._step = session.step
        self._is_played = False  # the narration has got as far as a discussion
        self.public = PublicView()
        self.refereeing = asyncio.Lock()  # held while the referee works for any copy of this match
        self.gone: tuple[str, ...] = ()  # the players who have gone home
        self.typists: referee_actions.Typists = {}
        self.turns, self.interviews = Turns(), Interviews()
        self._broken_off: tuple[str, float | None] | None = None  # an interrupted time to speak, and what is left
        self._screen_locks = False  # the narrating device was found locked before the night's first question
        self.narration = NarrationClock(session.script(), session.role_set.sound, announcer, now, device)
        self.bed = AudioTrack.ambience_loop(session.role_set.sound, announcer)

    def copy(self) -> "Match":
        twin = copy(self)
        twin.session, twin.narration, twin.public = self.session.copy(), copy(self.narration), copy(self.public)
        return twin

    @property
    def goes_round(self) -> bool:
        """Whether the Game Master's phone goes round, as the computer does at a terminal."""
        return self.session.arrangement.mode is Mode.ROUND

    def turn_on(self, phone: Phone) -> Turn | None:
        """Return a phone's secret turn, in a game that `goes_round`. A pause hides one that is open."""
        turn = self.turns.on(phone, self.session)
        return turn._replace(is_open=False) if turn and self.narration.paused else turn

    @property
    def is_after_the_vote(self) -> bool:
        """Whether a game with real cards has reached the referee's questions or its verdict."""
        return self.session.scene.manner in _AFTER_THE_VOTE

    @property
    def may_take_back(self) -> bool:
        """Whether the Game Master may take back the last vote, shot or heir."""
        session = self.session
        night_has_begun = session.scene.night and (not self.goes_round or self.turns.have_begun(session))
        if self.moderator or night_has_begun or session.is_decided:
            return False
        return isinstance(session.flow, DealtFlow) and session.flow.taken_back() is not None

    @property
    def controls(self) -> tuple[Control, ...]:
        """The controls that the Game Master has in this scene."""
        scene = self.session.scene
        has_lesson = any(section.name == LESSON for section in scene.script)
        return _CONTROLS.get(scene.manner, (Control.NEXT,) * has_lesson)

    def added_to(self, experience: Experience) -> Experience:
        """Return a table's experience with what it has learned from this game so far."""
        session = self.session
        if self._is_played or self.is_after_the_vote or session.is_decided:
            return experience.played(session.role_set)
        return experience.taught(session.role_set, () if self.narration.is_teaching else session.arrangement.topics)

    # Time

    def is_due(self, present: Collection[str]) -> bool:
        """Check whether the scene is ready to end. `present` lists the players who can answer."""
        session = self.session
        return self.narration.is_heard(session.scene.hands_over_at) and session.can_advance(present)

    def advance(self, present: Collection[str], now: float) -> bool:
        """End the scene if it is ready to end, and return whether there is a new scene."""
        session = self.session
        if session.step == self._step and self.is_due(present):
            session.go_on()
        if session.step == self._step:
            return False
        self._step = session.step
        if session.scene.night:
            self._broken_off = None
        elif self._broken_off and self._broken_off[0] == moderator_actions.talk(session):
            session.left, self._broken_off = self._broken_off[1], None
        if not session.scene.carries_on:
            self._narrate(now)
        return True

    def _narrate(self, now: float) -> None:
        """Start the scene's narration from its beginning."""
        sound, device = self.session.role_set.sound, self.narration.device
        self.narration = NarrationClock(self.session.script(), sound, self.announcer, now, device)
        if self._screen_locks and self.session.scene.asks:
            self.narration.steer(UNLOCKING, now)

    def take_report(self, report: Report, now: float) -> bool:
        """Apply a report from the narrating device, and return whether the phones need a new view."""
        narration, scene = self.narration, self.session.scene
        is_late = narration.unheard and scene.manner is Manner.TURNS  # nobody could choose during the pause
        if report.take != narration.take or is_late:
            return False
        changed = narration.take_report(report.position, report.playing, now)
        self._is_played |= narration.section_now(now).kind in (Kind.DISCUSSION, Kind.VOTE)
        self._skip_unheard_verdict(now)
        if report.hidden and not narration.paused:
            self._notice_locked_screen(now)
        return changed or report.take != narration.take

    def _notice_locked_screen(self, now: float) -> None:
        """Have the narrator ask for the device to be unlocked before the coming question.

        A player who answers puts off the moment at which a phone locks. So a phone that first locks after a question
        has been shown is not remarked on, because that could tell whether anyone answered.
        """
        scene, narration = self.session.scene, self.narration
        if scene.asks is None or (pause := narration.time_to_answer) is None or not narration.section_now(now).night:
            return
        self._screen_locks |= scene.script[0] == scene.whole[0] and narration.position(now) < pause[0]
        if self._screen_locks:
            narration.steer(UNLOCKING, now)

    def notice_silence(self, device_is_away: bool, now: float) -> bool:
        """Pause if the narrating device is away or has stopped reporting, and return whether that happened."""
        if not (self.narration.awaits_reports and (device_is_away or self.narration.is_overdue(now))):
            return False
        self.narration.pause_for_silence()
        self._skip_unheard_verdict(now)
        return True

    def restart_timed_night(self, now: float) -> None:
        """Rewind and pause a timed night, because no choice could be taken while nothing could be saved."""
        if self.session.scene.manner is Manner.TURNS and self.session.scene.until is Until.HEARD:
            self._narrate(now)
            self.narration.pause()

    def _skip_unheard_verdict(self, now: float) -> None:
        """Skip the rest of a verdict whose sound has stopped.

        It is on every screen, so nothing needs to wait for it.
        """
        if self.narration.unheard and self.session.scene.until is Until.SETTLED:
            self.narration.skip(now)

    @property
    def needs_refereeing(self) -> bool:
        """Whether there is a verdict, or a story of the night, that has not been worked out yet."""
        return self.session.scene.manner is Manner.VERDICT and not self.public.is_up_to_date(self.session)

    def referee(self) -> None:
        """Work those out now, so that making the views will be quick."""
        self.public.update(self.session)

    # Actions

    def leave(self, player: str) -> bool:
        """Take a player out of the game, and return whether they were playing."""
        if self.session.is_decided or player not in self.session.flow.players:
            return False
        self.session.leave(player)
        self.gone += (player,)
        return True

    def pause_or_resume(self, action: str, now: float) -> None:
        narration = self.narration
        if action == "pause" and not narration.paused:
            narration.pause()
        elif action == "resume" and narration.paused:
            narration.resume(self.session.scene.eyes_shut, now)
            self.turns = self.turns.open_only_on(())  # the phone may have changed hands
        else:
            raise not_now()

    def reply(self, value: str, now: float) -> None:
        """Answer the question of the current call. No view shows the answer, so no phone can tell whether one came."""
        question = self.session.scene.asks
        if question is None or self.narration.paused or self.narration.section_now(now).name != question.name:
            raise not_now()
        try:
            self.session.revise([question.player], value)
        except RuleError as error:
            raise refused("no-such-choice", HTTPStatus.BAD_REQUEST) from error

    def act(self, phone: Phone, action: str, request: Request, now: float) -> None:
        """Carry out a seated player's action in the game, or refuse it."""
        scene, player, is_master = self.session.scene, phone.owner, phone.is_master
        if action == "control":
            require_master(is_master)
            if (control := field(request, "control", str)) not in self.controls:
                raise not_now()
            self.narration.steer(Control(control), now)
        elif self.narration.paused:
            raise refused("paused")
        elif action == "claim":
            self._claim(player, is_master, field(request, "for", str), now)
        elif self.moderator:
            self._moderate(player, action, request, now)
        elif action == "take-back" and self.may_take_back:
            require_master(is_master)
            self.session.go_back()
        elif action == "go-on" and scene.until is Until.ANSWERED:
            require_master(is_master)
            if not self.announcer.is_ready:
                raise refused("voice-not-ready")
            self.session.go_on()
        elif self.goes_round and scene.manner is Manner.KEYED:
            require_master(is_master)
            tally.act(self.session, action, request)
        elif self.goes_round:
            self.turns = self.turns.after(phone, self.session, action, request, now)
        elif action == "answer" and scene.until is Until.DECIDED and field(request, "for", str) != player:
            require_master(is_master)  # a shot or an heir is public, and its player's phone may be dead
            choose(self.session, field(request, "for", str), action, request)
        elif action == "declare":
            require_master(is_master)
            referee_actions.declare(self.session, field(request, "winners", list))
        elif self.is_after_the_vote:
            self.typists = referee_actions.act(self.session, self.typists, player, is_master, action, request)
        elif action == "change" and scene.manner is Manner.BALLOT:
            referee_actions.reopen(self.session, player, scene.name)
        elif action == "answer" and field(request, "for", str) != player:
            raise not_now()
        else:
            choose(self.session, player, action, request)

    def _claim(self, player: str, is_master: bool, claimant: str, now: float) -> None:
        """Show a player's card. A moderator does that for everyone, and a Game Master for one who has no phone."""
        if self.moderator and player != self.moderator:
            raise refused("not-the-moderator", HTTPStatus.FORBIDDEN)
        if not self.moderator and claimant != player:
            require_master(is_master)
        try:
            self.session.claim(claimant)
        except RuleError as error:
            raise not_now() from error
        if (left := self.narration.time_left(now)) is not None:
            self.session.left = left

    def _moderate(self, player: str, action: str, request: Request, now: float) -> None:
        if player != self.moderator:
            raise refused("not-the-moderator", HTTPStatus.FORBIDDEN)
        if action == "repeat":
            self._narrate(now)
        else:
            talk, left = moderator_actions.talk(self.session), self.narration.time_left(now)
            left = self.session.left if left is None else left  # the timer has not started, or not again
            moderator_actions.act(self.session, action, request)
            is_broken_off = action in ("by-hand", "undo") or moderator_actions.talk(self.session) == talk
            if talk and is_broken_off and self.session.step != self._step:
                self._broken_off = talk, left
            here = [seat.name for seat in self.session.dealt.board().seats if seat.alive and not seat.may_return]
            going = [request["name"]] if action == "send-home" else []
            self.gone = tuple(name for name in dict.fromkeys((*self.gone, *going)) if name not in here)

    # Storing

    def as_data(self, now: float) -> Data:
        return {
            "name": self.session.name,
            "session": saving.as_data(self.session),
            "narration": self.narration.as_data(now),
            "gone": self.gone,
            "typists": self.typists,
            "played": self._is_played,
            "locks": self._screen_locks,
            "broken_off": self._broken_off,
            "moderator": self.moderator,
        }

    @staticmethod
    def stored_session(data: Data) -> Session:
        if "session" not in data:
            return saving.restored_from_format_1(data)
        session = saving.restored(data["name"], data["session"])
        if data.get("lesson") is False and session.role_set.game.is_refereed:  # an earlier release kept it here
            session.arrangement = session.arrangement._replace(lesson=False)
        if session.arrangement.mode is Mode.ROUND:
            session.arrangement = session.arrangement._replace(theme=GOING_ROUND.theme)
        return session

    def restore(self, data: Data, ran_on: float, now: float) -> None:
        """Go back to the stored position, paused unless the game is over. See `NarrationClock.restore`."""
        self.gone, self.typists = tuple(data.get("gone", ())), data.get("typists", {})
        self._screen_locks = data.get("locks", False)
        self._broken_off = (talk[0], talk[1]) if (talk := data.get("broken_off")) else None
        self._is_played = data.get("played", False)
        if self.session.is_decided:
            self.narration.skip(now)
            return
        self.narration.restore(data["narration"], ran_on, now)
        if self.session.scene.eyes_shut:
            self.narration.steer(Control.RECOVER, now)  # players will have opened their eyes while it was down
