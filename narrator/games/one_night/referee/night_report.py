"""The report on an audited night: its story, where each card went, and notes on why either may be incomplete."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.engine.messages import Message, RoleName, Value
from narrator.games.one_night.model.cards_in_play import reserve_of
from narrator.games.one_night.model.steps import CENTER, EXTRA, RESERVE
from narrator.games.one_night.referee import event_messages
from narrator.games.one_night.referee.audit import Audit
from narrator.games.one_night.referee.audit.facts import Facts
from narrator.games.one_night.referee.record import Record

Journey = tuple[Value, Value, Value]  # a place, the card that was dealt to it, and its card at dawn


class NightReport(NamedTuple):
    story: Sequence[Message] = ()
    notes: Sequence[Message] = ()
    journeys: Sequence[Journey] = ()


def report_night(record: Record, audit: Audit) -> NightReport:
    facts = audit.facts
    faces = {*record.faces, *facts.dealt.values(), *facts.at_dawn.values()}
    shown = {EXTRA: _has_extra_card(record, facts), RESERVE: reserve_of(record.roles, filter(None, faces))}
    places = [place for place in facts.origins if shown.get(place, True)]
    return NightReport(_story(record, audit), _notes(record, audit), [_journey(facts, place) for place in places])


def _story(record: Record, audit: Audit) -> list[Message]:
    if not (audit.whole or audit.facts.events):  # nothing was worked out, so repeat the accounts
        spoke = (player for player, account in record.night.items() if account.says_anything)
        return [Message("full-stop", text=event_messages.claim(record, player)) for player in spoke]
    lines: list[Message] = []
    for event in audit.facts.events.values():
        is_assumed = event.kind == "idle" and not record.dealt and event.values["player"] not in record.night
        if event.kind != "ruling" and not is_assumed:
            lines += event_messages.describe(event, record.roles)
    return lines


def _notes(record: Record, audit: Audit) -> list[Message]:
    notes = []
    if record.untold:
        notes.append(Message("note.untold", players=record.untold))
    if audit.left_out:
        notes.append(Message("note.left-out", roles=[RoleName(role) for role in audit.left_out]))
    if not audit.whole:
        notes.append(Message("note.gave-up" if record.deck or record.dealt else "note.gave-up-without-deck"))
    return notes


def _journey(facts: Facts, place: str) -> Journey:
    at_dawn, origin = _name(facts.at_dawn[place]), facts.origins[place]
    if origin and origin != place:
        at_dawn = Message("verdict.moved-card", face=at_dawn, place=_place(origin))
    return _place(place), _name(facts.dealt[place]), at_dawn


def _place(place: str) -> Value:
    if place == RESERVE:
        return Message("place.reserve")
    return Message("place.center", number=CENTER.index(place) + 1) if place in CENTER else place


def _name(face: str | None) -> Value:
    return RoleName(face) if face else Message("verdict.unknown")


def _has_extra_card(record: Record, facts: Facts) -> bool:
    """Return whether to show the extra center card.

    With no deck the referee always allows for one, but shows it only if the record gives some sign of it.
    """
    named = any(EXTRA in places for account in record.night.values() for places in account.did.values())
    faces = {*record.deck, *record.center, *facts.dealt.values(), *facts.at_dawn.values()}
    return named or bool(facts.dealt.get(EXTRA)) or any(face and record.roles[face].extra for face in faces)
