"""Reading, judging and writing the record of a game of any kind."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from narrator import games
from narrator.engine.messages import Message, RuleError
from narrator.engine.reports import Outcome
from narrator.engine.roles import BaseRole
from narrator.engine.wake_order import ORDER
from narrator.errors import InputError
from narrator.formats.game_names import read_game
from narrator.formats.order_reader import read_order
from narrator.games.base import Game, Origin
from narrator.parsing.aliases import CALLED, read_aliases, typed_names
from narrator.parsing.fields import FieldReader, spelling
from narrator.parsing.house_roles import read_house_roles
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import Node, part
from narrator.text import quoted
from narrator.wording import built_in, current
from narrator.wording.aliases import Called, with_aliases
from narrator.wording.house_roles import with_house_roles
from narrator.wording.language import Language
from narrator.wording.words import Words

FORMAT = 2
_FROM_THE_SET = ("custom_roles", CALLED, ORDER)
_KEYS = ("format", "game", "players", "dealt", "rules", *_FROM_THE_SET, "played", "setup", "pending")  # in any game


class Judged(NamedTuple):
    """The outcome of a record, with the roles and the format number that it was read with."""

    outcome: Outcome
    roles: Mapping[str, BaseRole]  # including the record's house roles
    format: int
    called: Called

    @property
    def words(self) -> Words:
        return _words(current.language(), self.roles, self.called)

    def as_json(self) -> dict[str, Any]:
        """Return the outcome as JSON data. Programs read it, so it is always in English, with no aliases."""
        data: dict[str, Any] = _words(built_in.english(), self.roles, {}).throughout(self.outcome.as_json())
        return data


def _words(language: Language, roles: Mapping[str, BaseRole], called: Called) -> Words:
    return with_aliases(with_house_roles(language, roles), called).words


def judge(root: Node) -> Judged:
    """Read a record and work out its outcome. Raise InputError if it is malformed or breaks a rule."""
    reader = FieldReader()
    if not isinstance(root.value, tuple) or (part(root, "roles") and not part(root, "votes")):
        reader.fault(root, Message("record.not-one"))
        reader.finish()
    origin = Origin(_format(reader, part(root, "format")), saved=part(root, "played") is not None)
    game = _game(reader, root)
    fields = reader.fields(root, "key", (*_KEYS, *game.record_keys()))
    roles = read_house_roles(reader, fields.get("custom_roles"), game).roles
    names = RoleNames(roles, current.language())
    roles, _ = read_order(reader, fields.get(ORDER), game, roles, names)
    called = read_aliases(reader, fields.get(CALLED), typed_names(fields.get("dealt"), names), roles, names)
    try:
        return Judged(game.judge(reader, root, fields, roles, names, origin), roles, origin.format, called)
    except RuleError as error:
        raise located(error, root, _words(current.language(), roles, called)) from None


def _format(reader: FieldReader, node: Node | None) -> int:
    if node is None:
        return 1
    number = re.fullmatch(r"([1-9])(\.0)?", str(node.value))
    if not number or int(number[1]) > FORMAT:
        found = quoted(str(node.value))
        reader.fault(node, Message("record.too-new", most=FORMAT, typed=found))
        reader.finish()
    return int(number[1]) if number else FORMAT


def _game(reader: FieldReader, root: Node) -> Game[Any]:
    """Return the record's game. If it names none and has no `votes`, look for a key that only one game uses."""
    if part(root, "game") is None and part(root, "votes") is None:
        for game in games.every():
            if game.telltale and part(root, game.telltale):
                return game
    return read_game(reader, part(root, "game"))


def as_data(outcome: Outcome, source: Mapping[str, object]) -> dict[str, object]:
    """Return the record that `judge` reads back as this outcome. It has `source`'s house roles, aliases and order."""
    own = {key: source[key] for key in _FROM_THE_SET if source.get(key)}
    return {"format": FORMAT, "game": outcome.game, **outcome.as_record(), **own}


def located(error: RuleError, root: Node, words: Words) -> InputError:
    """Turn a broken rule into an InputError that names the line of the record where it happened."""
    node, where = root, root.where
    for step in error.about:
        if isinstance(node.value, list) and isinstance(step, int):
            node = node.value[step]
            where = node.where
        elif isinstance(node.value, tuple):
            same = [pair for pair in node.value if spelling(str(pair[0].value)) == spelling(str(step))]
            if not same:
                break
            where, node = same[0][0].where, same[0][1]
    return InputError(*(where.prefixed(reason) for reason in error.reasons), words=words)
