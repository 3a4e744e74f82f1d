"""Village on phones: the engine's phases, with the waits that phones need around them."""

import random
from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum, auto
from http import HTTPStatus

from narrator.engine.cues import Kind, Script
from narrator.errors import RuleError
from narrator.files import records
from narrator.files.role_set import RoleSet
from narrator.games.village import script, story
from narrator.games.village.game import Close, Game, Phase, Pick, act, deal
from narrator.games.village.record import reopened, tied_votes
from narrator.games.village.roles import ROLES, VillageDeck
from narrator.games.village.script import Mode
from narrator.games.village.view import view
from narrator.reading import document
from narrator.rooms.limits import Data, Message, RefusedError, field, not_now, require_master
from narrator.rooms.match import Match
from narrator.sound.controls import Control
from narrator.speech.announcer import Announcer


class Scene(StrEnum):
    """What the phones show. The engine's phases know nothing of discussion, or of waiting for people."""

    ROLES = auto()
    DUSK = auto()
    NIGHT = auto()
    DAY = auto()
    VOTE = auto()
    OVER = auto()


class VillageMatch(Match):
    def __init__(self, role_set: RoleSet, deck: VillageDeck, announcer: Announcer, now: float) -> None:
        self.deck = deck
        self.game = deal(deck, role_set.players, random.SystemRandom())
        self.phase = Scene.ROLES
        self._ready: list[str] = []
        self._leaning: dict[str, str] = {}  # tonight's choices that are not confirmed yet
        self._go_on = False
        super().__init__(role_set, announcer, now)

    def _script(self) -> Script:
        game, pacing = self.game, self.role_set.pacing
        if self.phase == Scene.ROLES:
            return (script.opening(pacing, "phones"),)
        if self.phase == Scene.NIGHT:
            return script.phone_night(self.deck, pacing)
        if self.phase == Scene.DUSK:
            return script.news(game), script.notice("dusk")
        if self.phase == Scene.OVER:
            return script.news(game), script.result(game)
        ballot = script.vote(pacing, Mode.PHONES, game.seats(game.tied))
        # The call to vote ends the day's own audio, so that it is heard even if the phone that plays it has locked.
        return (ballot,) if game.tied else (script.news(game), *script.discussion(pacing), ballot)

    def _controls(self) -> tuple[Control, ...]:
        return (Control.LONGER, Control.SHORTER, Control.VOTE) if self.phase == Scene.DAY else ()

    def _waiting_for(self, present: Collection[str]) -> list[str]:
        done = self.game.picks if self.phase == Scene.VOTE else self._ready
        waits = self.phase in (Scene.ROLES, Scene.DUSK, Scene.VOTE)
        return [player for player in self.game.living if waits and player in present and player not in done]

    def _act(self, player: str, is_master: bool, action: str, message: Message, now: float) -> None:
        if action == "go-on" and self.phase in (Scene.ROLES, Scene.DUSK, Scene.VOTE):
            require_master(is_master)
            self._go_on = True
        elif player not in self.game.living:
            raise RefusedError("The dead can only watch.", HTTPStatus.FORBIDDEN)
        elif player in self._ready or player in self.game.picks:
            raise RefusedError("You have already confirmed.")
        elif action == "ready" and self.phase in (Scene.ROLES, Scene.DUSK):
            self._ready.append(player)
        elif action == "vote" and self.phase == Scene.VOTE:
            self.game = self._with_pick(player, None if message.get("skip") is True else field(message, "target", str))
        elif action == "lean" and self.phase == Scene.NIGHT:
            self._with_pick(player, target := field(message, "target", str))
            self._leaning[player] = target
        elif action == "pick" and self.phase == Scene.NIGHT:
            self.game = self._with_pick(player, field(message, "target", str))
        else:
            raise not_now()

    def _with_pick(self, player: str, target: str | None) -> Game:
        if target is not None and target not in self.players:
            raise RefusedError("Nobody in this game has that name.", HTTPStatus.BAD_REQUEST)
        try:
            return act(self.game, Pick(player, target))
        except RuleError as error:
            # A refusal is shown without the card being held, so at night it gives no reason.
            raise RefusedError("Choose someone else." if self.phase == Scene.NIGHT else f"{error}.") from error

    def advance(self, present: Collection[str], now: float) -> bool:
        narration = self.narration
        if self.phase == Scene.DAY:
            vote = [section.kind for section in narration.timeline.sections].index(Kind.VOTE)
            if due := narration.reached(narration.timeline.extent(vote)[0], now):
                self.phase = Scene.VOTE
            return due
        if self.phase == Scene.OVER or not (
            self._go_on or (narration.finished(now) and not self._waiting_for(present))
        ):
            return False
        if self.phase in (Scene.NIGHT, Scene.VOTE):
            self.game = act(self.game, Close())
        after = {
            Phase.FIRST_NIGHT: Scene.NIGHT,
            Phase.VOTE: Scene.DAY,
            Phase.RUNOFF: Scene.VOTE,
            Phase.OVER: Scene.OVER,
        }
        self.phase = after.get(self.game.phase, Scene.NIGHT if self.phase == Scene.DUSK else Scene.DUSK)
        self._ready, self._leaning, self._go_on = [], {}, False
        self.narration = self._narration(now)
        return True

    def outcome(self) -> Game | None:
        return self.game if self.phase == Scene.OVER else None

    def _view(self, player: str, is_master: bool, present: Collection[str]) -> Data:
        game, living = self.game, self.game.living
        public = {
            "day": game.day,
            "players": [{"name": name, "alive": name in living} for name in self.players],
            "tied": game.tied,
            "waiting": self._waiting_for(present),
            "log": story.public_story(game),
        }
        if self.phase == Scene.OVER:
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
        seen, at_night = view(self.game, player), self.phase == Scene.NIGHT
        leaning = view(replace(self.game, picks={**self._leaning, **self.game.picks}), player) if at_night else seen
        tonight = [seen.prompt, *leaning.pack_news] if at_night and seen.choices else []
        tonight += [f"Tonight: {seen.tonight}"] if at_night and seen.tonight else []
        return {
            "role": seen.role,
            "title": ROLES[seen.role].name,
            "knowledge": seen.knowledge(),
            "tonight": tonight,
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
