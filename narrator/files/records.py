"""Judging a record of either game."""

from narrator.errors import RuleError
from narrator.files import one_night_records, village_records
from narrator.files.role_set import ONE_NIGHT, VILLAGE
from narrator.files.rules import read_game
from narrator.files.seats import FORMAT, check_format, located
from narrator.games.one_night import referee
from narrator.games.one_night.referee import Verdict
from narrator.games.village import record as village_record
from narrator.games.village.game import Game
from narrator.reading.document import Node
from narrator.reading.reader import Reader, spelling

Outcome = Verdict | Game


def part(root: Node, key: str) -> Node | None:
    """One top-level entry of a record, without reading the rest."""
    pairs = root.value if isinstance(root.value, tuple) else ()
    return next((value for name, value in pairs if spelling(str(name.value)) == key and value.value is not None), None)


def judge(root: Node) -> Outcome:
    reader = Reader()
    if not isinstance(root.value, tuple) or (part(root, "roles") and not part(root, "votes")):
        reader.fault(root, "this is not the record of a game: run `narrator judge` with no file, and it will ask")
        reader.finish()
    check_format(reader, part(root, "format"))
    game = VILLAGE if part(root, "days") and not part(root, "game") else read_game(reader, part(root, "game"))
    try:
        if game == VILLAGE:
            return village_records.read(reader, root, reader.fields(root, "key", village_records.KEYS))
        return referee.judge(one_night_records.read(reader, root, reader.fields(root, "key", one_night_records.KEYS)))
    except RuleError as error:
        raise located(error, root) from None


def as_json(outcome: Outcome) -> dict[str, object]:
    return outcome.as_json() if isinstance(outcome, Verdict) else village_record.as_json(outcome)


def as_data(outcome: Outcome, custom_roles: object = None) -> dict[str, object]:
    """The record that `judge` reads back as this outcome."""
    if isinstance(outcome, Verdict):
        return {"format": FORMAT, "game": ONE_NIGHT, **one_night_records.as_data(outcome.record, custom_roles)}
    return {"format": FORMAT, "game": VILLAGE, **village_record.as_data(outcome)}
