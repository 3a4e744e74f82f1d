"""What is saved of a scene beside the record and its answers, and how it is taken up again."""

from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine.flow import Data
from narrator.engine.messages import Message, RuleError
from narrator.engine.scenes import Mode
from narrator.games.village.deck.night_plan import ORDINALS
from narrator.games.village.engine import next_phase, night
from narrator.games.village.formats.replay import voted
from narrator.games.village.model.basic_types import SPARES, Ballot, Phase
from narrator.games.village.scenes import night_moderated
from narrator.games.village.scenes.scene_base import (
    CARDS,
    DAY,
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
from narrator.games.village.scenes.vote import Way

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow

# The scenes that each of the engine's phases can be in, beginning with its first.
SCENES = {
    Phase.FIRST_NIGHT: (NIGHT, CARDS, ROLES, DUSK),
    Phase.ELECTION: (ELECTION, CARDS, ROLES),
    Phase.VOTE: (DAY, VOTE, CARDS, ROLES),
    Phase.RUNOFF: (DAY, VOTE),
    Phase.SHOT: (SHOT, LAST_WORDS),
    Phase.HEIR: (HEIR, LAST_WORDS),
    Phase.NIGHT: (DUSK, NIGHT, LAST_WORDS),
    Phase.OVER: (OVER,),
}


def kept(flow: "VillageFlow") -> Data:
    village = flow.settled
    tie = village.days[-1].vote if village.tied else Ballot()  # the record leaves it out until the runoff
    return {
        "scene": flow.name,
        "after": flow.after,
        "seed": village.seed,
        "numbers": dict(village.numbers),
        "tied_votes": dict(tie.votes or {}),
        "tied_totals": dict(tie.totals or {}),
        "leaving": list(village.leaving),
        "again": flow.again,
        "part": flow.part,
        "earlier": {player: dict(given) for player, given in flow.earlier.items() if given},
        "cards": "" if flow.held is None else "placing" if flow.is_finding_out else "placed",
        "held": dict(flow.held or {}),
        "way": "" if flow.way is Way.EACH else flow.way.value,
    }


def _damaged(key: str) -> RuleError:
    return RuleError(Message("refusal.damaged"), about=(key,))


def resumed(flow: "VillageFlow", data: Data) -> "VillageFlow":
    """`flow` has the state that the record gives, and nothing else."""
    numbers = {place: int(number) for place, number in data.get("numbers", {}).items()}
    if not all(place in (*flow.players, *SPARES) and 0 < n <= len(ORDINALS) for place, n in numbers.items()):
        raise _damaged("numbers")
    held = dict(data.get("held", {})) if data.get("cards") else None
    if held and not all(flow.settled.dealt.get(p) and card in flow.deck.faces for p, card in held.items()):
        raise _damaged("held")
    village = replace(
        flow.settled, seed=int(data.get("seed", 0)), numbers=numbers, by_hands=flow.mode is not Mode.PHONES
    )
    if data.get("cards") == "placing":
        village = replace(flow, settled=village).stand_in(held or {}, flow.spare_faces)
    elif village.phase is Phase.FIRST_NIGHT:
        village = night.afresh(village)  # with its lots
    totals = {player: int(hands) for player, hands in data.get("tied_totals", {}).items()}
    if totals or data.get("tied_votes"):
        village = voted(village, Ballot(data.get("tied_votes"), totals or None))
    village = next_phase.without(village, data.get("leaving", ()))
    if (name := data.get("scene") or SCENES[village.phase][0]) not in SCENES[village.phase]:
        raise _damaged("scene")
    flow = replace(
        flow,
        settled=village,
        name=name,
        after=str(data.get("after", "")),
        again=bool(data.get("again")),
        part=int(data.get("part", 0)),
        earlier={p: {n: str(value) for n, value in given.items()} for p, given in data.get("earlier", {}).items()},
        held=held,
        way=Way(data.get("way", Way.EACH)),
    )
    parts = (
        len(night_moderated.night_calls(flow)) + 1
        if flow.mode is Mode.MODERATOR
        else len(flow.deck.rounds(village.night))
    )
    if flow.part not in range(parts if name == NIGHT else 1):
        raise _damaged("part")
    return flow
