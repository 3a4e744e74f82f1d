"""The types that describe a role's night action: what it does, to which places, and whether it is compulsory."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.games.one_night.model.tokens import Token

CENTER = ("center-1", "center-2", "center-3", "center-4")
EXTRA = CENTER[3]  # this place exists only when a role brings an extra card
CENTER_CARDS = 3  # not counting the extra card
RESERVE = "reserve"  # a card that lies apart, which only the role that brings it can reach
SIDES = (("left",), ("middle", "mid"), ("right",))  # other names for the center's places
DIRECTIONS = ("clockwise", "counterclockwise")
OTHER_DIRECTIONS = (("left", "cw"), ("right", "ccw", "anticlockwise"))  # as everyone faces the center


class Target(Enum):
    """A kind of place that a step may choose."""

    SELF = auto()
    OTHER = auto()
    PLAYER = auto()
    NEIGHBOR = auto()
    OUTSIDER = auto()  # another player who is not known to be a creature of the actor's team
    FRESH = auto()  # an outsider whom that team's pack has not chosen tonight
    UNSEEN = auto()  # another player whose card was not just looked at
    ODD = auto()  # another player in an odd-numbered seat
    EVEN = auto()
    WATCHED = auto()  # another player who is showing a thumb
    CENTER = auto()
    EXTRA = auto()
    RESERVE = auto()
    SEEN = auto()  # the card that was just looked at
    ANY = auto()
    DIRECTION = auto()
    TOKEN = auto()  # an artifact

    def admits(self, place: str, actor: str, players: Sequence[str], seen: Sequence[str] = ()) -> bool:
        """Return whether a place fits this target, as far as can be told without knowing the deal."""
        match self:
            case Target.SELF:
                return place == actor
            case Target.OTHER | Target.OUTSIDER | Target.FRESH | Target.WATCHED:
                return place != actor and place in players
            case Target.UNSEEN:
                return place != actor and place in players and place not in seen
            case Target.ODD | Target.EVEN:
                return place != actor and place in players[self is Target.EVEN :: 2]
            case Target.PLAYER:
                return place in players
            case Target.NEIGHBOR:
                return place in players and abs(players.index(place) - players.index(actor)) in (1, len(players) - 1)
            case Target.CENTER:
                return place in CENTER
            case Target.EXTRA:
                return place == EXTRA
            case Target.RESERVE:
                return place == RESERVE
            case Target.SEEN:
                return place in seen
            case Target.DIRECTION:
                return place in DIRECTIONS
            case _:
                return place != RESERVE


Form = tuple[Target, ...]
_FIXED = {Target.EXTRA: EXTRA, Target.RESERVE: RESERVE}
_IMPLIED = (Target.SELF, Target.SEEN, *_FIXED)  # each can mean only one place


class EffectTraits:
    """What is known about a kind of action without playing a night.

    The deck's checks, the narration and the questions read these traits. `Effect`, in `effects.py`, adds the behavior.
    """

    touches = True  # it touches a card, so a shield blocks it
    looks = False  # it looks at a card
    moves = False  # it moves a card
    on_marks = False  # it acts on marks
    alters = True  # if it acts on marks, it changes them
    mark: Token | None = None  # the mark that it gives
    recruits = False  # it puts a player or a card on the recruiting team
    minds_faces = False  # its result is different when the card shows a creature
    stirs = False  # it can affect where the cards end up
    copies = False  # it copies the role on a card
    changes = False  # it can change what the actor's card counts as
    needs_faces = False  # the night cannot continue without knowing the face of each chosen card
    either_order = False  # its two places may be given in either order
    declined = "choice.none"  # the key of the label on the choice that declines it
    dawn: tuple[str, ...] = ()  # the keys of the lines that are said at dawn if the deck has this effect
    dawn_lessons: tuple[str, ...] = ()  # further lines for dawn, which only the full style says

    def __init__(self, verb: str, kind: str = "") -> None:
        self.verb = verb  # its key in a record, and the VERB of the texts `ask.VERB` and `claim.VERB`
        self.kind = kind or verb  # the kind of its event, and the KIND of the text `story.KIND`

    def tokens(self, users: int) -> Message | None:
        """Describe the tokens to lay out if `users` players can use this effect, or return None if it needs none."""
        return None


class Step(NamedTuple):
    """One action of a role. The player chooses places one at a time, until they fill one of the step's forms."""

    effect: EffectTraits
    forms: tuple[Form, ...]
    must: bool = False
    may_stop: bool = False  # the player may stop after any place, before the form is full
    together: bool = False  # the pack takes this step once, for all its members
    if_alone: bool = False  # it is taken only if the role that this one greets is absent
    unless: str = ""  # the verb of an earlier step that rules this one out

    @property
    def verb(self) -> str:
        return self.effect.verb

    @property
    def targets(self) -> set[Target]:
        return {target for form in self.forms for target in form}

    @property
    def automatic(self) -> bool:
        """Whether the step leaves nothing to choose, so that an account need not mention it."""
        return self.forms == ((Target.SELF,),)

    def implied(self, actor: str, seen: Sequence[str]) -> tuple[str, ...] | None:
        """Return the step's first place, in a tuple, if the player does not have to choose it.

        The tuple is empty if the player chooses every place. The result is None if the step starts from a card that was
        just seen, and the player saw none.
        """
        first = self.forms[0][0]
        if first not in _IMPLIED or self.automatic:
            return ()
        if first is Target.SEEN:
            return (seen[0],) if seen else None
        return (_FIXED.get(first, actor),)

    def fit(
        self, places: Sequence[str], actor: str, players: Sequence[str], seen: Sequence[str] = ()
    ) -> tuple[tuple[Target, str], ...] | None:
        """Match an account's places to a form.

        Return (target, place) pairs in the form's order, or None if none fits.
        """
        orders = [tuple(places)]
        if self.effect.either_order:
            implied = self.implied(actor, seen) or ()
            orders = [(*implied, *places)] if len(places) == 1 else [*orders, tuple(reversed(places))]
        for form in self.forms:
            for order in orders:
                full = len(order) == len(form) or (self.may_stop and len(order) < len(form))
                distinct = len(set(order)) == len(order) or Target.TOKEN in form
                pairs = tuple(zip(form, order, strict=False))
                if full and distinct and all(target.admits(place, actor, players, seen) for target, place in pairs):
                    return pairs
        return None


def may(effect: EffectTraits, *forms: Form | Target) -> Step:
    """Define an optional step. Each form is one way to take it: a target, or a tuple of targets."""
    return Step(effect, tuple(form if isinstance(form, tuple) else (form,) for form in forms))


def must(effect: EffectTraits, *forms: Form | Target) -> Step:
    return may(effect, *forms)._replace(must=True)


def up_to(most: int, effect: EffectTraits, target: Target) -> Step:
    """Define an optional step that chooses at most `most` places of one kind."""
    return Step(effect, ((target,) * most,), may_stop=True)


def together(step: Step) -> Step:
    return step._replace(together=True)
