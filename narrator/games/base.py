"""The two classes that every game implements. The rest of the program uses a game only through these."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.roles import BaseRole, OpenRule, R, Rules, Setting

if TYPE_CHECKING:
    from narrator.engine.cues import Cue, Pacing, Say, Script
    from narrator.engine.flow import Data, Flow
    from narrator.engine.lessons import Topic
    from narrator.engine.odds import Odds, Suggestion, Wish, Work
    from narrator.engine.reports import Outcome
    from narrator.engine.scenes import Arrangement, Mode
    from narrator.engine.state import State
    from narrator.parsing.fields import FieldReader
    from narrator.parsing.house_roles import HouseTeam
    from narrator.parsing.role_names import RoleNames
    from narrator.parsing.yaml_tree import Node


CAUTION = "layout.caution"  # the label of a row of `Deck.layout` that matters even if the computer deals
Extras = Mapping[str, str | tuple[str, ...]]  # the values of a game's `set_keys`: each is a role's id or a list


class Fault(NamedTuple):
    """Something that is wrong with a deck."""

    message: Message
    key: str = "roles"  # the key of the role set that the fault is reported at
    waiver: str = ""  # the setting that lets the deck be played anyway


class ExtraCard(NamedTuple):
    """A card that a role brings to the table, and that a host may choose."""

    key: str  # the key of the role set that chooses it
    bringer: RoleName
    card: str
    choices: tuple[str, ...]


class Origin(NamedTuple):
    """Where a record comes from."""

    format: int
    saved: bool  # the program wrote it, so a rule that was added later must not refuse it


class Deck(ABC):
    """The cards and rules of one game, which everyone knows."""

    cards: tuple[str, ...]
    rules: Rules

    @property
    @abstractmethod
    def players(self) -> int: ...

    @property
    @abstractmethod
    def all_roles(self) -> Mapping[str, BaseRole]:
        """Every role that the deck could hold, including house roles, by id."""

    @abstractmethod
    def faults(self) -> list[Fault]: ...

    @abstractmethod
    def layout(self) -> list[tuple[Message, Value]]:
        """List what to put on the table, as (heading, text). The first row has the cards."""

    @abstractmethod
    def guide(self) -> list[Message]:
        """Explain how each side wins, and anything else that a newcomer must know."""

    @abstractmethod
    def scripts(self, pacing: "Pacing") -> dict[str, "Script"]:
        """Return the narration to print or render, by the name of each part. A single part's name is empty."""

    @abstractmethod
    def night(self, pacing: "Pacing") -> "Script":
        """Return the part of the narration that holds an ordinary night."""

    def nights(self, pacing: "Pacing") -> dict["Mode", "Script"]:
        """Return an ordinary night in each way of playing, if there are several. Waits stand for the players' time."""
        return {}

    @abstractmethod
    def repertoire(self, pacing: "Pacing", arrangement: "Arrangement") -> "Script":
        """Return everything that a game could say, so that the clips can be prepared before it starts."""

    @abstractmethod
    def topics(self) -> "Sequence[Topic]":
        """List all that a table must know to play these cards, in the order in which it is taught."""

    def lesson(self, topics: Collection[str]) -> "Script":
        """Return the lesson on the topics with these ids. It is empty if the deck has none of them."""
        from narrator.engine import lessons

        chosen = [topic for topic in self.topics() if topic.id in topics] if topics else []
        return lessons.section(chosen, *self.after_a_lesson())

    def after_a_lesson(self) -> "Sequence[Cue]":
        """Return the cues that end a lesson."""
        return ()

    def opened(self, script: "Script", arrangement: "Arrangement") -> "Script":
        """Return a game's first script with the beginning that is arranged: its own opening, a lesson or neither."""
        from narrator.engine.lessons import without_opening

        lesson = self.lesson(arrangement.topics)
        return script if arrangement.lesson and not lesson else (*lesson, *without_opening(script))

    @abstractmethod
    def start(self, players: Sequence[str], chance: random.Random) -> "State":
        """Deal the cards, and return the first state of a game that the engine plays without people."""

    @abstractmethod
    def begin(
        self, players: Sequence[str], pacing: "Pacing", arrangement: "Arrangement", chance: random.Random
    ) -> "Flow":
        """Return the flow at the first scene of a game that people play."""

    @abstractmethod
    def resume(
        self, players: Sequence[str], pacing: "Pacing", mode: "Mode", outcome: "Outcome | None", kept: "Data"
    ) -> "Flow":
        """Rebuild a saved flow, without its answers. The session then gives those again."""

    @abstractmethod
    def called(self, as_usual: bool = False) -> Sequence[BaseRole]:
        """List the roles that have a call of their own with these cards, in the table's order or in the usual one."""

    @abstractmethod
    def pause_keys(self) -> list[str]:
        """List the keys under `pauses` that have an effect with these cards."""

    @abstractmethod
    def odds(self, chance: random.Random) -> "Work[Odds]":
        """Work out the odds. The deck must have no fault."""

    @abstractmethod
    def imbalance(self) -> "Work[Message | None]":
        """Estimate quickly whether a faultless deck is lopsided. If so, say how, and name a change that helps."""

    def one_too_many(self) -> Message | None:
        """Give the likely cause and the fix when the deck has one card more than the players need."""
        return None

    def sides(self) -> list[Value]:
        """List the names that people may give to a side that can win with these cards."""
        return []

    def warnings(self) -> list[Fault]:
        return []

    def other_pauses(self, pacing: "Pacing") -> list[tuple[str, Message, float]]:
        """List the times that a room's lobby offers besides the calls' pauses, as (key, label, seconds)."""
        return []

    def passing_pauses(self, pacing: "Pacing") -> list[tuple[str, Message, float]]:
        """List the times that matter only when the computer is passed round, as `other_pauses` does."""
        return []

    @property
    def themes(self) -> Sequence[str]:
        """The themes whose wordings suit these cards, the most fitting first."""
        return ()

    def spoken_by(self, has_line: Callable[[str], bool]) -> "Deck":
        """Return the deck without the drawn instructions that a user's voice lacks. `has_line` takes a line's key."""
        return self

    def drawing(self, seed: int, for_a_file: bool = False) -> "Deck":
        """Return the deck with its random instructions drawn for one game.

        Pass `for_a_file` if the narration goes to an audio file, which cannot wait for the answer to a question.
        """
        return self

    def draws(self) -> "Data":
        """Return the instructions that were drawn, in the form that a record uses."""
        return {}

    def fixed(self) -> Sequence[tuple[Value, object]]:
        """Return the drawn instructions, and the answers that an audio file fixes in advance, as (label, value)."""
        return ()

    def extras(self) -> Extras:
        return {}

    def idle_extras(self) -> list[str]:
        """List the keys of `extras` that have no effect with these cards."""
        return []

    def extra_lists(self) -> Mapping[str, Sequence[str]]:
        """Return the items in use under each of the game's `set_lists` that has an effect with these cards."""
        return {}

    def extra_cards(self) -> list[ExtraCard]:
        return []

    def open_rules(self) -> list[OpenRule]:
        """List the settings that tables play differently and that matter with these cards."""
        return []

    def counted(self) -> Message:
        """Name each role in the deck, with its number of cards."""
        counts = Counter(self.cards)
        roles = [role for role in self.all_roles.values() if role.id in counts]
        names = [
            Message("layout.copies", role=r.name, count=counts[r.id]) if counts[r.id] > 1 else r.name for r in roles
        ]
        return Message("layout.list", items=names)


class Game(ABC, Generic[R]):
    """A game's roles and settings, and how its files are read. It also serves as `HouseRules` for house roles."""

    id: ClassVar[str]
    nicknames: ClassVar[tuple[str, ...]] = ()
    starter: ClassVar[str]  # the start of its starter sets' names, such as "starter" in "starter-5"
    usual_players: ClassVar[int]
    fewest_players: ClassVar[int] = 3
    most_players: ClassVar[int]
    spare_cards: ClassVar[int]  # the cards in a deck beyond one for each player
    discussion: ClassVar[float]  # the default length in seconds
    is_refereed: ClassVar[bool]  # its flow is a RefereedFlow, which always has real cards; otherwise a DealtFlow
    line_prefix: ClassVar[str] = ""  # the start of the keys of its roles' lines
    settings: ClassVar[tuple[Setting, ...]]
    set_keys: ClassVar[tuple[str, ...]] = ()  # the keys that only this game's role sets have
    # The `set_keys` that take a list. Each has the word for one item, and the items that are allowed.
    set_lists: ClassVar[Mapping[str, tuple[str, tuple[str, ...]]]] = {}
    telltale: ClassVar[str] = ""  # a key that marks a record as this game's when `game` is left out
    roles: Mapping[str, R]
    teams: "tuple[HouseTeam, ...]"

    @property
    def title(self) -> Message:
        return Message(f"game.{self.id}")

    @abstractmethod
    def invented(self, role: str, title: str, team: str, creature: bool, wakes: bool) -> R:
        """Make a house role that has a team but no power."""

    @abstractmethod
    def modelled(self, role: str, title: str, model: R) -> R | None:
        """Make a house role that plays like `model`, or return None if that role cannot be copied."""

    def arranged(self, roles: Mapping[str, R]) -> Mapping[str, R]:
        """Adjust the roles once the house roles have been placed among them in wake order."""
        return roles

    @abstractmethod
    def ranked(self, role: R, rank: int) -> R:
        """Return the role with its position in the table's own wake order, counting from 1."""

    def call_name(self, role: R) -> str:
        """Return the name of a role's own call."""
        return role.id

    @abstractmethod
    def deck(self, cards: tuple[str, ...], rules: Rules, roles: Mapping[str, R], extras: Extras) -> Deck: ...

    @abstractmethod
    def suggest(self, roles: Mapping[str, R], rules: Rules, wish: "Wish", chance: random.Random) -> "Work[Suggestion]":
        """Suggest a deck. The work raises RuleError if no playable deck meets the wish."""

    @abstractmethod
    def pause_keys(self, roles: Mapping[str, R]) -> list[str]:
        """List every key that `pauses` may have, except `default` and `between`."""

    @abstractmethod
    def role_lines(self, roles: Mapping[str, R]) -> Iterable["Say"]:
        """List the lines that are made by putting a role's name into a general line."""

    @abstractmethod
    def describe(self, role: R) -> list[tuple[Message, Value]]:
        """Return what `narrator roles ROLE` prints, as (heading, text)."""

    @abstractmethod
    def listing(self, by_id: bool) -> list[tuple[Message, list[Sequence[Value]]]]:
        """Return what `narrator roles` prints, as (heading, rows)."""

    def picker(self, role: R) -> "Data":
        """Return what a card picker needs to know about a role, besides its name and summary."""
        return {}

    def boxes(self) -> Sequence[str]:
        return ()

    def list_lines(self) -> Iterable["Say"]:
        """Return lines that together say each built-in role in every position of a list, so all get recorded."""
        return ()

    @abstractmethod
    def record_keys(self) -> tuple[str, ...]:
        """Return the keys that only this game's records have."""

    @abstractmethod
    def judge(
        self,
        reader: "FieldReader",
        root: "Node",
        fields: Mapping[str, "Node"],
        roles: Mapping[str, R],
        names: "RoleNames",
        origin: Origin,
    ) -> "Outcome":
        """Read and judge a record. Raises InputError if it cannot be read, and RuleError if it cannot be true."""

    @abstractmethod
    def upgraded(self, deck: Deck, players: Sequence[str], outcome: "Outcome | None", stored: "Data") -> "Data":
        """Convert a format-1 room's match, or a format-1 saved game's `pending`, to the current form of `pending`."""
