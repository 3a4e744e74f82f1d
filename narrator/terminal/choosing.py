"""Putting a role set together by asking."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from narrator.errors import InputError
from narrator.files import presets, role_sets
from narrator.files.role_set import RoleSet
from narrator.games.base import Game
from narrator.reading import document, people
from narrator.reading.reader import Reader, spelling, spellings
from narrator.terminal import prompts, reports
from narrator.wording import built_in

_WHERE = "your answer"


def amended(settings: Mapping[str, object], **changes: object) -> RoleSet:
    return role_sets.read(document.from_data({**settings, **changes}, _WHERE), {}, title="custom set")


def explained(role_set: RoleSet) -> str:
    roles, words = role_set.deck.all_roles, role_set.words
    counts = Counter(role_set.deck.cards).items()
    return reports.grid([(f"{count} {words(roles[role].name)}", words(roles[role].summary)) for role, count in counts])


def ask_for_set(game: Game[Any], any_deck: bool = False, explain: bool = False) -> RoleSet:
    most = people.MOST_PLAYERS if any_deck else game.most_players
    words = built_in.language(built_in.ENGLISH).words

    def read(typed: str) -> int | tuple[str, ...]:
        reader = Reader()
        players = people.read_players(reader, document.from_data(typed, _WHERE))
        reader.finish()
        if players is None or not 3 <= (players if isinstance(players, int) else len(players)) <= most:
            raise InputError(f"give a number from 3 to {most}, or that many names with commas between them")
        return players

    players = prompts.until_valid("Who is playing? Give names clockwise, with commas, or a number:", read)
    count = players if isinstance(players, int) else len(players)
    settings: dict[str, object] = {"game": game.id, "players": players} | (
        {"rules": {"any_deck": True}} if any_deck else {}
    )
    starter = presets.starter(game, count)
    if starter:
        offer = role_sets.load(starter, {})
        prompts.tell(f"\nA set for {count}:\n{explained(offer) if explain else '  ' + words(offer.deck.counted())}\n")

    def cards(typed: str) -> RoleSet:
        if typed == "?" or not (typed or starter):
            raise InputError(*(f"{words(role.name)}: {words(role.summary)}" for role in game.roles.values()))
        name = starter if starter and typed.lower() in ("", "y", "yes") else typed
        name = name.strip("'\"")  # as a file has them when it is dragged in
        if spelling(name) in spellings(presets.presets()) or name.endswith((".yaml", ".yml", ".txt")):
            return amended(role_sets.load(name, {}).source, game=game.id, players=players)
        return amended(settings, roles=typed)

    wanted = count + game.spare_cards
    how = f"{wanted} cards, as in `2 werewolves, seer, ...`; another set's name; or ? for every role"
    return prompts.until_valid(f"{'Press Enter for this set, or type' if starter else 'Type'} {how}:", cards)
