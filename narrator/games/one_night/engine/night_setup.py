"""Everything that a night starts from, apart from the faces of the cards."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from narrator.engine.roles import Rules
from narrator.games.one_night.boxes import ARTIFACTS
from narrator.games.one_night.engine.call_order import Call, calls_for
from narrator.games.one_night.engine.draws import Drawn
from narrator.games.one_night.model.cards_in_play import CardsInPlay, Faces
from narrator.games.one_night.model.effects import SHIELD
from narrator.games.one_night.model.role import Copied, Role
from narrator.games.one_night.model.steps import CENTER, RESERVE, Target
from narrator.games.one_night.model.table import Table

_IN_THE_CENTER = {Target.CENTER, Target.EXTRA, Target.SEEN, Target.ANY}


class NightSetup(NamedTuple):
    players: tuple[str, ...]
    places: tuple[str, ...]
    rules: Rules
    cards_in_play: CardsInPlay  # its roles include their drawn instructions
    calls: tuple[Call, ...]
    drawn: Drawn
    untold: frozenset[str] = frozenset()  # the players with no account, who may have done anything legal
    verbs: Mapping[str, Collection[str]] = {}  # the verbs in each other player's account
    artifacts: tuple[str, ...] = tuple(ARTIFACTS)
    hidden_shields: int = 0  # the most shields that untold players may have placed
    blurs: Mapping[str, Sequence[str]] = {}  # by call, the places whose cards untold players may have moved

    @classmethod
    def of(
        cls,
        players: Sequence[str],
        rules: Rules,
        cards_in_play: CardsInPlay,
        extra: bool,
        drawn: Drawn,
        untold: Collection[str] = (),
    ) -> "NightSetup":
        places = (*players, *(CENTER if extra else CENTER[:-1]), *[RESERVE] * bool(cards_in_play.reserve))
        calls = tuple(calls_for(cards_in_play.roles, cards_in_play.kinds, drawn))
        return cls(tuple(players), places, rules, cards_in_play, calls, drawn, frozenset(untold))

    @property
    def laid_out(self) -> Faces:
        """The faces that everyone knows from the start."""
        return {RESERVE: self.cards_in_play.reserve} if self.cards_in_play.reserve else {}

    def may_use(self, player: str, verb: str) -> bool:
        return player in self.untold or verb in self.verbs.get(player, ())

    def seated(self, call: Call) -> str | None:
        """Return the player whose seat was drawn for a gathering, if any."""
        seat = self.drawn[call.role.draw.key].seat if call.gathering and call.role.draw else 0
        return self.players[seat - 1] if seat else None

    def blurred(self, faces: Faces) -> "NightSetup":
        """Return a setup in which the untold players do not act, and the night forgets all that they could change."""
        roles, table = self.cards_in_play.roles, Table(self.places)

        def possible(places: Collection[str]) -> set[str]:
            return {face for place in places for face in self.cards_in_play.possible(place, faces, table)}

        theirs = possible(self.untold)
        if any(roles[face].copies and not roles[face].mimics for face in theirs):
            theirs |= possible(self.places[len(self.players) :])
        mimic = any(roles[face].mimics for face in theirs)

        blurs = {}
        for call in self.calls:
            role = call.role
            as_mimic = mimic and (call.mimic is not None or role.copied is Copied.WITH)
            as_dealt = self.seated(call) in self.untold if call.gathering else role.id in theirs and call.mimic is None
            if (role.moves and (as_dealt or as_mimic)) or (role.mimics and as_dealt):
                blurs[call.name] = self._within_reach(role)
        shields = self.cards_in_play.most_users(SHIELD.verb)
        shielding = mimic or any(roles[face].uses(SHIELD.verb) for face in theirs)
        return self._replace(blurs=blurs, hidden_shields=min(shields, len(self.untold)) if shielding else 0)

    def _within_reach(self, role: Role) -> list[str]:
        center = role.mimics or any(step.targets & _IN_THE_CENTER for step in role.steps)
        reserve = role.mimics or role.reserves
        return [p for p in self.places if p in self.players or (reserve if p == RESERVE else center)]
