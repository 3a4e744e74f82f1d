"""Who wins. `Result` has one method for each `Aim`, and judges each team with the method for its aim."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.engine.roles import Rules, built_in
from narrator.games.one_night.boxes.teams import OWN, TEAMS
from narrator.games.one_night.engine import solo_goals
from narrator.games.one_night.engine.roles_at_dawn import Reasoning, Remark, RolesAtDawn
from narrator.games.one_night.model.role import Aim, Power, Role, Roles, Spoils, Team
from narrator.games.one_night.model.tokens import Charm

MIXED = "mixed."  # the prefix of the keys of the lines for a game with several kinds of creature

# For each value of a team's `helper_rule`, a test of whether a helper with no creature wins, given who died.
_HELPER_RULES: dict[str, Callable[[str, Collection[str]], bool]] = {
    "survives": lambda helper, dead: helper not in dead,
    "another_dies": lambda helper, dead: any(player != helper for player in dead),
}


class Side(NamedTuple):
    """One way to win. The line `verdict.KEY` announces it."""

    key: str
    role: Role | None = None  # the role that won this way, if the line names it
    lines: str = ""  # the prefix of the line's key


def creature_teams(roles: Roles, cards: Collection[str]) -> list[Team]:
    """List the creature teams that have a card among `cards`.

    If none has, list those that come in the same boxes as the cards, or else just the first creature team.
    """
    teams, boxes = [team for team in TEAMS if team.aim is Aim.SURVIVE], {roles[card].box for card in cards}
    with_a_card = [team for team in teams if any(roles[card].team.id == team.id for card in cards)]
    return with_a_card or [team for team in teams if built_in(roles, team.plain).box in boxes] or teams[:1]


def line_prefix(teams: Sequence[Team]) -> str:
    """Return the prefix of the keys of the lines for a game against these teams."""
    return teams[0].lines if len(teams) == 1 else MIXED


def team_text(topic: str, team: str, enemies: Sequence[Team]) -> Message:
    """Return the text `TOPIC.TEAM`, as a game against these enemies words it."""
    is_renamed = team == TEAMS[0].id and all(enemy.renames for enemy in enemies)
    return Message(f"{line_prefix(enemies) * is_renamed}{topic}.{team}")


def own_side(role: Role) -> Side:
    """Return the way of winning for a role that plays for itself."""
    if role.team.aim is not Aim.DIE:
        return Side(role.kind, role)
    return Side("apprentice") if role.follows else Side(role.team.id, role)


class Result(Reasoning):
    def __init__(self, final: RolesAtDawn, dead: Sequence[str], rules: Rules, cards: Collection[str]) -> None:
        """Judge the game. `cards` are all the cards that are known to be in play."""
        super().__init__()
        self._final, self._all_dead, self._rules = final, dead, rules
        self._enemies = creature_teams(final.roles, {*cards, *(final.role(player).id for player in final.players)})
        self._won: dict[Side, list[str]] = {}
        self._won_by_dying: list[Role] = []  # the roles that have won by dying
        self._hostages = {team.id: hostage for team in TEAMS if (hostage := self._captured_hostage(team))}

        for death_goal in dict.fromkeys(
            final.role(player).death_goal for player in final.who(lambda role: role.death_goal)
        ):
            self._judge_dying(death_goal)
        for aim, judge in (
            (Aim.HUNT, self._judge_hunt),
            (Aim.SURVIVE, self._judge_survival),
            (Aim.OWN, self._judge_own_goals),
        ):
            for team in TEAMS:
                if team.aim is aim:
                    judge(team)
        last = [player for team in TEAMS if team.aim is Aim.OWN for player in final.believers(team)]
        won = self._after_overrides([player for player in final.players if player not in last])
        for player in last:
            self._judge_believer(player, won)
        won |= self._after_overrides(last)
        self.sides = [side for side, players in self._won.items() if won & set(players)]
        self.winners = tuple(player for player in final.players if player in won)
        if not self.winners:
            self._because("nobody-wins")

    def _dead(self, players: list[str]) -> list[str]:
        return [player for player in players if player in self._all_dead]

    def _win(self, side: Side, players: list[str]) -> None:
        self._won.setdefault(side, []).extend(players)

    def _spoilers(self, team: Team) -> list[Role]:
        """List the roles whose deaths make this team lose."""

        def spoils(role: Role) -> bool:
            if team.aim is Aim.HUNT:
                return role.spoils is not Spoils.CREATURES
            return role.spoils is not Spoils.ITS_PACK or role.is_with(team)

        return list(filter(spoils, self._won_by_dying))

    def _captured_hostage(self, team: Team) -> str | None:
        """Return the team's hostage if all its creatures and helpers point at that player, or else None."""
        final = self._final
        targets = {final.votes[player] for player in (*final.creatures(team), *final.members(team))}
        if len(targets) == 1 and final.creatures(team) and final.role(target := targets.pop()).hostage_of == team:
            return target
        return None

    def _judge_dying(self, death_goal: str) -> None:
        """Judge the players who share this goal of dying, and those who follow them."""
        final = self._final
        followers = final.who(lambda role: role.death_goal == death_goal and role.follows)
        seekers = final.who(lambda role: role.death_goal == death_goal and not role.follows)
        if not (dead := self._dead(seekers or followers)):
            return
        role = final.role(dead[0])
        self._won_by_dying.append(role)
        self._win(own_side(role), dead)
        if not seekers:
            self._because("follower-died", players=dead, role=built_in(final.roles, role.follows).name)
            self.rulings += ["follower-spoils"] * (role.team.aim is Aim.DIE)
        else:
            self._because("died-to-win", players=dead, role=role.name)
            if followers:
                self._win(own_side(final.role(followers[0])), followers)
                self._because("follower-wins", players=followers, role=final.role(followers[0]).name)
        if role.team.aim is Aim.DIE:
            for player in final.believers(role.team):
                self._share_win(player, role)

    def _share_win(self, believer: str, winner: Role) -> None:
        """Let a believer win with the role whose team they chose. If they had to live and died, an override says so."""
        self._win(own_side(winner), [believer])
        if not (self._final.role(believer).must_live and believer in self._all_dead):
            self._because("believer", player=believer, team=winner.team.name)

    def worded(self, reason: Message) -> Message:
        """Return a reason with the first team named as this game's narrator names it."""
        if reason.values.get("team") != TEAMS[0].name:
            return reason
        return Message(reason.key, **reason.values | {"team": team_text("team", TEAMS[0].id, self._enemies)})

    def _judge_believer(self, player: str, won: Collection[str]) -> None:
        """Judge a player who chose the team of a role with its own goal, once it is settled who else has won."""
        final, team = self._final, self._final.of[player].team
        if winners := [other for other in final.members(team) if other in won]:
            self._share_win(player, final.role(winners[0]))
        else:
            self._because("believer-lost", player=player, team=team.name)
        self.rulings.append("believer")

    def _judge_hunt(self, team: Team) -> None:
        final, feared = self._final, [prey.creatures() for prey in self._enemies]
        members = final.members(team)
        caught = [(prey, dead) for prey in self._enemies if (dead := self._dead(final.creatures(prey)))]
        if spoilers := self._spoilers(team):
            self._because("hunt-spoiled", role=spoilers[0].name, team=team.name)
        elif self._hostages:
            if members:
                self._because("hunt-lost-hostage", players=list(self._hostages.values()), team=team.name)
        elif final.is_epic:
            self._judge_epic_hunt(team, caught)
            return
        elif caught:
            for prey, dead in caught:
                self._win(Side(team.id, lines=prey.lines), members)
                key = "caught" if members else "caught-by-nobody"
                self._because(key, creature=prey.creatures(len(dead)), players=dead, team=team.name, prey=prey.name)
            return
        elif any(final.creatures(prey) for prey in self._enemies):
            if self._won_by_dying:  # otherwise the creatures' win already explains it
                self._because("none-caught", creatures=feared, team=team.name)
        elif self._all_dead:
            self._because("innocent-died", creatures=feared, team=team.name)
        elif members:
            self._win(Side(f"{team.id}-at-peace", lines=line_prefix(self._enemies)), members)
            self._because("at-peace", creatures=feared, team=team.name)
        self._report_dead_creatures(caught)

    def _judge_epic_hunt(self, team: Team, caught: list[tuple[Team, list[str]]]) -> None:
        self._report_dead_creatures(caught)
        if members := self._final.members(team):
            self._because("epic-caught" if len(caught) > 1 else "epic-not-caught", team=team.name)
            self._win(Side(team.id, lines=MIXED), members * (len(caught) > 1))

    def _report_dead_creatures(self, caught: list[tuple[Team, list[str]]]) -> None:
        for prey, dead in caught:
            if prey.id not in self._hostages:
                self._because("fell", creature=prey.creatures(len(dead)), players=dead, prey=prey.name)

    def _judge_survival(self, team: Team) -> None:
        final, spoilers = self._final, self._spoilers(team)
        creatures, members, hostage = final.creatures(team), final.members(team), self._hostages.get(team.id)
        others_died = self._dead(final.who(lambda role: role.creature and role.team.id != team.id))
        if not creatures:
            self._judge_helpers(team)
        elif hostage and not spoilers:
            self._win(Side("captured"), members)
            key = "captured" if members else "captured-by-rivals"
            self._because(key, player=hostage, role=final.role(hostage).name, team=team.name)
            self.rulings += ["capture-beats-death"] * bool(members and self._dead(creatures))
        elif not members or (self._dead(creatures) and not hostage):
            pass  # an earlier reason already explains the loss
        elif spoilers:
            self._because("spoiled", role=spoilers[0].name, team=team.name)
            is_printed = spoilers[0].team.aim is Aim.DIE and not team.lines
            if hostage:
                self.rulings.append("capture-spoiled")
            elif not is_printed and spoilers[0].spoils is not Spoils.ITS_PACK:
                self.rulings.append("any-spoiler")
        elif final.is_epic and not others_died:
            self._because("epic-no-kill", team=team.name)
        else:
            self._win(Side(team.id), members)
            self._because("epic-survived" if final.is_epic else "survived", creature=team.creatures(), team=team.name)

    def _judge_helpers(self, team: Team) -> None:
        """Judge a team's helpers when no player is one of its creatures."""
        final, dead = self._final, self._all_dead
        for player in (believers := final.believers(team)):
            who = {"player": player, "role": final.role(player).name}
            self._because("nobody-to-win-with", **who, creature=team.creatures())
        if not (helpers := [player for player in final.members(team) if player not in believers]):
            return
        by_rule = {rule: [player for player in helpers if wins(player, dead)] for rule, wins in _HELPER_RULES.items()}
        if spoilers := self._spoilers(team):
            if any(by_rule.values()):
                self._because("helpers-spoiled", role=spoilers[0].name, players=helpers)
                self.rulings.append("helpers-spoiled" if spoilers[0].team.aim is Aim.DIE else "any-spoiler")
            return
        rule = str(self._rules[team.helper_rule])
        winners = by_rule.pop(rule)
        self._win(Side("helper"), winners)
        for player in helpers:
            who = {"player": player, "role": final.role(player).name}
            key = "helper-wins" if player in winners else "helper-loses"
            self._because(key, **who, creature=team.creatures(), aim=Message(f"aim.{rule}"))
        for other, others_winners in by_rule.items():
            changes = [
                Message("reason.would-lose" if player in winners else "reason.would-win", player=player)
                for player in helpers
                if (player in winners) != (player in others_winners)
            ]
            if changes:
                labels = {"setting": "label", "rule": rule, "other": other}
                setting = {blank: Message(f"rule.{team.helper_rule}.{label}") for blank, label in labels.items()}
                self._because("other-rule", **setting, aim=Message(f"aim.{other}"), changes=changes)
        if dead and all(player in helpers for player in dead) and not final.who(lambda role: role.creature):
            self._because("helper-caught", role=final.role(dead[0]).name, team=TEAMS[0].name)

    def _judge_own_goals(self, team: Team) -> None:
        for player in self._final.members(team):
            role = self._final.role(player)
            if not role.death_goal and player not in self._final.believers(team):
                found = solo_goals.judge_goal(self._final, self._all_dead, player)
                if found.won and player in self._hostages.values():
                    found = found._replace(key="captive")
                self._win(own_side(role), [player] * found.won)
                self.reasons.append(found.reason(player=player, role=role.name))
                self.rulings += filter(None, [found.ruling])

    def _after_overrides(self, players: Collection[str]) -> set[str]:
        """Return those of these players who win after the rules that override a team's result, in their order."""
        final = self._final
        won = {player for winners in self._won.values() for player in winners if player in players}
        for player in self._dead(final.who(lambda role: role.must_live)):
            if player in won:
                won.remove(player)
                self._because("alive-lost", player=player, role=final.role(player).name)
                self._remark(Remark.NOT_ALIVE)
        for player in (player for player in final.holders(Charm.TREASON) if player in players):
            team = final.of[player].team
            mates = [other for other in final.members(team) if other != player and team != OWN]
            if not mates:
                self._because("treason-idle", player=player)
                continue
            died = self._dead(mates)
            if (rule := Message("sentence", text=Message("ruling.treason"))) not in self.reasons:
                self.reasons.append(rule)
            won = won | {player} if died else won - {player}
            self._because("treason-won" if died else "treason-lost", player=player, players=died)
            self._remark(Remark.TREASON_WON if died else Remark.TREASON_LOST, player)
        infectious = [player for player in final.players if final.of[player].powers.power is Power.INFECTS]
        for player in (player for player in final.players if player in won):
            if (target := final.votes[player]) in (*infectious, *final.holders(Charm.DISEASE)):
                won = won - {player}
                self._because("infected", player=player, target=target)
                self._remark(Remark.INFECTED, player)
                self.rulings += ["recruit-keeps-power"] * (target in infectious and final.of[target].recruited)
        return won
