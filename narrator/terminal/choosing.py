"""Putting a role set together by asking."""

from collections import Counter
from collections.abc import Mapping

from narrator.errors import InputError
from narrator.files import people, presets, role_sets
from narrator.files.role_set import VILLAGE, RoleSet
from narrator.games.one_night import deck as one_night
from narrator.games.one_night.roles import ROLES
from narrator.games.village import roles as village
from narrator.reading import document
from narrator.reading.reader import Reader, spelling, spellings
from narrator.terminal import prompts, reports

_WHERE = "your answer"


def amended(settings: Mapping[str, object], **changes: object) -> RoleSet:
    return role_sets.read(document.from_data({**settings, **changes}, _WHERE), {}, title="custom set")


def explained(role_set: RoleSet) -> str:
    roles = role_set.deck.roles if isinstance(role_set.deck, one_night.OneNightDeck) else village.ROLES
    return reports.grid([(f"{n} {roles[r].name}", roles[r].summary) for r, n in Counter(role_set.deck.cards).items()])


def ask_for_set(game: str, any_deck: bool = False, explain: bool = False) -> RoleSet:
    most = village.MOST_PLAYERS if game == VILLAGE else people.MOST_PLAYERS if any_deck else one_night.MOST_PLAYERS

    def read(typed: str) -> int | tuple[str, ...]:
        reader = Reader()
        players = people.read_players(reader, document.from_data(typed, _WHERE))
        reader.finish()
        if players is None or not 3 <= (players if isinstance(players, int) else len(players)) <= most:
            raise InputError(f"give a number from 3 to {most}, or that many names with commas between them")
        return players

    players = prompts.until_valid("Who is playing? Give names clockwise, with commas, or a number:", read)
    count = players if isinstance(players, int) else len(players)
    settings: dict[str, object] = {"game": game, "players": players} | (
        {"rules": {"any_deck": True}} if any_deck else {}
    )
    starter = presets.starter(game, count)
    if starter:
        offer = role_sets.load(starter, {})
        prompts.tell(f"\nA set for {count}:\n{explained(offer) if explain else '  ' + offer.deck.layout()[0][1]}\n")

    def cards(typed: str) -> RoleSet:
        if typed == "?" or not (typed or starter):
            known = village.ROLES if game == VILLAGE else ROLES
            raise InputError(*(f"{role.name}: {role.summary}" for role in known.values()))
        name = starter if starter and typed.lower() in ("", "y", "yes") else typed
        if spelling(name) in spellings(presets.presets()) or name.endswith((".yaml", ".yml")):
            return amended(role_sets.load(name, {}).source, game=game, players=players)
        return amended(settings, roles=typed)

    wanted = count if game == VILLAGE else count + 3
    how = f"{wanted} cards, as in `2 werewolves, seer, ...`; another set's name; or ? for every role"
    return prompts.until_valid(f"{'Press Enter for this set, or type' if starter else 'Type'} {how}:", cards)
