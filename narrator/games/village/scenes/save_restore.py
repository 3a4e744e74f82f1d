"""Saving and restoring the part of a scene's state that is in neither the record nor the answers."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.engine.flow import Data
from narrator.engine.messages import Message, RuleError
from narrator.engine.scenes import Mode
from narrator.games.village.deck import night_plan
from narrator.games.village.deck.night_plan import ORDINALS
from narrator.games.village.engine import apply, going_home
from narrator.games.village.formats.replay import voted
from narrator.games.village.model.basic_types import SPARES, Ballot, Phase
from narrator.games.village.model.state import Village
from narrator.games.village.scenes import night_moderated
from narrator.games.village.scenes.scene_state import (
    DEFENCE,
    NIGHT,
    SCENES,
    SPEECH,
    SceneState,
    Spot,
    Way,
)


def kept(state: SceneState) -> Data:
    village = state.settled
    runoff = village if village.tied else village.cancelled_runoff
    tie = runoff.days[-1].vote if runoff else Ballot()  # the record leaves a tie out until its runoff
    called_off_by = [player for player in runoff.living if player not in village.living] if runoff else []
    return {
        "scene": state.name,
        "after": state.after,
        "seed": village.seed,
        "numbers": dict(village.numbers),
        "tied_votes": dict(tie.votes or {}),
        "tied_totals": dict(tie.totals or {}),
        "called_off_by": called_off_by,
        "nominees": list(village.nominees or ()),
        "shown": [village.shown] if village.shown else [],
        "claimant": [state.claimant] if state.claimant else [],
        "refuted": list(state.refuted),
        "speaker": [state.speaker] if state.speaker else [],
        "openers": list(state.openers),
        "saved_since_tie": len(village.by_hand) - len(village.before.by_hand) if village.tied and village.before else 0,
        "leaving": list(village.leaving),
        "missed": dict(village.missed),
        "gone": list(state.gone),
        "unannounced": list(state.unannounced),
        "announced": list(state.announced),
        "again": state.again,
        "part": _places(state)[state.part],
        "earlier": {player: dict(given) for player, given in state.earlier.items() if given},
        "cards": "" if state.held is None else "placing" if state.is_finding_out else "placed",
        "held": dict(state.held or {}),
        "way": "" if state.way is Way.EACH else state.way.value,
        "spots": [list(spot) for spot in state.spots],
    }


def _places(state: SceneState) -> Sequence[int]:
    """Return the number under which each part of a scene is saved.

    A moderator's calls are numbered as if none were left out for a role that is known to be dead.
    """
    if state.name != NIGHT:
        return (0,)
    if state.mode is not Mode.MODERATOR:
        return range(len(state.rounds))
    made = night_moderated.tonights_calls(state)
    every = made if state.is_finding_out else night_plan.calls(state.deck, state.settled.night)
    return [*(at for at, call in enumerate(every) if call in made), len(every)]


def _damaged(key: str) -> RuleError:
    return RuleError(Message("refusal.damaged"), about=(key,))


def _players(state: SceneState, data: Data, key: str) -> tuple[str, ...]:
    if not set(players := tuple(data.get(key, ()))) <= set(state.players):
        raise _damaged(key)
    return players


def _player(state: SceneState, data: Data, key: str) -> str:
    return next(iter(_players(state, data, key)), "")


def _with_the_tie(state: SceneState, village: Village, data: Data) -> Village:
    """Apply a tied vote. If players went home during its runoff, they do so again, which calls the runoff off."""
    totals = {player: int(hands) for player, hands in data.get("tied_totals", {}).items()}
    if not (totals or data.get("tied_votes")):
        return village
    leavers = [player for player in village.dead if player in _players(state, data, "called_off_by")]
    for player in leavers:
        village = going_home.with_back(village, player)
    by_hand = village.by_hand
    village = replace(village, by_hand=by_hand[: len(by_hand) - int(data.get("saved_since_tie", 0))])
    village = replace(voted(village, Ballot(data.get("tied_votes"), totals or None)), by_hand=by_hand)
    for player in leavers:
        village = going_home.without(village, [player])
    return village


def resumed(state: SceneState, data: Data) -> SceneState:
    """Add what `kept` saved to a state that was made from the record alone. Raise RuleError if it is damaged."""
    numbers = {place: int(number) for place, number in data.get("numbers", {}).items()}
    if not all(place in (*state.players, *SPARES) and 0 < n <= len(ORDINALS) for place, n in numbers.items()):
        raise _damaged("numbers")
    held = dict(data.get("held", {})) if data.get("cards") else None
    if held and not all(state.settled.dealt.get(p) and card in state.deck.faces for p, card in held.items()):
        raise _damaged("held")
    village = replace(
        state.settled, seed=int(data.get("seed", 0)), numbers=numbers, by_hands=state.mode is not Mode.PHONES
    )
    if data.get("cards") == "placing":
        village = replace(state, settled=village).stand_in(held or {}, state.spare_faces)
    elif village.phase is Phase.FIRST_NIGHT:
        village = apply.start_of_the_night(village)  # draws its lots, which need the seed
    missed = {player: int(data["missed"][player]) for player in _players(state, data, "missed")}
    nominees = _players(state, data, "nominees") or village.nominees
    village = replace(village, nominees=nominees, shown=_player(state, data, "shown") or village.shown)
    village = _with_the_tie(state, replace(village, missed=missed), data)
    village = going_home.without(village, data.get("leaving", ()))
    left = (*(player for players in village.left.values() for player in players), *village.leaving)
    if (name := data.get("scene") or SCENES[village.phase][0]) not in SCENES[village.phase]:
        raise _damaged("scene")
    state = replace(
        state,
        settled=village,
        name=name,
        after=str(data.get("after", "")),
        again=bool(data.get("again")),
        part=int(data.get("part", 0)),
        earlier={p: {n: str(value) for n, value in given.items()} for p, given in data.get("earlier", {}).items()},
        held=held,
        gone=_players(state, data, "gone") or left,
        unannounced=_players(state, data, "unannounced"),
        announced=_players(state, data, "announced"),
        way=Way(data.get("way", Way.EACH)),
        claimant=_player(state, data, "claimant"),
        refuted=_players(state, data, "refuted"),
        speaker=_player(state, data, "speaker"),
        openers=_players(state, data, "openers"),
        spots=tuple(Spot(str(scene), int(at), int(given), str(who)) for scene, at, given, who in data.get("spots", ())),
    )
    if any(spot.scene in (SPEECH, DEFENCE) and spot.speaker not in state.players for spot in state.spots):
        raise _damaged("spots")
    has_had_turns = name == SPEECH or any(spot.scene == SPEECH for spot in state.spots)
    if (name in (SPEECH, DEFENCE) and not state.speaker) or (has_had_turns and not state.openers):
        raise _damaged("speaker")
    places = _places(state)
    if not 0 <= state.part <= places[-1]:
        raise _damaged("part")
    return replace(state, part=sum(place < state.part for place in places))
