"""The kinds of night action. To add one, subclass `Effect` here and list an instance of it in `EFFECTS`."""

from typing import Any, Self

from narrator.engine.messages import Message
from narrator.engine.roles import built_in
from narrator.games.one_night.model.move import Move, NightControl, NightView
from narrator.games.one_night.model.place_names import card_at
from narrator.games.one_night.model.role import Aim, Copied, Role, Team
from narrator.games.one_night.model.steps import DIRECTIONS, EffectTraits, Step
from narrator.games.one_night.model.table import UNKNOWN
from narrator.games.one_night.model.tokens import Token


class Effect(EffectTraits):
    """Base class for the kinds of night action. It has no behavior, so a subclass overrides the methods it needs."""

    def objection(self, night: NightView, move: Move, place: str) -> Message | None:
        """Explain why this effect forbids choosing `place` next. `legal_moves.py` has the rules for all effects."""
        return None

    def ends_at(self, face: Role) -> bool:
        """Return whether the player must stop choosing cards after seeing this face."""
        return False

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        """Carry out a legal move, and return the values of its event other than the player and the places."""
        return {}

    def unasked(self, night: NightControl, team: Team) -> None:
        """Carry out a pack's step that has no forms, and so leaves the players nothing to choose."""


def effect_of(step: Step) -> Effect:
    """Return a step's effect with its behavior. A step knows only the traits, because effects depend on roles."""
    assert isinstance(step.effect, Effect)
    return step.effect


class Tap(Effect):
    touches = False


class Look(Effect):
    looks = True

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        return {"faces": tuple(night.see(move, place) for place in move.places)}


class Investigate(Look):
    """A look that stops at an alarming face. The actor's card then becomes the plain role of that face's team."""

    changes = needs_faces = minds_faces = True

    def ends_at(self, face: Role) -> bool:
        return face.alarm is not None

    def objection(self, night: NightView, move: Move, place: str) -> Message | None:
        if move.places and (face := night.face_at(move.places[-1])) and self.ends_at(face):
            return Message(
                "objection.looking-ended", card=card_at(move.places[-1]), face=face.name, role=move.role.name
            )
        return None

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        face, became = night.face_at(move.places[-1]), None
        if face is None:
            night.table.change(move.player, UNKNOWN)
        elif face.alarm:
            became = built_in(night.roles, face.alarm.plain).id
            _note_face_ruling(night, face)
            night.table.change(move.player, became)
        return super().do(night, move) | {"became": became}


class Swap(Effect):
    moves = stirs = either_order = True

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        night.table.rotate(move.places, move.player)
        return {}


class Rob(Swap):
    """A swap of the actor's own card, after which the actor looks at their new card."""

    looks = True

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        super().do(night, move)
        return {"faces": (night.see(move, move.player),)}


class Snatch(Rob):
    """A robbery after which whoever holds either card is a recruit, wherever the cards go."""

    recruits = True

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        night.table.snatched |= {night.table.at[place] for place in move.places}
        return super().do(night, move)


class Meddle(Swap):
    """A swap that comes after the artifacts have been given out."""

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        if any(place in night.table.artifacts for place in move.places):
            night.note_ruling("artifact-stays")
        return super().do(night, move)


class Convert(Effect):
    touches = False
    recruits = True
    declined = "choice.nobody"
    dawn_lessons = ("dawn.converted",)

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        night.table.converted |= set(move.places)
        return {}


class Pass(Effect):
    """Each member of a pack who is awake and unshielded hands their card to the next member."""

    moves = True

    def __init__(self, direction: str) -> None:
        super().__init__("pass")
        self.direction = direction

    def unasked(self, night: NightControl, team: Team) -> None:
        night.pass_cards(team, clockwise=self.direction == DIRECTIONS[0])


class Shift(Effect):
    moves = stirs = True
    touches = False  # it skips shielded cards, so a shield does not block it
    declined = "choice.neither"

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        ring = [player for player in night.players if player != move.player and player not in night.table.shielded]
        night.table.rotate(ring if move.places[0] == DIRECTIONS[0] else ring[::-1], move.player)
        if night.hidden_shields:
            night.table.blur(ring)
        return {}


class Shield(Effect):
    stirs = True

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        night.table.shielded |= {move.places[0]}
        return {}

    def tokens(self, users: int) -> Message:
        return Message("layout.shields", count=users)


class Reveal(Effect):
    """Turning a card face up. An alarming face is turned back down, and a card that is face up already stays so."""

    looks = minds_faces = True
    dawn_lessons: tuple[str, ...] = ("dawn.revealed",)

    def stays_up(self, face: Role) -> bool:
        return face.alarm is None

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        (place,) = move.places
        if night.table.at[place] in night.table.face_up:
            return {"faces": (night.see(move, place),), "was_up": True}
        if (face := night.face_at(place)) and self.stays_up(face):
            night.table.face_up |= {night.table.at[place]}
        elif face and self.minds_faces:
            _note_face_ruling(night, face)
        return {"faces": (night.see(move, place),), "turned_back": face and not self.stays_up(face)}


class Flip(Reveal):
    """A reveal that leaves a card face up only if it is on the hunting team, or on no team yet, and is not shy."""

    minds_faces = False

    def stays_up(self, face: Role) -> bool:
        return face.team.aim in (Aim.HUNT, Aim.NONE) and not face.shy


class Expose(Reveal):
    """A reveal of any number of cards, all of which stay face up."""

    minds_faces = False

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        night.table.face_up |= {night.table.at[place] for place in move.places}
        return {"faces": tuple(night.see(move, place) for place in move.places)}


def _note_face_ruling(night: NightControl, face: Role) -> None:
    """Note a ruling if an alarming face is on a team that the printed rules for this action do not mention.

    They mention only the teams of the first boxes, which are the teams with no `lines` prefix.
    """
    if face.alarm and face.alarm.lines:
        night.note_ruling("any-creature-alarms" if face.creature else "counts-as-its-pack")


class Artifact(Effect):
    """Giving a player an artifact, which is drawn unseen. The move's second place is that artifact."""

    declined = "choice.nobody"
    dawn = ("dawn.artifact",)

    def objection(self, night: NightView, move: Move, place: str) -> Message | None:
        if not move.places and place in night.table.artifacts:
            return Message("objection.has-artifact", card=card_at(place))
        if move.places and place in night.table.artifacts.values():
            return Message("objection.artifact-taken", artifact=Message(f"artifact.{place}"))
        return None

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        holder, artifact = move.places
        night.table.artifacts = night.table.artifacts | {holder: artifact}
        return {"places": (holder,), "artifact": artifact}


class Give(Effect):
    """Giving players a mark, which replaces the one that they had."""

    touches = False
    on_marks = True
    declined = "choice.nobody"

    def of(self, mark: Token) -> Self:
        """Return a copy of this effect that gives this mark."""
        giving = type(self)(self.verb, self.kind)
        giving.mark = mark
        return giving

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        night.table.marks = night.table.marks | dict.fromkeys(move.places, self.mark)
        return {"mark": self.mark and self.mark.id}


class Read(Effect):
    """Looking at a player's mark."""

    touches = alters = False
    on_marks = True
    declined = "choice.nobody"

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        mark = night.table.mark_of(move.places[0])
        return {"mark": mark and mark.id}


class Trade(Effect):
    """A swap of marks."""

    touches = False
    on_marks = either_order = True
    declined = "choice.nobody"

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        marks = map(night.table.mark_of, reversed(move.places))
        night.table.marks = night.table.marks | dict(zip(move.places, marks, strict=True))
        return {}


class Pick(Trade):
    """A trade of the actor's own mark, after which the actor looks at their new mark."""

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        super().do(night, move)
        mark = night.table.mark_of(move.player)
        return {"mark": mark and mark.id}


class Copy(Effect):
    looks = stirs = copies = changes = needs_faces = True

    def do(self, night: NightControl, move: Move) -> dict[str, Any]:
        player, (place,) = move.player, move.places
        seen = {"faces": (night.see(move, place),)}
        if move.role.mimics:
            night.mimicked = night.mimicked | {player: place}
        if (face := night.face_at(place)) is None:
            night.lose_track_of(player)
            return seen | {"became": None}
        if face.copies and not move.role.mimics and night.is_still_to_come(face):
            if face.mimics:
                night.note_ruling("copier-acts")
            night.act_as(player, face)
            return seen | {"became": face.id}
        if face.copies:
            night.note_ruling("copied-a-copier" if move.role.mimics else "copier-was-called")
            became, through = night.counts_as(night.table.at[place]), night.table.through.get(night.table.at[place], "")
            night.act_as(player, None)
        else:
            became, through = face.id, move.role.id
            night.act_as(player, face, at_once=move.role.mimics and face.copied is Copied.AT_ONCE)
        night.table.change(player, became or UNKNOWN, through)
        return seen | {"became": became}


COPY, PEEK, LOOK, INVESTIGATE = Copy("copy"), Look("peek", "look"), Look("look"), Investigate("look")
SWAP, ROB, SHIFT = Swap("swap"), Rob("swap", "rob"), Shift("shift")
SHIELD, REVEAL, ARTIFACT, TAP = Shield("shield"), Reveal("reveal"), Artifact("artifact"), Tap("tap")
SNATCH, CONVERT, MEDDLE = Snatch("swap", "snatch"), Convert("convert"), Meddle("meddle", "swap")
FLIP, EXPOSE = Flip("reveal"), Expose("reveal", "expose")
BITE, MARK, TAKE = Give("bite"), Give("mark"), Give("take")
READ, TRADE, PICK = Read("read"), Trade("trade"), Pick("trade", "pick")

# The effect for each verb that an account may use, in the order in which an account lists them.
EFFECTS = {
    effect.verb: effect
    for effect in (
        COPY,
        BITE,
        MARK,
        CONVERT,
        PEEK,
        LOOK,
        READ,
        SWAP,
        TRADE,
        SHIELD,
        REVEAL,
        ARTIFACT,
        SHIFT,
        TAP,
        MEDDLE,
    )
}
