"""A Village game as its record, and back again by replaying it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace

from narrator.errors import RuleError
from narrator.games.village.game import Close, Day, Game, Phase, Pick, Picks, act, begin, whites_for
from narrator.games.village.roles import TELLER, Rules, face
from narrator.games.village.view import learned
from narrator.text import listed

SKIP = "skip"


@contextmanager
def _during(when: str, *about: str | int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{when}: {error}", about=(*about, *error.about)) from None


def _picked(game: Game, picks: Picks) -> Game:
    for player, target in picks.items():
        try:
            game = act(game, Pick(player, target))
        except RuleError as error:
            raise RuleError(*error.faults, about=(player,)) from None
    return game


def _played(game: Game, picks: Picks) -> Game:
    if game.phase is Phase.OVER:
        raise RuleError(f"the {game.winner} had already won: take this out, or correct an earlier day")
    return act(_picked(game, picks), Close())


def replay(
    players: Sequence[str], dealt: Mapping[str, str], rules: Rules, first_night: Picks | None, days: Sequence[Day]
) -> Game:
    """Raises RuleError, naming the day and the player, for a game that cannot have been played."""
    game = begin(players, dealt, rules)
    if faults := game.deck.unplayable():
        raise RuleError(*faults, about=("dealt",))
    if first_night is not None or days:
        with _during("the first night", "first_night"):
            game = _first_night(game, first_night or {})
    for index, day in enumerate(days):
        with _during(f"day {index + 1}", "days", index, "votes"):
            game = _played(game, day.votes)
        with _during(f"day {index + 1}", "days", index, "runoff"):
            if game.phase is Phase.RUNOFF:
                if day.runoff is None:
                    raise RuleError(
                        f"{listed(game.tied)} are tied, and the runoff is missing: add `runoff` with its votes"
                    )
                game = _played(game, day.runoff)
            elif day.runoff:
                raise RuleError("there was no tie, so there was no runoff: take it out, or correct the votes")
        had_night = day.night is not None or index < len(days) - 1
        if day.night or (had_night and game.phase is not Phase.OVER):
            with _during(f"the night of day {index + 1}", "days", index, "night"):
                game = _played(game, day.night or {})
    return game


def _first_night(game: Game, picks: Picks) -> Game:
    for player, target in picks.items():
        if target is None:
            continue
        if not game.rules.first_day_divination:
            raise RuleError(f"{player} divines, but first_day_divination is off: turn it on", about=(player,))
        if face(game.dealt[player]) != TELLER:
            raise RuleError(f"{player} is no fortune teller, and nobody else acts before day one", about=(player,))
        if game.rules.random_white and target not in whites_for(game, player):
            raise RuleError(
                f"random_white names another player who reads as village, so not {target} to {player}", about=(player,)
            )
    return _played(game, picks) if game.phase is Phase.FIRST_NIGHT else replace(game, first_night=picks)


def tied_votes(game: Game) -> Picks:
    """The ballot that the record leaves out while its runoff is being held."""
    return game.days[-1].votes if game.phase is Phase.RUNOFF else {}


def reopened(game: Game, tied: Picks | None, picks: Picks | None) -> Game:
    """A replayed game, with the unfinished phase that was saved beside its record."""
    return _picked(_played(game, tied) if tied else game, picks or {})


def picks_data(picks: Picks) -> dict[str, str]:
    return {player: target or SKIP for player, target in picks.items()}


def as_data(game: Game) -> dict[str, object]:
    """The record of what is settled. A tied vote waits for its runoff."""
    data: dict[str, object] = {"players": list(game.players), "dealt": dict(game.dealt), "rules": asdict(game.rules)}
    if game.phase is not Phase.FIRST_NIGHT and game.rules.first_day_divination:
        data["first_night"] = picks_data(game.first_night)
    days = game.days[:-1] if game.phase is Phase.RUNOFF else game.days
    parts = ({"votes": day.votes, "runoff": day.runoff, "night": day.night} for day in days)
    return data | {
        "days": [{key: picks_data(picks) for key, picks in day.items() if picks is not None} for day in parts]
    }


def as_json(game: Game) -> dict[str, object]:
    findings = {player: [asdict(finding) for finding in learned(game, player)] for player in game.players}
    results = {player: found for player, found in findings.items() if found}
    return {"dead": game.dead, "winner": game.winner, "winners": game.winners, "learned": results}
