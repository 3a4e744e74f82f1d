"""The narration of Village. Only `news` and `result` are given the game, and they take only what is public."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from narrator.engine import cues
from narrator.engine.cues import Cover, Kind, Pacing, Purpose, Say, Script, Section, Wait
from narrator.games.village.game import Game
from narrator.games.village.roles import (
    MADMAN,
    ORDINALS,
    ROLES,
    TELLER,
    VILLAGE,
    WEREWOLF,
    WEREWOLVES,
    Call,
    VillageDeck,
    every_call,
)

READING_TIME = 4.0
_TURN, _SETTLE, _MEET = 8.0, 3.0, 6.0
_TOGETHER = (WEREWOLF, MADMAN)  # their holders wake as a group


class Mode(StrEnum):
    """How the night's choices are made."""

    ROUND = "round"  # the computer goes round the table
    CALLS = "calls"  # eyes shut, by key
    HAND = "hand"  # eyes shut, by pointing for a moderator
    PHONES = "phones"


def turn_time(pacing: Pacing) -> float:
    """The least time for which each player has the computer."""
    return pacing.pause("turn", _TURN)


def night_time(deck: VillageDeck, pacing: Pacing) -> float:
    """The length of a night on phones: unless set, that of the calls together."""
    return pacing.pauses.get("night", sum(_pause(call, pacing) for call in deck.calls()))


def _pause(call: Call, pacing: Pacing) -> float:
    return pacing.pause(call.name, ROLES[call.role].pause or 0.0)


def opening(pacing: Pacing, deal: str) -> Section:
    """`deal` is `round`, `cards`, `hand` or `phones`."""
    lesson = pacing.explain("village.welcome", "village.goal")
    return Section("opening", Kind.LESSON, (*lesson, Say(f"village.deal-{deal}")))


def notice(key: str) -> Section:
    return cues.announcement(key, Say(f"village.{key}"))


def turn(seat: int, night: bool) -> Section:
    return cues.announcement("turn", Say("village.turn", seats=(seat,)), night=night)


def nightfall(mode: Mode, pacing: Pacing) -> Section:
    if mode in (Mode.ROUND, Mode.PHONES):
        lines = (Say(f"village.night-{mode}"), *pacing.explain("village.dummy"))
        return cues.announcement("nightfall", *lines, night=True)
    lines = (*pacing.explain(f"village.how-{mode}"), Say("village.night-calls", closing=True))
    return cues.announcement("nightfall", *lines, Wait(_SETTLE), night=True)


def phone_night(deck: VillageDeck, pacing: Pacing) -> Script:
    choosing = Wait(night_time(deck, pacing), Purpose.ACT)
    return nightfall(Mode.PHONES, pacing), cues.announcement("night", choosing, night=True)


def _wake(call: Call, many: bool) -> Say:
    if call.number:
        key = f"village.{ORDINALS[call.number - 1]}-{call.role}.wake"
        return Say(key, "any.wake-numbered", call.role, ordinal=call.number)
    return Say(f"village.{call.role}.wake", "any.wake", call.role, many)


def _sleep(call: Call, many: bool) -> Say:
    return Say(f"village.{call.role}.sleep", "any.sleep", call.role, many, closing=True)


def _many(deck: VillageDeck, role: str) -> bool:
    return role in _TOGETHER and deck.cards.count(role) > 1


def _section(call: Call, deck: VillageDeck, pacing: Pacing, *middle: cues.Cue) -> Section:
    many = _many(deck, call.role)
    return Section(call.name, Kind.CALL, (_wake(call, many), *middle, _sleep(call, many), pacing.between), night=True)


def role_call(call: Call, deck: VillageDeck, pacing: Pacing, mode: Mode, explanation: str = "explain") -> Section:
    cover = Cover.CLICKS if mode is Mode.CALLS else Cover.RUSTLES
    lines = pacing.explain(f"village.{call.role}.{explanation}", many=_many(deck, call.role))
    waits = Wait(_pause(call, pacing), Purpose.ACT, cover), Wait(READING_TIME, Purpose.READ, cover)
    return _section(call, deck, pacing, *lines, *waits)


def night_calls(deck: VillageDeck, first: bool) -> list[Call]:
    return [call for call in deck.calls() if not first or call.role == TELLER]


def dawn(eyes_shut: bool, *news: Say) -> Section:
    return cues.announcement("dawn", Say("dawn.wake" if eyes_shut else "village.morning", closing=True), *news)


def death(victim: int | None) -> Say:
    return Say("village.all-alive") if victim is None else Say("village.killed", seats=(victim,), closing=True)


def discussion(pacing: Pacing) -> Script:
    if not pacing.discussion:
        return ()
    return (cues.discussion(pacing.discussion, *pacing.explain("village.discuss")),)


def vote(pacing: Pacing, mode: Mode, tied: Sequence[int] = ()) -> Section:
    lines = [Say("village.runoff", seats=tuple(tied))] if tied else pacing.explain("village.vote-explain")
    if mode is Mode.PHONES:
        return Section("vote", Kind.VOTE, tuple(lines) if tied else (Say("village.vote-phones"), *lines))
    return cues.vote(*lines, Say("village.vote"))


def execution(seat: int | None) -> Section:
    line = Say("village.spared") if seat is None else Say("village.executed", seats=(seat,))
    return cues.announcement("execution", line)


def ending(winner: str, seats: Sequence[int]) -> Section:
    side = Say("village.village-wins" if winner == VILLAGE else "village.werewolves-win")
    return cues.announcement("end", side, Say("verdict.winners", seats=tuple(seats), many=len(seats) > 1))


def news(game: Game, eyes_shut: bool = False) -> Section:
    """What has just happened: an execution, or a night."""
    if not game.days:
        return dawn(eyes_shut)
    day = game.days[-1]
    victim = day.executed if day.night is None else day.killed
    seat = game.players.index(victim) if victim else None
    return execution(seat) if day.night is None else dawn(eyes_shut, death(seat))


def result(game: Game) -> Section:
    return ending(game.winner or "", game.seats(game.winners))


def for_moderator(deck: VillageDeck, pacing: Pacing) -> dict[str, Script]:
    """The three stretches of a game whose results a moderator signals by hand."""
    dusk = nightfall(Mode.HAND, pacing)
    night = (role_call(call, deck, pacing, Mode.HAND) for call in deck.calls())
    return {
        "first-night": (opening(pacing, "hand"), dusk, *_first_night(deck, pacing), dawn(True)),
        "night": (dusk, *night, dawn(True)),
        "day": (*discussion(pacing), vote(pacing, Mode.HAND)),
    }


def _first_night(deck: VillageDeck, pacing: Pacing) -> Iterator[Section]:
    many = _many(deck, WEREWOLF)
    meet = Wait(pacing.pause(WEREWOLF, _MEET), Purpose.ACT)
    yield _section(Call(WEREWOLF), deck, pacing, Say("village.werewolf.meet", many=many), meet)
    if deck.rules.madman_knows_wolves and MADMAN in deck.cards:
        thumb, lowered = Say("werewolf.thumb", "any.thumb", WEREWOLF, many), Say("thumbs.down", closing=True)
        yield _section(Call(MADMAN), deck, pacing, thumb, Wait(pacing.pause(MADMAN, _MEET), Purpose.ACT), lowered)
    if deck.rules.first_day_divination:
        explanation = "white" if deck.rules.random_white else "explain"
        yield from (role_call(call, deck, pacing, Mode.HAND, explanation) for call in night_calls(deck, first=True))


def every_section(deck: VillageDeck, pacing: Pacing, mode: Mode) -> Script:
    """All that a game in this mode could say, so that it can be made ready beforehand."""
    seats = range(deck.players)
    deals = ("phones",) if mode is Mode.PHONES else ("round", "cards")
    notices = ("dusk",) if mode is Mode.PHONES else ("cards-again", "cards-fit")
    return (
        *(opening(pacing, deal) for deal in deals),
        *map(notice, notices),
        turn(0, night=False),
        nightfall(mode, pacing),
        *(role_call(call, deck, pacing, mode) for call in deck.calls() if mode is Mode.CALLS),
        dawn(mode is Mode.CALLS, death(None), death(0)),
        *discussion(pacing),
        vote(pacing, mode),
        vote(pacing, mode, seats),
        execution(None),
        execution(0),
        ending(VILLAGE, [0]),
        ending(WEREWOLVES, seats),
    )


def role_lines() -> Iterator[Say]:
    """Every line that is made by putting a role's name into a general one."""
    for call in (*every_call(), Call(MADMAN)):
        for many in (False, True) if call.role in _TOGETHER else (False,):
            yield from (_wake(call, many), _sleep(call, many))
