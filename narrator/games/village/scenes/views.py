"""What may be shown of a scene: to everyone, to the moderator alone, and on one player's phone."""

from collections.abc import Iterator

from narrator.engine.flow import Answers, Data
from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.questions import READY, Choice, seats
from narrator.engine.scenes import Mode
from narrator.engine.state import NARRATOR
from narrator.engine.views import Board, Hand, Overview, Seat
from narrator.games.village.engine import apply, ballots, death_phases, going_home, night
from narrator.games.village.model.basic_types import MAIN, SKIP, SPARES, Ballot, Phase
from narrator.games.village.model.powers.charms import charmed
from narrator.games.village.model.powers.first_night import Model
from narrator.games.village.model.powers.readings import Sniff
from narrator.games.village.model.state import Village
from narrator.games.village.model.table import AVENGED, SURVIVED
from narrator.games.village.reports import player_knowledge, story
from narrator.games.village.scenes import (
    by_hand,
    claims,
    day,
    day_views,
    night_answers,
    night_moderated,
    nominations,
    vote,
)
from narrator.games.village.scenes.night_moderated import HOLDER
from narrator.games.village.scenes.night_rounds import NightRounds
from narrator.games.village.scenes.scene_state import (
    CARDS,
    DUSK,
    ELECTION,
    HEIR,
    LAST_WORDS,
    NIGHT,
    NOMINATE,
    OVER,
    ROLES,
    SETTLE,
    SHOT,
    VOTE,
    SceneState,
)


def _title(state: SceneState) -> Message:
    village = state.settled
    if state.name in (CARDS, ROLES):
        return Message("village.title.deal")
    if state.speaker:
        return Message("village.title.speech", day=village.day, player=state.speaker)
    is_by_day = state.name in (LAST_WORDS, DUSK) and village.day
    if village.at_night and not is_by_day:
        return Message("village.title.night", day=story.night_number(village.night))
    return Message(f"village.title.{VOTE if is_by_day else village.phase}", day=village.day)


def _standing(village: Village, player: str) -> list[Message]:
    tags = {"sheriff": [village.sheriff], "no-vote": village.spared}
    return [Message(f"village.tag.{tag}") for tag, who in tags.items() if player in who and player in village.living]


def _tags(village: Village, player: str) -> list[Message]:
    has_left = village.table.has_left(player) if player in village.fates else player in village.leaving
    return [*_standing(village, player), *[Message("village.tag.gone")] * has_left]


def _hands(village: Village, cast: Ballot, player: str, count: int) -> Message:
    """Return the entry for a player's total, which says if a vote in it counts more than once."""
    titled = [voter for voter, target in (cast.votes or {}).items() if target == player]
    if village.shown in titled:
        return Message("village.entry.hands-with", count=count, players=titled)
    return Message("village.entry.hands-and-sheriff" if titled else "village.entry.hands", count=count)


def _entries(state: SceneState) -> dict[str, Value]:
    """Return what the host has entered in this scene, by the player beside whose name it is shown."""
    if state.mode is Mode.PHONES or state.name not in (NOMINATE, VOTE, SETTLE, ELECTION, SHOT, HEIR):
        return {}
    if state.name == NOMINATE:
        return dict.fromkeys(nominations.nominees(state), Message("village.entry.nominee"))
    if state.name in (SHOT, HEIR, SETTLE):
        return {
            target: Message(f"village.entry.{state.name}") for target in day.ShotOrHeir().village(state).picks.values()
        }
    cast = vote.ballot(state)
    if cast.totals is not None:
        return {player: _hands(state.settled, cast, player, count) for player, count in cast.totals.items()}
    entries: dict[str, Value] = {cast.chosen: Message(f"village.entry.{state.name}")} if cast.chosen else {}
    for player, target in (cast.votes or {}).items():
        seat = state.players.index(target) + 1 if target != SKIP else 0
        entries[player] = Message("village.entry.for" if seat else "village.entry.skip", target=target, number=seat)
    return entries


def board(state: SceneState) -> Board:
    village, entries = state.settled, _entries(state)
    roles: dict[str, Value] = {**story.known_roles(village)}
    roles |= {player: village.role(player).name for player in state.players if state.name == OVER}
    returning, winners = going_home.may_return(village), village.winners or ()
    out = [*village.dead, *(player for player in village.missed if player in village.living)]
    public = [
        Seat(
            p,
            p not in out,
            roles.get(p, ""),
            p in winners,
            _tags(village, p),
            entries.get(p, ""),
            p in returning,
        )
        for p in state.players
    ]
    note = Message("village.runoff-between", tied=village.tied) if village.phase is Phase.RUNOFF else None
    if village.winner:
        note = village.winner.text("headline")
    news = [] if state.name in (CARDS, ROLES) else story.news(village)[1]  # the first morning may be settled already
    return Board(_title(state), public, [*news, *claims.news(state)], note, out, claims.offer(state))


def _facts(village: Village, placed: list[str]) -> Iterator[Message]:
    """Yield the secrets that a moderator must keep in mind. `placed` has the players whose cards are known."""
    if village.lovers:
        yield Message("village.fact.lovers", players=village.lovers)
    if players := charmed(village.table):
        yield Message("village.fact.charmed", players=players)
    for player in (player for player in village.living if player in placed):
        if (left := player_knowledge.potions(village, player)) is not None:
            yield Message("village.fact.potions" if left else "village.fact.no-potions", player=player, potions=left)
        if player not in village.table.turned and (model := village.table.first_picks(Model.task).get(player)):
            yield Message("village.fact.model", player=player, model=model)
        if player in village.table.marked(Sniff.task):
            yield Message("village.fact.power-gone", player=player)
        if player in village.table.marked(SURVIVED):
            yield Message("village.fact.scarred", player=player)
        if player in village.table.wounded:
            yield Message("village.fact.wounded", player=player)
    table = village.table
    states = {"sick": table.pack_is_sick, "enraged": table.pack_is_enraged, "avenged": table.marked(AVENGED)}
    yield from (Message(f"village.fact.{state}") for state, holds in states.items() if holds)
    taken = [village.table.place(player) for player in village.players]
    if spare := [RoleName(card) for place, card in zip(SPARES, village.spare, strict=False) if place not in taken]:
        yield Message("village.fact.spare", roles=spare)


def overview(state: SceneState, village: Village) -> Overview:
    """Return the moderator's view. It leaves out the cards that they have not entered yet, which are provisional."""
    if state.name == CARDS:
        spare = [RoleName(card) for place, card in state.answers.get(NARRATOR, {}).items() if place in SPARES]
        return Overview({}, [Message("village.fact.spare", roles=spare)] if spare else [], [], [])
    placed = list(state.players)
    if night_moderated.has_unknown_cards(state):
        placed = list(night_moderated.held(state))
    given = state.answers.get(NARRATOR, {}) if state.name == NIGHT else {}
    real = [(task, target) for (_, task), target in village.tonight.items()]
    marked = village.seated([to for name, to in given.items() if (name, to) in real or name.startswith(HOLDER)])
    roles: dict[str, Value] = {player: village.role(player).name for player in placed}
    return Overview(roles, [*_facts(village, placed), *by_hand.facts(village)], [], marked)


def for_every_phone(state: SceneState, public: Board) -> Data:
    village = state.settled
    is_dealing = state.name in (CARDS, ROLES)
    ballot, news = (None, []) if is_dealing else story.news(village)
    news += claims.news(state)
    seen: Data = {
        "day": village.day,
        "title": public.title,
        "players": [{"name": name, "alive": name in village.living} for name in state.players],
        "tags": {seat.name: [*[seat.role] * bool(seat.role), *_standing(village, seat.name)] for seat in public.seats},
        "tied": list(village.tied),
        "log": [] if is_dealing else story.public_story(village),
        "ballot": ballot,
        "news": [*news, Message("village.story.vote-again")] if state.again else news,
        "fates": {player: story.fate(village, player) for player in village.dead},
        "voteless": list(village.spared),
        "chooser": death_phases.chooser(village) if state.name in (SHOT, HEIR, SETTLE) else None,
    }
    if advice := day_views.advice(state):
        seen["advice"] = advice
    if state.name == NOMINATE:
        seen["accusations"] = nominations.accusations(state)
    if public.claim:
        seen["claim"] = {"role": public.claim.role, "players": list(public.claim.players)}
    if state.name == NIGHT and state.mode in (Mode.PHONES, Mode.ROUND):
        seen["round"] = state.part + 1, len(state.rounds)
    if village.winner and (winners := village.winners) is not None:
        cast = [
            {"name": p, "role": village.role(p).id, "title": story.true_role(village, p), "won": p in winners}
            | {"fate": story.fate(village, p)}
            for p in state.players
        ]
        seen["end"] = {
            "headline": village.winner.text("headline"),
            "result": story.result(village),
            "cast": cast,
            "story": story.whole_story(village),
        }
    return seen


def for_one_phone_by_day(state: SceneState, player: str) -> Data:
    """Return a player's private view outside a night's rounds. It shows a vote as it was cast, even if it is void."""
    chosen = next((value for name, value in state.answers.get(player, {}).items() if name != READY), None)
    fields: Data = {"pick": None if chosen == SKIP else chosen, "offer": _ballot_offer(state, player, chosen)}
    if state.name == VOTE and (lover := vote.barred_lover(state.settled, player)):
        fields["tonight"] = [Message("village.card.void-vote", player=lover)]
    return _private_view(state, player, player_knowledge.hand(state.settled, player, tonight=False)) | fields


def for_one_phone_at_night(state: SceneState, rounds: NightRounds, player: str, drafts: Answers) -> Data:
    main = night_answers.answer_name(state.settled, MAIN)
    hand = rounds.hand(state, player, {other: draft[main] for other, draft in drafts.items() if main in draft})
    fields = _night_fields(state, rounds, hand, player, drafts) if player in state.settled.living else {}
    return _private_view(state, player, hand) | fields


def _private_view(state: SceneState, player: str, hand: Hand) -> Data:
    usual = {"tonight": [], "confirmed": player in state.answers, "pick": None, "offer": None}
    return {"title": hand.role, "knowledge": [*hand.about, *hand.known], **usual}


def _offer(name: str, shown: tuple[Choice, ...], chosen: str | None, number: int = 1, count: int = 1) -> Data:
    """Return the list from which a phone chooses. It is question `number` of `count` in this round."""
    options = [(choice.value, choice.label) for choice in shown]
    return {"name": name, "options": options, "chosen": chosen, "number": number, "count": count}


def _ballot_offer(state: SceneState, player: str, chosen: str | None) -> Data | None:
    """Return a player's ballot. A lover's ballot lists the other lover too, or a neighbor could tell who they are."""
    village = state.settled
    if state.name == NOMINATE and (question := nominations.phones_question(state, player)):
        return _offer(question.name, question.choices, chosen)
    if state.name not in (VOTE, ELECTION) or not (decision := apply.day_decision(village, player)):
        return None
    staying = village.staying
    among = [p for p in ballots.candidates(village) if p in staying and (p != player or state.name == ELECTION)]
    return _offer(decision.name, (*seats(state.players, among), Choice(SKIP, Message("village.ask.skip"))), chosen)


def _night_fields(state: SceneState, rounds: NightRounds, hand: Hand, player: str, drafts: Answers) -> Data:
    village, slots, given = rounds.own(state, player), rounds.slots(state), state.answers.get(player, {})
    names = [night_answers.answer_name(village, slot) for slot in slots]
    at = next((at for at, name in enumerate(names) if name not in given), len(names) - 1)
    slot, name = slots[at], names[at]
    pick, power = given.get(name) or drafts.get(player, {}).get(name), night.power_in(village.table, player, slot)
    is_done = power is not None and night_answers.done(village, player, power) is not None
    lines = [*hand.done, *[rounds.prompt(village, player, slot)] * (not is_done), *hand.tonight]
    if pick and power and (options := night.options(village.table, player, power)):
        allies = [line.values["target"] for line in hand.tonight if power.shared and "target" in line.values]
        if (question := rounds.question(state, player, given)) and pick in question.futile:
            lines.insert(0, rounds.objection(state, question, pick))
        elif state.mode is Mode.PHONES and pick in options and any(target != pick for target in allies):
            lines.append(Message("village.card.split"))
    if hand.results:
        lines.append(Message("village.card.tonight", result=Message("list.spaces", items=hand.results)))
    return {
        "tonight": lines,
        "confirmed": name in given,
        "pick": pick if pick in state.players else None,
        "offer": _offer(name, rounds.shown(state, player, slot, given), pick, at + 1, len(slots)),
    }
