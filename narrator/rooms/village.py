"""Village on phones: the engine's phases, with the waits that phones need around them."""

import random
from collections.abc import Collection
from dataclasses import replace
from http import HTTPStatus

from narrator.announcer import Announcer
from narrator.cues import Kind, Script
from narrator.errors import RuleError
from narrator.files import document, records
from narrator.role_set import RoleSet
from narrator.rooms.limits import Data, Message, RefusedError, field, not_now, require_master
from narrator.rooms.match import Match
from narrator.sound.controls import Control
from narrator.village import script, story
from narrator.village.game import Close, Game, Phase, Pick, act, deal
from narrator.village.record import reopened, tied_votes
from narrator.village.roles import ROLES, Deck
from narrator.village.script import Mode
from narrator.village.view import view

ROLES_SHOWN, DUSK, NIGHT, DAY, VOTE, OVER = "roles", "dusk", "night", "day", "vote", "over"


class VillageMatch(Match):
    def __init__(self, role_set: RoleSet, deck: Deck, announcer: Announcer, now: float) -> None:
        self.deck = deck
        self.game = deal(deck, role_set.players, random.SystemRandom())
        self.phase = ROLES_SHOWN
        self._ready: list[str] = []
        self._leaning: dict[str, str] = {}  # tonight's choices that are not confirmed yet
        self._go_on = False
        super().__init__(role_set, announcer, now)

    def _script(self) -> Script:
        game, pacing = self.game, self.role_set.pacing
        if self.phase == ROLES_SHOWN:
            return (script.opening(pacing, "phones"),)
        if self.phase == NIGHT:
            return script.phone_night(self.deck, pacing)
        if self.phase == DUSK:
            return script.news(game), script.notice("dusk")
        if self.phase == OVER:
            return script.news(game), script.result(game)
        ballot = script.vote(pacing, Mode.PHONES, game.seats(game.tied))
        # The call to vote ends the day's own audio, so that it is heard even if the phone that plays it has locked.
        return (ballot,) if game.tied else (script.news(game), *script.discussion(pacing), ballot)

    def _controls(self) -> tuple[Control, ...]:
        return (Control.LONGER, Control.SHORTER, Control.VOTE) if self.phase == DAY else ()

    def _waiting_for(self, present: Collection[str]) -> list[str]:
        done = self.game.picks if self.phase == VOTE else self._ready
        waits = self.phase in (ROLES_SHOWN, DUSK, VOTE)
        return [player for player in self.game.living if waits and player in present and player not in done]

    def _act(self, player: str, is_master: bool, action: str, message: Message, now: float) -> None:
        if action == "go-on" and self.phase in (ROLES_SHOWN, DUSK, VOTE):
            require_master(is_master)
            self._go_on = True
        elif player not in self.game.living:
            raise RefusedError("The dead can only watch.", HTTPStatus.FORBIDDEN)
        elif player in self._ready or player in self.game.picks:
            raise RefusedError("You have already confirmed.")
        elif action == "ready" and self.phase in (ROLES_SHOWN, DUSK):
            self._ready.append(player)
        elif action == "vote" and self.phase == VOTE:
            self.game = self._with_pick(player, None if message.get("skip") is True else field(message, "target", str))
        elif action == "lean" and self.phase == NIGHT:
            self._with_pick(player, target := field(message, "target", str))
            self._leaning[player] = target
        elif action == "pick" and self.phase == NIGHT:
            self.game = self._with_pick(player, field(message, "target", str))
        else:
            raise not_now()

    def _with_pick(self, player: str, target: str | None) -> Game:
        if target is not None and target not in self.players:
            raise RefusedError("Nobody in this game has that name.", HTTPStatus.BAD_REQUEST)
        try:
            return act(self.game, Pick(player, target))
        except RuleError as error:
            raise RefusedError(f"{error}.") from error

    def advance(self, present: Collection[str], now: float) -> bool:
        narration = self.narration
        if self.phase == DAY:
            vote = [section.kind for section in narration.timeline.sections].index(Kind.VOTE)
            if due := narration.reached(narration.timeline.extent(vote)[0], now):
                self.phase = VOTE
            return due
        if self.phase == OVER or not (self._go_on or (narration.finished(now) and not self._waiting_for(present))):
            return False
        if self.phase in (NIGHT, VOTE):
            self.game = act(self.game, Close())
        after = {Phase.FIRST_NIGHT: NIGHT, Phase.VOTE: DAY, Phase.RUNOFF: VOTE, Phase.OVER: OVER}
        self.phase = after.get(self.game.phase, NIGHT if self.phase == DUSK else DUSK)
        self._ready, self._leaning, self._go_on = [], {}, False
        self.narration = self._narration(now)
        return True

    def outcome(self) -> Game | None:
        return self.game if self.phase == OVER else None

    def _view(self, player: str, is_master: bool, present: Collection[str]) -> Data:
        game, living = self.game, self.game.living
        public = {
            "day": game.day,
            "players": [{"name": name, "alive": name in living} for name in self.players],
            "tied": game.tied,
            "waiting": self._waiting_for(present),
            "log": story.public_story(game),
        }
        if self.phase == OVER:
            cast = [
                {"name": name, "role": game.dealt[name], "fate": story.fate(game, name), "won": name in game.winners}
                for name in self.players
            ]
            public["end"] = {
                "winner": game.winner,
                "result": story.result(game),
                "cast": cast,
                "story": story.whole_story(game),
            }
        return {**public, "me": self._own_view(player) if player in self.players else None}

    def _own_view(self, player: str) -> Data:
        seen, at_night = view(self.game, player), self.phase == NIGHT
        leaning = view(replace(self.game, picks={**self._leaning, **self.game.picks}), player) if at_night else seen
        pack = [f"{wolf} chose {target}." for wolf, target in leaning.pack_picks.items()]
        return {
            "role": seen.role,
            "title": ROLES[seen.role].name,
            "knowledge": seen.knowledge() + ([f"Tonight: {seen.tonight}"] if at_night and seen.tonight else []),
            "whisper": " ".join((seen.prompt, *pack)) if at_night and seen.choices else "",
            "confirmed": seen.picked or player in self._ready,
            "pick": leaning.pick,
        }

    def _as_data(self) -> Data:
        game = self.game
        record = {"record": records.as_data(game), "tied_votes": dict(tied_votes(game)), "picks": dict(game.picks)}
        return {**record, "ready": self._ready, "leaning": self._leaning}

    def _restore(self, data: Data) -> None:
        game = records.judge(document.from_data(data["record"], "room"))
        assert isinstance(game, Game)
        self.game = reopened(game, data["tied_votes"], data["picks"])
        self._ready, self._leaning = data["ready"], data["leaning"]
