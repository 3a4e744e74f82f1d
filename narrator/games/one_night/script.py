"""The narration of a One Night game. It is made from the deck alone, so it cannot give the deal away."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from narrator.engine import cues
from narrator.engine.cues import Cover, Cue, Kind, Pacing, Purpose, Say, Script, Section, Wait
from narrator.engine.messages import Message
from narrator.engine.roles import built_in
from narrator.games.one_night import lessons
from narrator.games.one_night.definitions import ACTIVE, MOVE_TIME, Copied, Role, Roles, Team
from narrator.games.one_night.effects import SHIELD
from narrator.games.one_night.goals import Side, every_side
from narrator.games.one_night.plan import Call, wake_order

if TYPE_CHECKING:
    from narrator.games.one_night.deck import OneNightDeck
    from narrator.games.one_night.verdict import Verdict

_SETTLE, _NUDGE = 3.0, 4.0
_ONLY_TO_LOOK = 0.6  # of a mimic's pause, when there is nothing to do at once


def narration(deck: "OneNightDeck", pacing: Pacing, refereed: bool, lesson: bool = True) -> Script:
    """When the game is `refereed`, the verdict takes the place of the lesson on who dies and who wins."""
    settle, nudge = Wait(pacing.usual(_SETTLE), closing=True), Wait(pacing.usual(_NUDGE), Purpose.ACT, Cover.RUSTLES)
    sections = [
        *([lessons.opening(deck)] if pacing.full and lesson else []),
        cues.announcement("nightfall", Say("nightfall", closing=True), settle, night=True),
        *(_Call(call, deck, pacing).section() for call in deck.calls),
        cues.announcement("nudge", Say("nudge"), nudge, night=True),
        _dawn(deck, pacing),
    ]
    if pacing.discussion:
        sections += [cues.discussion(pacing.discussion, *pacing.explain("discussion.explain"))]
        sections += [cues.vote(Say("vote.call"))]
        sections += [lessons.outcome(deck)] if pacing.full and not refereed else []
    return tuple(sections)


def _dawn(deck: "OneNightDeck", pacing: Pacing) -> Section:
    lines = [Say("dawn.wake", closing=True), *pacing.explain("dawn.warning")]
    for effect in deck.effects:
        lines += [*(Say(key, closing=True) for key in effect.dawn), *pacing.explain(*effect.dawn_lessons)]
    return cues.announcement("dawn", *lines, *(lessons.before_the_vote(deck) if pacing.full else []))


def _wake(call: Call, many: bool) -> Say:
    if call.mimic:
        return Say(f"{call.name}.wake", "any.wake-if-copied", call.role.id)
    return Say(f"{call.name}.wake", "any.wake", call.role.id, many)


def _sleep(call: Call, many: bool) -> Say:
    return Say(f"{call.name}.sleep", "any.sleep", call.woken.id, many, closing=True)


def _thumb(role: Role, many: bool) -> Say:
    return Say(f"{role.id}.thumb", "any.thumb", role.id, many)


def _join(role: Role) -> Say:
    return Say(f"{role.id}.join", "any.join", role.id)


class _Call:
    def __init__(self, call: Call, deck: "OneNightDeck", pacing: Pacing) -> None:
        self._call, self._role, self._deck, self._pacing = call, call.role, deck, pacing
        self._is_many = self._many(call.woken)

    def section(self) -> Section:
        call, role = self._call, self._role
        kin = self._kin(role) if role.leads else []
        thumbs = list(self._thumbs())
        action = self._mimicry() if role.mimics else self._action()
        lowered = [Say("thumbs.down", closing=True)] if thumbs else []
        spoken = (_wake(call, self._is_many), *kin, *thumbs, *action, *lowered, _sleep(call, self._is_many))
        key = "heading.mimic-call" if call.mimic else "heading.call"
        title = Message(key, role=role.name, mimic=call.woken.name)
        return Section(call.name, Kind.CALL, (*spoken, self._pacing.between), True, call.woken.id, title)

    def _creatures(self, team: Team, dreaming: bool = False) -> list[Role]:
        creatures = (role for role in self._deck.present if role.creature and role.team.id == team.id)
        return [role for role in creatures if role.dreams == dreaming]

    def _many(self, role: Role) -> bool:
        """Whether more than one player could answer to this name."""
        deck = self._deck
        count = sum(deck.wakeful.count(each.id) for each in (self._creatures(role.team) if role.leads else [role]))
        if role.copied is Copied.WITH and count:
            count += any(other.mimics for other in deck.present)
        return count > 1

    def _kin(self, leader: Role) -> list[Say]:
        """Names the other cards that answer to a pack's name. It must come straight after the line that it adds to."""
        kin = tuple(role.id for role in self._creatures(leader.team) if role.id != leader.id)
        return [Say(f"{leader.id}.kin", roles=kin)] if kin else []

    def _thumbs(self) -> Iterator[Say]:
        deck = self._deck
        packs = [self._role.team] if self._role.leads else []
        for kind in self._role.watches:
            if kind == ACTIVE:
                yield Say("thumbs.active")
            elif not (watched := built_in(deck.roles, kind)).leads:
                yield from (_thumb(role, self._many(role)) for role in deck.present if role.kind == kind)
            elif any(role.answers_to(kind) for role in deck.present):
                yield from (_thumb(watched, self._many(watched)), *([] if self._pacing.quick else self._kin(watched)))
                packs.append(watched.team)
        for team in packs:
            yield from (_thumb(role, self._many(role)) for role in self._creatures(team, dreaming=True))

    def _action(self) -> Iterator[Cue]:
        role, deck, explain = self._role, self._deck, self._pacing.explain
        seconds, touches = role.pause or 0.0, bool(role.steps)
        is_idle = not self._creatures(role.team) if role.leads else role.watches and not any(self._thumbs())
        if role.kind and not is_idle:  # a house role's own words are its wake line
            yield from explain(f"{role.id}.explain", many=self._is_many)
        if role.leads and role.team.lone_rule and deck.rules[role.team.lone_rule]:
            yield Say(f"{role.id}.lone-awake" if self._creatures(role.team, dreaming=True) else f"{role.id}.lone")
            seconds, touches = MOVE_TIME, True
        if role.changes and not role.copies and self._pack_shows_thumbs_later():
            yield from explain(f"{role.id}.unseen")
        if role.uses(SHIELD.verb) and not self._pacing.quick:
            yield Say("shield.rule")
        elif role.needs_own_card and self._follows_a_shield():  # the rule has been said, but this case is easy to miss
            yield from explain("shield.reminder")
        yield Wait(self._pacing.pause(self._call.name, seconds), Purpose.ACT, Cover.RUSTLES if touches else None)

    def _follows_a_shield(self) -> bool:
        calls = self._deck.calls
        return any(call.role.uses(SHIELD.verb) for call in calls[: calls.index(self._call)])

    def _pack_shows_thumbs_later(self) -> bool:
        deck = self._deck
        later = deck.calls[deck.calls.index(self._call) + 1 :]
        return any(kind != ACTIVE and built_in(deck.roles, kind).leads for call in later for kind in call.role.watches)

    def _mimicry(self) -> Iterator[Cue]:
        """One pause to look, and another to act if the deck has a role that acts at once."""
        mimic, deck, explain = self._role, self._deck, self._pacing.explain
        at_once = tuple(role.id for role in deck.present if role.copied is Copied.AT_ONCE)
        usual = (mimic.pause or 0.0) * (1 if at_once else _ONLY_TO_LOOK)
        seconds = self._pacing.pause(mimic.id, usual, turns=2)
        pause = Wait(seconds / 2 if at_once else seconds, Purpose.ACT, Cover.RUSTLES)

        yield from explain(f"{mimic.id}.explain", many=self._is_many)
        yield pause
        if at_once:
            yield Say(f"{mimic.id}.act-now", roles=at_once, either=True)
            yield from explain(*(f"{role}.copied" for role in at_once))
            yield pause
        if not self._pacing.quick:
            yield from self._joining()
        if any(call.mimic for call in deck.calls):
            yield from explain(f"{mimic.id}.later")
        elif at_once:
            yield from explain(f"{mimic.id}.done")

    def _joining(self) -> Iterator[Say]:
        """The calls in which a mimic wakes with others, each with its exception."""
        deck = self._deck
        for role in (call.role for call in deck.calls if call.role.copied is Copied.WITH):
            yield _join(role)
            if role.leads:
                yield from (Say(f"{dreamer.id}.copied") for dreamer in self._creatures(role.team, dreaming=True))
        yield from (Say(f"{role.id}.copied") for role in deck.present if role.copies and not role.mimics)


def role_lines(roles: Roles) -> Iterator[Say]:
    """Every line that is made by putting a role's name into a general one."""
    watched = {kind for role in roles.values() for kind in role.watches}
    showing = [role for role in roles.values() if role.dreams or role.kind in watched]
    for many in (False, True):
        for call in wake_order(roles):
            yield from (_wake(call, many), _sleep(call, many))
        yield from (_thumb(role, many) for role in showing)
    yield from (_join(role) for role in roles.values() if role.copied is Copied.WITH)
    yield from lessons.role_lines(roles)


def list_lines(roles: Roles) -> Iterator[Say]:
    """Lines that between them have each role in every place that it can take in a list."""
    everyone = list(roles)
    yield from (Say(lessons.DECK, roles=pair) for pair in pairwise((*everyone, everyone[0])))
    for leader in (role for role in roles.values() if role.leads):
        kin = (r.id for r in roles.values() if r.creature and r.team is leader.team and not (r.leads or r.dreams))
        yield from (Say(f"{leader.id}.kin", roles=(role,)) for role in kin)
    at_once = [role.id for role in roles.values() if role.copied is Copied.AT_ONCE]
    for mimic in (role for role in roles.values() if role.mimics):
        for listed in (*zip(at_once), *pairwise(at_once)):
            yield Say(f"{mimic.id}.act-now", roles=listed, either=True)


def _naming(key: str, players: Sequence[str], among: Sequence[str]) -> Say:
    return Say(key, seats=tuple(map(among.index, players)), many=len(players) > 1)


def _won(side: Side) -> Say:
    if side.role and side.role.title and side.role.like:  # it has the line of its model, with its own name
        return Say(f"verdict.{side.role.id}", f"verdict.{side.key}")
    return Say(f"verdict.{side.key}")


def verdict(verdict: "Verdict") -> Section:
    players = verdict.players
    lines = [_naming("verdict.dead", verdict.dead, players) if verdict.dead else Say("verdict.nobody-died")]
    lines += map(_won, verdict.result.sides)
    lines.append(_naming("verdict.winners", verdict.winners, players) if verdict.winners else Say("verdict.nobody-won"))
    return cues.announcement("verdict", *lines)


def every_verdict(deck: "OneNightDeck") -> Section:
    """All that a verdict could say."""
    seats = tuple(range(deck.players))
    naming = (Say(f"verdict.{key}", seats=seats, many=many) for key in ("dead", "winners") for many in (False, True))
    sides = dict.fromkeys(map(_won, every_side(deck.in_play)))
    return cues.announcement("verdict", *naming, Say("verdict.nobody-died"), *sides, Say("verdict.nobody-won"))
