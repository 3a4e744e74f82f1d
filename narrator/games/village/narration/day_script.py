"""The narration of Village's days. It uses only the events that everyone may know."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from narrator.engine import cues
from narrator.engine.cues import INTERJECTION, Countdown, Kind, Pacing, Say, Script, Section
from narrator.engine.messages import Message
from narrator.engine.roles import Rules, built_in
from narrator.engine.scenes import Mode
from narrator.engine.state import Event
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.model import house_rules
from narrator.games.village.model.basic_types import Cause
from narrator.games.village.model.house_rules import NOMINATIONS, REVEAL, SHERIFF, by_vote_rule, by_weight
from narrator.games.village.model.roles import NO_TEAM, PLAIN
from narrator.games.village.model.traits import Team, face

SPEECH, DEFENCE, LAST_WORDS = "speech", "defence", "last-words"  # keys under `pauses`. `default` does not apply to them
_GROWLING = 3.0  # seconds
_MOST_NAMED = 8  # the names of more winners than this are left to the screen
_REVEAL, _SPEECH = "reveal", "speech"  # themes under `wordings` in a language file
_TIME_IS_UP = cues.announcement("discussion", Say("village.time-is-up"))


def _revealed(seats: tuple[int, ...], role: str) -> Say:
    return Say("village.revealed", roles=(role,), seats=seats, closing=True, theme=_REVEAL)


def _why_nobody(values: Mapping[str, Any]) -> list[Say]:
    """Say why a day ends with no execution, unless the host has entered only that result."""
    if values["nominees"] == ():
        return [Say("village.no-nominees")]
    if values["top"]:
        return [Say("village.tied-again" if values["again"] else "village.tied")]
    return [Say(by_vote_rule("village.too-few", values["rule"]))] if values["counted"] else []


def _lines(event: Event, players: Sequence[str], eyes_shut: bool) -> Iterator[Say]:
    values = event.values
    seat = (players.index(values["who"]),) if "who" in values else ()
    match event.kind:
        case "dawn":
            yield Say("dawn.wake" if eyes_shut else "village.morning", closing=True)
            yield from [Say("village.all-alive")] if values["attack"] and not values["killed"] else ()
        case "execution" if "role" in values:
            yield Say(f"village.{values['role']}.blamed", seats=seat)
        case "execution" if values["chosen"]:
            key = "village.settled" if "sheriff" in values else "village.executed"
            yield Say(key, seats=(players.index(values["chosen"]),))
        case "execution":
            yield from _why_nobody(values)
            yield Say("village.spared")
        case "death":
            if values["cause"] is not Cause.EXECUTED:
                yield Say(f"village.{values['cause']}", seats=seat, closing=True)
            yield from [_revealed(seat, values["role"])] if values["role"] else ()
        case "spared":
            yield Say(f"village.{values['role']}.spared", closing=True)
        case "growl" if values["is_news"]:
            yield Say("village.growl" if values["growls"] else "village.no-growl", closing=True)
        case "pardoned":
            yield Say("village.pardoned", closing=True)
        case "revived":
            yield Say("village.revived", seats=seat, closing=True)
        case "elected":
            yield from [Say("village.by-lot")] * values["by_lot"]
            yield Say("village.sheriff", seats=seat)
        case "heir":
            yield Say("village.sheriff", seats=(players.index(values["target"]),))


def _in_a_row(lines: Iterable[Say], turn: int) -> Iterator[Say]:
    """Make each line follow on from those before it: a second death is told as such, and a repeat is reworded."""
    said: Counter[str] = Counter()
    for line in lines:
        key = "village.killed-too" if line.key == f"village.{Cause.NIGHT}" and said[line.key] else line.key
        yield replace(line, key=key, turn=turn + said[key])
        said[key] += 1


def news(events: Sequence[Event], players: Sequence[str], eyes_shut: bool, turn: int = 0) -> Script:
    """Announce the public ones among these events. `turn` moves the wordings on from day to day."""
    public = [event for event in events if event.audience is None]
    lines = list(_in_a_row((line for event in public for line in _lines(event, players, eyes_shut)), turn))
    name = "dawn" if any(event.kind == "dawn" for event in public) else "execution"
    return (cues.announcement(name, *lines),) if lines else ()


def departures(seats: Sequence[int]) -> Script:
    lines = [Say(f"village.{Cause.LEFT}", seats=(seat,), closing=True) for seat in seats]
    return (cues.announcement("left", *lines),) if lines else ()


def dawn() -> Script:
    """Wake the table without any news, for a moderator who announces the deaths themselves."""
    return news([Event("dawn", {"attack": False})], (), eyes_shut=True)


def growl_by_hand(deck: VillageDeck) -> Script:
    """Ask a moderator for the morning's growl, which a file cannot know."""
    is_due = any(role.growls for role in deck.present)
    return (cues.announcement("growl", Say("village.growl-hand"), cues.Wait(_GROWLING)),) if is_due else ()


def discussion(pacing: Pacing) -> Script:
    if not pacing.discussion:
        return ()
    return (cues.discussion(pacing.discussion, *pacing.explain("village.discuss")),)


def _speaking_time(pacing: Pacing, pause: str, line: Say, title: str = "") -> Script:
    """Give some players the time of a pause to speak. The script is empty if that time is 0."""
    if not (seconds := pacing.pauses.get(pause, 0)):
        return ()
    length = Say("discussion.length", seconds=max(1, round(seconds)), theme=_SPEECH)
    spoken = (line, length, Countdown(seconds, seconds))
    return (Section("discussion", Kind.DISCUSSION, spoken, title=Message(f"village.pause.{title or pause}")),)


def last_words(pacing: Pacing) -> Script:
    return _speaking_time(pacing, LAST_WORDS, Say("village.last-words"))


def defence(pacing: Pacing, tied: Sequence[int]) -> Script:
    return _speaking_time(pacing, DEFENCE, Say("village.defence", seats=tuple(tied)))


def speech(pacing: Pacing, seat: int) -> Script:
    return _speaking_time(pacing, SPEECH, Say("village.speech", seats=(seat,)))


def nominees_defence(pacing: Pacing, seat: int) -> Script:
    return _speaking_time(pacing, DEFENCE, Say("village.nominee", seats=(seat,)), title="nominee")


def claim(role: str, seat: int, is_true: bool, rules: Rules) -> Section:
    """Tell the table whether a player who shows their card is what they say."""
    verdict = Say(f"village.{role}.{'shown' if is_true else 'not-shown'}", seats=(seat,), closing=True)
    has_weight = is_true and rules[house_rules.VOTE] != house_rules.MAJORITY
    return cues.announcement(INTERJECTION, verdict, *[Say("village.second-vote")] * has_weight)


def nominations(pacing: Pacing, mode: Mode) -> Section:
    how = Say("village.nominate-phones" if mode is Mode.PHONES else "village.nominate")
    return Section("nominations", Kind.VOTE, (how, *pacing.explain("village.nominate-explain")))


def tie_rule(rules: Rules) -> list[str]:
    """Return the key of the line on what a tie does, if it does not lead to the usual runoff."""
    tie = house_rules.after_a_tie(rules)
    return [f"village.tie-{tie}"] if tie not in ("", house_rules.RUNOFF) else []


def vote(deck: VillageDeck, pacing: Pacing, mode: Mode, tied: Sequence[int] = (), among: Sequence[int] = ()) -> Section:
    """Call the vote: a runoff between the `tied`, or else the day's first, which may be `among` some nominees."""
    runoff = Say("village.runoff-now" if pacing.pauses.get(DEFENCE) else "village.runoff", seats=tuple(tied))
    rule = by_vote_rule("village.vote-explain", deck.rules[house_rules.VOTE])
    may_be_blamed = any(role.takes_the_blame for role in deck.present)  # a tie then depends on who is alive
    lines = [Say("village.nominees", seats=tuple(among))] if among else []
    lines = [runoff] if tied else [*lines, *pacing.explain(rule, *([] if may_be_blamed else tie_rule(deck.rules)))]
    if mode is Mode.PHONES:
        return Section("vote", Kind.VOTE, tuple(lines) if tied else (Say("village.vote-phones"), *lines))
    return cues.vote(*lines, Say("village.vote"))


def day_for_files(deck: VillageDeck, pacing: Pacing) -> dict[str, Script]:
    """Return the parts of a day that have any time, each for a file of its own. A file cannot name anyone."""
    rules, call = deck.rules, vote(deck, pacing, Mode.HAND)
    turn = _speaking_time(pacing, SPEECH, Say("village.speech-unnamed"))
    growl = growl_by_hand(deck)
    talk = (*(() if turn else growl), *discussion(pacing))
    scripts = {"growl": turn and growl, SPEECH: turn and (*turn, _TIME_IS_UP), "day": (*talk, call)}
    if rules[NOMINATIONS]:
        plea = _speaking_time(pacing, DEFENCE, Say("village.nominee-unnamed"), title="nominee")
        scripts["day"] = (*talk, nominations(pacing, Mode.HAND))
        scripts |= {"nominee": plea and (*plea, _TIME_IS_UP), "vote": (call,)}
    if house_rules.after_a_tie(rules) in (house_rules.RUNOFF, SHERIFF):
        tied = _speaking_time(pacing, DEFENCE, Say("village.defence-unnamed", "village.defence"))
        runoff = cues.vote(Say("village.runoff-unnamed", "village.runoff-now"), Say("village.vote"))
        scripts[DEFENCE] = tied and (*tied, runoff)
    return {part: script for part, script in (scripts | {LAST_WORDS: last_words(pacing)}).items() if script}


def election(rules: Rules, pacing: Pacing, mode: Mode) -> Section:
    how = Say("village.elect-phones" if mode is Mode.PHONES else "village.elect-hands")
    explained = pacing.explain(by_weight("village.election-explain", rules))
    return cues.announcement("election", Say("village.election"), *explained, how)


def choice_is_owed(tied: Sequence[int]) -> Section:
    return cues.announcement("vote", Say("village.settle", seats=tuple(tied)))


def shot_is_owed(role: str, seat: int) -> Section:
    return cues.announcement("shot", Say(f"village.{role}.shoots", seats=(seat,)))


def heir_is_owed() -> Section:
    return cues.announcement("heir", Say("village.heir"))


def _winners(seats: Sequence[int]) -> Say:
    return Say("verdict.winners", seats=tuple(seats), many=len(seats) > 1)


def ending(winner: Team, rules: Rules, seats: Sequence[int]) -> Section:
    named = [_winners(seats)] if 0 < len(seats) <= _MOST_NAMED else []
    return cues.announcement("end", Say(winner.worded(winner.victory, rules)), *named)


def _of_the_tables_rules(deck: VillageDeck, pacing: Pacing, mode: Mode) -> Iterator[Section]:
    """Yield the sections that only some rules and roles of the vote call for."""
    rules, seats = deck.rules, range(deck.players)
    keys = [f"village.{role.id}.blamed" for role in deck.present if role.takes_the_blame]
    yield from speech(pacing, 0)
    if rules[NOMINATIONS]:
        keys.append("village.no-nominees")
        yield from (nominations(pacing, mode), *nominees_defence(pacing, 0), vote(deck, pacing, mode, among=seats))
    if house_rules.after_a_tie(rules) == SHERIFF:
        keys.append("village.settled")
        yield choice_is_owed(seats)
    keys += ["village.tied"] * (house_rules.after_a_tie(rules) == house_rules.NOBODY)
    yield from (claim(role.id, 0, true, rules) for role in deck.present if role.shows_card for true in (True, False))
    yield from [cues.announcement("news", *(Say(key, seats=(0,)) for key in keys))] if keys else ()


def ending_by_hand(winner: Team, seats: Sequence[int], eyes_shut: bool) -> Section:
    """Announce an end that the moderator has declared. A team's own line would give a reason that is not true."""
    named = _winners(seats) if seats else Say("village.no-winner")
    if len(seats) > _MOST_NAMED and winner.declared:
        named = Say(winner.declared)
    return cues.announcement("end", *[Say("village.eyes-open")] * eyes_shut, Say("village.ended-by-hand"), named)


def by_hand_sections(deck: VillageDeck) -> Iterator[Section]:
    """Yield sections that have every further line that a moderator's interventions can lead to."""
    keys = (Cause.BY_HAND, "revived", "pardoned", "killed-too")
    lines = [Say(f"village.{key}", seats=(0,)) for key in keys]
    lines += [_revealed((0,), built_in(deck.roles, PLAIN).id)] if deck.rules[REVEAL] else []
    yield cues.announcement("news", *(replace(line, turn=1) for line in lines))
    yield from (ending_by_hand(NO_TEAM, (), eyes_shut=True), ending(NO_TEAM, deck.rules, ()))
    yield from (ending_by_hand(team, range(deck.players), eyes_shut=False) for team in deck.endings if team.declared)


def every_section(deck: VillageDeck, pacing: Pacing, mode: Mode) -> Iterator[Section]:
    """Yield sections that have every line that a day could say in this mode."""
    seats = range(deck.players)
    too_few = by_vote_rule("too-few", deck.rules[house_rules.VOTE])
    keys = ["morning", "all-alive", Cause.NIGHT, "executed", too_few, "tied-again", "spared", Cause.LEFT]
    keys += ["killed-too"] * any(role.lingers or len(role.powers) > 1 for role in deck.present)
    keys += [Cause.GRIEF] * deck.has_lovers + [Cause.SHOT] * any(role.shoots for role in deck.present)
    keys += ["growl", "no-growl"] * any(role.growls for role in deck.present)
    keys += [f"{role.id}.spared" for role in deck.present if role.spared_once]
    lines = [Say(f"village.{key}", seats=(0,)) for key in keys]
    if deck.rules[REVEAL]:
        lines += [_revealed((0,), face(deck.roles, role.id).id) for role in deck.possible]
    if deck.rules[SHERIFF]:
        lines += [Say("village.by-lot"), Say("village.sheriff", seats=(0,))]
        yield from (election(deck.rules, pacing, mode), heir_is_owed())
    lines += cues.says(dawn()) if mode in (Mode.CALLS, Mode.MODERATOR) else ()
    yield cues.announcement("news", *(replace(line, turn=1) for line in lines), *cues.every_name(deck.players))
    yield from (*discussion(pacing), vote(deck, pacing, mode), *defence(pacing, seats), vote(deck, pacing, mode, seats))
    yield from _of_the_tables_rules(deck, pacing, mode)
    yield from last_words(pacing)
    yield from by_hand_sections(deck) if mode is Mode.MODERATOR else ()
    yield from (shot_is_owed(role.id, 0) for role in deck.present if role.shoots)
    yield from (ending(team, deck.rules, winners) for team in deck.endings for winners in ([0], seats[:_MOST_NAMED]))
