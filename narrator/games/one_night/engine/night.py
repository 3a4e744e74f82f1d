"""The night's rules. A `Night` makes the calls in order, and stops for a decision at each place that a player chooses.

The engine's own games, the referee's search and the questions for the players all advance a night with `Night.apply`.

A night need not know every card. It never wakes a player whose card is unknown. A rule that depends on an unknown card
allows whatever could be legal. If the night cannot continue without a face, it asks for that face as a decision.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Answer, Decision, Event
from narrator.games.one_night.engine import legal_moves
from narrator.games.one_night.engine.call_order import Call
from narrator.games.one_night.engine.known_cards import ASLEEP, KnownCards
from narrator.games.one_night.engine.night_setup import NightSetup
from narrator.games.one_night.model.cards_in_play import Faces
from narrator.games.one_night.model.effects import ARTIFACT, effect_of
from narrator.games.one_night.model.move import Move
from narrator.games.one_night.model.role import IN_CENTER, LOOKED, MOVED, Copied, Role, Team
from narrator.games.one_night.model.steps import CENTER, Step, Target
from narrator.games.one_night.model.table import UNKNOWN
from narrator.games.one_night.model.tokens import CLARITY, Charm

FACE = "face"  # the kind of decision that asks what a card is
UNTOLD = "\n"  # an answer to any decision that means "unknown": the night continues without it


class LostRing(NamedTuple):
    """A pack's passing of cards, when it is not known exactly who took part."""

    team: Team
    clockwise: bool
    known: Sequence[str]  # the players who certainly passed
    unknown: Sequence[str]  # the players who may have passed
    before: Mapping[str, str]  # the card at each place
    after: Mapping[str, str]


class _Turn(NamedTuple):
    player: str
    role: Role


class _TurnEnd(NamedTuple):
    player: str
    role: Role
    events: int  # the number of events when the turn began


class _UnwokenActors(NamedTuple):
    call: Call


class _Blur(NamedTuple):
    places: Sequence[str]


_Task = Call | _Turn | Move | _TurnEnd | _UnwokenActors | _Blur


class Night(KnownCards):
    """A night at one moment, which has run as far as its next decision. `apply` returns a new one."""

    def __init__(self, setup: NightSetup, faces: Faces) -> None:
        super().__init__(setup, faces)
        self.events: tuple[Event, ...] = ()
        self.decision: Decision | None = None
        self.move: Move | None = None  # the move that the decision belongs to
        self.lost_ring: LostRing | None = None
        self._asked: dict[tuple[str, str], int] = {}
        self._agenda: list[_Task] = list(reversed(setup.calls))  # the next task is last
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

    # The methods that effects use

    @property
    def hidden_shields(self) -> int:
        """The most shields that may be on the table without this night knowing where."""
        return self.setup.hidden_shields

    def is_still_to_come(self, role: Role) -> bool:
        """Return whether the role's own call comes later in this night."""
        return any(isinstance(task, Call) and task.name == role.id for task in self._agenda)

    def see(self, move: Move, place: str) -> str | None:
        """Record that the player looks at the card at a place, and return its face if that is known."""
        sight = self.sight(move.step.verb, place)
        self.sights = self.sights | {move.player: (*self.sights.get(move.player, ()), sight)}
        return self.faces.get(sight.card)

    def act_as(self, player: str, role: Role | None, at_once: bool = False) -> None:
        """Make the player act as a role from here on, or as none. With `at_once`, their turn comes next."""
        self._acting = self._acting | {player: role.id if role else ASLEEP}
        if role and at_once:
            self._agenda.append(_Turn(player, role))

    def lose_track_of(self, player: str) -> None:
        """Treat the player's role as unknown for the rest of the night."""
        self._acting = {other: role for other, role in self._acting.items() if other != player}
        self._unsure |= {player}

    def pass_cards(self, team: Team, clockwise: bool) -> None:
        """Pass the cards of a pack one member round. If its members are not all known, forget where the cards are."""
        free = [player for player in self.players if player not in self.table.shielded | self.afraid]
        ring = [player for player in self.pack(team) if player in free]
        unknown = [p for p in free if p not in ring and self.could_act_as(p, lambda role: role.is_with(team))]
        if len(ring) + len(unknown) < 2:
            return
        if unknown or self.hidden_shields:
            before = self.table.at
            self.table.blur([*ring, *unknown], label=team.id)
            self._unsure |= {*ring, *unknown}
            if not self.hidden_shields:
                self.lost_ring = LostRing(team, clockwise, ring, unknown, before, self.table.at)
            return
        self.table.rotate(ring if clockwise else ring[::-1], "")
        self._habits |= {(player, MOVED) for player in ring}
        self.events += (Event("pass", {"places": tuple(ring), "clockwise": clockwise}, tuple(ring)),)

    def note_ruling(self, ruling: str) -> None:
        """Record that the night depended on a ruling, so that the verdict can mention it."""
        self.events += (Event("ruling", {"ruling": ruling}, ()),)

    # The calls

    def _run(self) -> None:
        while self.decision is None and self._agenda:
            task = self._agenda.pop()
            if isinstance(task, Call):
                self._call(task)
            elif isinstance(task, Move):
                self._ask(task)
            elif isinstance(task, _Turn):
                self._turn(*task)
            elif isinstance(task, _UnwokenActors):
                self._allow_for_unwoken(task.call)
            elif isinstance(task, _Blur):
                self.table.blur(task.places)
            elif task.events == len(self.events) and task.player not in self._unsure | self._maybe_afraid:
                self._add_event("idle", task.player, task.role)

    def _call(self, call: Call) -> None:
        tasks: list[_Task] = []
        if call.gathering:
            tasks += self._gather(call, call.gathering.charm)
        elif call.role.leads:
            tasks += self._pack_wakes(call.role)
        elif not call.role.listens:
            tasks += [*self._turns(call), _UnwokenActors(call)]
        if places := self.setup.blurs.get(call.name):  # the order of the actors within the call is unknown
            tasks = [part for task in tasks for part in (_Blur(places), task)] + [_Blur(places)]
        self._agenda += reversed(tasks)

    def _allow_for_unwoken(self, call: Call) -> None:
        """Forget the marks and recruits that unwoken players may have changed. The setup's blurs do this for cards."""
        kinds = (self.roles[kind] for kind in self.setup.cards_in_play.kinds)
        roles = [role for role in kinds if role.copied is Copied.AT_ONCE] if call.role.mimics else [call.role]
        for step in (step for role in roles for step in role.steps if step.effect.on_marks or step.effect.recruits):
            for player in self._unwoken_actors(step, lambda other: other.id == call.woken.id):
                self._forget(step, player)
                if not step.automatic:  # it could reach anyone, whoever took it
                    break

    def _turns(self, call: Call) -> list[_Turn]:
        acting = ((player, self.roles[own]) for player, own in self._acting.items() if own)
        turns = [_Turn(player, role) for player, role in acting if call.is_for(role) and self._wakes_in(player, call)]
        faces = {player: self.roles[self.faces[player]] for player, _ in turns}
        if call.role.steps and sum(face.copies and not face.mimics for face in faces.values()) > 1:
            self.note_ruling("copiers-in-order")
            turns.sort(key=lambda turn: faces[turn.player].order)
        if turns and call.mimic and (call.role.draw or (call.role.dusk and call.role.creature)):
            self.note_ruling("same-draw" if call.role.draw else "same-targets")
        return turns

    def _wakes_in(self, player: str, call: Call) -> bool:
        """Return whether the player wakes in this call, since a mimic and a role's own holder may wake separately."""
        if call.mimic:
            return player in self.mimicked
        return player not in self.mimicked or call.role.copied is Copied.WITH

    def _gather(self, call: Call, charm: Charm | None) -> list[Move]:
        table = self.table
        if call.role.draw:
            player = self.setup.seated(call)
            return (
                self._moves(player, call.role, call.role.steps) if player and not self._is_kept_asleep(player) else []
            )
        if charm is None:
            self.afraid = frozenset(player for player in self.players if table.has(player, Charm.FEAR))
            self._maybe_afraid = frozenset(player for player in table.may_fear if table.mark_of(player) is None)
        elif all(map(table.mark_of, self.players)) and (met := tuple(p for p in self.players if table.has(p, charm))):
            self.events += (Event("gathering", {"places": met, "mark": (table.marks[met[0]] or CLARITY).id}, met),)
        return []

    def _is_kept_asleep(self, player: str) -> bool:
        """Return whether a mark keeps the player asleep during their call, and record that if it does."""
        if player in self.afraid:
            self._add_event("afraid", player, None)
            self.note_ruling("fear")
        return player in self.afraid

    def _moves(self, player: str, role: Role, steps: Sequence[Step]) -> list[Move]:
        return [Move(player, role, step, step.forms, in_doubt=player in self._maybe_afraid) for step in steps]

    def _pack_wakes(self, leader: Role) -> list[Move]:
        team = leader.team
        called = (
            player for player in self.holders(lambda role: role.is_with(team)) if not self._is_kept_asleep(player)
        )
        pack = {player: role for player in called if (role := self.role_of(player))}
        awake = tuple(player for player in pack if not pack[player].dreams)
        asleep = tuple(player for player in pack if pack[player].dreams)
        lone_rule = team.lone_rule and self.setup.rules[team.lone_rule]
        self._woken |= set(awake)
        if awake and self._all_awake(lambda role: role.is_with(team)) is not None:
            self.events += (Event("pack", {"team": team.id, "places": awake, "asleep": asleep}, awake),)
            if lone_rule and asleep and len(awake) == 1:
                self.note_ruling("not-alone")
            for player in self.holders(lambda role: role.senses == team):
                if beside := tuple(other for other in awake if Target.NEIGHBOR.admits(other, player, self.players)):
                    self._add_event("tapped", player, self.role_of(player), places=beside)

        followed, moves = {player: pack[player] for player in awake if player in self._acting}, []
        for step in leader.pack_steps:
            if not step.forms:
                effect_of(step).unasked(self, team)
            elif step.together:
                moves += self._together(step, team, followed)
            else:
                moves += [move for player, role in followed.items() for move in self._moves(player, role, [step])]
        if lone_rule and team.lone_step:
            for player in (player for player in followed if set(self.pack(team)) <= {player}):
                moves += self._moves(player, pack[player], [team.lone_step])
        return moves

    def _together(self, step: Step, team: Team, party: Mapping[str, Role]) -> list[Move]:
        """Return the move of a step that a pack takes together. A member who gave an account chooses, if possible."""
        untold = self.setup.untold
        in_doubt = any(untold.intersection(party) or self._unwoken_actors(step, lambda role: role.is_with(team)))
        if in_doubt:
            self.victims = self.victims | {team.id: None}
        if not party:
            if in_doubt:
                self._forget(step, "")
            return []
        player = min(party, key=lambda member: member in untold)
        return [Move(player, party[player], step, step.forms, party=tuple(party), in_doubt=in_doubt)]

    def _turn(self, player: str, role: Role) -> None:
        if self._is_kept_asleep(player):
            return
        self._woken |= {player}
        self._agenda.append(_TurnEnd(player, role, len(self.events)))
        moves = self._moves(player, role, role.steps)
        if role.watches or role.meets or role.rival or role.greets:
            if (shown := self._shown_to(role)) is None or player in self._maybe_afraid:
                self._unsure |= {player}
                moves = [move._replace(in_doubt=move.in_doubt or move.step.if_alone) for move in moves]
            else:
                others = tuple(other for other in shown if other != player)
                self._add_event(
                    "signs" if role.sign else "thumbs" if role.watches else "meet", player, role, places=others
                )
                moves = [move for move in moves if not (others and move.step.if_alone)]
        self._agenda += reversed(moves)

    # The moves

    def _ask(self, move: Move) -> None:
        player, verb = move.player, move.step.verb
        number = self._asked.get((player, verb), 0)
        if (player, move.step.unless) in self.done:
            return
        if move.begun and move.step.effect.needs_faces and not move.blind and not self.face_at(move.places[-1]):
            faces = self.possible_faces(self.table.at[move.places[-1]])
            self.move, self.decision = move, Decision(player, f"{verb}-{number}-face", FACE, tuple(faces))
            return
        options = legal_moves.options(self, move)
        if move.begun and options == (legal_moves.NONE,):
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
            self._skip_untold(move)
        elif place != legal_moves.NONE:
            self._agenda.append(legal_moves.extended(self, move, place))
        elif move.begun:
            self._perform(move)
        elif move.party and move.in_doubt:  # a member who gave no account may have taken the step
            self._forget(move.step, move.player)

    def _skip_untold(self, move: Move) -> None:
        self._unsure |= {move.player}
        self._forget(move.step, move.player)
        if move.step.effect.copies:
            self.lose_track_of(move.player)
        elif move.step.effect.changes:
            self.table.change(move.player, UNKNOWN)

    def _perform(self, move: Move) -> None:
        effect, player = effect_of(move.step), move.player
        keys = [(member, effect.verb) for member in move.party or [player]]
        self.done = self.done | {key: (*self.done.get(key, ()), *move.places) for key in keys}
        in_center = any(place in CENTER for place in move.places)
        habits = ((LOOKED, effect.looks), (MOVED, effect.moves), (IN_CENTER, in_center))
        self._habits |= {(player, habit) for habit, has in habits if has}
        values = {"places": move.places} | effect.do(self, move)
        if move.party and move.role.pack:
            self.victims = self.victims | {move.role.pack.id: move.places}
            self.events += (Event(effect.kind, values, move.party),)
        else:
            self._add_event(effect.kind, player, move.role, **values)

    def _add_event(self, kind: str, player: str, role: Role | None, **values: Any) -> None:
        audience = () if kind == ARTIFACT.kind else (player,)  # not even its giver sees an artifact
        acting = role.id if role and self.roles.get(role.id) is role else None  # a gathering's role is only a stand-in
        self.events += (
            Event(kind, {"player": player, "dealt": self.faces.get(player), "role": acting} | values, audience),
        )
