"""What a step does. A role that needs a new kind of action needs a new class here, and nothing else does."""

from typing import TYPE_CHECKING, Any

from narrator.engine.messages import Message
from narrator.engine.roles import built_in
from narrator.games.one_night.definitions import Copied, Role
from narrator.games.one_night.places import card_at
from narrator.games.one_night.steps import DIRECTIONS
from narrator.games.one_night.table import UNKNOWN

if TYPE_CHECKING:
    from narrator.games.one_night.night import Move, Night


class Effect:
    """By itself it does nothing that leaves a trace."""

    touches = True  # a card, so that a shield stops it
    noticed = True  # by a role that watches for those who have looked at or moved a card
    moves = False
    stirs = False  # it can bear on where the cards end up
    copies = False
    changes = False  # what the actor's card counts as
    needs_faces = False  # it cannot go on without the face of each card that is chosen
    either_order = False  # of its two places
    declined = "choice.none"  # the text of the answer that declines it
    dawn: tuple[str, ...] = ()  # lines for dawn, when the deck has it,
    dawn_lessons: tuple[str, ...] = ()  # and more for the full style
    guide: tuple[str, ...] = ()  # texts for a phone, if it bears on who wins

    def __init__(self, verb: str, kind: str = "") -> None:
        self.verb = verb  # its key in a record, and in `ask.VERB` and `claim.VERB`
        self.kind = kind or verb  # of its event, which `story.KIND` tells

    def objection(self, night: "Night", move: "Move", place: str) -> Message | None:
        """Why this place cannot be chosen next, beyond the reasons that hold for every effect."""
        return None

    def ends_at(self, face: Role) -> bool:
        """Whether no more cards may be chosen after one with this face."""
        return False

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        """Carry out a legal move, and return what its event has beside the player and the places."""
        return {}

    def tokens(self, users: int) -> Message | None:
        """What to lay out for it."""
        return None


class Tap(Effect):
    touches = noticed = False


class Look(Effect):
    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        return {"faces": tuple(night.see(move, place) for place in move.places)}


class Investigate(Look):
    """A look that ends at an alarming face, and turns the actor's card into the plain role of that face's team."""

    changes = needs_faces = True

    def ends_at(self, face: Role) -> bool:
        return face.alarming

    def objection(self, night: "Night", move: "Move", place: str) -> Message | None:
        if move.places and (face := night.face_at(move.places[-1])) and self.ends_at(face):
            return Message(
                "objection.looking-ended", card=card_at(move.places[-1]), face=face.name, role=move.role.name
            )
        return None

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        face, became = night.face_at(move.places[-1]), None
        if face is None:
            night.table.change(move.player, UNKNOWN)
        elif face.alarming:
            became = built_in(night.roles, face.team.plain).id
            night.table.change(move.player, became)
        return super().do(night, move) | {"became": became}


class Swap(Effect):
    moves = stirs = either_order = True

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        night.table.rotate(move.places, move.player)
        return {}


class Rob(Swap):
    """A swap of the actor's own card, who then looks at the new one."""

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        super().do(night, move)
        return {"faces": (night.see(move, move.player),)}


class Shift(Effect):
    moves = stirs = True
    touches = False  # it goes past shielded cards
    declined = "choice.neither"

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        ring = [player for player in night.players if player != move.player and player not in night.table.shielded]
        night.table.rotate(ring if move.places[0] == DIRECTIONS[0] else ring[::-1], move.player)
        if night.setup.hidden_shields:
            night.table.blur(ring)
        return {}


class Shield(Effect):
    stirs = True
    noticed = False

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        night.table.shielded |= {move.places[0]}
        return {}

    def tokens(self, users: int) -> Message:
        return Message("layout.shields", count=users)


class Reveal(Effect):
    dawn_lessons = ("dawn.revealed",)

    def objection(self, night: "Night", move: "Move", place: str) -> Message | None:
        return (
            Message("objection.face-up", card=card_at(place)) if night.table.at[place] in night.table.face_up else None
        )

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        (place,) = move.places
        if (face := night.face_at(place)) and not face.alarming:
            night.table.face_up |= {night.table.at[place]}
        return {"faces": (night.see(move, place),), "turned_back": face and face.alarming}


class Artifact(Effect):
    """Its second place is the artifact, which is drawn blind."""

    noticed = False
    declined = "choice.nobody"
    dawn = ("dawn.artifact",)
    dawn_lessons = ("dawn.artifact-explain",)
    guide = ("guide.artifacts",)

    def objection(self, night: "Night", move: "Move", place: str) -> Message | None:
        if not move.places and place in night.table.artifacts:
            return Message("objection.has-artifact", card=card_at(place))
        if move.places and place in night.table.artifacts.values():
            return Message("objection.artifact-taken", artifact=Message(f"artifact.{place}"))
        return None

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        holder, artifact = move.places
        night.table.artifacts = night.table.artifacts | {holder: artifact}
        return {"places": (holder,), "artifact": artifact}

    def tokens(self, users: int) -> Message:
        return Message("layout.artifacts")


class Copy(Effect):
    stirs = copies = changes = needs_faces = True

    def do(self, night: "Night", move: "Move") -> dict[str, Any]:
        player, (place,) = move.player, move.places
        seen = {"faces": (night.see(move, place),)}
        if move.role.mimics:
            night.mimicked = night.mimicked | {player: place}
        if (face := night.face_at(place)) is None:
            night.lose_track_of(player)
            return seen | {"became": None}
        if face.copies and not move.role.mimics and night.is_still_to_come(face):
            night.rule("copier-acts")
            night.act_as(player, face)
            return seen | {"became": face.id}
        if face.copies:
            night.rule("copied-a-copier")
            became = night.counts_as(night.table.at[place])
            night.act_as(player, None)
        else:
            became = face.id
            night.act_as(player, face, at_once=move.role.mimics and face.copied is Copied.AT_ONCE)
        night.table.change(player, became or UNKNOWN)
        return seen | {"became": became}


COPY, PEEK, LOOK, INVESTIGATE = Copy("copy"), Look("peek", "look"), Look("look"), Investigate("look")
SWAP, ROB, SHIFT = Swap("swap"), Rob("swap", "rob"), Shift("shift")
SHIELD, REVEAL, ARTIFACT, TAP = Shield("shield"), Reveal("reveal"), Artifact("artifact"), Tap("tap")

# One for each key of an account, in the order in which an account is told.
EFFECTS = {effect.verb: effect for effect in (COPY, PEEK, LOOK, SWAP, SHIELD, REVEAL, ARTIFACT, SHIFT, TAP)}
