"""Reading `game` and `rules`, which role sets and records share."""

from dataclasses import asdict

from narrator.files.role_set import GAMES, ONE_NIGHT
from narrator.games.one_night import deck as one_night
from narrator.games.village import roles as village
from narrator.reading.document import Node
from narrator.reading.reader import Reader, spelling, spellings

_GAMES = spellings(GAMES) | {spelling("One Night Ultimate Werewolf"): ONE_NIGHT, "onuw": ONE_NIGHT}


def read_game(reader: Reader, node: Node | None) -> str:
    game = reader.lookup(node, "game", _GAMES)
    if node is not None and game is None:
        reader.finish()  # every other fault would follow from this one
    return game or ONE_NIGHT


def one_night_rules(reader: Reader, node: Node | None) -> one_night.Rules:
    usual = one_night.Rules()
    fields = reader.fields(node, "One Night rule", asdict(usual))
    return one_night.Rules(
        reader.yes_no(fields.get("lone_wolf"), "lone_wolf", usual.lone_wolf),
        reader.choice(fields.get("lone_minion"), "lone_minion rule", one_night.LONE_MINION_RULES) or usual.lone_minion,
        reader.yes_no(fields.get("any_deck"), "any_deck", usual.any_deck),
    )


def village_rules(reader: Reader, node: Node | None) -> village.Rules:
    usual = asdict(village.Rules())
    fields = reader.fields(node, "Village rule", usual)
    return village.Rules(**{rule: reader.yes_no(fields.get(rule), rule, default) for rule, default in usual.items()})
