"""The parts of Village's screens. Those that are private are built from one player's view alone."""

from collections.abc import Mapping, Sequence

from narrator.table import screen
from narrator.table.screen import ALERT, BLANK, BOLD, DIM, MARKED, Row
from narrator.text import listed
from narrator.village import story
from narrator.village.game import Game
from narrator.village.roles import ROLES
from narrator.village.view import View

SEAT_KEYS = "1234567890abcdefghij"  # one key each, and none that is a control


def seat_for(key: str, players: Sequence[str]) -> str | None:
    return dict(zip(SEAT_KEYS, players, strict=False)).get(key)


def seat_list(
    players: Sequence[str], among: Sequence[str], marked: str | None = None, notes: Mapping[str, str] | None = None,
    lines: int = 7,
) -> list[Row]:  # fmt: skip
    items = [
        (
            f"{'>' if player == marked else ' '} [{key}] {player}{(notes or {}).get(player, '')} ",
            MARKED * (player == marked),
        )
        for key, player in zip(SEAT_KEYS, players, strict=False)
        if player in among
    ]
    return screen.columns(items, lines)


def roll(game: Game) -> list[Row]:
    """Who is in the game, as everyone knows it."""
    living = ", ".join(f"{game.players.index(player) + 1} {player}" for player in game.living)
    return [screen.labelled("Alive", living), *([screen.labelled("Dead", ", ".join(game.dead))] if game.dead else [])]


def card(view: View, called: bool) -> list[Row]:
    title = screen.headline(f"{view.player}, you are the {ROLES[view.role].name}")
    return [BLANK, title, BLANK, *(screen.headline(line, "") for line in view.knowledge(called))]


def choosing(view: View, game: Game, marked: str | None) -> list[Row]:
    """Laid out alike for every role."""
    known = " ".join((*view.knowledge()[2:], *view.pack_news))
    others = [player for player in game.living if player != view.player]
    return [
        screen.text(f"{view.player}, you are the {ROLES[view.role].name}. {view.prompt}", BOLD),
        screen.text(known, DIM, height=3),
        BLANK,
        *seat_list(game.players, others, marked),
    ]


def answer(view: View | None) -> list[Row]:
    chosen = f"You chose {view.pick}." if view and view.pick else ""
    found = (view and view.tonight) or "Nothing to learn tonight."
    return [BLANK, screen.headline(chosen, ""), BLANK, screen.headline(str(found))]


def called(view: View | None, game: Game, refusal: str) -> list[Row]:
    """For a role that is called aloud. If nobody alive holds it, there is no view, and the screen looks the same."""
    past = " ".join(map(str, view.learned)) if view else ""
    seats = seat_list(game.players, game.living, view.pick if view else None)
    return [screen.text(past, DIM, height=2), *seats, BLANK, screen.headline(str((view and view.tonight) or refusal))]


def ballot(game: Game, voter: str | None) -> list[Row]:
    notes = {player: f" → {target or 'skip'}" for player, target in game.picks.items()}
    ask = f"Whom did {voter} point at?" if voter else "Is this right?"
    tied = f"  The runoff is between {listed(game.tied)}." if game.tied else ""
    return [screen.text(ask + tied, BOLD, height=2), *seat_list(game.players, game.living, voter, notes, lines=10)]


def ending(game: Game) -> list[Row]:
    roles = [(f"  {p}: {ROLES[game.dealt[p]].name}", BOLD if p in game.winners else DIM) for p in game.players]
    return [screen.text(story.result(game), ALERT), BLANK, *screen.columns(roles, 12)]
