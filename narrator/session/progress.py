"""How far an unfinished Village game at the table has got: the `pending` part of its record."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from narrator.errors import InputError, RuleError
from narrator.files import records, role_sets, saved_games
from narrator.files.role_set import RoleSet
from narrator.files.seats import Seats, located
from narrator.files.village_records import read_picks
from narrator.games.village.game import Game, Phase
from narrator.games.village.record import picks_data, reopened, tied_votes
from narrator.games.village.roles import ORDINALS, ROLES
from narrator.games.village.script import Mode
from narrator.reading.reader import Reader

_KEYS = ("night", "step", "done", "cards", "left", "numbers", "tied_votes", "picks")


class Step(StrEnum):
    CARDS = "cards"  # real cards are being keyed in
    DEAL = "deal"
    PLAY = "play"  # the game's own phase says the rest


@dataclass
class Progress:
    name: str  # of the saved game
    game: Game
    night: Mode
    step: Step
    done: list[str] = field(default_factory=list)  # the players or calls that have had their turn in this step
    cards: dict[str, str] = field(default_factory=dict)
    left: float | None = None  # of today's discussion, once it has begun

    def pending(self) -> dict[str, object] | None:
        game = self.game
        if game.phase is Phase.OVER:
            return None
        values = (self.night.value, self.step.value, self.done, self.cards, self.left, dict(game.numbers))
        pending = zip(_KEYS, (*values, picks_data(tied_votes(game)), picks_data(game.picks)), strict=True)
        return {key: value for key, value in pending if value or value == 0}


def resume(entry: saved_games.Entry, overrides: role_sets.Overrides) -> tuple[RoleSet, Progress]:
    if entry.damage:
        raise InputError(entry.damage)
    setup, pending = records.part(entry.root, "setup"), records.part(entry.root, "pending")
    if not isinstance(game := entry.outcome, Game) or setup is None or pending is None:
        raise InputError(f"{entry.path} is not an unfinished Village game: `narrator history` lists those")
    role_set = role_sets.read(setup, overrides, title="saved game")

    reader = Reader()
    seats, fields = Seats(reader, game.players), reader.fields(pending, "key", _KEYS)
    numbers = seats.each(fields.get("numbers"), "numbers").items()
    game = replace(game, numbers={p: int(reader.number(n, "the number", 1, len(ORDINALS)) or 0) for p, n in numbers})
    tied, picks = (read_picks(seats, fields.get(key), key) for key in ("tied_votes", "picks"))
    progress = Progress(
        entry.path.stem,
        game,
        Mode(reader.choice(fields.get("night"), "night", (Mode.ROUND, Mode.CALLS)) or Mode.ROUND),
        Step(reader.choice(fields.get("step"), "step", Step) or Step.PLAY),
        [str(item.value) for item in reader.items(fields.get("done"), "done")],
        {p: reader.choice(card, "role", ROLES) or "" for p, card in seats.each(fields.get("cards"), "cards").items()},
        reader.time(fields.get("left"), "the time left", float("inf")),
    )
    reader.finish()
    try:
        progress.game = reopened(game, tied, picks)
    except RuleError as error:
        raise located(error, pending) from None
    return role_set, progress


def latest() -> saved_games.Entry:
    """The unfinished game that was saved last. One that is damaged is not passed over in silence."""
    for entry in saved_games.newest_first():
        if records.part(entry.root, "pending") or (entry.damage and b"pending:" in _bytes(entry)):
            return entry
    raise InputError("there is no unfinished game to resume: start one with `narrator play village-7`")


def _bytes(entry: saved_games.Entry) -> bytes:
    try:
        return entry.path.read_bytes()
    except OSError:
        return b""
