"""The goals of the roles that play for themselves. Winning by dying affects the teams, so that is in `goals.py`."""

from collections.abc import Collection
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError, Value
from narrator.games.one_night.engine.roles_at_dawn import RolesAtDawn
from narrator.games.one_night.model.role import Goal
from narrator.games.one_night.model.tokens import Charm


class GoalResult(NamedTuple):
    """Whether a player met their own goal, and why."""

    won: bool
    key: str  # the KEY of the texts `reason.KEY-won` and `reason.KEY-lost`
    players: list[str]  # the players whose fate decided it
    ruling: str = ""

    def reason(self, **who: Value) -> Message:
        return Message(f"reason.{self.key}-{'won' if self.won else 'lost'}", players=self.players, **who)


def judge_goal(final: RolesAtDawn, dead: Collection[str], player: str) -> GoalResult:
    role = final.role(player)

    def by_a_death(key: str, among: list[str], ruling: str = "") -> GoalResult:
        died = [other for other in among if other in dead]
        return GoalResult(bool(died), key, died or among, ruling)

    def by_no_death(key: str, among: list[str]) -> GoalResult:
        opposite = by_a_death(key, among)
        return opposite._replace(won=not opposite.won)

    if role.rival:
        found = by_a_death("rival", final.who(lambda other: other.kind == role.rival))
        return GoalResult(False, "alive", []) if player in dead else found
    if role.hostage_of:
        return by_no_death("peace", final.rivals)
    if role.goal is Goal.DOOM:
        if masters := final.who(lambda other: role.follows and other.kind == role.follows):
            return by_a_death("master", masters)
        return by_a_death("doom", final.holders(Charm.DOOM), "apprentice-takes-over" if role.follows else "")
    if role.goal is Goal.MOURN:
        return by_a_death("mourn", _around(final.players, player, 1, 1))
    if player in dead:
        return GoalResult(False, "alive", [])
    if not dead:
        return GoalResult(True, "bloodless", [])
    if role.draw and role.reach is None and len(final.players) not in role.draw.options[0].players:
        raise RuleError(Message("refusal.no-reach", player=player, role=role.name, key=role.draw.key), about=("drawn",))
    reach = _around(final.players, player, *role.sheltered(len(final.players)))
    return by_no_death("shelter", [player, *reach])


def _around(players: tuple[str, ...], player: str, clockwise: int, counterclockwise: int) -> list[str]:
    """List the other players within so many seats of this one in each direction."""
    seat = players.index(player)
    near = {players[(seat + step) % len(players)] for step in range(-counterclockwise, clockwise + 1)}
    return [other for other in players if other in near and other != player]
