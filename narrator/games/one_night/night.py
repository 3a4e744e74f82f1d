"""Playing a night forwards from its deal: checking each declared action, moving the cards and telling the story."""

from collections.abc import Collection, Mapping, Sequence
from itertools import permutations
from typing import NoReturn

from narrator.errors import RuleError
from narrator.games.one_night.powers import PEEK, Step, Target
from narrator.games.one_night.record import Action, Card, Record, card_at, deed
from narrator.games.one_night.roles import ACTIVE, COPIERS, INVESTIGATOR, Call, Copied, Role, wake_order
from narrator.games.one_night.table import Table
from narrator.text import counted, listed

Deal = Mapping[str, str | None]  # each place's card as dealt; None where that is not known
_UNKNOWN = "an unknown card"


class UnknownCardError(Exception):
    """The night cannot go on without the face of a card that the deal leaves open."""

    def __init__(self, origin: str) -> None:
        self.origin = origin


class Night:
    """`play` raises RuleError at the first thing that is illegal or cannot be true."""

    def __init__(self, record: Record, deal: Deal, vague: Collection[str] = ()) -> None:
        self.record, self.deal = record, deal
        self.table = Table(record.players, len(deal) - len(record.players))
        self.story: list[str] = []
        self.rulings: list[str] = []  # the open points of the rules that applied
        self.artifacts: dict[str, str] = {}
        self._vague = vague  # cards that the deal only guesses at, and the story must not name
        self._became: dict[str, str] = {}  # by origin, since it travels with the card
        self._acting = {player: deal[player] for player in record.players}
        self._copied: dict[str, str] = {}  # whose card each Doppelganger looked at
        self._active: list[str] = []
        self._seen: dict[str, list[tuple[str, str, str, list[str]]]] = {player: [] for player in record.players}

    def play(self) -> "Night":
        for player, action in self.record.night.items():
            if action.was and action.was != self._face(player):
                self._refuse(player, f"{player} was dealt {self.record.the(self._face(player))}")
            if action and self._face(player) not in COPIERS:
                self._check_verbs(player)
        for call in wake_order(self.record.roles):
            if call.name == "werewolf":
                self._werewolves()
            else:
                for player in self._woken_by(call):
                    self._turn(player, call.role)
        for player in self.record.night:
            self._check_sight(player)
        return self

    def card(self, place: str) -> Card:
        origin = self.table.origin[place]
        return Card(self._face(origin), self._became.get(origin))

    def named(self, origin: str) -> str | None:
        face = self.deal[origin]
        return None if face is None or origin in self._vague else self.record.roles[face].name

    def _face(self, origin: str) -> str:
        if (face := self.deal[origin]) is None:
            raise UnknownCardError(origin)
        return face

    def _role(self, player: str) -> Role | None:
        return self.record.roles[role] if (role := self._acting[player]) else None

    def _action(self, player: str) -> Action:
        return self.record.night.get(player) or Action()

    def _woken_by(self, call: Call) -> list[str]:
        players = [player for player, role in self._acting.items() if role == call.role.id]
        if call.for_doppelganger:
            return [player for player in players if player in self._copied]
        return [player for player in players if player not in self._copied or call.role.copied is Copied.WITH]

    def _holders(self, role: str) -> list[str]:
        """Who answers to a role's name, with a thumb or with open eyes."""
        if role == ACTIVE:
            return [player for player in self._acting if player in self._active]
        acting = ((player, self._role(player)) for player in self._acting)
        return [player for player, own in acting if own and (own.werewolf if role == "werewolf" else own.id == role)]

    def _who(self, player: str) -> str:
        dealt, role = self.named(player), self._role(player)
        if dealt is None or role is None or role.name == dealt:
            return f"{player}, the {dealt}," if dealt else player
        return f"{player}, now the {role.name},"

    def _refuse(self, player: str, why: str) -> NoReturn:
        raise RuleError(f"{self.record.claim(player)}, but {why}", about=("night", player))

    def _forbid(self, player: str, role: Role) -> NoReturn:
        self._refuse(player, f"the {role.name} cannot do that. The rule: {role.summary}")

    def _check_verbs(self, player: str) -> None:
        role = self._role(player)
        allowed = {"copy"} if self.deal[player] in COPIERS else set()
        if role:
            allowed |= {step.verb for step in role.steps} | ({"peek"} if role.werewolf else set())
        if set(self._action(player).did) - allowed:
            if role is None:
                self._refuse(player, "whoever copies a card that has itself copied does not act")
            self._forbid(player, role)

    def _werewolves(self) -> None:
        pack = self._holders("werewolf")
        awake = [player for player in pack if self._acting[player] != "dream-wolf"]
        asleep = [player for player in pack if player not in awake]
        if len(awake) > 1:
            self.story.append(f"The werewolves {listed(awake)} see each other.")
        elif awake:
            self.story.append(f"{awake[0]} is the only werewolf to wake.")
        if awake and asleep:
            self.story.append(f"{listed(asleep)}, dreaming, shows the pack a thumb.")
            if self.record.rules.lone_wolf and len(awake) == 1:
                self.rulings.append("beside the Dream Wolf, a werewolf is not alone")
        for player in pack:
            if "peek" in self._action(player).did:
                if not self.record.rules.lone_wolf:
                    self._refuse(player, "the lone wolf's look is off. If you played it, add rules: {lone_wolf: true}")
                if len(pack) > 1 or player in asleep:
                    self._refuse(player, f"only a werewolf who wakes alone may look, and the pack is {listed(pack)}")
                self._step(player, self.record.roles["werewolf"], PEEK)

    def _turn(self, player: str, role: Role) -> None:
        told = len(self.story)
        if role.watches or role.id == "mason":
            shown = [p for watched in role.watches or (role.id,) for p in self._holders(watched) if p != player]
            self.story.append(f"{self._who(player)} sees {'a thumb from ' * bool(role.watches)}{listed(shown)}.")
        for step in role.steps:
            self._step(player, role, step)
        if len(self.story) == told and self.named(player) and (self.record.dealt or player in self.record.night):
            self.story.append(f"{self._who(player)} wakes and touches nothing.")

    def _declared(self, player: str, role: Role, verb: str) -> tuple[str, ...]:
        places = self._action(player).did.get(verb, ())
        if verb == "copy" and self.deal[player] == "copycat":  # he may go on to copy again, as the Doppelganger
            return places[:1] if role.id == "copycat" else places[1:]
        if role.id == "insomniac" and player not in self.table.shielded:
            return places or (player,)
        return places

    def _step(self, player: str, role: Role, step: Step) -> None:
        places, seen = self._declared(player, role, step.verb), self._action(player).did.get("look", ())
        if not places:
            if step.must and self._could(player, role, step, seen):
                missing = f"no `{step.verb}` is given for {player}. The rule: {role.summary}"
                raise RuleError(f"{player} acts as the {role.name}, but {missing}", about=("night", player))
            return
        if (pairs := step.match(places, player, self.record.players, seen)) is None:
            self._forbid(player, role)
        for target, place in pairs:
            if why := self._objection(player, role, target, place):
                self._refuse(player, why)
        places = tuple(place for _, place in pairs) or places
        if step.verb not in ("shield", "tap", "artifact"):
            self._active.append(player)
        if step.verb == "copy":
            self._copy(player, places[0])
        else:
            self.story.append(f"{self._who(player)} {self._do(player, role, step.verb, places)}.")

    def _could(self, player: str, role: Role, step: Step, seen: Sequence[str]) -> bool:
        return any(
            all(
                target.admits(place, player, self.record.players, seen)
                and not self._objection(player, role, target, place)
                for target, place in zip(form, places, strict=True)
            )
            for form in step.forms
            for places in permutations(self.table.places, len(form))
        )

    def _objection(self, player: str, role: Role, target: Target, place: str) -> str | None:
        if place not in self.table.places:
            return "there is a fourth center card only with the Alpha Wolf"
        if place in self.table.shielded and target is not Target.NEIGHBOR:
            return f"{card_at(place)} is shielded, and a shielded card cannot be touched"
        if target is Target.OUTSIDER:
            known = [self._copied[player]] if player in self._copied else self._holders("werewolf")
            if place in known:
                return f"the {role.name} must choose a player who is not known to be a werewolf, and {place} is one"
        if target is Target.WATCHED:
            self._face(place)
            if not any(place in self._holders(watched) for watched in role.watches):
                return f"the {role.name} may look only where a thumb is shown, and {place} showed none"
        return None

    def _see(self, player: str, verb: str, place: str) -> str:
        origin = self.table.origin[place]
        self._seen[player].append((verb, place, origin, self.table.movers(place)))
        return f"the {name}" if (name := self.named(origin)) else _UNKNOWN

    def _do(self, player: str, role: Role, verb: str, places: tuple[str, ...]) -> str:
        """Carry out a legal step, and say what happened."""
        cards = listed(card_at(place, player, "their own card") for place in places)
        match verb:
            case "look" | "peek":
                faces = [self._see(player, verb, place) for place in places]
                sight = f"looks at {cards}" + (f" and sees {listed(faces)}" if set(faces) != {_UNKNOWN} else "")
                return sight + (self._investigate(player, places) if role.id == INVESTIGATOR else "")
            case "swap":
                self.table.rotate(places, player)
                if role.id == "robber":
                    return f"robs {places[1]} and now holds {self._see(player, verb, player)}"
                return f"swaps {cards}"
            case "shift":
                self.table.shift(places[0], player)
                return f"moves the other players' cards one seat {places[0]}"
            case "shield":
                self.table.shielded.add(places[0])
                return f"shields {cards}"
            case "reveal":
                face = self.record.roles[self.card(places[0]).face]
                back = ", and turns it back down" if face.werewolf or face.tanner else ""
                return f"turns up {cards}, which is {self._see(player, verb, places[0])}{back}"
            case "artifact":
                return f"puts the {self._place_artifact(player, places[0])} on {cards}"
            case _:
                return f"taps {places[0]}"

    def _copy(self, player: str, place: str) -> None:
        sight = f"{self._who(player)} looks at {card_at(place)}, sees {self._see(player, 'copy', place)}"
        card, as_copycat = self.card(place), place not in self.record.players
        if not as_copycat:
            self._copied[player] = place
        if as_copycat and card.face == "doppelganger":
            self.rulings.append("a Copycat who sees the Doppelganger acts as her")
            self._acting[player] = card.face
            self.story.append(f"{sight}, and will act as her.")
            return
        if as_copycat and len(self._action(player).did["copy"]) > 1:
            self._refuse(
                player,
                f"only a Copycat who sees the Doppelganger copies twice, and that is {self.record.the(card.face)}",
            )
        if card.face in COPIERS:
            self.rulings.append("whoever copies a card that has itself copied becomes what it became, and never acts")
            self._became[player], self._acting[player] = card.became or "villager", None
        else:
            self._became[player] = self._acting[player] = card.face
        known = self.named(self.table.origin[place]) is not None
        self.story.append(f"{sight}, and becomes {self.record.the(self._became[player]) if known else 'that role'}.")
        self._check_verbs(player)
        if not as_copycat and (role := self._role(player)) and role.copied is Copied.AT_ONCE:
            self._turn(player, role)

    def _investigate(self, player: str, places: Sequence[str]) -> str:
        for number, place in enumerate(places, 1):
            face = self.record.roles[self.card(place).face]
            if face.werewolf or face.tanner:
                if number < len(places):
                    self._refuse(player, f"{card_at(place)} was the {face.name}, which ends the Investigator's looking")
                self._became[player] = "werewolf" if face.werewolf else "tanner"
                return (
                    f", and so becomes a {self._became[player].title()}" if self.named(self.table.origin[place]) else ""
                )
        return ""

    def _place_artifact(self, player: str, place: str) -> str:
        artifact = self._action(player).artifact or ""
        if place in self.artifacts:
            self._refuse(player, f"{card_at(place)} already has an artifact")
        if artifact in self.artifacts.values():
            self._refuse(player, f"there is only one {artifact}, and it is already on another card")
        self.artifacts[place] = artifact
        return artifact

    def _check_sight(self, player: str) -> None:
        """`saw` goes with `look`, or else with the last or the first cards that the player saw."""
        saw, seen = self._action(player).saw, self._seen[player]
        if "look" in self._action(player).did and len(saw) != len(seen):
            sights = [sight for sight in seen if sight[0] == "look"]
        elif saw == tuple(self.deal[origin] for _, _, origin, _ in seen[: len(saw)]):
            return
        else:
            sights = seen[-len(saw) :]
        if saw and len(sights) != len(saw):
            self._refuse(player, f"that shows {counted(len(sights), 'card')}, and `saw` lists {len(saw)}")
        for face, (_, place, origin, movers) in zip(saw, sights, strict=False):
            if face != self._face(origin):
                claim = f'{player} says "I {deed("look", (place,), player)} and saw {self.record.the(face)}"'
                moves = [self.record.claim(mover) for mover in movers if mover != player]
                since = f", if {listed(moves)}" if moves else ""
                truth = f"it was {self.record.the(self._face(origin))} then{since}"
                raise RuleError(f"{claim}, but {truth}", about=("night", player))
