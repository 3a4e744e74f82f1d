"""The parts of Village's screens. Those that are private are built from one player's view alone."""

from collections.abc import Iterable, Mapping, Sequence

from narrator.games.village.game import Game
from narrator.games.village.roles import ROLES
from narrator.games.village.view import View
from narrator.terminal import screen
from narrator.terminal.screen import ALERT, BLANK, BOLD, DIM, MARKED, Row
from narrator.text import listed

SEAT_KEYS = "1234567890abcdefghij"  # one key each, and none that is a control


def seat_for(key: str, players: Sequence[str]) -> str | None:
    return dict(zip(SEAT_KEYS, players, strict=False)).get(key)


def seat_list(
    players: Sequence[str], labels: Mapping[str, str], marked: str | None = None, lines: int = 7
) -> list[Row]:
    """Those players who have a label, each under their own key."""
    items = [
        (f"{'>' if player == marked else ' '} [{key}] {labels[player]}", MARKED * (player == marked))
        for key, player in zip(SEAT_KEYS, players, strict=False)
        if player in labels
    ]
    return screen.columns(items, lines)


def by_name(players: Iterable[str]) -> dict[str, str]:
    return {player: player for player in players}


def roll(game: Game) -> list[Row]:
    """Who is in the game, as everyone knows it."""
    living = screen.seated(game.players, game.living)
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
        *seat_list(game.players, by_name(others), marked),
    ]


def answer(view: View | None) -> list[Row]:
    missed = "Time ran out before you chose." if view and view.task else ""
    chosen = f"You chose {view.pick}." if view and view.pick else missed
    found = (view and view.tonight) or "Nothing to learn tonight."
    return [BLANK, screen.headline(chosen, ""), BLANK, screen.headline(str(found))]


def called(task: str, view: View | None, game: Game, refusal: str) -> list[Row]:
    """For a role that is called aloud. If nobody alive holds it, there is no view, and the screen looks the same."""
    past = " ".join(map(str, view.learned)) if view else ""
    how = "The first key counts." if task == "divine" else "The last key counts."
    return [
        screen.text(f"Press the key of the player to {task}. {how}"),
        screen.text(past, DIM, height=2),
        *seat_list(game.players, by_name(game.living), view.pick if view else None),
        BLANK,
        screen.headline(str((view and view.tonight) or refusal)),
    ]


def ballot(game: Game, voter: str | None) -> list[Row]:
    def entry(player: str) -> str:
        if player not in game.picks:
            return player
        target = game.picks[player]
        vote = f"[{SEAT_KEYS[game.players.index(target)]}] {target}" if target else "skip"
        return f"{screen.shortened(player, 12)} → {vote}"

    ask = f"Whom did {voter} point at?" if voter else "Is this right?"
    tied = f"  The runoff is between {listed(game.tied)}." if game.tied else ""
    entries = {player: entry(player) for player in game.living}
    return [screen.text(ask + tied, BOLD, height=2), *seat_list(game.players, entries, voter, lines=12)]


def ending(game: Game) -> list[Row]:
    roles = [
        (
            f"  {screen.shortened(p, 10 if len(game.players) > 12 else 40)}: {ROLES[game.dealt[p]].name}",
            BOLD if p in game.winners else DIM,
        )
        for p in game.players
    ]
    return [screen.text(f"Won by the {game.winner}, shown in bold.", ALERT), BLANK, *screen.columns(roles, 12)]
