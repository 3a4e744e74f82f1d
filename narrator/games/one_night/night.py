"""The night as a stepwise engine: the calls in order, and one decision for each place that a player chooses.

It need not know every card. A player whose card is unknown is never woken, a rule that depends on an unknown card
allows whatever could be legal, and where a face is needed to go on, the face itself is asked for as a decision.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from narrator.engine.messages import Message, RuleError
from narrator.engine.roles import built_in
from narrator.engine.state import Answer, Decision, Event
from narrator.games.one_night import legal
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.definitions import ACTIVE, Copied, Role, Team
from narrator.games.one_night.effects import ARTIFACT, LOOK
from narrator.games.one_night.plan import Call
from narrator.games.one_night.setup import Setup
from narrator.games.one_night.steps import CENTER, Form, Step
from narrator.games.one_night.stock import Faces
from narrator.games.one_night.table import UNKNOWN, Table

FACE = "face"  # the kind of decision that asks what a card is
UNTOLD = "\n"  # may be answered to any decision: the night goes on without knowing
_ASLEEP = ""  # in place of the role of a player who acts no more


class Move(NamedTuple):
    """A step, as far as a player has got with it."""

    player: str
    role: Role
    step: Step
    forms: tuple[Form, ...]  # those that the places so far can still fill
    places: tuple[str, ...] = ()
    begun: bool = False  # whether the player has chosen any of them
    blind: bool = False  # the last card's face was asked for, and not told


class Sight(NamedTuple):
    verb: str
    place: str
    card: str
    movers: tuple[str, ...]  # who had moved the card by then
    center: tuple[str, ...]  # the cards that lay there then


class _Turn(NamedTuple):
    player: str
    role: Role


class _TurnEnd(NamedTuple):
    player: str
    role: Role
    events: int  # how many there were as the turn began


class _Blur(NamedTuple):
    places: Sequence[str]


_Task = Call | _Turn | Move | _TurnEnd | _Blur


class Night:
    """Its containers are replaced and never changed, so each state shares them with the one before."""

    def __init__(self, setup: Setup, faces: Faces) -> None:
        self.setup, self.players, self.roles = setup, setup.players, setup.stock.roles
        self.table = Table(setup.places)
        self.faces = faces
        self.events: tuple[Event, ...] = ()
        self.decision: Decision | None = None
        self.move: Move | None = None  # that the decision belongs to
        self.done: dict[tuple[str, str], tuple[str, ...]] = {}  # the places of each player's moves, by verb
        self.sights: dict[str, tuple[Sight, ...]] = {}
        self.mimicked: dict[str, str] = {}  # whose card each mimic copied
        self._acting = {player: faces[player] for player in self.players if player in faces}
        self._asked: dict[tuple[str, str], int] = {}
        self._active: frozenset[str] = frozenset()
        self._unsure: frozenset[str] = frozenset()  # the players who passed over a step
        self._agenda: list[_Task] = list(reversed(setup.plan))  # the next task is last
        self._run()

    def pending(self) -> list[Decision]:
        return [self.decision] if self.decision else []

    def apply(self, answer: Answer) -> tuple[Self, Sequence[Event]]:
        decision, move = self.decision, self.move
        if decision is None or move is None or (answer.player, answer.name) != (decision.player, decision.name):
            raise RuleError(Message("refusal.not-due"))
        if answer.value not in (*decision.options, UNTOLD):
            raise RuleError(Message("refusal.no-such-choice"))
        night = object.__new__(type(self))
        night.__dict__.update(self.__dict__, table=self.table.copy(), _agenda=self._agenda.copy(), decision=None)
        if decision.kind == FACE:
            night._take_face(move, answer.value)
        else:
            night._take_place(move, answer.value)
        night._run()
        return night, night.events[len(self.events) :]

    # What is known

    def face_at(self, place: str) -> Role | None:
        face = self.faces.get(self.table.at[place])
        return self.roles[face] if face else None

    def possible_faces(self, card: str) -> list[str]:
        return self.setup.stock.possible(card, self.faces, self.table)

    def counts_as(self, card: str) -> str | None:
        """None if that is not known. A card that could have copied, and never did, is a plain one of the first team."""
        if (face := self.faces.get(card)) is None or not self.roles[face].changes:
            return face
        if not self.table.is_dealt(card) or (card in self.players and card not in self._acting):
            return None
        became = self.table.became.get(card) or (
            built_in(self.roles, TEAMS[0].plain).id if self.roles[face].copies else face
        )
        return None if became == UNKNOWN else became

    def is_followed(self, player: str) -> bool:
        """Whether the night knows what this player acts as, and so has woken them."""
        return player in self._acting

    def role_of(self, player: str) -> Role | None:
        """What a player acts as now. None for one who acts no more, and where it is not known."""
        if player in self._acting:
            return self.roles.get(self._acting[player])
        role = self.roles.get(self.faces.get(player, ""))
        return None if role is None or role.copies else role

    def could_act_as(self, player: str, test: Callable[[Role], bool]) -> bool:
        if (role := self.role_of(player)) or player in self._acting:
            return role is not None and test(role)
        roles = [self.roles[face] for face in self.possible_faces(player)]
        if any(role.copies for role in roles) and (player in self.faces or player in self.setup.untold):
            roles = [self.roles[face] for face in self.setup.stock.kinds]
        return any(test(role) for role in roles)

    def holders(self, test: Callable[[Role], bool]) -> list[str]:
        """The players who are known to act as a role that passes this test."""
        return [player for player in self.players if (role := self.role_of(player)) and test(role)]

    def pack(self, team: Team) -> list[str]:
        return self.holders(lambda role: role.creature and role.team.id == team.id)

    def seen(self, player: str) -> tuple[str, ...]:
        return self.done.get((player, LOOK.verb), ())

    def sight(self, verb: str, place: str) -> Sight:
        card, center = self.table.at[place], tuple(self.table.at[p] for p in CENTER if p in self.table.at)
        return Sight(verb, place, card, self.table.movers_of(card), center)

    def is_still_to_come(self, role: Role) -> bool:
        return any(isinstance(task, Call) and task.name == role.id for task in self._agenda)

    def _all_holders(self, test: Callable[[Role], bool]) -> list[str] | None:
        """None if there could be more than are known."""
        known = self.holders(test)
        return None if any(self.could_act_as(p, test) for p in self.players if p not in known) else known

    # What effects do

    def see(self, move: Move, place: str) -> str | None:
        sight = self.sight(move.step.verb, place)
        self.sights = self.sights | {move.player: (*self.sights.get(move.player, ()), sight)}
        return self.faces.get(sight.card)

    def act_as(self, player: str, role: Role | None, at_once: bool = False) -> None:
        self._acting = self._acting | {player: role.id if role else _ASLEEP}
        if role and at_once:
            self._agenda.append(_Turn(player, role))

    def lose_track_of(self, player: str) -> None:
        self._acting = {other: role for other, role in self._acting.items() if other != player}
        self._unsure |= {player}

    def rule(self, ruling: str) -> None:
        """Note that a point applied on which tables differ."""
        self.events += (Event("ruling", {"ruling": ruling}, ()),)

    # Going through the night

    def _run(self) -> None:
        while self.decision is None and self._agenda:
            task = self._agenda.pop()
            if isinstance(task, Call):
                self._call(task)
            elif isinstance(task, Move):
                self._ask(task)
            elif isinstance(task, _Turn):
                self._turn(*task)
            elif isinstance(task, _Blur):
                self.table.blur(task.places)
            elif task.events == len(self.events) and task.player not in self._unsure:
                self._tell("idle", task.player, task.role)

    def _call(self, call: Call) -> None:
        role = call.role
        tasks: list[_Task] = []
        if role.leads:
            tasks += self._pack_wakes(role.team)
        else:
            tasks += [_Turn(p, role) for p, own in self._acting.items() if own == role.id and self._answers(p, call)]
        if places := self.setup.blurs.get(call.name):  # who acted first in the call is not known
            tasks = [part for task in tasks for part in (_Blur(places), task)] + [_Blur(places)]
        self._agenda += reversed(tasks)

    def _answers(self, player: str, call: Call) -> bool:
        if call.mimic:
            return player in self.mimicked
        return player not in self.mimicked or call.role.copied is Copied.WITH

    def _pack_wakes(self, team: Team) -> list[Move]:
        """Returns the move of a creature who may be alone."""
        pack = {player: role for player in self.pack(team) if (role := self.role_of(player))}
        awake = tuple(player for player in pack if not pack[player].dreams)
        asleep = tuple(player for player in pack if pack[player].dreams)
        lone_rule = team.lone_rule and self.setup.rules[team.lone_rule]
        if awake and self._all_holders(lambda role: role.creature and role.team.id == team.id) is not None:
            self.events += (Event("pack", {"team": team.id, "places": awake, "asleep": asleep}, awake),)
            if lone_rule and asleep and len(awake) == 1:
                self.rule("not-alone")
        if lone_rule and team.lone_step and len(pack) == len(awake) == 1 and awake[0] in self._acting:
            return [Move(awake[0], pack[awake[0]], team.lone_step, team.lone_step.forms)]
        return []

    def _turn(self, player: str, role: Role) -> None:
        self._agenda.append(_TurnEnd(player, role, len(self.events)))
        self._agenda += [Move(player, role, step, step.forms) for step in reversed(role.steps)]
        if role.watches or role.meets:
            if (shown := self._shown_to(role)) is None:
                self._unsure |= {player}
            else:
                others = tuple(other for other in shown if other != player)
                self._tell("thumbs" if role.watches else "meet", player, role, places=others)

    def _shown_to(self, role: Role) -> list[str] | None:
        if role.meets:
            return self._all_holders(lambda other: other.id == role.id)
        if ACTIVE not in role.watches:
            return self._all_holders(lambda other: any(map(other.answers_to, role.watches)))
        unfollowed = [player for player in self.players if player not in self._acting and player in self.setup.untold]
        if any(player not in self._active for player in (*self._unsure, *unfollowed)):
            return None
        return [player for player in self.players if player in self._active]

    def _ask(self, move: Move) -> None:
        player, verb = move.player, move.step.verb
        number = self._asked.get((player, verb), 0)
        if move.begun and move.step.effect.needs_faces and not move.blind and not self.face_at(move.places[-1]):
            faces = self.possible_faces(self.table.at[move.places[-1]])
            self.move, self.decision = move, Decision(player, f"{verb}-{number}-face", FACE, tuple(faces))
            return
        options = legal.options(self, move)
        if move.begun and options == (legal.NONE,):
            self._perform(move)
        else:
            self._asked = self._asked | {(player, verb): number + 1}
            self.move, self.decision = move, Decision(player, f"{verb}-{number + 1}", verb, options)

    def _take_face(self, move: Move, face: str) -> None:
        if face != UNTOLD:
            self.faces = {**self.faces, self.table.at[move.places[-1]]: face}
        self._agenda.append(move._replace(blind=True))

    def _take_place(self, move: Move, place: str) -> None:
        if place == UNTOLD:
            self._pass_over(move)
        elif place != legal.NONE:
            self._agenda.append(legal.extended(self, move, place))
        elif move.begun:
            self._perform(move)

    def _pass_over(self, move: Move) -> None:
        self._unsure |= {move.player}
        if move.step.effect.copies:
            self.lose_track_of(move.player)
        elif move.step.effect.changes:
            self.table.change(move.player, UNKNOWN)

    def _perform(self, move: Move) -> None:
        effect, key = move.step.effect, (move.player, move.step.verb)
        self.done = self.done | {key: (*self.done.get(key, ()), *move.places)}
        if effect.noticed:
            self._active |= {move.player}
        self._tell(effect.kind, move.player, move.role, **({"places": move.places} | effect.do(self, move)))

    def _tell(self, kind: str, player: str, role: Role, **values: Any) -> None:
        audience = () if kind == ARTIFACT.kind else (player,)  # not even its giver sees an artifact
        actor = {"player": player, "dealt": self.faces[player], "role": role.id}
        self.events += (Event(kind, actor | values, audience),)
