"""A Village game told in words: what everyone saw, or once it is over, the whole truth."""

from collections import Counter
from collections.abc import Iterator

from narrator.games.village.game import Day, Game, Phase, Picks
from narrator.games.village.roles import INCOMPETENT, ROLES, VILLAGE, WEREWOLF
from narrator.text import counted, listed


def _ballot(votes: Picks) -> str:
    def voters(target: str | None) -> str:
        return ", ".join(voter for voter, choice in votes.items() if choice == target)

    tally = Counter(votes.values())
    parts = [f"{count} for {target} ({voters(target)})" for target, count in tally.most_common() if target]
    return "; ".join(parts + ([f"{counted(tally[None], 'skip')} ({voters(None)})"] if tally[None] else []))


def _daytime(game: Game, number: int, day: Day) -> Iterator[str]:
    yield f"Day {number} votes: {_ballot(day.votes)}."
    if day.runoff is not None:
        yield f"Runoff: {_ballot(day.runoff)}."
    if game.phase is not Phase.RUNOFF or number < len(game.days):
        yield f"{day.executed or 'Nobody'} is executed."


def public_story(game: Game) -> list[str]:
    lines: list[str] = []
    for number, day in enumerate(game.days, 1):
        lines += _daytime(game, number, day)
        if day.night is not None:
            lines.append(f"{day.killed or 'Nobody'} died in the night.")
    return lines


def _deeds(game: Game, picks: Picks) -> Iterator[str]:
    for player, target in picks.items():
        role = ROLES[game.dealt[player]]
        if target is None:
            continue
        if role.task == "divine":
            wolf = game.dealt[target] == WEREWOLF
            result = "finds a Werewolf" if wolf and role.id != INCOMPETENT else f"is {'wrongly ' * wolf}told village"
            yield f"{player}, the {role.name}, divines {target} and {result}."
        else:
            yield f"{player}, the {role.name}, {'guards' if role.task == 'guard' else 'chooses'} {target}."


def whole_story(game: Game) -> list[str]:
    lines = [f"First night: {deed}" for deed in _deeds(game, game.first_night)]
    for number, day in enumerate(game.days, 1):
        lines += _daytime(game, number, day)
        if day.night is not None:
            saved = f"{day.attacked} is attacked, and saved by the guard." if day.attacked else "Nobody is attacked."
            deeds = [*_deeds(game, day.night), f"{day.killed} is killed." if day.killed else saved]
            lines.append(f"Night {number}: {' '.join(deeds)}")
    return lines


def result(game: Game) -> str:
    if game.winner is None:
        return f"The game goes on, with {listed(game.living)} alive."
    if game.winner == VILLAGE:
        return f"No Werewolf is left, so the village wins: {listed(game.winners)}."
    return f"The Werewolves are as many as the rest, so the werewolves win: {listed(game.winners)}."


def fate(game: Game, player: str) -> str:
    for number, day in enumerate(game.days, 1):
        if player in (day.executed, day.killed):
            return f"executed on day {number}" if player == day.executed else f"killed in night {number}"
    return "alive"
