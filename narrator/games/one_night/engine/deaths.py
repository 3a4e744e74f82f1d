"""Who dies, once each player's role is known."""

from collections import Counter
from collections.abc import Sequence

from narrator.engine.messages import Message
from narrator.games.one_night.engine.roles_at_dawn import Reasoning, Remark, RolesAtDawn
from narrator.games.one_night.model.role import Power
from narrator.games.one_night.model.tokens import Charm

_FEWEST_VOTES = 2


def may_point_at(players: Sequence[str], voter: str) -> tuple[str, ...]:
    return tuple(player for player in players if player != voter)


class Tally(Reasoning):
    """The count of the votes and the deaths that follow. `__init__` applies the rules in order."""

    def __init__(self, final: RolesAtDawn) -> None:
        super().__init__()
        self._final, self._players, self._votes = final, final.players, final.votes
        self._safe = self._protect()  # who cannot die, each with the reason and their protector
        self._shot: set[str] = set()
        dead = self._chain(self._deflect(self._vote_out(self._count())))
        self.dead = tuple(player for player in self._players if player in dead)

    def _players_with(self, power: Power) -> list[str]:
        return [player for player in self._players if self._final.of[player].powers.power is power]

    def _who(self, player: str) -> dict[str, str]:
        return {"player": player, "role": self._final.of[player].powers.name}

    def _note_power_used(self, player: str) -> None:
        """Note the ruling that applies if the player who used a power is a recruit."""
        if self._final.of[player].recruited:
            self.rulings.append("recruit-keeps-power")

    def _protect(self) -> dict[str, tuple[Message, str]]:
        safe = {}
        for player in self._players_with(Power.GUARDED):
            team = self._final.of[player].powers.team
            if guards := [guard for guard in self._final.creatures(team) if self._votes[guard] == player]:
                why = Message("reason.guarded", **self._who(player), guard=guards[0], creature=team.creatures())
                safe[player] = why, player
                if any(self._votes[voter] == player for voter in self._players if voter not in guards):
                    self._remark(Remark.GUARDED)
        for player in self._players_with(Power.PROTECTS):
            ward = self._votes[player]
            safe[ward] = Message("reason.protects", **self._who(player), ward=ward), player
        for player in self._players_with(Power.IMMUNE):
            safe[player] = Message("reason.immune", **self._who(player)), player
        return safe

    def _why_safe(self, player: str) -> Message:
        why, protector = self._safe[player]
        self._note_power_used(protector)
        return why

    def _count(self) -> Counter[str]:
        totals = Counter(self._votes.values())
        for option in (option for option in self._final.dawn.drawn.values() if option.votes > 1):
            voter = self._players[option.seat - 1]
            totals[self._votes[voter]] += option.votes - 1
            self._because("counts-twice", player=voter, target=self._votes[voter])
            self._remark(Remark.COUNTS_TWICE)
        for player in self._players:
            if player in self._safe and player in totals:
                self._because("dropped", why=self._why_safe(player), player=player, count=totals.pop(player))
        return totals

    def _vote_out(self, totals: Counter[str]) -> list[str]:
        most, second, *_ = (*sorted(set(totals.values()), reverse=True), 0, 0)
        if is_epic := self._final.is_epic:
            self._because("epic", teams=[team.name for team in self._final.sides])
            self._remark(Remark.EPIC)
        if most < _FEWEST_VOTES:
            self._because("nobody-dies")
            self.rulings += ["epic-needs-two"] * (is_epic and most > 0)
            return []
        out = [player for player in self._players if totals[player] == most]
        if set(out) & set(self._players_with(Power.DEFLECTS)):
            self._because("most-votes", players=out, count=most)
        else:
            self._because("voted-out" if len(out) == 1 else "tied", players=out, count=most)
        if is_epic and len(out) == 1 and second:
            runners_up = [player for player in self._players if totals[player] == second]
            self._because("second-place", players=runners_up, count=second)
            self.rulings += [
                "second-place-deflects" for player in runners_up if player in self._players_with(Power.DEFLECTS)
            ]
            self._remark(Remark.SECOND_PLACE)
            return [*out, *runners_up]
        return out

    def _deflect(self, out: list[str]) -> list[str]:
        deflecting = self._players_with(Power.DEFLECTS)
        dead = [player for player in out if player not in deflecting]
        for player in (player for player in out if player in deflecting):
            target = self._votes[player]
            self._note_power_used(player)
            if target in self._safe:
                self._because("deflection-fails", **self._who(player), target=target, why=self._why_safe(target))
                self.rulings.append("deflection-fails")
                continue
            self._remark(Remark.DEFLECTED)
            self._because("deflected", **self._who(player), target=target)
            self.rulings += ["deflects-once"] * (target in deflecting)
            dead += [target] * (target not in dead)
        return dead

    def _chain(self, first: list[str]) -> list[str]:
        """Return these deaths together with those that follow from shots and from love."""
        dead, shooters, lovers = first.copy(), self._players_with(Power.SHOOTS), self._final.holders(Charm.LOVE)
        for player in dead:  # the list grows as one death brings another
            if player in shooters and self._votes[player] not in dead:
                dead += self._shoot(player)
            if player in lovers and (bereaved := [lover for lover in lovers if lover not in dead]):
                dead += bereaved
                self._because("died-of-love", player=player, players=bereaved)
                self._remark(Remark.LOVE)
        return dead

    def _shoot(self, player: str) -> list[str]:
        target = self._votes[player]
        self._note_power_used(player)
        if target in self._safe:
            self._because("shot-fails", **self._who(player), target=target, why=self._why_safe(target))
            self.rulings.append("shot-fails")
            return []
        self._because("shot", **self._who(player), target=target)
        self.rulings += ["shots-chain"] * (player in self._shot)
        self._shot.add(target)
        return [target]
