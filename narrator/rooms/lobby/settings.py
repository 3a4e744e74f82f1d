"""A room's settings. They are a role set, checked by the usual reader, in which a browser may change only safe keys."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from narrator.engine.cues import Kind
from narrator.engine.flow import Data
from narrator.engine.messages import Message
from narrator.engine.roles import setting
from narrator.engine.wake_order import ORDER
from narrator.formats import role_set_reader
from narrator.formats.idle_settings import without_idle_settings
from narrator.formats.role_set import RoleSet
from narrator.formats.role_set_edits import HOUSE_ROLES, Changes
from narrator.games.base import CAUTION, Fault
from narrator.parsing import yaml_tree
from narrator.parsing.aliases import CALLED
from narrator.rooms.common import languages, own_languages
from narrator.rooms.common.limits import MOST_SEATS
from narrator.rooms.common.refusals import RefusedError, Request, refused
from narrator.rooms.lobby import deck_choices, set_edits
from narrator.rooms.lobby.catalogue import SPEEDS, VOLUMES, choices, described
from narrator.speech import names
from narrator.text import duration
from narrator.wording.words import Words

_AS_IN_THE_SET = (HOUSE_ROLES, ORDER, CALLED, "lines", "pronounce")
_IN_THE_VIEW = (
    "players", "preset", "discussion", "style", "speed", "ambience", "language", "rules", "pauses", "calls", "layout",
    "morePauses", "volume", "rustles", "called", "extraCards", "extraLists", "order", "ownOrder", "houseRoles",
)  # fmt: skip
_USUAL_SOUND = {"ambience_volume": 100, "rustles": True}
_MOST_UNDONE = 30


def _read(data: Request, playable: bool = True) -> RoleSet:
    """Read a room's settings. One of the host's own languages brings its voice."""
    voice = own.voice if (own := own_languages.at(data["language"])) else ""
    is_lost = own_languages.is_a_lost_folder(voice)
    with set_edits.refusing():
        tree = yaml_tree.from_data({**data, "voice": voice} if voice and not is_lost else data, "")
        role_set = role_set_reader.read(tree, {}, title="room", playable=playable)
    # The lobby works without the recordings. It is the start of a game that fails, and tells the host why.
    return replace(role_set, sound=replace(role_set.sound, voice=Path(voice))) if is_lost else role_set


def for_a_phone(role_set: RoleSet) -> RoleSet:
    """Return a room's role set as a phone may save it, with no path on the host's computer."""
    source = {**role_set.source, "language": languages.name_of(role_set.language.source)}
    return replace(role_set, source=source, sound=replace(role_set.sound, voice=role_set.language.voice))


def _explained(fault: Fault) -> Message:
    """Describe a fault in the deck, and name the setting that allows it, if there is one."""
    if fault.waiver:
        return Message("room.waivable", fault=fault.message, setting=setting(fault.waiver))
    return Message("sentence", text=fault.message)


def _normalised(role_set: RoleSet) -> Data:
    """Return a role set's times and rules in the standard form in which they are stored and shown."""
    pauses = {call: duration(seconds) for call, seconds in role_set.pacing.pauses.items()}
    return {"discussion": duration(role_set.pacing.discussion), "pauses": pauses, "rules": dict(role_set.deck.rules)}


def _sound(role_set: RoleSet) -> Data:
    """Return the keys for the background's volume and the rustles, unless they have their usual values."""
    volume = max(VOLUMES[0], round(100 * role_set.sound.ambience_volume))  # a phone may stop a sound that is too faint
    sound: Data = {"ambience_volume": volume, "rustles": role_set.sound.rustles}
    return {key: value for key, value in sound.items() if value != _USUAL_SOUND[key]}


def has_own_lines(role_set: RoleSet) -> bool:
    """Check whether a set of the host's may have lines that are not recorded."""
    return any(role_set.source.get(key) for key in ("custom_roles", "lines"))


def _check_size(roles: Counter[str]) -> None:
    if roles.total() > MOST_SEATS + 3:
        raise refused("too-many-cards", HTTPStatus.BAD_REQUEST, most=MOST_SEATS)


class Cards(NamedTuple):
    """The cards that a room has had, and the set that they came from."""

    roles: Counter[str]
    preset: str


@dataclass(frozen=True)
class Settings:
    """A room's settings.

    Every value is valid, but the cards may not make a game yet, since they are chosen one tap at a time.
    """

    data: Data
    preset: str = ""  # the set that the cards came from, until one is changed
    # The discussion and pauses that were typed in this room. Under a game's id are the house roles and order set here.
    times: Data = field(default_factory=dict)
    earlier: tuple[Cards, ...] = ()  # the cards before each change since a set was chosen, oldest first

    @classmethod
    def of(cls, name: str, role_set: RoleSet, before: "Settings | None", is_own: bool) -> "Settings":
        """Make settings from a role set, keeping the times that were typed `before`.

        The style, the sound, the language, and the house roles and order that were set in the room are kept too, unless
        the set is the host's own and has values that rooms offer.
        """
        source = role_set.source
        data: Data = {key: offered[0] for key, offered in choices().items()} | {"language": languages.usual_narration()}
        data |= {key: before.data[key] for key in choices()} | {"language": before.language} if before else {}
        speed = before.draft_set.sound.speed if before else 1
        if is_own:
            language = languages.name_of(role_set.language.source, own_languages.voice_of(role_set))
            own = {**source, "style": role_set.pacing.style.value, "language": language}
            data |= {key: own[key] for key, offered in choices().items() if own[key] in offered}
            speed = role_set.sound.speed if role_set.sound.speed in SPEEDS else speed
        data["language"] = languages.spoken()[data["language"]]
        data |= {} if speed == 1 else {"speed": speed}
        data |= _sound(before.draft_set if before and not is_own else role_set)
        data |= {"game": role_set.game.id, "roles": dict(Counter(role_set.deck.cards)), **role_set.deck.extras()}
        data |= {key: source[key] for key in _AS_IN_THE_SET if source.get(key)}
        data |= _normalised(role_set) | ({} if is_own else {"pauses": {}})
        times = before._times_for(role_set) if before else {}
        data |= {} if is_own else times.get(role_set.game.id, {})
        known = ("default", "between", *role_set.game.pause_keys(role_set.deck.all_roles))
        data["pauses"] |= {call: time for call, time in times.get("pauses", {}).items() if call in known}
        return cls(data | {"discussion": times.get("discussion", data["discussion"])}, name, times)

    def _times_for(self, role_set: RoleSet) -> Data:
        """Return the typed times. Another game gets none for a role that only shares its name, such as the Minion."""
        if role_set.game.id == self.data["game"] or "pauses" not in self.times:
            return self.times
        roles = (*role_set.game.roles.values(), *self.draft_set.game.roles.values())
        namesakes = {role.id for role in roles if role.gives_way}
        return {**self.times, "pauses": {call: t for call, t in self.times["pauses"].items() if call not in namesakes}}

    @property
    def language(self) -> str:
        """The name by which phones know the spoken language."""
        return languages.name_of(self.data["language"])

    @cached_property
    def draft_set(self) -> RoleSet:
        """The role set as it stands, whether or not its cards make a game."""
        return _read(self.data, playable=False)

    def counted(self, role: str, change: int) -> "Settings":
        """Return the settings with `change` more cards of a role."""
        return self._with(Counter[str](self.data["roles"]) + Counter({role: change}), [role])

    def with_cards(self, cards: list[str]) -> "Settings":
        """Return the settings with other cards. If those are the cards before the last change, it is undone."""
        if self.earlier and (before := self.earlier[-1]).roles == Counter(cards):
            data = {**self.data, "roles": dict(before.roles)}
            return replace(self, data=data, preset=before.preset, earlier=self.earlier[:-1])
        return self._with(Counter(cards), cards)

    def _with(self, roles: Counter[str], named: list[str]) -> "Settings":
        if not set(named) <= set(self.draft_set.deck.all_roles):
            raise refused("no-such-role", HTTPStatus.BAD_REQUEST)
        _check_size(roles)
        if roles == (now := Counter[str](self.data["roles"])):
            return self
        earlier = (*self.earlier, Cards(now, self.preset))[-_MOST_UNDONE:]
        return replace(self, data={**self.data, "roles": dict(roles)}, preset="", earlier=earlier)

    def changed(self, changes: Request) -> "Settings":
        """Return the settings with a browser's changes, or refuse them.

        An empty pause, rule or alias goes back to its default.
        """
        settings = self
        for key in (key for key in set_edits.KEYS if key in changes):
            settings = settings._edited(set_edits.edit(settings.draft_set, key, changes))
        return settings._with_values({key: changes[key] for key in changes if key not in set_edits.KEYS})

    def opened(self, file: set_edits.File) -> "Settings":
        """Return the settings of a file. One that only lists cards and players leaves the rest as it is."""
        _check_size(Counter(file.role_set.deck.cards))
        if file.is_a_list:
            return Settings.of("", file.role_set, self, is_own=False)
        return Settings.of("", file.role_set, replace(self, times={}), is_own=True)

    def _edited(self, changes: Changes) -> "Settings":
        """Return the settings with an edit of the wake order or of the house roles."""
        data = {key: value for key, value in (self.data | changes).items() if value is not None}
        _check_size(roles := Counter[str](data["roles"]))
        own = {key: data[key] for key in (HOUSE_ROLES, ORDER) if key in data}
        settings = replace(self, data=data | {"roles": dict(roles)}, times=self.times | {data["game"]: own})
        if HOUSE_ROLES not in changes:
            return settings
        return replace(settings, preset=self.preset if roles == Counter(self.data["roles"]) else "", earlier=())

    def _with_values(self, changes: Request) -> "Settings":
        data = dict(self.data)
        for key, value in changes.items():
            if key in ("pauses", "rules", CALLED) and isinstance(value, dict):
                data[key] = {name: entry for name, entry in (self._kept(key, value) | value).items() if entry != ""}
            elif (key == "discussion" and isinstance(value, str)) or value in choices().get(key, ()):
                data[key] = languages.spoken()[value] if key == "language" else value
            elif key == "speed" and value in SPEEDS:
                data[key] = float(value)
            elif key in ("rustles", *self.draft_set.game.set_keys) or (key == "ambience_volume" and value in VOLUMES):
                data[key] = value
            else:
                raise refused("no-such-setting", HTTPStatus.BAD_REQUEST)
        typed = self if not changes else replace(self, data=data)
        checked, watched = typed.draft_set, ("rules", *changes)
        if faults := [Message("sentence", text=f.message) for f in checked.deck.faults() if f.key in watched]:
            raise RefusedError(Message("room.faults", faults=faults), HTTPStatus.BAD_REQUEST)
        data = data | _normalised(checked)
        settings = replace(self, data=data, times=self._times_after(changes, data))
        if data == typed.data:  # reading it again would take a third of the tap's time
            vars(settings)["draft_set"] = checked
        return settings

    def _kept(self, key: str, changed: Request) -> Data:
        """Return the entries under a key that outlast a change. Roles that share an alias lose it together."""
        entries: Data = self.data.get(key, {})
        dropped = [entries.get(role) for role in changed] if key == CALLED else []
        return {name: entry for name, entry in entries.items() if entry not in dropped}

    def _times_after(self, changes: Request, data: Data) -> Data:
        typed = {**self.times.get("pauses", {}), **changes.get("pauses", {})}
        pauses = {call: data["pauses"].get(call, time) for call, time in typed.items() if time}
        return self.times | {"pauses": pauses} | ({"discussion": data["discussion"]} if "discussion" in changes else {})

    def role_set(self, players: tuple[str, ...] = (), spellings: Mapping[str, str] | None = None) -> RoleSet:
        """Return the role set for a game, or refuse if the cards do not make one."""
        if faults := self.report["faults"]:
            raise refused("faults", HTTPStatus.BAD_REQUEST, faults=faults)
        data = without_idle_settings(self.draft_set, self.data) | self._pronounce(spellings or {})
        return _read(data | ({"players": players} if players else {}))

    def respelled_draft(self, spellings: Mapping[str, str]) -> RoleSet:
        """Return `draft_set` with these respellings of the players' names."""
        return _read(self.data | self._pronounce(spellings), playable=False) if spellings else self.draft_set

    def _pronounce(self, spellings: Mapping[str, str]) -> Data:
        """Return the key `pronounce` with the set's own entries and these names' respellings, if there are any."""
        pronounce = self.data.get("pronounce", {})
        for name, typed in spellings.items():
            pronounce = names.respelled(pronounce, self.draft_set.language, name, typed)
        return {"pronounce": pronounce} if spellings else {}

    @cached_property
    def stamp(self) -> str:
        """A short digest of the settings, by which a request for advice says what it is about."""
        return sha256(json.dumps(self.data, sort_keys=True).encode()).hexdigest()[:16]

    @cached_property
    def house_roles(self) -> Data:
        """The descriptions that the catalogue lacks: of house roles, and of roles that have or mention an alias."""
        role_set = self.draft_set
        roles, called = role_set.deck.all_roles.values(), role_set.language.called
        own = (
            role for role in roles if role.title or role.like or role.id in called or self._is_reworded(role.summary)
        )
        return {role.id: described(role_set.game, role) | {"icon": role.like} for role in own}

    @cached_property
    def _rule_labels(self) -> dict[str, Message]:
        """The labels of the rules that mention a role by an alias, which the catalogue does not know of."""
        labels = {rule: Message(f"rule.{rule}.label") for rule in self.draft_set.deck.rules}
        return {rule: label for rule, label in labels.items() if self._is_reworded(label)}

    def _is_reworded(self, message: Message) -> bool:
        return self.draft_set.language.texts[message.key] != self.draft_set.plain_language.texts[message.key]

    @cached_property
    def guide(self) -> list[Message]:
        return list(self.draft_set.deck.guide())

    @cached_property
    def report(self) -> Data:
        """The settings with all that follows from them, such as the number of players and any faults, as messages."""
        role_set = self.draft_set
        deck = role_set.deck
        report = self.data | {"players": max(0, deck.players), "preset": self.preset, "speed": role_set.sound.speed}
        report["language"] = self.language
        report["rules"] = dict(deck.rules)  # including any rule that is newer than a stored room
        report |= {"volume": round(100 * role_set.sound.ambience_volume), "rustles": role_set.sound.rustles}
        report[CALLED] = role_set.source.get(CALLED, {})
        report |= deck_choices.extras(role_set) | deck_choices.order_and_house_roles(role_set)
        if faults := [_explained(fault) for fault in deck.faults()]:
            return report | {"faults": faults, "calls": [], "morePauses": [], "layout": []}
        calls = [(key, label, duration(seconds)) for key, label, seconds in deck.other_pauses(role_set.pacing)]
        night = deck.night(role_set.pacing)  # drawing its wordings would be slow, and they are not shown
        calls += [(call.name, call.heading, duration(call.pause)) for call in night if call.kind is Kind.CALL]
        report["morePauses"] = deck_choices.more_pauses(role_set, [key for key, _, _ in calls])
        return report | {"faults": [], "calls": calls, "layout": list(deck.layout())}

    def view(self, words: Words, has_moderator: bool) -> Data:
        layout = [row for row in self.report["layout"] if not (has_moderator and row[0].key == CAUTION)]
        seen: Data = words.throughout({key: self.report[key] for key in _IN_THE_VIEW} | {"layout": layout})
        seen["ruleLabels"] = words.throughout(self._rule_labels)
        return seen | {"stamp": self.stamp, "undo": list(self.earlier[-1].roles.elements()) if self.earlier else None}
