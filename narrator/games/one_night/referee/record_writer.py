"""Converting a record to the plain data that `formats/record_reader.py` reads."""

from narrator.games.one_night.boxes.teams import RECRUITS
from narrator.games.one_night.engine import draws
from narrator.games.one_night.model.effects import ARTIFACT, LOOK, PEEK
from narrator.games.one_night.referee.record import Account, Record

UNSAID = "?"  # stands in `saw` for a face that the player does not name


def record_data(record: Record) -> dict[str, object]:
    data: dict[str, object] = {
        "players": list(record.players),
        "deck": list(record.deck),
        **{role.extra.key: record.extra for role in record.roles.values() if role.extra},
        "dealt": dict(record.dealt),
        "center": list(record.center),
        "drawn": draws.as_data(record.drawn),
        "answers": dict(record.answers),
        "night": {player: _account_data(account) for player, account in record.night.items()},
        "untold": list(record.untold),
        "revealed": {
            player: " as ".join(filter(None, (card.face, card.via, card.became)))
            for player, card in record.revealed.items()
        },
        "artifacts": dict(record.artifacts),
        "votes": dict(record.votes),
        "rules": dict(record.rules),
    }
    stated = {"marks": record.marks and dict(record.marks), RECRUITS: record.recruits and list(record.recruits)}
    data = {key: value for key, value in data.items() if value}
    # An empty one is a statement too.
    return data | {key: value or [] for key, value in stated.items() if value is not None}


def _account_data(account: Account) -> dict[str, object]:
    data: dict[str, object] = {"was": account.was} if account.was else {}
    for verb, places in account.did.items():
        if verb == ARTIFACT.verb:
            data[verb] = {places[0]: places[1]}
        else:
            data[verb] = list(places) if verb == LOOK.verb or len(places) > 1 else places[0]
    saw = account.saw
    if saw and saw[-1] is None and not {LOOK.verb, PEEK.verb} & set(account.did):
        saw = saw[:-1]  # drop a placeholder that matches no look in the account
    if saw:
        data["saw"] = [face or UNSAID for face in saw]
    return data
