"""What may be shown of a scene: to everyone, to the moderator alone, and on one player's phone."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from narrator.engine.flow import Answers, Data
from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.questions import Choice, seats
from narrator.engine.scenes import Mode
from narrator.engine.state import NARRATOR
from narrator.engine.views import Board, Hand, Overview, Seat
from narrator.games.village.engine import ballots, deaths, next_phase, night
from narrator.games.village.model.basic_types import MAIN, SKIP, SPARES, Cause, Form
from narrator.games.village.model.powers import Model
from narrator.games.village.model.state import Village
from narrator.games.village.reports import player_knowledge, story
from narrator.games.village.scenes import night_moderated, night_rounds, vote
from narrator.games.village.scenes.scene_base import (
    CARDS,
    DUSK,
    ELECTION,
    HEIR,
    LAST_WORDS,
    NIGHT,
    OVER,
    ROLES,
    SHOT,
    VOTE,
)

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow


def _title(flow: "VillageFlow") -> Message:
    village = flow.settled
    if flow.name in (CARDS, ROLES):
        return Message("village.title.deal")
    is_by_day = flow.name in (LAST_WORDS, DUSK) and village.day
    return Message(f"village.title.{VOTE if is_by_day else village.phase}", day=village.day)


def _tags(village: Village, player: str) -> list[Message]:
    if player in village.fates and village.fates[player].cause is Cause.LEFT:
        return [Message("village.tag.gone")]
    tags = {"sheriff": [village.sheriff], "no-vote": village.spared, "gone": village.leaving}
    return [Message(f"village.tag.{tag}") for tag, who in tags.items() if player in who and player in village.living]


def _entries(flow: "VillageFlow") -> dict[str, Value]:
    """What the host has keyed in, by the player beside whose name it stands."""
    if flow.mode is Mode.PHONES or flow.name not in (VOTE, ELECTION, SHOT, HEIR):
        return {}
    if flow.name in (SHOT, HEIR):
        return {target: Message(f"village.entry.{flow.name}") for target in flow.village.picks.values()}
    cast = vote.ballot(flow)
    if cast.totals is not None:
        twice = (cast.votes or {}).values()
        keys = {p: "village.entry.hands-and-sheriff" if p in twice else "village.entry.hands" for p in cast.totals}
        return {player: Message(keys[player], count=count) for player, count in cast.totals.items()}
    entries: dict[str, Value] = {cast.chosen: Message(f"village.entry.{flow.name}")} if cast.chosen else {}
    for player, target in (cast.votes or {}).items():
        seat = flow.players.index(target) + 1 if target != SKIP else 0
        entries[player] = Message("village.entry.for" if seat else "village.entry.skip", target=target, number=seat)
    return entries


def board(flow: "VillageFlow") -> Board:
    village, entries = flow.settled, _entries(flow)
    roles: dict[str, Value] = {**story.known_roles(village)}
    roles |= {player: village.role(player).name for player in flow.players if flow.name == OVER}
    returning, winners = next_phase.may_return(village), village.winners or ()
    public = [
        Seat(
            p,
            p in village.living,
            roles.get(p, ""),
            p in winners,
            _tags(village, p),
            entries.get(p, ""),
            p in returning,
        )
        for p in flow.players
    ]
    note = Message("village.runoff-between", tied=village.tied) if village.tied else None
    if village.winner:
        note = village.winner.text("headline")
    return Board(_title(flow), public, story.news(village)[1], note, village.dead)


def _facts(village: Village, placed: list[str]) -> Iterator[Message]:
    if village.lovers:
        yield Message("village.fact.lovers", players=village.lovers)
    for player in (player for player in village.living if player in placed):
        if (left := player_knowledge.potions(village, player)) is not None:
            yield Message("village.fact.potions" if left else "village.fact.no-potions", player=player, potions=left)
        if player not in village.turned and (model := village.first_choice(player, Model.task)):
            yield Message("village.fact.model", player=player, model=model)
        if player in village.scarred:
            yield Message("village.fact.scarred", player=player)
    taken = [village.place(player) for player in village.players]
    if spare := [RoleName(card) for place, card in zip(SPARES, village.spare, strict=False) if place not in taken]:
        yield Message("village.fact.spare", roles=spare)


def overview(flow: "VillageFlow", signals: list[Message]) -> Overview:
    """A card that has not been placed yet is not shown, since it is only a stand-in."""
    if flow.name == CARDS:
        spare = [RoleName(card) for place, card in flow.answers.get(NARRATOR, {}).items() if place in SPARES]
        return Overview({}, [Message("village.fact.spare", roles=spare)] if spare else [], [], [])
    village, placed = flow.village, list(flow.players)
    if flow.is_finding_out and flow.part < len(night_moderated.night_calls(flow)):
        placed = list(night_moderated.held(flow))
    marked = village.seated(list(flow.answers.get(NARRATOR, {}).values())) if flow.name == NIGHT else []
    roles: dict[str, Value] = {player: village.role(player).name for player in placed}
    return Overview(roles, list(_facts(village, placed)), signals, marked)


def for_every_phone(flow: "VillageFlow") -> Data:
    village, public = flow.settled, flow.board()
    ballot, news = story.news(village)
    seen: Data = {
        "day": village.day,
        "title": public.title,
        "players": [{"name": name, "alive": name in village.living} for name in flow.players],
        "tags": {seat.name: [*[seat.role] * bool(seat.role), *_tags(village, seat.name)] for seat in public.seats},
        "tied": list(village.tied),
        "log": story.public_story(village),
        "ballot": ballot,
        "news": [*news, Message("village.story.vote-again")] if flow.again else news,
        "fates": {player: story.fate(village, player) for player in village.dead},
        "voteless": list(village.spared),
        "chooser": deaths.chooser(village) if flow.name in (SHOT, HEIR) else None,
    }
    if flow.name == NIGHT and flow.mode is Mode.PHONES:
        seen["round"] = flow.part + 1, len(flow.deck.rounds(village.night))
    if village.winner and (winners := village.winners) is not None:
        cast = [
            {"name": p, "role": village.role(p).id, "title": story.true_role(village, p), "won": p in winners}
            | {"fate": story.fate(village, p)}
            for p in flow.players
        ]
        seen["end"] = {
            "winner": village.winner.id,
            "headline": village.winner.text("headline"),
            "result": story.result(village),
            "cast": cast,
            "story": story.whole_story(village),
        }
    return seen


def for_one_phone(flow: "VillageFlow", player: str, drafts: Answers) -> Data:
    stretch, village = flow.stretch, flow.settled
    if isinstance(stretch, night_rounds.Rounds):
        main = night_rounds.answer_name(village, MAIN)
        hand = stretch.hand(flow, player, {other: draft[main] for other, draft in drafts.items() if main in draft})
        own = _at_night(flow, stretch, hand, player, drafts) if player in village.living else {}
    else:
        hand, pick = player_knowledge.hand(village, player, tonight=False), flow.village.picks.get(player, SKIP)
        own = {"pick": None if pick == SKIP else pick, "offer": _by_day(flow, player)}
    usual = {"tonight": [], "confirmed": player in flow.answers, "pick": None, "offer": None}
    return {"role": str(hand.role), "title": hand.role, "knowledge": [*hand.about, *hand.known], **usual, **own}


def _offer(name: str, shown: tuple[Choice, ...], chosen: str | None, number: int = 1, count: int = 1) -> Data:
    options = [(choice.value, choice.label) for choice in shown]
    return {"name": name, "options": options, "chosen": chosen, "number": number, "count": count}


def _by_day(flow: "VillageFlow", player: str) -> Data | None:
    """A lover's ballot lists the other too, or a neighbor could tell."""
    village, chosen = flow.settled, flow.village.picks.get(player)
    if flow.name not in (VOTE, ELECTION) or not (decision := village.decision(player)):
        return None
    among = [p for p in ballots.candidates(village) if p != player or flow.name == ELECTION]
    return _offer(decision.name, (*seats(flow.players, among), Choice(SKIP, Message("village.ask.skip"))), chosen)


def _at_night(flow: "VillageFlow", stretch: night_rounds.Rounds, hand: Hand, player: str, drafts: Answers) -> Data:
    village, slots, given = stretch.own(flow, player), stretch.slots(flow), flow.answers.get(player, {})
    names = [night_rounds.answer_name(village, slot) for slot in slots]
    at = next((at for at, name in enumerate(names) if name not in given), len(names) - 1)
    slot, name = slots[at], names[at]
    pick, power = given.get(name) or drafts.get(player, {}).get(name), night.power_in(village, player, slot)
    is_done = power is not None and night_rounds.done(village, player, power) is not None
    lines = [*hand.done, *[stretch.prompt(flow, village, player, slot)] * (not is_done), *hand.tonight]
    if pick and power and (options := night.options(village, player, power)):
        allies = [line.values["target"] for line in hand.tonight if power.shared and "target" in line.values]
        if pick not in (*options, SKIP) and slot.form is Form.PLAYER and not is_done:
            lines.insert(0, Message("village.card.does-nothing", verb=power.text("verb"), target=pick))
        elif any(target != pick for target in allies):
            lines.append(Message("village.card.split"))
    if hand.results:
        lines.append(Message("village.card.tonight", result=Message("list.spaces", items=hand.results)))
    return {
        "tonight": lines,
        "confirmed": name in given,
        "pick": pick if pick in flow.players else None,
        "offer": _offer(name, stretch.shown(flow, player, slot, given), pick, at + 1, len(slots)),
    }
