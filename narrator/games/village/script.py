"""The narration of Village. Only `news` and `result` are given the game, and they take only what is public."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from narrator.engine import cues
from narrator.engine.cues import Cover, Cue, Kind, Pacing, Purpose, Say, Script, Section, Wait
from narrator.engine.flow import Mode
from narrator.engine.messages import Message
from narrator.engine.roles import built_in
from narrator.games.village.definitions import Role, Roles, Team
from narrator.games.village.plan import ORDINALS, Call, caller, every_call
from narrator.games.village.roles import FIRST_READING, RANDOM_WHITE, TEAMS
from narrator.games.village.state import Village

if TYPE_CHECKING:
    from narrator.games.village.deck import VillageDeck

TURN, NIGHT = "turn", "night"  # keys under `pauses`
_TURN, _SETTLE, _MEET, _READING = 8.0, 3.0, 6.0, 4.0


def turn_time(pacing: Pacing) -> float:
    """The least time for which each player has the computer."""
    return pacing.pause(TURN, _TURN)


def night_time(deck: "VillageDeck", pacing: Pacing) -> float:
    """The length of a night on phones: unless set, that of the calls together."""
    return pacing.pauses.get(NIGHT, sum(_pause(call, pacing) for call in deck.calls))


def _pause(call: Call, pacing: Pacing) -> float:
    return pacing.pause(call.name, call.role.pause or 0.0)


def opening(pacing: Pacing, deal: str) -> Section:
    """`deal` is `round`, `cards`, `hand` or `phones`."""
    lesson = pacing.explain("village.welcome", "village.goal")
    return Section("opening", Kind.LESSON, (*lesson, Say(f"village.deal-{deal}")))


def notice(key: str) -> Section:
    return cues.announcement(key, Say(f"village.{key}"))


def nightfall(mode: Mode, pacing: Pacing) -> Section:
    if mode in (Mode.ROUND, Mode.PHONES):
        lines = (Say(f"village.night-{mode}"), *pacing.explain("village.dummy"))
        return cues.announcement("nightfall", *lines, night=True)
    lines = (*pacing.explain(f"village.how-{mode}"), Say("village.night-calls", closing=True))
    return cues.announcement("nightfall", *lines, Wait(pacing.usual(_SETTLE)), night=True)


def night(deck: "VillageDeck", pacing: Pacing, mode: Mode, first: bool) -> Script:
    if mode is Mode.CALLS:
        return nightfall(mode, pacing), *(_role_call(call, deck, pacing, mode) for call in night_calls(deck, first))
    if mode is Mode.PHONES:
        choosing = Wait(night_time(deck, pacing), Purpose.ACT)
        return nightfall(mode, pacing), cues.announcement("night", choosing, night=True)
    return (nightfall(mode, pacing),)


def night_calls(deck: "VillageDeck", first: bool) -> list[Call]:
    return [call for call in deck.calls if not first or call.role.power.reads]


def _wakes_as_a_group(role: Role) -> bool:
    return role.creature or bool(role.told_the_pack_if)


def _wake(call: Call, many: bool) -> Say:
    role = call.role.id
    if call.number:
        return Say(f"village.{ORDINALS[call.number - 1]}-{role}.wake", "any.wake-numbered", role, ordinal=call.number)
    return Say(f"village.{role}.wake", "any.wake", role, many)


def _sleep(call: Call, many: bool) -> Say:
    return Say(f"village.{call.role.id}.sleep", "any.sleep", call.role.id, many, closing=True)


def _many(deck: "VillageDeck", role: Role) -> bool:
    return _wakes_as_a_group(role) and sum(caller(deck.roles, card).id == role.id for card in deck.cards) > 1


def _kin(deck: "VillageDeck", leader: Role) -> list[Say]:
    """Names the house roles that answer to a pack's name."""
    kin = tuple(r.id for r in deck.present if r.creature and r.id != leader.id and caller(deck.roles, r.id) is leader)
    return [Say(f"{leader.id}.kin", roles=kin)] if kin else []


def _section(call: Call, deck: "VillageDeck", pacing: Pacing, *middle: Cue) -> Section:
    many = _many(deck, call.role)
    spoken = (_wake(call, many), *_kin(deck, call.role), *middle, _sleep(call, many), pacing.between)
    key = "heading.numbered-call" if call.number > 1 else "heading.call"
    return Section(
        call.name, Kind.CALL, spoken, True, call.role.id, Message(key, role=call.role.name, number=call.number)
    )


def _role_call(call: Call, deck: "VillageDeck", pacing: Pacing, mode: Mode, explanation: str = "explain") -> Section:
    cover = Cover.CLICKS if mode is Mode.CALLS else Cover.RUSTLES
    lines = pacing.explain(f"village.{call.role.id}.{explanation}", many=_many(deck, call.role))
    waits = Wait(_pause(call, pacing), Purpose.ACT, cover), Wait(_READING, Purpose.READ, cover)
    return _section(call, deck, pacing, *lines, *waits)


def _dawn(eyes_shut: bool, *news: Say) -> Section:
    return cues.announcement("dawn", Say("dawn.wake" if eyes_shut else "village.morning", closing=True), *news)


def _deaths(seats: Sequence[int]) -> list[Say]:
    return [Say("village.killed", seats=(seat,), closing=True) for seat in seats] or [Say("village.all-alive")]


def discussion(pacing: Pacing) -> Script:
    if not pacing.discussion:
        return ()
    return (cues.discussion(pacing.discussion, *pacing.explain("village.discuss")),)


def vote(pacing: Pacing, mode: Mode, tied: Sequence[int] = ()) -> Section:
    lines = [Say("village.runoff", seats=tuple(tied))] if tied else pacing.explain("village.vote-explain")
    if mode is Mode.PHONES:
        return Section("vote", Kind.VOTE, tuple(lines) if tied else (Say("village.vote-phones"), *lines))
    return cues.vote(*lines, Say("village.vote"))


def _execution(seat: int | None) -> Section:
    line = Say("village.spared") if seat is None else Say("village.executed", seats=(seat,))
    return cues.announcement("execution", line)


def _ending(winner: Team, seats: Sequence[int]) -> Section:
    return cues.announcement(
        "end", Say(winner.victory), Say("verdict.winners", seats=tuple(seats), many=len(seats) > 1)
    )


def news(village: Village, eyes_shut: bool) -> Section:
    """What has just happened: an execution, or a night."""
    if not village.days:
        return _dawn(eyes_shut)
    day, seat = village.days[-1], village.players.index
    if day.night is None:
        return _execution(seat(day.executed) if day.executed else None)
    return _dawn(eyes_shut, *_deaths([seat(player) for player in day.killed]))


def result(village: Village) -> Section:
    assert village.winner is not None
    return _ending(village.winner, [village.players.index(player) for player in village.winners or ()])


def called_night(deck: "VillageDeck", pacing: Pacing, mode: Mode) -> Script:
    return nightfall(mode, pacing), *(_role_call(call, deck, pacing, mode) for call in deck.calls), _dawn(True)


def for_moderator(deck: "VillageDeck", pacing: Pacing) -> dict[str, Script]:
    """The three stretches of a game whose results a moderator signals by hand."""
    return {
        "first-night": (
            opening(pacing, "hand"),
            nightfall(Mode.HAND, pacing),
            *_first_night(deck, pacing),
            _dawn(True),
        ),
        "night": called_night(deck, pacing, Mode.HAND),
        "day": (*discussion(pacing), vote(pacing, Mode.HAND)),
    }


def _first_night(deck: "VillageDeck", pacing: Pacing) -> Iterator[Section]:
    def meeting(role: Role) -> Wait:
        return Wait(pacing.pause(role.id, _MEET), Purpose.ACT)

    for call in (call for call in deck.calls if call.role.creature):
        meet = Say(f"village.{call.role.id}.meet", many=_many(deck, call.role))
        yield _section(call, deck, pacing, meet, meeting(call.role))
    for role in (role for role in deck.present if deck.rules.get(role.told_the_pack_if)):
        leader = built_in(deck.roles, role.team.plain)
        thumbs = Say(f"{leader.id}.thumb", "any.thumb", leader.id, _many(deck, leader)), *_kin(deck, leader)
        yield _section(Call(role), deck, pacing, *thumbs, meeting(role), Say("thumbs.down", closing=True))
    if deck.rules[FIRST_READING]:
        explanation = "white" if deck.rules[RANDOM_WHITE] else "explain"
        yield from (_role_call(call, deck, pacing, Mode.HAND, explanation) for call in night_calls(deck, first=True))


def every_section(deck: "VillageDeck", pacing: Pacing, mode: Mode) -> Script:
    """All that a game in this mode could say."""
    seats = range(deck.players)
    deals = ("phones",) if mode is Mode.PHONES else ("round", "cards")
    notices = ("dusk",) if mode is Mode.PHONES else ("cards-again", "cards-fit")
    return (
        *(opening(pacing, deal) for deal in deals),
        *map(notice, notices),
        cues.turn(0, night=False),
        *night(deck, pacing, mode, first=False),
        _dawn(False),
        _dawn(mode is Mode.CALLS, *_deaths([]), *_deaths([0])),
        *discussion(pacing),
        vote(pacing, mode),
        vote(pacing, mode, seats),
        _execution(None),
        _execution(0),
        *(_ending(team, winners) for team in TEAMS for winners in ([0], seats)),
    )


def role_lines(roles: Roles) -> Iterator[Say]:
    """Every line that is made by putting a role's name into a general one."""
    for call in (*every_call(roles), *(Call(role) for role in roles.values() if role.told_the_pack_if)):
        for many in (False, True) if _wakes_as_a_group(call.role) else (False,):
            yield from (_wake(call, many), _sleep(call, many))
