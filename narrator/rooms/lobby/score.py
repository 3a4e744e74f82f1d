"""Tonight's score: who won each of a room's games."""

from dataclasses import dataclass

from narrator.engine.flow import Data
from narrator.session.session import Session
from narrator.userdata import saved_games, scores
from narrator.userdata.history import Summary


@dataclass(frozen=True)
class Scorecard:
    games: tuple[Summary, ...] = ()

    def with_game(self, session: Session) -> "Scorecard":
        """Return the score with this game's current result in place of any earlier one, and only tonight's games."""
        games = [game for game in self.games if game.name != session.name]
        if (outcome := session.result) and outcome.winners is not None:
            played = saved_games.begun(session.name)
            games.append(Summary(session.name, played, outcome.game, outcome.players, outcome.winners))
        return Scorecard(tuple(filter(scores.is_tonight, games)))

    def view(self) -> list[Data]:
        tonight = [game for game in self.games if scores.is_tonight(game)]
        return [score._asdict() for score in scores.by_player(tonight, with_seats=True)]

    def as_data(self) -> list[Data]:
        keys = ("name", "played", "game", "players", "winners")
        return [{key: getattr(game, key) for key in keys} for game in self.games]

    @classmethod
    def from_data(cls, data: list[Data]) -> "Scorecard":
        return cls(tuple(Summary(**game) for game in data))
