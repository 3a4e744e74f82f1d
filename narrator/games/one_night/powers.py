"""How a role's night action is described. The referee, the questions and the script all work from this."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

CENTER = ("center-1", "center-2", "center-3", "center-4")
DIRECTIONS = ("clockwise", "counterclockwise")


class Target(Enum):
    SELF = auto()
    OTHER = auto()
    PLAYER = auto()
    NEIGHBOR = auto()
    OUTSIDER = auto()  # another player who is not known to be a werewolf
    WATCHED = auto()  # another player who is showing a thumb
    CENTER = auto()
    FOURTH = auto()
    SEEN = auto()  # the center card that was just looked at
    ANY = auto()

    def admits(self, place: str, actor: str, players: Sequence[str], seen: Sequence[str] = ()) -> bool:
        """As far as that can be told without knowing the deal."""
        match self:
            case Target.SELF:
                return place == actor
            case Target.OTHER | Target.OUTSIDER | Target.WATCHED:
                return place != actor and place in players
            case Target.PLAYER:
                return place in players
            case Target.NEIGHBOR:
                return place in players and abs(players.index(place) - players.index(actor)) in (1, len(players) - 1)
            case Target.CENTER:
                return place in CENTER
            case Target.FOURTH:
                return place == CENTER[3]
            case Target.SEEN:
                return place in seen
            case Target.ANY:
                return True

    def implied(self, actor: str, seen: Sequence[str]) -> str | None:
        """The place that this can only mean, which a swap may leave unsaid."""
        return {Target.SELF: actor, Target.FOURTH: CENTER[3], Target.SEEN: seen[0] if seen else None}.get(self)


Form = tuple[Target, ...]


@dataclass(frozen=True)
class Step:
    """One thing that a role does: a record's verb, and each form that its places may take."""

    verb: str
    forms: tuple[Form, ...]
    must: bool = False

    def match(
        self, places: Sequence[str], actor: str, players: Sequence[str], seen: Sequence[str] = ()
    ) -> tuple[tuple[Target, str], ...] | None:
        """Each place with what it stands for, or None if they fit no form."""
        if self.verb == "shift":
            return ()
        for form in self.forms:
            orders = [tuple(places), tuple(reversed(places))] if self.verb == "swap" else [tuple(places)]
            if self.verb == "swap" and len(places) == 1:
                orders = [(implied, places[0])] if (implied := form[0].implied(actor, seen)) else []
            for order in orders:
                pairs = tuple(zip(form, order, strict=False))
                if len(set(order)) == len(order) == len(form) and all(
                    t.admits(p, actor, players, seen) for t, p in pairs
                ):
                    return pairs
        return None


def may(verb: str, *forms: Form | Target) -> Step:
    return Step(verb, tuple(form if isinstance(form, tuple) else (form,) for form in forms))


def must(verb: str, *forms: Form | Target) -> Step:
    return Step(verb, may(verb, *forms).forms, must=True)


def up_to(most: int, target: Target) -> list[Form]:
    return [(target,) * count for count in range(1, most + 1)]


PEEK = may("peek", Target.CENTER)  # a lone wolf's
FREE_HAND = (may("look", *up_to(4, Target.ANY)), may("swap", (Target.ANY, Target.ANY)))  # a house role's
