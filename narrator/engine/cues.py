"""What a script is made of. The games emit cues; a language gives them words, and a timeline gives them times."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from narrator.engine.messages import Message


@dataclass(frozen=True)
class Say:
    """One spoken line, by its key in a language file, with the values for its blanks."""

    key: str
    otherwise: str = ""  # the general line that serves when the language has none under `key`
    role: str = ""
    many: bool = False
    ordinal: int = 0
    roles: tuple[str, ...] = ()
    either: bool = False  # whether the roles are joined by "or"
    seats: tuple[int, ...] = ()  # from 0
    seconds: int = 0
    closing: bool = False  # such as lowering thumbs or shutting eyes: said even when its section is skipped


class Cover(Enum):
    """The decoy sound that hides what a player does during a wait."""

    RUSTLES = auto()
    CLICKS = auto()


class Purpose(Enum):
    GAP = auto()
    ACT = auto()
    READ = auto()


@dataclass(frozen=True)
class Wait:
    seconds: float
    purpose: Purpose = Purpose.GAP
    cover: Cover | None = None
    closing: bool = False


@dataclass(frozen=True)
class Countdown:
    """The `seconds` that are left of a discussion of `total` seconds."""

    seconds: float
    total: float

    def warnings(self) -> list[tuple[float, Say]]:
        """The warnings still to come, each with the seconds left when its words begin."""
        return [
            (left, Say(key))
            for key, left, shortest in (
                ("warning.half", self.total / 2, 180),
                ("warning.minute", 60, 90),
                ("warning.thirty", 30, 45),
                ("warning.ten", 10, 15),
            )
            if self.total >= shortest and left <= self.seconds - 1
        ]


Cue = Say | Wait | Countdown


def takes_an_answer(cue: Cue) -> bool:
    """Whether this is a pause in which somebody may press a key."""
    return isinstance(cue, Wait) and cue.cover is Cover.CLICKS


class Kind(Enum):
    LESSON = auto()
    ANNOUNCEMENT = auto()
    CALL = auto()
    DISCUSSION = auto()
    VOTE = auto()
    DELAY = auto()  # after a call that a moderator ends, for when nobody wakes to it


@dataclass(frozen=True)
class Section:
    """A stretch of narration that is skipped, repeated or made a chapter as a whole."""

    name: str
    kind: Kind
    cues: tuple[Cue, ...]
    night: bool = False
    role: str = ""  # whose call it is
    title: Message | None = None  # where its name does not give it

    @property
    def heading(self) -> Message:
        return self.title or Message(f"heading.{self.name}")

    @property
    def pause(self) -> float:
        """The whole time to act."""
        return sum((cue.seconds for cue in self.cues if isinstance(cue, Wait) and cue.purpose is Purpose.ACT), 0.0)


Script = tuple[Section, ...]


def says(sections: Iterable[Section]) -> Iterator[Say]:
    """Every spoken line, in order."""
    for section in sections:
        for cue in section.cues:
            if isinstance(cue, Say):
                yield cue
            elif isinstance(cue, Countdown):
                yield from (say for _, say in cue.warnings())


def discussion(seconds: float, *intro: Say) -> Section:
    length = Say("discussion.length", seconds=max(1, round(seconds)))
    return Section("discussion", Kind.DISCUSSION, (*intro, length, Countdown(seconds, seconds)))


def vote(*intro: Say) -> Section:
    return Section("vote", Kind.VOTE, (*intro, Wait(0.8), Say("vote.count", closing=True)))


def turn(seat: int, night: bool) -> Section:
    """Says whom to pass the computer to."""
    return announcement("turn", Say("village.turn", seats=(seat,)), night=night)


def announcement(name: str, *cues: Cue, night: bool = False, title: str = "") -> Section:
    return Section(name, Kind.ANNOUNCEMENT, cues, night, title=Message(title) if title else None)


REPEAT = Say("repeat")
RESUME = Say("resume", closing=True)
# Lines that a key or a lost speaker can bring into any game, so they are made ready with the script.
SPARE_LINES = (REPEAT, RESUME, *(say for _, say in Countdown(600, 600).warnings()))


_QUICKER = 0.6


class Style(StrEnum):
    FULL = "full"  # explains everything
    BRIEF = "brief"  # the calls without the explanations
    QUICK = "quick"  # names only, with short gaps and short pauses


@dataclass(frozen=True)
class Pacing:
    """How a host wants any game told."""

    discussion: float
    style: Style = Style.FULL
    pauses: Mapping[str, float] = field(default_factory=dict)  # by call, and `default` and `between`

    @property
    def full(self) -> bool:
        return self.style is Style.FULL

    @property
    def quick(self) -> bool:
        return self.style is Style.QUICK

    def pause(self, call: str, built_in: float, turns: int = 1) -> float:
        """The time to act in a call. One with several `turns` gets the default once for each."""
        if call in self.pauses:
            return self.pauses[call]
        return self.pauses["default"] * turns if "default" in self.pauses else self.usual(built_in)

    def usual(self, seconds: float) -> float:
        """A built-in wait, as long as this style has it."""
        return float(round(seconds * _QUICKER)) if self.quick else seconds

    @property
    def between(self) -> Wait:
        return Wait(self.pauses.get("between", self.usual(2.0)), closing=True)

    def explain(self, *keys: str, many: bool = False) -> list[Say]:
        """Lines that only the full style says."""
        return [Say(key, many=many) for key in keys] if self.full else []
