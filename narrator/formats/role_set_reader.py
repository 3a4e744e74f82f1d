"""Reading a role set, with the options that override it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from narrator import games
from narrator.engine.cues import Pacing, Style
from narrator.engine.messages import Message
from narrator.engine.wake_order import ORDER
from narrator.errors import InputError
from narrator.formats import languages, presets, role_set_text, stated_totals
from narrator.formats.game_choice import choose_game, confirm_game
from narrator.formats.game_names import read_game
from narrator.formats.order_reader import read_order, without_idle_calls
from narrator.formats.recording_names import RecordedLines
from narrator.formats.role_set import RoleSet
from narrator.formats.role_set_text import Document
from narrator.formats.sound_reader import read_sound
from narrator.formats.times_reader import read_discussion, read_pauses
from narrator.games.base import Deck, Game
from narrator.parsing import yaml_tree
from narrator.parsing.aliases import CALLED, TypedName, read_aliases
from narrator.parsing.card_lists import read_card_list
from narrator.parsing.fields import FieldReader, spelling, spellings, the
from narrator.parsing.house_roles import HouseRoles, read_house_roles
from narrator.parsing.player_names import read_players
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.text_files import read_text
from narrator.parsing.vocabulary import words_of
from narrator.parsing.yaml_tree import Node
from narrator.text import duration, plain, quoted, shortened
from narrator.wording.aliases import Called, as_written, with_aliases
from narrator.wording.house_roles import with_house_roles
from narrator.wording.language import Language
from narrator.wording.templates import verbatim

KEYS = (
    "game", "players", "roles", "pauses", "discussion", "style", "ambience", "ambience_volume", "rustles", "voice",
    "speed", "language", "rules", "custom_roles", ORDER, "lines", "pronounce", CALLED,
)  # fmt: skip

_MOST_WORDS = 400  # how many words are examined to tell whether some lines are a list of cards

Overrides = Mapping[str, Node]  # values that replace the file's, by key; their paths start from the working folder


def load(setup: str | Path | None, overrides: Overrides) -> RoleSet:
    """Load a role set from a file, from a ready-made set, or from the overrides alone."""
    if setup is not None:
        path = presets.find(setup)
    elif "roles" in overrides:
        return read(Node((), overrides["roles"].where), overrides)
    else:
        path = presets.presets()[_starter(overrides)]
    if path not in presets.presets().values():
        return _from_file(path, overrides)
    data = yaml_tree.to_data(yaml_tree.parse(path.read_text("utf-8"), path.name))
    return read(yaml_tree.from_data(data, path.stem), overrides, path.parent, path.stem)  # so errors give no line


@cache
def ready_made(name: str) -> RoleSet:
    return load(presets.presets()[name], {})


def _from_file(path: Path, overrides: Overrides) -> RoleSet:
    text = read_text(path, yaml_tree.MOST_BYTES)
    try:
        return _from_text(text, path, overrides)
    except InputError as error:
        if error.words is None and "language" not in overrides and (own := languages.named_in(text)):
            raise InputError(*error.reasons, words=own.words) from None  # it failed before `language` was read
        raise


def _from_text(text: str, path: Path, overrides: Overrides) -> RoleSet:
    return read(parse(text, shortened(path)), overrides, path.parent, plain(path.stem))


def parse(text: str, name: str) -> Document:
    """Parse a role set's text for `read`. `name` is the file's name in messages."""
    return role_set_text.parse(text, name, _as_key, _names_a_role)


def _as_key(typed: str) -> str | None:
    """Return the top-level key that these words mean, if any. The usual keys need no game to be imported."""
    return spellings(KEYS).get(spelling(typed)) or spellings(games.get(games.IDS[0]).set_keys).get(spelling(typed))


def _names_a_role(text: str) -> bool:
    words = words_of(text)[:_MOST_WORDS]
    return any(RoleNames(game.roles).mentions(words) for game in games.every()) if words else False


def _starter(overrides: Overrides) -> str:
    """Return the name of the starter set for the game and the players in the overrides."""
    reader = FieldReader()
    game = read_game(reader, overrides.get("game"))
    players = read_players(reader, overrides.get("players"))
    count = len(players) if isinstance(players, tuple) else players
    if (name := presets.starter(game, count)) is None:
        sizes = presets.starters(game)
        why = Message("set.none-of-that-size", count=str(count), fewest=min(sizes), most=max(sizes))
        numbered = (name for name in presets.presets() if name.endswith(f"-{count}"))
        if others := [name for name in numbered if presets.outline(name).game == game.id]:
            why = Message("set.no-starter", count=str(count), name=others[0])
        reader.fault(overrides["players"], why)
    reader.finish()
    return str(name)


def read(
    tree: Node | Document,
    overrides: Overrides,
    folder: Path = Path(),
    title: str = "",
    playable: bool = True,
    answers: Sequence[int] | None = None,
    is_saved: bool = False,
) -> RoleSet:
    """Read and check a role set's tree, and raise InputError with all its faults.

    If `playable` is false the cards need not make a valid game, which suits a deck that is still being chosen.
    `answers` and `is_saved` are passed to `FieldReader`.
    """
    document = tree if isinstance(tree, Document) else Document(tree)
    document = document._replace(above=()) if "roles" in overrides else document
    root, reader = document.root, FieldReader(answers, is_saved)
    chosen, language_folder = overrides.get("language"), Path() if "language" in overrides else folder
    named_language = language = languages.read_language(
        reader, chosen or yaml_tree.part(root, "language"), language_folder
    )
    reader.words = language.words
    if not isinstance(root.value, tuple):
        reader.fault(root, Message("set.not-one"))
        reader.finish()
    named = overrides.get("game") or yaml_tree.part(root, "game")
    game = read_game(reader, named) if named else choose_game(reader, document, overrides, language)
    if reader.can_ask and (cards := yaml_tree.part(root, "roles")):
        confirm_game(reader, cards, game, language)
    keys = (*KEYS, *game.set_keys)
    in_file = reader.fields(_without_unindented(reader, root, keys), "key", keys)
    fields = {**in_file, **overrides}
    folders = {key: Path() if key in overrides else folder for key in KEYS}

    house = read_house_roles(reader, fields.get("custom_roles"), game)
    role_names = RoleNames(house.roles, language)
    style = Style(reader.choice(fields.get("style"), "style", Style) or Style.FULL)
    language = with_house_roles(language.in_style(style), house.roles)
    reader.words = language.words  # from here on, errors can name the house roles
    ranked, order = read_order(reader, fields.get(ORDER), game, house.roles, role_names)
    house = house._replace(roles=ranked)

    deck, typed = _deck(reader, document, fields, game, house, role_names)
    called = read_aliases(reader, fields.get(CALLED), typed, house.roles, role_names)
    sound = read_sound(reader, fields, folders, language)
    language = _with_own_wording(reader, fields, game, house, language, RecordedLines(sound.voice).aliases(called))
    reader.words = language.words
    if deck and playable:
        for message, key, waiver in deck.faults():
            fault = Message("deck.waivable", fault=message, setting=waiver) if waiver else message
            reader.fault(fields.get(key, root), fault)
    names = _players(reader, in_file, overrides, deck)
    pauses = dict(house.pauses)
    calls = game.pause_keys(house.roles)
    expected = {*(deck.pause_keys() if deck else calls), *house.pauses}  # a house role may be unused
    for source in (in_file, overrides):
        pauses |= read_pauses(reader, source.get("pauses"), calls, expected, role_names)
    pacing = Pacing(read_discussion(reader, fields.get("discussion"), game.discussion), style, pauses)
    reader.finish()
    assert deck is not None  # otherwise `finish` would have raised

    for message, key, _ in deck.warnings():
        reader.warn(fields[key], message)
    if order and playable:  # a deck that is still being chosen may yet get the other cards
        deck, order = without_idle_calls(reader, fields[ORDER], game, deck, order)
    data = {key: yaml_tree.to_data(node) for key, node in fields.items() if key not in (CALLED, ORDER)}
    data |= {key: value for key, value in ((CALLED, called), (ORDER, order)) if value}
    data |= {"game": game.id, "players": list(names) or deck.players, "roles": list(deck.cards), "pauses": pauses}
    data |= {"discussion": duration(pacing.discussion)} if "discussion" in fields else {}
    data |= {"language": language.source, "voice": str(sound.voice), "ambience": str(sound.ambience)}
    return RoleSet(
        title or language.words.text("lobby.own-set"),
        game,
        deck,
        names,
        pacing,
        language,
        named_language,
        sound,
        tuple(map(language.words, reader.warnings)),
        data,
        tuple(dict.fromkeys(reader.ignored)),
    )


def _without_unindented(reader: FieldReader, root: Node, keys: tuple[str, ...]) -> Node:
    """Report and remove each role, pause or rule that has lost its indentation, and looks like a misspelled key."""
    pairs, known = reader.pairs(root, the("role-set")), spellings(keys)
    if not (unknown := [key for key, _ in pairs if spelling(str(key.value)) not in known]):
        return root
    inner = spellings(("default", "between", *(role for game in games.every() for role in game.roles)))
    rules = spellings(setting.key for game in games.every() for setting in game.settings)
    strays = [key for key in unknown if spelling(str(key.value)) in inner | rules]
    for key in strays:
        typed = str(key.value)
        reader.fault(key, Message("set.stray-rule" if spelling(typed) in rules else "set.stray", typed=quoted(typed)))
    return Node(tuple(pair for pair in pairs if not any(pair[0] is key for key in strays)), root.where)


def _deck(
    reader: FieldReader,
    document: Document,
    fields: Overrides,
    game: Game[Any],
    house: HouseRoles[Any],
    names: RoleNames,
) -> tuple[Deck | None, Sequence[TypedName]]:
    """Return the deck, and the names that its cards were given.

    The deck is None if any card cannot be read, since checks on part of a deck would mislead.
    """
    rules = reader.rules(fields.get("rules"), game.title, game.settings)
    extras = {key: value for key in game.set_keys if (value := _extra(reader, fields.get(key), game, key, names))}
    if "roles" not in fields:
        reader.fault(document.root, Message("set.no-roles"))
        return None, ()
    faults_before = len(reader.faults)
    listed = read_card_list(reader, fields["roles"], names, "players" in fields, document.above, games.IDS)
    if len(reader.faults) > faults_before:
        return None, ()
    deck = game.deck(listed.cards, rules, house.roles, extras)
    stated_totals.check(reader, listed.statements, game, deck)
    return deck, listed.typed


def _extra(
    reader: FieldReader, node: Node | None, game: Game[Any], key: str, names: RoleNames
) -> str | tuple[str, ...] | None:
    """Read a key that only one game has, such as `center_wolf`. Its value is a role or a list of choices."""
    if key not in game.set_lists or node is None:
        return read_role(reader, node, names)
    what, choices = game.set_lists[key]
    if not (items := reader.items(node, key)) and not isinstance(node.value, tuple):
        reader.fault(node, Message("set.empty-list", key=key, choices=list(choices)))
    chosen = {reader.choice(item, what, choices) for item in items}
    return tuple(choice for choice in choices if choice in chosen)


def _players(reader: FieldReader, in_file: Overrides, overrides: Overrides, deck: Deck | None) -> tuple[str, ...]:
    """Return the players' names, or an empty tuple if they are only counted. Check that they fit the deck."""
    names: tuple[str, ...] = ()
    for source in (overrides, in_file):
        players = read_players(reader, source.get("players"), deck.players if deck else None)
        # A flag's names replace the file's, and a flag's cards replace the file's count.
        if players is None or names or (source is in_file and isinstance(players, int) and "roles" in overrides):
            continue
        names = players if isinstance(players, tuple) else ()
        count = len(players) if isinstance(players, tuple) else players
        if deck and count == 1 and names and " " in names[0]:
            reader.fault(source["players"], Message("set.one-name", typed=quoted(names[0])))
        elif deck and count != deck.players:
            wanted, spare = count + len(deck.cards) - deck.players, deck.players - count
            advice = deck.one_too_many() if spare == 1 else None
            advice = advice or Message("set.take-out" if spare > 0 else "set.put-in", count=abs(spare))
            misfit = Message("set.misfit", players=count, wanted=wanted, cards=len(deck.cards), advice=advice)
            reader.fault(source["players"], misfit)
    return names


def _with_own_wording(
    reader: FieldReader, fields: Overrides, game: Game[Any], house: HouseRoles[Any], language: Language, called: Called
) -> Language:
    """Add the set's aliases, own lines and respellings to its language."""
    lines = {f"{game.line_prefix}{role}.wake": verbatim(text) for role, text in house.says.items()}
    lines |= languages.read_lines(reader, fields.get("lines"), {game.id: house.roles})
    pronounce = languages.read_mapping(reader, fields.get("pronounce"), "pronounce")
    language = with_aliases(language, as_written(called, language, lines.values())).with_lines(lines)
    return replace(language, pronounce={**language.pronounce, **pronounce}) if pronounce else language
