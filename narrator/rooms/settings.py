"""A room's settings: those keys of a role set that are safe to take from a browser, checked by the same reader."""

from collections import Counter
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from http import HTTPStatus

from narrator.errors import InputError
from narrator.files import languages, presets, role_sets
from narrator.files.role_set import BEDS, GAMES, NO_AMBIENCE, ONE_NIGHT, VILLAGE, RoleSet
from narrator.games.one_night.roles import ROLES
from narrator.games.village.roles import ROLES as VILLAGE_ROLES
from narrator.games.village.roles import VillageDeck
from narrator.games.village.script import night_time
from narrator.reading import document
from narrator.rooms.limits import MOST_SEATS, Data, Message, RefusedError
from narrator.text import duration

_WHERE = "settings"
_KEPT = ("style", "ambience", "language")  # from one preset to the next


def _choices() -> dict[str, list[str]]:
    """Nothing else is let through for these keys, since a role set could name a file with them."""
    return {"style": ["full", "brief"], "ambience": [*BEDS, NO_AMBIENCE], "language": languages.codes()}


@cache
def _preset(name: str) -> RoleSet:
    return role_sets.load(presets.presets()[name], {})


def _bad(message: str) -> RefusedError:
    return RefusedError(message, HTTPStatus.BAD_REQUEST)


def _read(data: Message) -> RoleSet:
    try:
        return role_sets.read(document.from_data(data, _WHERE), {}, title="room")
    except InputError as error:
        faults = (fault.removeprefix(f"{_WHERE}: ").partition(", or play it anyway")[0] for fault in error.faults)
        raise InputError(*(f"{fault[0].upper()}{fault[1:]}." for fault in faults)) from error


@dataclass(frozen=True)
class Settings:
    """Every value is valid. The cards may not make a game yet, since they are chosen one tap at a time."""

    data: Data

    @classmethod
    def of_preset(cls, name: str, kept: Message | None = None) -> "Settings":
        if name not in presets.presets():
            raise _bad("There is no such ready-made set.")
        preset = _preset(name)
        usual = {key: choices[0] for key, choices in _choices().items()} | {"language": languages.ENGLISH}
        cards = {"game": preset.game, "roles": dict(Counter(preset.deck.cards)), "rules": asdict(preset.deck.rules)}
        times = {"discussion": duration(preset.pacing.discussion), "pauses": {}}
        return cls({**usual, **{key: kept[key] for key in _KEPT if kept}, **cards, **times})

    @property
    def game(self) -> str:
        return str(self.data["game"])

    def counted(self, role: str, change: int) -> "Settings":
        if role not in (VILLAGE_ROLES if self.game == VILLAGE else ROLES):
            raise _bad("This game has no such role.")
        roles = Counter[str](self.data["roles"]) + Counter({role: change})
        if roles.total() > MOST_SEATS + 3:
            raise _bad(f"A room takes at most {MOST_SEATS} players, so that is too many cards.")
        return Settings({**self.data, "roles": dict(roles)})

    def changed(self, changes: Message) -> "Settings":
        data = dict(self.data)
        for key, value in changes.items():
            if key in ("pauses", "rules") and isinstance(value, dict):
                data[key] = {name: entry for name, entry in {**data[key], **value}.items() if entry != ""}
            elif (key == "discussion" and isinstance(value, str)) or value in _choices().get(key, ()):
                data[key] = value
            else:
                raise _bad("A room cannot have that setting.")
        sound_deck = _preset(presets.starter(self.game, None) or "").deck.cards
        try:
            checked = _read({**data, "roles": sound_deck})
        except InputError as error:
            raise _bad(" ".join(error.faults)) from error
        pauses = {call: duration(seconds) for call, seconds in checked.pacing.pauses.items()}
        tidy = {
            "discussion": duration(checked.pacing.discussion),
            "pauses": pauses,
            "rules": asdict(checked.deck.rules),
        }
        return Settings(data | tidy)

    def role_set(self, players: tuple[str, ...] = ()) -> RoleSet:
        return _read(self.data | ({"players": players} if players else {}))

    @cached_property
    def report(self) -> Data:
        """What the lobby shows of the settings."""
        cards = sum(self.data["roles"].values())
        report = {**self.data, "players": max(0, cards - 3 * (self.game == ONE_NIGHT))}
        try:
            role_set = self.role_set()
        except InputError as error:
            return report | {"faults": list(error.faults), "calls": [], "layout": []}
        calls = [(call.name, role_set.heading(call), duration(call.pause)) for call in role_set.calls()]
        if isinstance(role_set.deck, VillageDeck):
            calls.insert(0, ("night", "The whole night", duration(night_time(role_set.deck, role_set.pacing))))
        return report | {"faults": [], "calls": calls, "layout": role_set.deck.layout()}


@cache
def catalogue() -> Data:
    """What a lobby can offer."""
    roles = {
        ONE_NIGHT: {
            role.id: {"name": role.name, "summary": role.summary, "box": role.box, "most": role.in_box}
            for role in ROLES.values()
        },
        VILLAGE: {role.id: {"name": role.name, "summary": role.summary} for role in VILLAGE_ROLES.values()},
    }
    sets = [
        {"name": name, "game": _preset(name).game, "players": _preset(name).deck.players} for name in presets.presets()
    ]
    names = {code: languages.built_in(code).name for code in languages.codes()}
    return {"games": GAMES, "roles": roles, "presets": sets, "choices": _choices(), "languages": names}
