"""The settings that a lobby offers only with certain cards, as its page needs them."""

from collections.abc import Collection

from narrator.engine.cues import Kind
from narrator.engine.flow import Data
from narrator.engine.messages import Message, RoleName, Value
from narrator.formats import role_set_edits
from narrator.formats.role_set import RoleSet
from narrator.text import duration


def more_pauses(role_set: RoleSet, listed: Collection[str]) -> list[tuple[str, Value, str]]:
    """List the gap between calls, and the calls that an ordinary night lacks, as (key, label, time)."""
    keys = set(role_set.deck.pause_keys()).difference(listed)
    scripts = role_set.deck.scripts(role_set.pacing).values()
    sections = (section for script in scripts for section in script if section.kind is Kind.CALL)
    calls = {call.name: (call.name, call.heading, duration(call.pause)) for call in sections if call.name in keys}
    turns = [(key, label, duration(seconds)) for key, label, seconds in role_set.deck.passing_pauses(role_set.pacing)]
    between = ("between", Message("lobby.pause.between"), duration(role_set.pacing.between.seconds))
    return [*calls.values(), *turns, between]


def extras(role_set: RoleSet) -> Data:
    """Return the choices that some cards bring: of an extra card, and of the items in a list."""
    cards = [
        (extra.key, Message("layout.extra"), extra.card, [(card, RoleName(card)) for card in extra.choices])
        for extra in role_set.deck.extra_cards()
    ]
    lists = []
    for key, chosen in role_set.deck.extra_lists().items():
        what, items = role_set.game.set_lists[key]
        named = [(item, Message("capital", text=Message(f"{what}.{item}"))) for item in items]
        lists.append((key, Message(f"room.list.{key}"), list(chosen), named))
    return {"extraCards": cards, "extraLists": lists}


def order_and_house_roles(role_set: RoleSet) -> Data:
    """Return what a page needs in order to edit the wake order and the house roles."""
    return {
        "order": [role.id for role in role_set_edits.calls(role_set)],
        "ownOrder": bool(role_set.moved_calls()),
        "houseRoles": {role: house._asdict() for role, house in role_set_edits.house_roles(role_set).items()},
    }
