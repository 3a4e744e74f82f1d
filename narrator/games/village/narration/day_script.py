"""The narration of Village's days. It uses only the events that everyone may know."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.engine import cues
from narrator.engine.cues import Countdown, Kind, Pacing, Say, Script, Section
from narrator.engine.roles import Rules
from narrator.engine.scenes import Mode
from narrator.engine.state import Event
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.model.basic_types import Cause
from narrator.games.village.model.house_rules import REVEAL, SHERIFF
from narrator.games.village.model.traits import Team, face

DEFENCE, LAST_WORDS = "defence", "last-words"  # keys under `pauses`. `default` does not apply to them


def _lines(event: Event, players: Sequence[str], eyes_shut: bool) -> Iterator[Say]:
    values = event.values
    seat = (players.index(values["who"]),) if "who" in values else ()
    match event.kind:
        case "dawn":
            yield Say("dawn.wake" if eyes_shut else "village.morning", closing=True)
            yield from [Say("village.all-alive")] if values["attack"] and not values["killed"] else ()
        case "execution" if values["chosen"]:
            yield Say("village.executed", seats=(players.index(values["chosen"]),))
        case "execution":
            yield from [Say("village.tied-again" if values["top"] else "village.too-few")] * values["counted"]
            yield Say("village.spared")
        case "death":
            if values["cause"] is not Cause.EXECUTED:
                yield Say(f"village.{values['cause']}", seats=seat, closing=True)
            yield from [Say("village.revealed", roles=(values["role"],), closing=True)] if values["role"] else ()
        case "spared":
            yield Say(f"village.{values['role']}.spared", closing=True)
        case "elected":
            yield from [Say("village.by-lot")] * values["by_lot"]
            yield Say("village.sheriff", seats=seat)
        case "heir":
            yield Say("village.sheriff", seats=(players.index(values["target"]),))


def news(events: Sequence[Event], players: Sequence[str], eyes_shut: bool) -> Script:
    """Announce the public ones among these events."""
    public = [event for event in events if event.audience is None]
    lines = [line for event in public for line in _lines(event, players, eyes_shut)]
    for at in [at for at, line in enumerate(lines) if line.key == f"village.{Cause.NIGHT}"][1:]:
        lines[at] = replace(lines[at], key="village.killed-too")
    name = "dawn" if any(event.kind == "dawn" for event in public) else "execution"
    return (cues.announcement(name, *lines),) if lines else ()


def departures(seats: Sequence[int]) -> Script:
    lines = [Say(f"village.{Cause.LEFT}", seats=(seat,), closing=True) for seat in seats]
    return (cues.announcement("left", *lines),) if lines else ()


def dawn() -> Script:
    """Wake the table without any news, for a moderator who announces the deaths themselves."""
    return news([Event("dawn", {"attack": False})], (), eyes_shut=True)


def discussion(pacing: Pacing) -> Script:
    if not pacing.discussion:
        return ()
    return (cues.discussion(pacing.discussion, *pacing.explain("village.discuss")),)


def _speaking_time(seconds: float, line: Say) -> Script:
    """Give some players time to speak. The script is empty if that time is 0."""
    length = Say("discussion.length", seconds=max(1, round(seconds)))
    return (Section("discussion", Kind.DISCUSSION, (line, length, Countdown(seconds, seconds))),) if seconds else ()


def last_words(pacing: Pacing) -> Script:
    return _speaking_time(pacing.pauses.get(LAST_WORDS, 0), Say("village.last-words"))


def defence(pacing: Pacing, tied: Sequence[int]) -> Script:
    return _speaking_time(pacing.pauses.get(DEFENCE, 0), Say("village.defence", seats=tuple(tied)))


def vote(pacing: Pacing, mode: Mode, tied: Sequence[int] = ()) -> Section:
    runoff = Say("village.runoff-now" if pacing.pauses.get(DEFENCE) else "village.runoff", seats=tuple(tied))
    lines = [runoff] if tied else pacing.explain("village.vote-explain")
    if mode is Mode.PHONES:
        return Section("vote", Kind.VOTE, tuple(lines) if tied else (Say("village.vote-phones"), *lines))
    return cues.vote(*lines, Say("village.vote"))


def election(pacing: Pacing, mode: Mode) -> Section:
    how = Say("village.elect-phones" if mode is Mode.PHONES else "village.elect-hands")
    return cues.announcement("election", Say("village.election"), *pacing.explain("village.election-explain"), how)


def shot_is_owed(role: str, seat: int) -> Section:
    return cues.announcement("shot", Say(f"village.{role}.shoots", seats=(seat,)))


def heir_is_owed() -> Section:
    return cues.announcement("heir", Say("village.heir"))


def ending(winner: Team, rules: Rules, seats: Sequence[int]) -> Section:
    named = [Say("verdict.winners", seats=tuple(seats), many=len(seats) > 1)] if seats else []
    return cues.announcement("end", Say(winner.worded(winner.victory, rules)), *named)


def every_section(deck: VillageDeck, pacing: Pacing, mode: Mode) -> Iterator[Section]:
    """Yield sections that have every line that a day could say in this mode."""
    seats = range(deck.players)
    keys = ["morning", "all-alive", Cause.NIGHT, "executed", "too-few", "tied-again", "spared", Cause.LEFT]
    keys += ["killed-too"] * any(len(role.powers) > 1 for role in deck.present)
    keys += [Cause.GRIEF] * deck.has_lovers + [Cause.SHOT] * any(role.shoots for role in deck.present)
    keys += [f"{role.id}.spared" for role in deck.present if role.spared_once]
    lines = [Say(f"village.{key}", seats=(0,)) for key in keys]
    if deck.rules[REVEAL]:
        lines += [Say("village.revealed", roles=(face(deck.roles, role.id).id,)) for role in deck.possible]
    if deck.rules[SHERIFF]:
        lines += [Say("village.by-lot"), Say("village.sheriff", seats=(0,))]
        yield from (election(pacing, mode), heir_is_owed())
    yield cues.announcement("news", *lines)
    yield from dawn() if mode in (Mode.CALLS, Mode.MODERATOR) else ()
    yield from (*discussion(pacing), vote(pacing, mode), *defence(pacing, seats), vote(pacing, mode, seats))
    yield from last_words(pacing)
    yield from (shot_is_owed(role.id, 0) for role in deck.present if role.shoots)
    yield from (ending(team, deck.rules, winners) for team in deck.endings for winners in ([0], seats))
