"""A session in a room: its clock, each phone's view of it, and the actions that become its answers."""

from collections.abc import Collection
from http import HTTPStatus

from narrator.engine.cues import Kind
from narrator.engine.flow import Flow, Manner, Until
from narrator.engine.messages import RuleError
from narrator.engine.questions import READY, Question
from narrator.rooms.limits import Data, RefusedError, Request, field, not_now, refused, require_master
from narrator.rooms.narration import Narration
from narrator.session import saving
from narrator.session.session import Session
from narrator.sound.controls import Control
from narrator.speech.announcer import Announcer

_TIMER = (Control.LONGER, Control.SHORTER, Control.VOTE)
_CONTROLS = {Manner.FOLLOW: (Control.REPEAT, Control.NEXT, *_TIMER), Manner.LISTEN: _TIMER}
_IN_THE_OPEN = (Manner.INQUIRY, Manner.VERDICT)  # the answers are no secret, so the Game Master may give anyone's
_KINDS = {"ready": READY, "vote": "vote", "pick": "pick", "lean": "pick"}  # of question, that each action answers


class Match:
    def __init__(self, session: Session, announcer: Announcer, now: float) -> None:
        self.session, self._announcer, self._words = session, announcer, session.role_set.words
        self._step = session.step
        self._public: tuple[Flow, Data] | None = None
        self.narration = self._narration(now)

    def _narration(self, now: float) -> Narration:
        return Narration(self.session.script(), self.session.role_set, self._announcer, now)

    def advance(self, present: Collection[str], now: float) -> bool:
        """Move on if the scene's time has come, and say whether there is a new one. `present` players have a phone."""
        session = self.session
        if session.step == self._step and self.narration.is_heard(session.scene.hands_over_at, now):
            session.advance(present)
        if session.step == self._step:
            return False
        self._step = session.step
        if not session.scene.carries_on:
            self.narration = self._narration(now)
        return True

    # Actions

    def act(self, player: str, is_master: bool, action: str, request: Request, now: float) -> None:
        """Raises RefusedError, and then has changed nothing."""
        scene = self.session.scene
        if action in ("pause", "resume", "heard", "control"):
            require_master(is_master)
            self._steer(action, request, now)
        elif self.narration.paused:
            raise refused("paused")
        elif action == "go-on" and scene.until is Until.ANSWERED:
            require_master(is_master)
            self.session.go_on()
        elif scene.manner in _IN_THE_OPEN:
            self._tell(player, is_master, action, request)
        else:
            self._choose(player, action, request)

    def _steer(self, action: str, request: Request, now: float) -> None:
        narration = self.narration
        if action == "heard":
            if narration.recording.key in field(request, "audio", str):
                narration.fall_back(max(0, min(field(request, "milliseconds", int), 10**9)) / 1000, now)
        elif action == "control":
            if (control := field(request, "control", str)) not in _CONTROLS.get(self.session.scene.manner, ()):
                raise not_now()
            narration.steer(Control(control), now)
        elif narration.paused == (action == "pause"):
            raise not_now()
        elif action == "pause":
            narration.pause(now)
        else:
            narration.resume(now)

    def _tell(self, typist: str, is_master: bool, action: str, request: Request) -> None:
        session = self.session
        if action not in ("answer", "undo", "change"):
            raise not_now()
        if (player := field(request, "for", str)) != typist:
            require_master(is_master)
        self._require_player(player)
        if action == "undo":
            session.undo_draft(typist, player)
        elif action == "change":
            if (scene := field(request, "phase", str)) != session.scene.name:
                require_master(is_master)  # or a player could change a vote after seeing the cards
            try:
                session.reopen(player, scene)
            except RuleError as error:
                raise not_now() from error
        else:
            value, question = field(request, "value", str), session.question(player, typist)
            is_stale = field(request, "after", int) != len(session.draft(typist, player))
            if question is None or is_stale or request.get("name", question.name) != question.name:
                raise refused("already-answered")
            try:
                session.add_to_draft(typist, player, value)
            except RuleError as error:
                raise refused("no-such-choice", HTTPStatus.BAD_REQUEST) from error

    def _choose(self, player: str, action: str, request: Request) -> None:
        """A player's own answer, which nobody else may give."""
        session = self.session
        if (question := session.question(player)) is None:
            if not any(seat.alive and seat.name == player for seat in session.flow.board().seats):
                raise refused("dead", HTTPStatus.FORBIDDEN)
            raise refused("already-confirmed") if player in session.flow.answers else not_now()
        value = self._value(question, action, request)
        try:
            (session.lean if action == "lean" else session.answer)(player, value)
        except RuleError as error:
            # A refusal is shown without the card being held, so at night it gives no reason.
            if session.scene.night:
                raise refused("someone-else") from error
            raise RefusedError(self._words.text("full-stop", text=error.reasons[0])) from error

    def _value(self, question: Question, action: str, request: Request) -> str:
        if action == "answer" and request.get("name") == question.name:
            return field(request, "value", str)
        if _KINDS.get(action) != question.kind:
            raise not_now()
        if question.default and (action == "ready" or (action == "vote" and request.get("skip") is True)):
            return question.default
        self._require_player(target := field(request, "target", str))
        return target

    def _require_player(self, name: str) -> None:
        if name not in self.session.flow.players:
            raise refused("no-such-player", HTTPStatus.BAD_REQUEST)

    # Views

    def view(self, player: str, is_master: bool, present: Collection[str]) -> Data:
        session = self.session
        scene, players = session.scene, session.flow.players
        asked = players if is_master and scene.manner in _IN_THE_OPEN else [player] * (player in players)
        questions = (session.question(name, player if scene.manner in _IN_THE_OPEN else None) for name in asked)
        own = {
            **session.flow.own_view(player, session.leanings()),
            "questions": {question.player: self._shown(question, player) for question in questions if question},
        }
        return {
            "phase": scene.name,
            "paused": self.narration.paused,
            "narration": self.narration.view(with_audio=is_master),
            "controls": list(_CONTROLS.get(scene.manner, ())) if is_master else [],
            "waiting": session.waiting_for(present),
            **self._public_view(),
            **self._words.throughout(own),
        }

    def _shown(self, question: Question, typist: str) -> Data:
        in_the_open = self.session.scene.manner in _IN_THE_OPEN
        return {
            "name": question.name,
            "prompt": question.prompt,
            "options": [(choice.value, choice.label) for choice in question.choices],
            "after": len(self.session.draft(typist, question.player)) if in_the_open else 0,
        }

    def _public_view(self) -> Data:
        """It is the same for every phone, so it is put into words once."""
        session = self.session
        if self._public is None or self._public[0] is not session.flow:
            seen: Data = self._words.throughout(session.flow.phone_view())
            if session.scene.manner is Manner.FOLLOW:
                calls = [section for section in session.scene.script if section.kind is Kind.CALL]
                seen["calls"] = [(call.name, session.role_set.language.heading(call)) for call in calls]
                seen["callRoles"] = {call.name: call.role for call in calls}
            self._public = session.flow, seen
        return self._public[1]

    # Storing

    def as_data(self, now: float) -> Data:
        return {
            "name": self.session.name,
            "session": saving.as_data(self.session),
            "narration": self.narration.as_data(now),
        }

    @staticmethod
    def stored_session(data: Data) -> Session:
        if "session" not in data:
            return saving.restored_from_format_1(data)
        return saving.restored(data["name"], data["session"])

    def restore(self, data: Data, ran_on: float, now: float) -> None:
        self.narration.restore(data["narration"], ran_on)
        if self.session.scene.manner is Manner.FOLLOW:
            self.narration.steer(Control.RECOVER, now)  # eyes will have opened while the server was away
