"""The page of settings: the discussion's length, the narration's style, the rules and the pauses."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from typing import NamedTuple

from narrator.engine.cues import Kind, Section, Style
from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.roles import Setting
from narrator.formats.role_set import RoleSet
from narrator.terminal.lobby.draft import Draft
from narrator.terminal.lobby.pages.base import BACKSPACE, DELETE, ENTER, LEFT, MORE, RIGHT, SPACE, STEPS, Page, clamp
from narrator.terminal.lobby.state import LobbyState
from narrator.text import duration

_DIRECTIONS = {LEFT: -1, "-": -1, RIGHT: 1, SPACE: 1, **dict.fromkeys(MORE, 1)}
_YES_OR_NO: dict[bool | str, Value] = {False: Message("lobby.no"), True: Message("lobby.yes")}


class Time(NamedTuple):
    """A row that holds a duration."""

    label: Value
    hint: Value
    seconds: float | None  # None if the length differs from call to call
    is_set: bool
    step: float
    set: Callable[[str | None], Draft]

    @property
    def shown(self) -> Value:
        if self.seconds is None:
            return Message("lobby.settings.varies")
        return duration(self.seconds) if self.is_set else Message("lobby.settings.usual", time=duration(self.seconds))

    def stepped(self, by: int) -> Draft:
        start = 8 if self.seconds is None else self.seconds
        return self.set(duration(max(0, start + by * self.step)))


class Option(NamedTuple):
    """A row that holds one of a few choices."""

    label: Value
    hint: Value
    value: bool | str
    choices: Mapping[bool | str, Value]
    set: Callable[[bool | str], Draft]

    @property
    def shown(self) -> Value:
        return self.choices.get(self.value, str(self.value))

    def stepped(self, by: int) -> Draft:
        values = list(self.choices)
        return self.set(values[(values.index(self.value) + by) % len(values) if self.value in values else 0])


def _setter(draft: Draft, key: str) -> Callable[[object], Draft]:
    return lambda value: draft.changed({key: value})


def _rule(draft: Draft, rule: Setting) -> Option:
    key = f"rule.{rule.key}"
    choices: dict[bool | str, Value] = {choice: Message(f"{key}.{choice}") for choice in rule.choices}
    choices = choices or _YES_OR_NO
    hint = Message("sentence", text=Message(key))
    for asked in (each for each in draft.deck.open_rules() if each.setting == rule):
        hint = Message("lobby.settings.printed", question=asked.question, answer=choices[asked.printed])
    return Option(
        Message(f"{key}.label"), hint, draft.deck.rules[rule.key], choices, partial(draft.with_rule, rule.key)
    )


def _options(draft: Draft) -> Iterator[Option]:
    style = draft.role_set.pacing.style
    styles: dict[bool | str, Value] = {each.value: Message(f"lobby.style.{each}") for each in Style}
    hint = Message(f"lobby.style.{style}.hint")
    yield Option(Message("lobby.settings.style"), hint, style.value, styles, _setter(draft, "style"))
    yield from (_rule(draft, rule) for rule in draft.role_set.game.settings)
    for extra in draft.deck.extra_cards():
        hint = Message("lobby.settings.extra", role=extra.bringer)
        cards: dict[bool | str, Value] = {card: RoleName(card) for card in extra.choices}
        yield Option(Message("layout.extra"), hint, extra.card, cards, _setter(draft, extra.key))
    for key, chosen in draft.deck.extra_lists().items():
        what, items = draft.role_set.game.set_lists[key]
        for item in items:
            label, hint = Message("capital", text=Message(f"{what}.{item}")), Message("lobby.settings.in-use")
            yield Option(label, hint, item in chosen, _YES_OR_NO, partial(_listing, draft, key, item))


def _listing(draft: Draft, key: str, item: str, is_listed: bool | str) -> Draft:
    """Return a draft with an item put into one of the game's own lists, or taken out of it."""
    others = [each for each in draft.deck.extra_lists()[key] if each != item]
    return draft.changed({key: [*others, item] if is_listed else others})


def _calls(role_set: RoleSet) -> Iterable[Section]:
    """Return the calls of an ordinary night, and then any that only other nights have."""
    calls: dict[str, Section] = {}
    for section in chain(role_set.deck.night(role_set.pacing), *role_set.deck.scripts(role_set.pacing).values()):
        if section.kind is Kind.CALL:
            calls.setdefault(section.name, section)
    return calls.values()


def _pauses(draft: Draft) -> Iterator[Time]:
    role_set, pacing = draft.role_set, draft.role_set.pacing

    def pause(key: str, label: Value, hint: Value, seconds: float | None, step: float = 1) -> Time:
        time = pacing.pauses.get(key, seconds)
        return Time(label, hint, time, key in pacing.pauses, step, partial(draft.with_pause, key))

    yield pause("default", Message("lobby.pause.default"), Message("lobby.pause.default.hint"), None)
    between = pacing.between.seconds
    yield pause("between", Message("lobby.pause.between"), Message("lobby.pause.between.hint"), between, 0.5)
    if not draft.deck_faults:  # a deck with faults may have no script
        for key, label, seconds in (*draft.deck.passing_pauses(pacing), *draft.deck.other_pauses(pacing)):
            hint = own if (own := f"lobby.pause.{key}.hint") in role_set.language.texts else "lobby.pause.other.hint"
            yield pause(key, Message("lobby.pause.call", call=label), Message(hint), seconds, 5)
        for call in _calls(role_set):
            label = Message("lobby.pause.call", call=role_set.language.heading(call))
            yield pause(call.name, label, Message("lobby.pause.call.hint"), call.pause)


class Settings(Page):
    def __init__(self, state: LobbyState) -> None:
        super().__init__(state)
        self.at = 0
        self._made: tuple[Draft, list[Time | Option]] | None = None  # the last rows, which are slow to make

    def rows(self) -> list[Time | Option]:
        draft = self.state.draft
        if self._made is None or self._made[0] is not draft:
            label, hint = Message("lobby.settings.discussion"), Message("lobby.settings.discussion.hint")
            timer = Time(label, hint, draft.role_set.pacing.discussion, True, 30, _setter(draft, "discussion"))
            self._made = draft, [timer, *_options(draft), *_pauses(draft)]
        return self._made[1]

    def press(self, key: str) -> None:
        row = self.rows()[self.at]
        if self.typed and key in (ENTER, *STEPS):
            self.state.change(row.set(self.typed))
            self.typed = ""
        elif key == ENTER:
            self.is_open = False
        elif key in _DIRECTIONS and not self.typed:
            self.state.change(row.stepped(_DIRECTIONS[key]))
        elif key in (DELETE, BACKSPACE) and isinstance(row, Time) and not self.typed:
            self.state.change(row.set(None))
        elif len(key) > 1 or self.typed or (isinstance(row, Time) and key.isdigit()):
            self.type(key)
        self.at = clamp(self.at + STEPS.get(key, 0), len(self.rows()))

    def paste(self, text: str) -> None:
        if isinstance(self.rows()[self.at], Time):
            self.add_to_typed(text)
