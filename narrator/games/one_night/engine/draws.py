"""The instructions that are drawn before a night. They are public, and depend only on the deck and a seed."""

import random
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from narrator.engine.roles import Rules
from narrator.games.one_night.boxes import GATHERINGS
from narrator.games.one_night.model.role import Draw, Option, Role, Roles
from narrator.games.one_night.model.steps import DIRECTIONS
from narrator.text import fold

Drawn = Mapping[str, Option]  # the option that came up, by the key of its draw


def draws_for(roles: Roles, cards: Collection[str], rules: Rules) -> dict[str, Draw]:
    """Return the draws that these cards need, by key."""
    present = [role for role in roles.values() if role.id in cards]
    found = [draw for role in present for draw in role.draws]
    found += [draw for role, when, _ in GATHERINGS for draw in role.draws if any(map(when, present))]
    return {draw.key: draw for draw in found if not draw.rule or rules[draw.rule]}


def options_for(draw: Draw, roles: Roles, cards: Collection[str], players: int) -> list[Option]:
    """List the options that suit this deck and number of players, without their seats."""
    packs = {roles[card].team.id for card in cards if roles[card].creature}
    return [o for o in draw.options if players in o.players and (o.joins is None or o.joins.id in packs)]


def with_seats(options: Collection[Option], players: int) -> list[Option]:
    """List the options, repeating each one that applies to a seat once for every seat."""
    return [o._replace(seat=seat) for o in options for seat in (range(1, players + 1) if o.seated else [0])]


def unspoken(draw: Draw, has_line: Callable[[str], bool]) -> set[str]:
    """Return the keys of the lines of a draw's spare options that a voice lacks, if it speaks the draw at all."""
    spare = {draw.line(option) for option in draw.options if option.spare}
    return {key for key in spare if not has_line(key)} if has_line(draw.line(draw.options[0])) else set()


def make_draws(draws: Iterable[Draw], seed: int, players: int, asking: bool = True) -> Drawn:
    """Pick one option of each draw. If `asking` is false, avoid the options that ask a question.

    Each draw has its own random generator, so avoiding a question in one draw does not change the others.
    """
    drawn = {}
    for key, options, one_in, _ in draws:
        chance = random.Random(f"{seed} {key}")
        if chance.randrange(one_in):
            continue
        option = chance.choice(options)
        if option.answers and not asking:
            option = chance.choice([other for other in options if not other.answers])
        drawn[key] = chance.choice(with_seats([option], players))
    return drawn


def with_instructions(role: Role, drawn: Drawn) -> Role:
    """Return the role with its drawn instructions filled in."""
    if role.pack_draw and (option := drawn.get(role.pack_draw.key)):
        role = replace(role, pack_steps=option.steps)
    if role.draw and (option := drawn.get(role.draw.key)):
        given = {"watches": option.watches, "answers": option.answers, "joins": option.joins, "reach": option.reach}
        role = replace(role, steps=option.steps, **given)  # type: ignore[arg-type]
    return role


def all_with_instructions(roles: Roles, drawn: Drawn) -> Roles:
    return {key: with_instructions(role, drawn) for key, role in roles.items()} if drawn else roles


def option_data(option: Option) -> object:
    """Return an option in the form in which a record stores it."""
    if option.reach:
        return dict(zip(DIRECTIONS, option.reach, strict=True))
    if option.seated:
        return {option.id: option.seat}
    return int(option.id) if option.id.isdigit() else option.id


def as_data(drawn: Drawn) -> dict[str, object]:
    return {key: option_data(option) for key, option in drawn.items()}


def find_option(data: object, options: Collection[Option]) -> Option | None:
    """Find the option that `option_data` writes as `data`, allowing for other spellings."""

    def plain(value: object) -> object:
        if isinstance(value, Mapping):
            return {plain(key): plain(part) for key, part in value.items() if str(part) != "0"}
        return fold(str(value)).replace("centre", "center").replace("neighbour", "neighbor")

    return next((option for option in options if plain(option_data(option)) == plain(data)), None)
