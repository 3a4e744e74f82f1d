"""Reading the roles that a host asks to have explained, as with `--teach`, and the scripts that explain them."""

from collections.abc import Sequence

from narrator.engine.cues import Script
from narrator.engine.messages import Message, RoleName
from narrator.engine.scenes import Arrangement
from narrator.formats.role_set import RoleSet
from narrator.parsing import yaml_tree
from narrator.parsing.card_lists import read_cards
from narrator.parsing.fields import FieldReader
from narrator.parsing.role_names import RoleNames
from narrator.system.reporter import Reporter

Roles = str | Sequence[str] | None  # names as in a role set, in one text or in a list


def read_topics(role_set: RoleSet, roles: Roles, source: str, reporter: Reporter) -> tuple[str, ...]:
    """Return the ids of the topics that explain these roles.

    Raises InputError, at `source`, if a name is not that of a role in the deck.
    """
    if roles is None:
        return ()
    deck, reader = role_set.deck, FieldReader()
    node = yaml_tree.from_data(roles if isinstance(roles, str) else list(roles), source)
    asked = dict.fromkeys(read_cards(reader, node, RoleNames(deck.all_roles, role_set.language)))
    topics = deck.topics()
    in_play = [role for role in deck.all_roles if any(role in topic.roles for topic in topics)]
    choices = [RoleName(role) for role in in_play]
    if absent := [RoleName(role) for role in asked if role not in in_play]:
        reader.fault(node, role_set.words(Message("teach.not-in-the-deck", roles=absent, choices=choices)))
    if not asked and not reader.faults:
        reader.fault(node, role_set.words(Message("teach.no-role", choices=choices)))
    reader.finish()
    for warning in reader.warnings:
        reporter.notice(warning)
    return tuple(topic.id for topic in topics if not asked.keys().isdisjoint(topic.roles))


def scripts(role_set: RoleSet, arrangement: Arrangement) -> dict[str, Script]:
    """Return the set's scripts to print or render, of which the first begins as arranged."""
    (part, first), *rest = role_set.deck.scripts(role_set.pacing).items()
    parts = {part: role_set.deck.opened(first, arrangement), **dict(rest)}
    return {part: role_set.worded(script, role_set.seed) for part, script in parts.items()}
