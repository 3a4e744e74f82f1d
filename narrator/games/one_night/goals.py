"""Who wins. Each aim has one method, and each team is judged by that of its aim."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from narrator.engine.messages import Message, Value
from narrator.engine.roles import Rules, built_in
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.deaths import Tally
from narrator.games.one_night.definitions import Aim, Role, Roles, Team

# The values of a team's `helper_rule`: whether a helper with no creature to serve wins, given who died.
_HELPER_RULES: dict[str, Callable[[str, Collection[str]], bool]] = {
    "survives": lambda helper, dead: helper not in dead,
    "another_dies": lambda helper, dead: any(player != helper for player in dead),
}


class Side(NamedTuple):
    """One way to win, which the line `verdict.KEY` announces."""

    key: str
    role: Role | None = None  # that won this way, if the line names it


def creature_teams(roles: Roles, cards: Collection[str]) -> list[Team]:
    """Those that have a card in play. With none, it is the first that the village is told to fear."""
    teams = [team for team in TEAMS if team.aim is Aim.SURVIVE]
    return [team for team in teams if any(roles[card].team.id == team.id for card in cards)] or teams[:1]


def every_side(roles: Collection[Role]) -> list[Side]:
    sides = [Side(team.id) for team in TEAMS]
    sides += [Side(f"{team.id}-at-peace") for team in TEAMS if team.aim is Aim.HUNT]
    sides += [Side(role.team.id, role) for role in roles if role.seeks_death]
    return [*sides, Side("apprentice"), Side("helper")]


class Result:
    def __init__(self, tally: Tally, roles: Roles, rules: Rules, cards: Collection[str]) -> None:
        """`cards` are all that are known to be in play."""
        self._tally, self._roles, self._rules = tally, roles, rules
        self._feared = creature_teams(roles, {*cards, *tally.final.values()})
        self._won: set[str] = set()
        self._spoilers: list[Role] = []  # whose deaths beat those who must survive
        self.reasons: list[Message] = []
        self.rulings: list[str] = []
        self.sides: list[Side] = []
        for aim, judge in ((Aim.DIE, self._die), (Aim.HUNT, self._hunt), (Aim.SURVIVE, self._survive)):
            for team in TEAMS:
                if team.aim is aim:
                    judge(team)
        self.winners = tuple(player for player in tally.players if player in self._won)
        if not self.winners:
            self._because("nobody-wins")

    def _who(self, test: Callable[[Role], bool]) -> list[str]:
        return [player for player in self._tally.players if test(self._tally.role(player))]

    def _members(self, team: Team) -> list[str]:
        return self._who(lambda role: role.team.id == team.id)

    def _creatures(self, team: Team) -> list[str]:
        return self._who(lambda role: role.creature and role.team.id == team.id)

    def _dead(self, players: list[str]) -> list[str]:
        return [player for player in players if player in self._tally.dead]

    def _because(self, key: str, **values: Value) -> None:
        self.reasons.append(Message(f"reason.{key}", **values))

    def _win(self, side: Side, players: list[str]) -> None:
        self._won.update(players)
        if players and side not in self.sides:
            self.sides.append(side)

    def _die(self, team: Team) -> None:
        followers = [player for player in self._members(team) if self._tally.role(player).follows]
        seekers = [player for player in self._members(team) if player not in followers]
        if not (dead := self._dead(seekers or followers)):
            return
        role = self._tally.role(dead[0])
        self._spoilers.append(role)
        if not seekers:
            self._win(Side("apprentice"), dead)
            self._because("follower-died", players=dead, role=built_in(self._roles, team.plain).name)
            self.rulings.append("follower-spoils")
            return
        self._win(Side(team.id, role), dead)
        self._because("died-to-win", players=dead, role=role.name)
        if followers:
            self._win(Side("apprentice"), followers)
            self._because("follower-wins", players=followers, role=self._tally.role(followers[0]).name)

    def _hunt(self, team: Team) -> None:
        members, feared = self._members(team), [prey.creatures() for prey in self._feared]
        caught = [(prey, dead) for prey in self._feared if (dead := self._dead(self._creatures(prey)))]
        for prey, dead in caught:
            self._win(Side(team.id), members)
            key = "caught" if members else "caught-by-nobody"
            self._because(key, creature=prey.creatures(len(dead)), players=dead, team=team.name, prey=prey.name)
        if caught:
            return
        if any(self._creatures(prey) for prey in self._feared):
            if self._spoilers:  # or the creatures' own win says it
                self._because("none-caught", creatures=feared, team=team.name)
        elif self._tally.dead:
            self._because("innocent-died", creatures=feared, team=team.name)
        elif members:
            self._win(Side(f"{team.id}-at-peace"), members)
            self._because("at-peace", creatures=feared, team=team.name)

    def _survive(self, team: Team) -> None:
        if not (creatures := self._creatures(team)):
            self._helpers(team)
        elif self._dead(creatures):
            pass  # the hunters' reason says it
        elif self._spoilers:
            self._because("spoiled", role=self._spoilers[0].name, team=team.name)
        else:
            self._win(Side(team.id), self._members(team))
            self._because("survived", creature=team.creatures(), team=team.name)

    def _helpers(self, team: Team) -> None:
        """A team's members, when no player is its creature."""
        helpers, dead = self._members(team), self._tally.dead
        if helpers and not team.helper_rule:
            self._because("helpers-lose", creature=team.creatures(), players=helpers)
        if not helpers or not team.helper_rule:
            return
        by_rule = {rule: [player for player in helpers if wins(player, dead)] for rule, wins in _HELPER_RULES.items()}
        if self._spoilers:
            if any(by_rule.values()):
                self._because("helpers-spoiled", role=self._spoilers[0].name, players=helpers)
                self.rulings.append("helpers-spoiled")
            return
        rule = str(self._rules[team.helper_rule])
        winners = by_rule.pop(rule)
        self._win(Side("helper"), winners)
        for player in helpers:
            who = {"player": player, "role": self._tally.role(player).name}
            key = "helper-wins" if player in winners else "helper-loses"
            self._because(key, **who, creature=team.creatures(), aim=Message(f"aim.{rule}"))
        for other, others_winners in by_rule.items():
            changes = [
                Message("reason.would-lose" if player in winners else "reason.would-win", player=player)
                for player in helpers
                if (player in winners) != (player in others_winners)
            ]
            if changes:
                setting = {"setting": team.helper_rule, "rule": rule, "other": other}
                self._because("other-rule", **setting, aim=Message(f"aim.{other}"), changes=changes)
        if dead and all(player in helpers for player in dead):
            self._because("helper-caught", role=self._tally.role(dead[0]).name, team=TEAMS[0].name)
