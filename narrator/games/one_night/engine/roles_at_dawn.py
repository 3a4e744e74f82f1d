"""Each player's role, team and powers when the votes are counted."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError, Value
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes import ARTIFACTS, MARKS
from narrator.games.one_night.boxes.teams import OWN, RECRUITER, TEAMS
from narrator.games.one_night.engine.call_order import asking_call
from narrator.games.one_night.model.role import YES, Aim, Goal, Option, Role, Roles, Team
from narrator.games.one_night.model.tokens import CLARITY, Charm

_EPIC_SIDES = 3


class Dawn(NamedTuple):
    """Everything that a night leaves behind that can affect the verdict. The player is the key unless noted."""

    counts_as: Mapping[str, str]  # the role that their card counts as
    artifacts: Mapping[str, str] = {}
    marks: Mapping[str, str] = {}
    recruits: Collection[str] = ()
    through: Mapping[str, str] = {}  # the copier who saw the face that their card counts as
    drawn: Mapping[str, Option] = {}
    answers: Mapping[str, str] = {}  # by call


class RoleAtDawn(NamedTuple):
    role: Role
    team: Team
    powers: Role  # the role whose power the player has in the vote
    charms: frozenset[Charm] = frozenset()
    recruited: bool = False


class Remark(StrEnum):
    """A point that the spoken verdict explains, using the line `verdict.VALUE`."""

    MARKED = "marked"
    RECRUITED = "recruited"
    GUARDED = "guarded"
    COUNTS_TWICE = "counts-twice"
    EPIC = "epic"
    SECOND_PLACE = "second-place"
    DEFLECTED = "deflected"
    LOVE = "love"
    NOT_ALIVE = "not-alive"
    TREASON_WON = "treason-won"
    TREASON_LOST = "treason-lost"
    INFECTED = "infected"


class Reasoning:
    """Base class for a stage of the verdict. It collects the explanation of that stage's result."""

    def __init__(self) -> None:
        self.reasons: list[Message] = []
        self.rulings: list[str] = []  # the rulings that applied
        self.remarks: dict[Remark, list[str]] = {}  # each remark, with the players whom it names

    def _because(self, key: str, **values: Value) -> None:
        self.reasons.append(Message(f"reason.{key}", **values))

    def _remark(self, remark: Remark, *players: str) -> None:
        self.remarks.setdefault(remark, []).extend(players)


class RolesAtDawn(Reasoning):
    """Every player's role and team for the verdict. `__init__` applies the rules in order."""

    def __init__(self, roles: Roles, dawn: Dawn, votes: Mapping[str, str]) -> None:
        super().__init__()
        self.players, self.roles, self.dawn, self.votes = tuple(dawn.counts_as), roles, dawn, votes
        self.of = {player: self._at_dawn(player) for player in self.players}
        self.at_dawn = dict(self.of)  # before the vote turns anyone, and before anyone changes team
        for team in TEAMS:
            self._turn(team)
        for player in self.players:
            self._join_default_team(player)
        self._separate_rivals()

    def role(self, player: str) -> Role:
        return self.of[player].role

    def who(self, test: Callable[[Role], object]) -> list[str]:
        return [player for player in self.players if test(self.of[player].role)]

    def members(self, team: Team) -> list[str]:
        return [player for player in self.players if self.of[player].team.id == team.id]

    def believers(self, team: Team) -> list[str]:
        """List the members whom only an answer in the night has put on this team."""
        return [player for player in self.members(team) if self.role(player).team.id != team.id and team != OWN]

    def creatures(self, team: Team) -> list[str]:
        return [player for player, own in self.of.items() if own.role.creature and own.role.team.id == team.id]

    def holders(self, charm: Charm) -> list[str]:
        return [player for player in self.players if charm in self.of[player].charms]

    @property
    def rivals(self) -> list[str]:
        kinds = {self.role(player).kind for player in self.players}
        return self.who(lambda role: role.rival and role.rival in kinds)

    @property
    def sides(self) -> list[Team]:
        """The teams that count toward an epic battle: the hunting team if it has a player, and each with a creature."""
        return [team for team in TEAMS if (self.members(team) if team.aim is Aim.HUNT else self.creatures(team))]

    @property
    def is_epic(self) -> bool:
        return len(self.sides) >= _EPIC_SIDES

    def _at_dawn(self, player: str) -> RoleAtDawn:
        dawn, roles = self.dawn, self.roles
        role, mark = roles[dawn.counts_as[player]], MARKS[dawn.marks.get(player, CLARITY.id)]
        artifact = ARTIFACTS.get(dawn.artifacts.get(player, ""))
        charms = frozenset(token.charm for token in (mark, artifact) if token and token.charm)
        if artifact and artifact.makes:
            made = built_in(roles, artifact.makes)
            self._because("artifact", player=player, artifact=Message(f"artifact.{artifact.id}"), role=made.name)
            return RoleAtDawn(made, made.team, made, charms)
        if mark.makes:
            made = built_in(roles, mark.makes)
            self._because("marked", player=player, mark=mark.as_mark, creature=made.team.creatures())
            self._remark(Remark.MARKED, player)
            return RoleAtDawn(made, made.team, role, charms)
        if player in dawn.recruits:
            made = built_in(roles, RECRUITER.plain)
            self._because("recruited", player=player, creature=RECRUITER.creatures())
            self._remark(Remark.RECRUITED, player)
            return RoleAtDawn(made, made.team, role, charms, recruited=True)
        return RoleAtDawn(role, self._answered(player, role), role, charms)

    def _answered(self, player: str, role: Role) -> Team:
        """Return the team of the player's card, which an answer given in the night may have changed."""
        teams = {YES: role.joins} if role.joins else {team.id: team for team in TEAMS if team.id in role.answers}
        if not teams:
            return role.team
        copier = self.roles.get(self.dawn.through.get(player, ""))
        if (call := asking_call(self.roles, role, copier)) is None:
            self._because("copied-too-late", player=player, role=role.name, team=role.team.name)
            return role.team
        if call not in self.dawn.answers:
            why = Message("refusal.no-answer", player=player, role=role.name, call=call, answers=role.answers)
            raise RuleError(why, about=("answers",))
        team = teams.get(self.dawn.answers[call], role.team)
        self._because("answered", player=player, role=role.name, team=team.name)
        if copier and copier.mimics and call == role.id:
            self.rulings.append("shares-the-answer")
        return team

    def _turn(self, team: Team) -> None:
        """Turn each player who becomes one of this team's creatures when such a creature points at them."""
        biters = self.creatures(team)
        born = len(biters)
        for number, biter in enumerate(biters):  # the list grows, as a turned player can turn another
            victim = self.votes[biter]
            role = self.role(victim)
            if team.id not in role.turns_for:
                continue
            plain = built_in(self.roles, team.plain)
            self.of[victim] = self.of[victim]._replace(role=plain, team=team, powers=plain)
            biters.append(victim)
            self._because(
                "turned", player=victim, role=role.name, biter=biter, plain=plain.name, creature=team.creatures()
            )
            if number >= born:
                self.rulings.append("turning-chains")
            others = (self.role(voter) for voter in self.players if self.votes[voter] == victim)
            is_contested = any(o.creature and o.team.id in role.turns_for and o.team.id != team.id for o in others)
            if is_contested or team.id != role.turns_for[0]:
                self.rulings.append("turning-order")

    def _join_default_team(self, player: str) -> None:
        """Move a player to the default team if they have no creature to serve or no target to kill."""
        role, team, *_ = self.of[player]
        who: dict[str, Value] = {"player": player, "role": role.name, "team": TEAMS[0].name}
        chose_it = role.team.id != team.id
        stays = role.loyal if chose_it else team.helper_rule
        if team.aim is Aim.SURVIVE and not stays and not self.creatures(team):
            self._because("nobody-to-serve", **who, creature=team.creatures())
            self.rulings += ["helpers-fall-back"] * chose_it
        elif role.goal is Goal.DOOM and not self.holders(Charm.DOOM):
            self._because("nobody-to-kill", **who)
        else:
            return
        self.of[player] = self.of[player]._replace(team=TEAMS[0])

    def _separate_rivals(self) -> None:
        """If players hold both rivals, make them and their team's hostage play for themselves."""
        if rivals := self.rivals:
            hostages = self.who(lambda role: role.hostage_of == self.role(rivals[0]).team)
            self._because("rivals", players=rivals, team=self.role(rivals[0]).team.name)
            for player in hostages:
                role, team, *_ = self.of[player]
                self._because("peacemaker", player=player, role=role.name, team=team.name, players=rivals)
            for player in (*rivals, *hostages):
                self.of[player] = self.of[player]._replace(team=OWN)
