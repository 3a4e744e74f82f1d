"""The hub, through which every request and every tick of the clock reaches the rooms."""

import asyncio
import itertools
import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from http import HTTPStatus

from narrator.engine.flow import Data
from narrator.engine.messages import Message
from narrator.rooms.common import languages
from narrator.rooms.common.ports import Machine, StoredRoom, StoreError
from narrator.rooms.common.refusals import RefusedError, Request, field, not_now, refused, require_master
from narrator.rooms.lobby.catalogue import Catalogue
from narrator.rooms.lobby.host_codes import WRONG_CODE
from narrator.rooms.lobby.members import Member
from narrator.rooms.match.audio_track import AudioTrack
from narrator.rooms.match.match import Match
from narrator.rooms.match.narration_clock import Report
from narrator.rooms.room.room import Room
from narrator.rooms.room.views import Views
from narrator.rooms.service.advice_jobs import AdviceJobs
from narrator.rooms.service.entrance import Entrance
from narrator.rooms.service.night_stories import NightStories
from narrator.rooms.service.presence import Connection, Presence
from narrator.rooms.service.registry import Registry
from narrator.rooms.service.starter import Starter
from narrator.rooms.service.stored_languages import StoredLanguages
from narrator.rooms.service.voices import Voices
from narrator.rooms.service.wrong_guesses import WrongGuesses
from narrator.wording.words import Words

_TICK = 0.05  # seconds
_TICKS_A_SPEECH_CHECK = 5
_AWAY_CHECK = 0.5  # seconds between checks on who is away
_FILING = 5.0  # seconds between attempts to add waiting results to the saved games


class Hub:
    """All the rooms of one machine."""

    def __init__(self, machine: Machine, catalogue: Catalogue) -> None:
        store, _, announcers, reporter, self._run_slowly, self._pace, clock = machine
        self._announcers, self.catalogue, self._reporter, self.clock = announcers, catalogue, reporter, clock
        self._presence, self._advice_jobs = Presence(), AdviceJobs()
        self._voices = Voices(announcers, clock)
        self._registry = Registry(machine, self._presence, self._voices)
        self.rooms: Mapping[str, Room] = self._registry.rooms
        self.entrance = Entrance(self._registry, self._presence, catalogue, clock)
        self._starter = Starter(self._registry, announcers, clock)
        self._stories = NightStories(self._registry, machine)
        self._wrong_codes = WrongGuesses(WRONG_CODE, "too-many-codes", clock)
        self._next_away_check = self._next_filing = 0.0
        for notice in store.notices:
            reporter.notice(notice)
        for stored in store.rooms():
            self._registry.saved_at[stored.number] = stored.saved_at
            self._restore(stored)
        with suppress(StoreError):  # it is tried again every second
            self.expire(time.time())

    def _restore(self, stored: StoredRoom) -> None:
        try:
            data = json.loads(stored.state)
            self._registry.results.restore(stored.number, data)
            if data.get("closed"):
                self._registry.closed.add(stored.number)
                return
            (mending := StoredLanguages(stored.number, self._reporter.notice)).mend(data)
            is_mended = data != json.loads(stored.state)
            room = Room.from_data(stored.number, data, self.catalogue)
            for key, values in mending.notices.items():
                room.seating.add_notice(key, **values)
            if saved := data["match"]:
                session = Match.stored_session(saved)
                announcer = self._announcers.blocking_announcer(session.role_set, session.arrangement)
                match = Match(session, announcer, self.clock(), room.seating.device, saved.get("moderator", ""))
                match.restore(saved, stored.ran_on, self.clock())
                room.restore_match(match)
            Views(room, languages.chosen("")).of(room.seating.seat(room.seating.master))  # to find damage at once
            if is_mended:  # or the host would be told again at every start
                self._registry.publish_and_save(room, self.clock())
            else:
                self._registry.publish(room)
            for holder in set(room.seating.holders) - room.seating.away:
                self._presence.mark_seen(holder, self.clock())  # this gives its page time to reconnect
        except Exception as error:  # damage can take any form
            self._reporter.notice(Message("host.damaged-room", room=stored.number, why=str(error)))

    # Finding a browser

    def find(self, holder: str) -> tuple[Room, Member]:
        """Return a browser's room and its member there, or refuse it if it is in no room."""
        if place := self._registry.place_of(holder):
            return place
        raise self.farewell(holder)

    def words(self, holder: str, language: str) -> Words:
        """Return the words in which to refuse a browser. They include the names of its room's house roles."""
        try:
            return self.find(holder)[0].words(language)
        except RefusedError:
            return languages.words(language)

    def farewell(self, holder: str) -> RefusedError:
        """Return a refusal that tells a browser why it is in no room."""
        reasons = (why for room in self.rooms.values() for former, why in room.seating.farewells if former == holder)
        why = next(reasons, None)
        return refused(f"farewell.{why}" if why else "no-seat", HTTPStatus.UNAUTHORIZED)

    # Changing a room

    async def act(self, holder: str, request: Request) -> None:
        """Carry out a browser's action and save the room, or refuse the action and change nothing."""
        while True:
            room, member = self.find(holder)
            if room.is_due():  # end the scene first, so that a late tap is refused as stale
                self._commit(room.copy())
                room, member = self.find(holder)
            if (action := room.checked_action(request)) == "start":
                require_master(room.is_master(member))
                if room.in_game:
                    raise not_now()
                await self._start(room, request, room.match)
                return
            if action == "download":
                self._answer_download(room, member, request)
                return
            draft = room.copy()
            with self._wrong_codes.counting(room.number) if action == "host-code" else nullcontext():
                draft.act(member, action, request, self.clock())
            draft.remember(request)
            if (match := draft.match) and match.needs_refereeing and not match.public.put_off(match.session):
                async with match.refereeing:
                    if self.rooms.get(room.number) is room:
                        await self._run_slowly(match.referee)
            if self.rooms.get(room.number) is room:  # if it changed meanwhile, the action is tried again
                break
        self._commit(draft)
        self._stories.catch_up(draft)
        if action == "ask-host":
            self._reporter.notice(draft.host_codes.announcement(draft.number, member))
        elif action == "skip" and request.get("again") is True and not draft.lineup.faults():
            await self._start(draft, request, room.match)  # unless a latecomer needs a card

    def _answer_download(self, room: Room, member: Member, request: Request) -> None:
        require_master(room.is_master(member))
        if room.match:
            raise not_now()
        wanted, draft = field(request, "wanted", bool), room.copy()
        draft.remember(request)
        self._commit(draft)
        self._announcers.download(room.settings.draft_set, wanted)
        self._registry.publish(draft)

    async def _start(self, room: Room, request: Request, last: Match | None) -> None:
        """Start a game. If the table has changed since the `last` one, open the lobby, which shows the seats."""
        if last is None or room.lineup.faults() or not room.lineup.differs_from(last.session.flow.players):
            await self._starter.start(room, request)
            self._voices.work_for(self.rooms.values())
            return
        draft = room.copy()
        draft.begin(None)
        draft.seating.add_notice("table-changed")
        draft.remember(request)
        self._commit(draft)

    def take_report(self, holder: str, request: Request) -> bool:
        """Move the clock to where the narrating device says it is, and return whether it should go on playing."""
        room, member = self.find(holder)
        report = Report.of(request)
        if not room.match or member != room.seating.narrator:
            return False
        self._presence.mark_seen(holder, self.clock())
        # This changes the room in place. If an action's copy overwrites a report, the next report corrects that.
        if room.match.take_report(report, self.clock()):
            self._registry.publish_and_save(room, self.clock())
        return room.match.narration.awaits_reports and room.match.narration.take == report.take

    def advise(self, holder: str, request: Request, language: str) -> Data:
        """Return the progress or the result of the Game Master's request for odds, balance or a suggested deck."""
        room, member = self.find(holder)
        require_master(room.is_master(member))
        return self._advice_jobs.ask(room, request, room.words(language))

    async def run_advice_jobs(self) -> None:
        await self._advice_jobs.work(self._pace, self._registry.warn_host)

    def _commit(self, draft: Room) -> None:
        self._registry.commit(draft, self.clock())

    # The phones

    async def view(self, holder: str, language: str) -> Data:
        """Return a browser's view, with all that follows from the actions so far."""
        self.mark_seen(holder)
        await self._stories.wait_for(self.find(holder)[0])
        room, member = self.find(holder)
        return Views(room, language).of(member)

    def mark_seen(self, holder: str) -> None:
        """Record a sign of life from a browser, so that it is not away."""
        room, _ = self.find(holder)
        self._presence.mark_seen(holder, self.clock())
        if holder in room.seating.away:
            self._update_away(room)

    def connect(self, holder: str, language: str) -> Connection:
        """Open a connection on which a browser gets its view now, and again whenever that changes."""
        self.mark_seen(holder)
        room, member = self.find(holder)
        connection = self._presence.connect(holder, language)
        connection.show(Views(room, language).as_json(member))
        return connection

    def disconnect(self, connection: Connection) -> None:
        self._presence.disconnect(connection, self.clock())

    def _update_away(self, room: Room) -> None:
        if (away := self._presence.away(room.seating.holders, self.clock())) == room.seating.away:
            return
        room = room.copy()
        room.seating.away = away
        self._registry.publish(room)
        if room.seating.has_requests or room.host_codes.shown:
            self._registry.settle(room, self.clock())

    def track(self, key: str) -> AudioTrack:
        """Return the audio track with this key, or refuse if no room is using it."""
        for match in (room.match for room in self.rooms.values() if room.match):
            for track in (match.narration.track, match.bed):
                if track.key == key:
                    return track
        for room in self.rooms.values():
            for name in room.speech.names.values():
                if name and name.key == key:
                    return AudioTrack.of_a_name(name, room.settings.draft_set.sound)
        raise refused("narration-over", HTTPStatus.NOT_FOUND)

    def note_mixing(self, key: str) -> None:
        """Do not pause a game for silence while the file of its track is still being made."""
        for match in (room.match for room in self.rooms.values() if room.match):
            if match.narration.track.key == key:
                match.narration.wait_for_file(self.clock())

    # Time

    def tick(self) -> None:
        """Do what the passing of time calls for: mark who is away, pause silent games, and end scenes."""
        now = self.clock()
        if is_away_check := now >= self._next_away_check:
            self._next_away_check = now + _AWAY_CHECK
        if now >= self._next_filing:
            self._next_filing = now + _FILING
            with self._containing_trouble(*self._registry.results.unfiled):
                self._registry.file_results(now)
        for number in list(self.rooms):
            with self._containing_trouble(number):
                if is_away_check:
                    self._update_away(self.rooms[number])
                self._follow_speech(self.rooms[number], now)
                room = self.rooms[number]
                if room.match and room.match.notice_silence(room.seating.device in room.seating.away, now):
                    self._registry.publish_and_save(room, self.clock())
                if (is_away_check and room.unsaved) or (not room.unsaved and room.is_due()):
                    self._registry.settle(room, now)

    def _follow_speech(self, room: Room, now: float) -> None:
        """Let a game that is still in its opening go on with the speech that has been made since the last tick."""
        if not (match := room.match) or not match.narration.is_opening:
            return
        if match.announcer.error:
            self._starter.take_failure(room, match.announcer.error)
        elif match.narration.go_on(now):
            self._registry.publish_and_save(room, now)
        elif match.narration.note_progress():
            self._registry.publish(room)

    def make_speech(self) -> None:
        """Have the speech made that the rooms need next, and show the lobbies what has become of theirs."""
        for room in [room for room in self.rooms.values() if not room.match]:
            with self._containing_trouble(room.number):
                if self._voices.of_lobby(room) != room.speech:
                    self._registry.publish(room)
        self._voices.work_for(self.rooms.values())

    @contextmanager
    def _containing_trouble(self, *numbers: str) -> Iterator[None]:
        """Tell the host of any error in the work for these rooms, so that it does not stop the others' clocks."""
        try:
            yield
        except Exception as error:
            self._registry.warn_host(Message("host.trouble", room=numbers, why=str(error)))

    def expire(self, today: float) -> None:
        """Delete idle rooms, and free what is not needed any more. `today` is in seconds since the epoch."""
        self._registry.expire(today)
        self._voices.free(self.rooms.values())

    def mark_running(self) -> None:
        self._registry.mark_running()

    async def run_clock(self) -> None:
        """Tick for as long as the server runs. Once a second, also expire rooms and record which are playing."""
        last_marked = 0.0
        for ticks in itertools.count():
            await asyncio.sleep(_TICK)
            self.tick()
            if ticks % _TICKS_A_SPEECH_CHECK == 0:
                self.make_speech()
            if self.clock() - last_marked >= 1:
                last_marked = self.clock()
                try:
                    self.expire(time.time())
                    self.mark_running()
                except StoreError as error:
                    self._registry.cannot_save(error)
