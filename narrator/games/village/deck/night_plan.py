"""The night's plan: its rounds, and its calls. It follows from the deck and the night's number alone."""

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine.roles import built_in
from narrator.games.village.model.basic_types import LATE, MAIN, SLOTS, SPARE, Slot
from narrator.games.village.model.house_rules import RANDOM_WHITE, attacks_by
from narrator.games.village.model.powers import Power, SecondLover
from narrator.games.village.model.role import Role, Roles, leader

if TYPE_CHECKING:
    from narrator.games.village.deck.deck import VillageDeck

ORDINALS = ("first", "second", "third", "fourth")  # holders of the same card are called apart, by number


class Topic(StrEnum):
    """What a call is for. Most are the last part of the key of its line."""

    ACT = "explain"
    DRAWN = "white"  # a reading that is drawn by lot
    IDLE = "idle"  # its power is for another night
    MEET = "meet"
    CHANGE = "change"
    LOVERS = "lovers"
    PACK = "pack"  # a helper is shown the creatures
    SHOW = "show"  # its holders make themselves known to a moderator


class Call(NamedTuple):
    role: Role
    number: int = 0  # from 1, where several hold this card
    topic: Topic = Topic.ACT
    powers: tuple[Power, ...] = ()  # with which a choice is made in it

    @property
    def name(self) -> str:
        if self.topic in (Topic.LOVERS, Topic.SHOW):
            return Topic.LOVERS.value if self.topic is Topic.LOVERS else f"{Topic.SHOW}-{self.role.id}"
        return f"{ORDINALS[self.number - 1]}-{self.role.id}" if self.number > 1 else self.role.id

    @property
    def makes_lovers(self) -> bool:
        return any(isinstance(power, SecondLover) for power in self.powers)


def every_call(roles: Roles) -> list[Call]:
    called = [role for role in roles.values() if role.wakes]
    return [Call(role, n) for role in called for n in range(1 if role.creature or role.copies else len(ORDINALS) + 1)]


def choices(deck: "VillageDeck", night: int) -> list[Power]:
    """The powers with which someone might choose tonight."""
    due = (power for role in deck.present for power in role.powers if power.task and power.is_due(deck.rules, night))
    return [power for power in due if not (power.reads and night == 0 and deck.rules[RANDOM_WHITE])]


def rounds(deck: "VillageDeck", night: int) -> list[tuple[Slot, ...]]:
    """A round follows the taking of a card, and one the making of lovers, so that those concerned hear of it."""
    powers = choices(deck, night)
    used = {power.slot for power in powers}
    used |= {MAIN} if SPARE in used else set()
    used |= {LATE} if any(isinstance(power, SecondLover) for power in powers) else set()
    numbers = sorted({slot.round for slot in used})
    return [tuple(slot for slot in SLOTS if slot in used and slot.round == number) for number in numbers]


def members(deck: "VillageDeck", role: Role) -> list[str]:
    """The cards whose holders wake at this role's name."""
    return [card for card in deck.faces.elements() if card == role.id or leader(deck.roles, deck.roles[card]) is role]


def calls(deck: "VillageDeck", night: int, by_sight: bool = False) -> list[Call]:
    """Dead, spare or spent, every role in the deck has its call.

    `by_sight` is for a table that no screen has told who is who. A card that is taken changes that too.
    """
    meeting = night == 0 and (by_sight or deck.has_spares)
    found: list[Call] = []
    for role in (role for role in deck.roles.values() if role.wakes and members(deck, role)):
        found += _own_calls(deck, role, night, meeting)
        if meeting and role.creature and leader(deck.roles, role) is role:
            helpers = (r for r in deck.present if deck.rules.get(r.told_the_pack_if) and r.team is role.pack)
            found += [Call(helper, topic=Topic.PACK) for helper in helpers]
    return found


def _own_calls(deck: "VillageDeck", role: Role, night: int, meeting: bool) -> Iterator[Call]:
    leads = leader(deck.roles, role) is role
    own = [power for power in role.powers if leads or not power.shared]
    due = [power for power in own if power.is_due(deck.rules, night)]
    chosen = tuple(power for power in due if power in choices(deck, night) or (power.task and not power.reads))
    if role.turns and night:
        topic = Topic.CHANGE
    elif due:
        topic = Topic.DRAWN if due[0].reads and not chosen else Topic.ACT
    elif leads and night == 0 and (meeting or role.meets):
        topic = Topic.MEET
    elif role.creature and attacks_by(deck.rules, night):
        topic = Topic.IDLE
    else:
        return
    count = 1 if leader(deck.roles, role) or role.copies else min(deck.faces[role.id], len(ORDINALS))
    own_calls = [Call(role, number if count > 1 else 0, topic, chosen) for number in range(1, count + 1)]
    yield from own_calls
    if own_calls[0].makes_lovers:
        yield Call(role, topic=Topic.LOVERS)


def with_shows(deck: "VillageDeck") -> list[Call]:
    """A moderator's first night with real cards, which must bring out who holds each before any is read.

    Most are seen to wake at their own call. The rest show a thumb, but for the commonest, who are those left over.
    """
    usual = calls(deck, 0, by_sight=True)
    readings = [at for at, call in enumerate(usual) if any(power.reads for power in call.role.powers)]
    in_time = usual[: readings[0] + 1] if readings else usual
    seen = {c.role.id for c in in_time if not c.number and leader(deck.roles, c.role) in (None, c.role)}
    unseen = [role for role in deck.present if role.id in deck.faces and role.id not in seen]
    sleepers = [role for role in unseen if not (role.powers or role.meets or role in [call.role for call in usual])]
    commonest = max(reversed(sleepers), key=lambda role: deck.faces[role.id], default=None)
    shows = [Call(role, topic=Topic.SHOW) for role in unseen if role is not commonest]
    first = [call for call in usual if any(power.slot is SPARE for power in call.powers)]
    return [*first, *shows, *(call for call in usual if call not in first)]


def pack_of(roles: Roles, helper: Role) -> Role:
    return built_in(roles, helper.team.plain)
