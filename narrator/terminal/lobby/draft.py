"""A role set that is being edited. Each of its values is valid, but together they may not make a game yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from narrator.engine.messages import Message, Value
from narrator.engine.roles import setting
from narrator.engine.scenes import Mode
from narrator.engine.wake_order import ORDER
from narrator.errors import InputError
from narrator.formats import presets, role_set_reader
from narrator.formats.idle_settings import without_idle_settings
from narrator.formats.role_set import RoleSet
from narrator.formats.role_set_edits import Changes
from narrator.games.base import Deck, Fault
from narrator.parsing import player_names, yaml_tree
from narrator.parsing.fields import FieldReader
from narrator.speech.names import respelled, spelling
from narrator.terminal.stage import ways
from narrator.wording.words import Words

# The keys of a role set that mean the same in every game.
_FOR_ANY_GAME = ("style", "language", "voice", "speed", "ambience", "ambience_volume", "rustles", "pronounce")


def read_players(
    typed: str | Sequence[str], words: Words, answers: Sequence[int] | None = None
) -> int | tuple[str, ...]:
    reader = FieldReader(answers)
    reader.words = words
    players = player_names.read_players(reader, yaml_tree.from_data(typed, ""))
    reader.finish()
    return () if players is None else players


@dataclass(frozen=True)
class Draft:
    """One state of the set. Each change returns a new draft, or raises InputError."""

    role_set: RoleSet  # its names are ignored, since the reader refuses names that do not fit the cards
    names: tuple[str, ...]
    mode: Mode = Mode.ROUND
    real_cards: bool = False

    @property
    def deck(self) -> Deck:
        return self.role_set.deck

    @property
    def words(self) -> Words:
        """The language's texts in the wording for phones, which does not mention the keys of a YAML file."""
        return self.role_set.words.on_phones

    # These are slow with many cards, and are needed for every frame.

    @cached_property
    def deck_faults(self) -> Sequence[Fault]:
        return self.deck.faults()

    @cached_property
    def layout(self) -> Sequence[tuple[Message, Value]]:
        return self.deck.layout()

    @cached_property
    def night_lengths(self) -> dict[Mode, str]:
        return ways.night_lengths(self.role_set)

    def changed(self, changes: Mapping[str, object]) -> "Draft":
        """Return a draft with these keys of the role set changed. A value of None removes its key."""
        return replace(self, role_set=self._read({**changes, "players": None}, playable=False))

    def titled(self, title: str) -> "Draft":
        return replace(self, role_set=replace(self.role_set, title=title))

    def with_names(self, names: Sequence[str]) -> "Draft":
        checked = read_players(list(names), self.words)
        assert isinstance(checked, tuple)
        return replace(self, names=checked)

    def read_list(self, text: str, answers: Sequence[int]) -> RoleSet:
        """Read a pasted list of cards for this game. Raise DoubtError if it needs one more answer."""
        unfitting = dict.fromkeys(("players", "called", *self.role_set.game.set_keys))
        return self._read({**unfitting, "roles": text}, playable=False, answers=answers)

    def with_cards(self, cards: Sequence[str], also: Mapping[str, object] | None = None) -> "Draft":
        draft = self.changed({"roles": cards, **(also or {})})
        if idle := draft.deck.idle_extras():
            draft = draft.changed(dict.fromkeys(idle))
        is_ready_made = self.role_set.title in presets.presets()
        return draft.titled(self.words.text("lobby.own-set")) if is_ready_made else draft

    def edited(self, changes: Changes) -> "Draft":
        """Return a draft with the changes of one of the `role_set_edits`."""
        return self.with_cards(changes.get("roles", self.deck.cards), changes)

    def with_copies(self, role: str, count: int) -> "Draft":
        others = [card for card in self.deck.cards if card != role]
        return self.with_cards(others + [role] * count)

    def with_pause(self, call: str, time: str | None) -> "Draft":
        others = {key: seconds for key, seconds in self.role_set.pacing.pauses.items() if key != call}
        return self.changed({"pauses": others if time is None else {**others, call: time}})

    def with_rule(self, key: str, value: bool | str) -> "Draft":
        return self.changed({"rules": {**self.deck.rules, key: value}})

    def with_spelling(self, name: str, typed: str) -> "Draft":
        """Return a draft in which the voice says `typed` for a name. Typing nothing brings the usual sound back."""
        own = self.role_set.source.get("pronounce")
        pronounce = respelled(own if isinstance(own, dict) else {}, self.role_set.language, name, typed)
        return self.changed({"pronounce": pronounce or None})

    def with_set(self, ready_made: RoleSet, with_rules: bool = False) -> "Draft":
        also: dict[str, object] = (
            {"rules": dict(ready_made.deck.rules), **ready_made.deck.extras()} if with_rules else {}
        )
        also |= {key: ready_made.source.get(key) for key in ("called", ORDER)} if with_rules else {}
        return self.with_cards(ready_made.deck.cards, also).titled(ready_made.title)

    def with_game_of(self, other: RoleSet) -> "Draft":
        """Return a draft of another game's set, with this one's players, language and sound."""
        kept = {key: self.role_set.source.get(key) for key in _FOR_ANY_GAME}
        return replace(self, role_set=other).changed(kept)

    def with_table(self, other: RoleSet) -> "Draft":
        """Return a draft with another set's players, respelled as they were, and its cards and their house roles."""
        also: dict[str, object] = {**dict.fromkeys(other.game.set_keys), **other.deck.extras()}
        also |= {"called": other.source.get("called"), ORDER: other.moved_calls() or None}
        cards = (*other.deck.cards, *(extra.card for extra in other.deck.extra_cards()))
        if any(other.deck.all_roles[card].title for card in cards):
            ours, theirs = self.role_set.source.get("custom_roles"), other.source["custom_roles"]
            also["custom_roles"] = {**ours, **theirs} if isinstance(ours, dict) and isinstance(theirs, dict) else theirs
        draft = replace(self.with_cards(other.deck.cards, also), names=other.names)
        for name in other.names:
            if (said := spelling(other.language, name)) != spelling(other.plain_language, name):
                draft = draft.with_spelling(name, said)
        return draft

    @property
    def players(self) -> int:
        """The number of players: those who are named, or else as many as the cards are for."""
        return len(self.names) or self.deck.players

    @property
    def spare(self) -> int:
        """The number of cards too many for the named players. It is negative if there are too few."""
        return self.deck.players - len(self.names) if self.names else 0

    def faults(self, with_waivers: bool = False) -> list[Message]:
        faults = [
            Message("lobby.waivable", fault=fault.message, setting=setting(fault.waiver))
            if fault.waiver and with_waivers
            else Message("sentence", text=fault.message)
            for fault in self.deck_faults
        ]
        if self.spare:
            cards = len(self.deck.cards)
            key = "lobby.too-many" if self.spare > 0 else "lobby.too-few"
            faults.insert(
                0, Message(key, players=len(self.names), wanted=cards - self.spare, cards=cards, by=abs(self.spare))
            )
        return faults

    def warnings(self) -> list[Message]:
        return [Message("sentence", text=warning.message) for warning in self.deck.warnings()]

    def finished(self) -> RoleSet:
        """Return the playable role set, or raise InputError with the draft's faults."""
        if faults := self.faults(with_waivers=True):
            raise InputError(*map(self.words, faults))
        pauses = without_idle_settings(self.role_set, self.role_set.source)["pauses"]
        role_set = self._read({"players": list(self.names) or None, "pauses": pauses}, playable=True)
        return replace(role_set, warnings=tuple(role_set.words(each.message) for each in role_set.deck.warnings()))

    def _read(self, changes: Mapping[str, object], playable: bool, answers: Sequence[int] | None = None) -> RoleSet:
        data = {key: value for key, value in {**self.role_set.source, **changes}.items() if value is not None}
        root = yaml_tree.from_data(data, "")
        return role_set_reader.read(root, {}, title=self.role_set.title, playable=playable, answers=answers)
