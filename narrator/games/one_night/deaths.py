"""Who dies, once it is known what each player counts as. The rules apply in the order of `Tally.__init__`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from narrator.engine.messages import Message
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.definitions import Power, Role, Roles

_FEWEST_VOTES = 2


def may_point_at(players: Sequence[str], voter: str) -> tuple[str, ...]:
    return tuple(player for player in players if player != voter)


class Tally:
    def __init__(self, roles: Roles, final: Mapping[str, str], votes: Mapping[str, str]) -> None:
        self.players, self._roles, self._votes = tuple(final), roles, votes
        self.final = dict(final)
        self.reasons: list[Message] = []
        self.rulings: list[str] = []  # the open points of the rules that applied
        self._turn()
        safe = self._protect()
        dead = self._shoot(self._count(safe), safe)
        self.dead = tuple(player for player in self.players if player in dead)

    def role(self, player: str) -> Role:
        return self._roles[self.final[player]]

    def _turn(self) -> None:
        for team in TEAMS:
            biters = [p for p in self.players if self.role(p).creature and self.role(p).team.id == team.id]
            born = len(biters)
            for number, biter in enumerate(biters):  # the list grows as it spreads
                victim = self._votes[biter]
                if team.id in (role := self.role(victim)).turns_for:
                    plain = built_in(self._roles, team.plain)
                    self.final[victim] = plain.id
                    biters.append(victim)
                    who = {"player": victim, "role": role.name, "biter": biter}
                    self.reasons.append(Message("reason.turned", **who, plain=plain.name, creature=team.creatures()))
                    if number >= born:
                        self.rulings.append("turning-chains")

    def _protect(self) -> dict[str, Message]:
        """Who cannot die, and why."""
        safe = {}
        for player in self.players:
            if (role := self.role(player)).power is Power.PROTECTS:
                ward = self._votes[player]
                safe[ward] = Message("reason.protects", player=player, role=role.name, ward=ward)
        for player in self.players:
            if (role := self.role(player)).power is Power.IMMUNE:
                safe[player] = Message("reason.immune", player=player, role=role.name)
        return safe

    def _count(self, safe: Mapping[str, Message]) -> list[str]:
        totals = Counter(self._votes.values())
        for player in self.players:
            if player in safe and player in totals:
                self.reasons.append(
                    Message("reason.dropped", why=safe[player], player=player, count=totals.pop(player))
                )
        most = max(totals.values(), default=0)
        if most < _FEWEST_VOTES:
            self.reasons.append(Message("reason.nobody-dies"))
            return []
        out = [player for player in self.players if totals[player] == most]
        self.reasons.append(Message("reason.voted-out" if len(out) == 1 else "reason.tied", players=out, count=most))
        return out

    def _shoot(self, voted_out: list[str], safe: Mapping[str, Message]) -> list[str]:
        dead = voted_out.copy()
        for player in dead:  # the list grows as shots chain
            role, target = self.role(player), self._votes[player]
            if role.power is not Power.SHOOTS or target in dead:
                continue
            shot = {"player": player, "role": role.name, "target": target}
            if target in safe:
                self.reasons.append(Message("reason.shot-fails", **shot, why=safe[target]))
                self.rulings.append("shot-fails")
            else:
                dead.append(target)
                self.reasons.append(Message("reason.shot", **shot))
                if player not in voted_out:
                    self.rulings.append("shots-chain")
        return dead
