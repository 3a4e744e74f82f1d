"""The places that a move may choose next, and why the others are illegal. All of a night's options come from here."""

from collections.abc import Iterator
from functools import lru_cache

from narrator.engine.messages import Message
from narrator.games.one_night.engine.known_cards import KnownCards
from narrator.games.one_night.model.effects import effect_of
from narrator.games.one_night.model.move import Move
from narrator.games.one_night.model.place_names import card_at
from narrator.games.one_night.model.role import Copied, Role
from narrator.games.one_night.model.steps import DIRECTIONS, Target

NONE = ""  # the answer that declines a step or ends it
_NOT_PLACES = (Target.DIRECTION, Target.TOKEN)
_BY_SIGHT = (Target.SEEN, Target.UNSEEN)
_OUTSIDERS = (Target.OUTSIDER, Target.FRESH)
_BY_WHO_IS_THERE = (*_OUTSIDERS, Target.WATCHED)


def options(night: KnownCards, move: Move) -> tuple[str, ...]:
    """Return the legal answers to a move's next decision. If there is no place to choose, the only one is NONE."""
    if not move.begun:
        implied = move.step.implied(move.player, night.seen(move.player))
        if implied is None or any(objection(night, move, move.forms[0][0], place) for place in implied):
            return (NONE,)
        move = move._replace(places=implied)
    places = _next_places(night, move)
    return (*places, NONE) if _may_end(night, move, places) else places


def extended(night: KnownCards, move: Move, place: str) -> Move:
    """Return the move with `place` added. The place must be one of its options."""
    seen = night.seen(move.player)
    places = move.places if move.begun else move.step.implied(move.player, seen) or ()
    at = len(places)
    forms = [form for form in move.forms if len(form) > at and form[at].admits(place, move.player, night.players, seen)]
    return move._replace(forms=tuple(forms), places=(*places, place), begun=True, blind=False)


def objection(night: KnownCards, move: Move, target: Target, place: str) -> Message | None:
    """Explain why a place that fits its target still cannot be chosen next, or return None if it can."""
    effect = effect_of(move.step)
    if target in _NOT_PLACES:
        return effect.objection(night, move, place)
    if place not in night.table.at:
        return Message("objection.no-extra-card", roles=[r.name for r in night.roles.values() if r.extra])
    if effect.touches and place in night.table.shielded:
        return Message("objection.shielded", card=card_at(place))
    if target in _BY_WHO_IS_THERE and (why := _wrong_player(night, move, target, place)):
        return why
    return effect.objection(night, move, place)


def _wrong_player(night: KnownCards, move: Move, target: Target, place: str) -> Message | None:
    role = move.role
    team = role.pack or role.team
    if target in _OUTSIDERS and _is_a_known_ally(night, move, place):
        return Message("objection.ally", role=role.name, player=place, creature=team.creatures())
    if target is Target.FRESH and place in (night.victims.get(team.id) or ()):
        return Message("objection.victim", role=role.name, player=place, team=team.name)
    if target is Target.WATCHED:

        def is_watched(other: Role) -> bool:
            return any(map(other.answers_to, role.watches))

        if not night.could_act_as(place, is_watched) or len(move.places) >= night.setup.cards_in_play.most(is_watched):
            return Message("objection.no-thumb", role=role.name, player=place)
    return None


def _may_end(night: KnownCards, move: Move, places: tuple[str, ...]) -> bool:
    if move.begun:
        return move.step.may_stop or any(len(form) == len(move.places) for form in move.forms)
    return not move.step.must or move.in_doubt or not places or _may_be_stuck(night, move, places)


def _next_places(night: KnownCards, move: Move) -> tuple[str, ...]:
    at, found = len(move.places), set()
    among: tuple[str, ...] = ()
    for form in move.forms:
        if len(form) > at:
            among, rest = _among(night, form[at]), form[at + 1 :]
            for place in _fitting(night, move, form[at]):
                if not rest or _can_be_finished(night, move, rest, place):
                    found.add(place)
    return tuple(filter(found.__contains__, among))


def _among(night: KnownCards, target: Target) -> tuple[str, ...]:
    if target is Target.DIRECTION:
        return DIRECTIONS
    return night.setup.artifacts if target is Target.TOKEN else night.setup.places


def _fitting(night: KnownCards, move: Move, target: Target) -> Iterator[str]:
    """Yield the places that may be chosen next for a target."""
    taken = () if target in _NOT_PLACES else move.places
    seen = night.seen(move.player) if target in _BY_SIGHT else ()
    for place in _admitted(target, _among(night, target), move.player, night.players, seen):
        if place not in taken and not objection(night, move, target, place):
            yield place


@lru_cache(maxsize=2048)
def _admitted(
    target: Target, among: tuple[str, ...], actor: str, players: tuple[str, ...], seen: tuple[str, ...]
) -> tuple[str, ...]:
    return tuple(place for place in among if target.admits(place, actor, players, seen))


def _can_be_finished(night: KnownCards, move: Move, rest: tuple[Target, ...], place: str) -> bool:
    if not rest or move.step.may_stop:
        return True
    move = move._replace(places=(*move.places, place))
    return any(_can_be_finished(night, move, rest[1:], other) for other in _fitting(night, move, rest[0]))


def _acts_before_the_pack(night: KnownCards, move: Move) -> bool:
    return move.player in night.mimicked and move.role.copied is Copied.AT_ONCE


def _is_a_known_ally(night: KnownCards, move: Move, player: str) -> bool:
    """Return whether the actor knows a player to be in their pack.

    Before it meets, a mimic knows only whom she copied.
    """
    if _acts_before_the_pack(night, move):
        return player == night.mimicked[move.player]
    return night.is_in_pack(player, move.role.pack or move.role.team)


def _may_be_stuck(night: KnownCards, move: Move, places: tuple[str, ...]) -> bool:
    """Return whether facts that the night does not know could leave a compulsory step with no legal place."""
    targets, team = move.step.targets, move.role.pack or move.role.team
    barred = night.setup.hidden_shields if move.step.effect.touches else 0
    if Target.SELF in targets and (barred or move.step.automatic):
        return barred > 0
    if any(place not in night.players for place in places):
        return False
    if targets.intersection(_OUTSIDERS) and not _acts_before_the_pack(night, move):
        unmet = night.setup.cards_in_play.most(lambda role: role.is_with(team)) - len(night.pack(team))
        barred += min(unmet, sum(night.could_act_as(place, lambda role: role.is_with(team)) for place in places))
    if Target.FRESH in targets and night.victims.get(team.id, ()) is None:
        barred += 1
    return len(places) <= barred
