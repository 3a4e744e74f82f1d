"""The narration of a One Night game. It is made from the deck alone, so it cannot give the deal away."""

from collections.abc import Iterator

from narrator.engine import cues
from narrator.engine.cues import Cover, Cue, Kind, Pacing, Purpose, Say, Script, Section, Wait
from narrator.games.one_night.deck import OneNightDeck
from narrator.games.one_night.roles import ACTIVE, HOUSE, INVESTIGATOR, MOVE, Call, Copied, Role, Roles, wake_order

_LOOK_AT_CARD, _SETTLE, _NUDGE, _HOLD_VOTE = 8.0, 3.0, 4.0, 4.0


def script(deck: OneNightDeck, pacing: Pacing, refereed: bool = False) -> Script:
    """When the game is `refereed`, the verdict takes the place of the lesson on who dies and who wins."""
    sections = [
        *([_opening(deck)] if pacing.full else []),
        cues.announcement("nightfall", Say("nightfall", closing=True), Wait(_SETTLE, closing=True), night=True),
        *(_call(call, deck, pacing) for call in deck.calls()),
        cues.announcement("nudge", Say("nudge"), Wait(_NUDGE, Purpose.ACT, Cover.RUSTLES), night=True),
        _dawn(deck, pacing),
    ]
    if pacing.discussion:
        sections += [cues.discussion(pacing.discussion, *pacing.explain("discussion.explain"))]
        sections += [cues.vote(Say("vote.call"))]
        sections += [_outcome(deck)] if pacing.full and not refereed else []
    return tuple(sections)


def _lessons(deck: OneNightDeck, topic: str) -> list[Say]:
    return [Say(f"{role.id}.{topic}") for role in deck.present if topic in role.lessons]


def _opening(deck: OneNightDeck) -> Section:
    lesson = (Say("opening.welcome"), Say("opening.goal"), *_lessons(deck, "goal"), Say("opening.look"))
    return Section("opening", Kind.LESSON, (*lesson, Wait(_LOOK_AT_CARD), Say("opening.calls")))


def _dawn(deck: OneNightDeck, pacing: Pacing) -> Section:
    lines = [Say("dawn.wake", closing=True), *pacing.explain("dawn.warning")]
    if "revealer" in deck:
        lines += pacing.explain("dawn.revealed")
    if "curator" in deck:
        lines += [Say("dawn.artifact", closing=True), *pacing.explain("dawn.artifact-explain")]
    return cues.announcement("dawn", *lines)


def _outcome(deck: OneNightDeck) -> Section:
    lines = [Say("outcome.reveal"), *_lessons(deck, "change")]
    lines += [Say("outcome.deaths"), Say("outcome.winners"), Say("outcome.no-werewolf")]
    if any(role.id in ("minion", "squire") for role in deck.present):
        lines.append(Say(f"outcome.helper-{deck.rules.lone_minion.replace('_', '-')}"))
    return Section("outcome", Kind.LESSON, (Wait(_HOLD_VOTE), *lines, *_lessons(deck, "power")))


def _call(call: Call, deck: OneNightDeck, pacing: Pacing) -> Section:
    role = call.role
    many = _many(deck, "doppelganger" if call.for_doppelganger else role.id)
    thumbs = list(_thumbs(role, deck))
    action = _doppelganger(deck, pacing, many) if role.id == "doppelganger" else _action(call, deck, pacing, many)
    lowered = [Say("thumbs.down", closing=True)] if thumbs else []
    kin = _kin(deck) if role.id == "werewolf" else []
    spoken = (_wake(call, many), *kin, *thumbs, *action, *lowered, _sleep(call, many), pacing.between)
    return Section(call.name, Kind.CALL, spoken, night=True)


def _many(deck: OneNightDeck, role: str) -> bool:
    """Whether more than one player could answer to this name."""
    count = deck.cards.count(role)
    if role == "werewolf":
        count = sum(deck.roles[card].werewolf and card != "dream-wolf" for card in deck.cards)
        count += "copycat" in deck and "alpha-wolf" in deck  # he may copy the extra center card
    if deck.roles[role].copied is Copied.WITH and count:
        count += "doppelganger" in deck
    return count > 1


def _wake(call: Call, many: bool) -> Say:
    if call.for_doppelganger:
        return Say(f"{call.name}.wake", "any.wake-if-copied", call.role.id)
    return Say(f"{call.name}.wake", "any.wake", call.role.id, many)


def _sleep(call: Call, many: bool) -> Say:
    role = "doppelganger" if call.for_doppelganger else call.role.id
    return Say(f"{call.name}.sleep", "any.sleep", role, many, closing=True)


def _thumb(role: str, many: bool) -> Say:
    return Say(f"{role}.thumb", "any.thumb", role, many)


def _join(role: Role) -> Say:
    return Say(f"{role.id}.join", "any.join", role.id)


def _kin(deck: OneNightDeck) -> list[Say]:
    """Names the other cards that answer to "werewolf". It must come straight after the line that it adds to."""
    kin = tuple(role.id for role in deck.present if role.werewolf and role.id not in ("werewolf", "dream-wolf"))
    return [Say("werewolf.kin", roles=kin)] if kin else []


def _thumbs(role: Role, deck: OneNightDeck) -> Iterator[Say]:
    for watched in role.watches:
        if watched == ACTIVE:
            yield Say("thumbs.active")
        elif watched in deck or (watched == "werewolf" and deck.has_werewolf):
            yield _thumb(watched, _many(deck, watched))
            yield from _kin(deck) if watched == "werewolf" else ()
    if "dream-wolf" in deck and "werewolf" in (role.id, *role.watches):
        yield _thumb("dream-wolf", _many(deck, "dream-wolf"))


def _action(call: Call, deck: OneNightDeck, pacing: Pacing, many: bool) -> Iterator[Cue]:
    role = call.role
    seconds, moves = role.pause or 0.0, bool(role.steps)
    if role.id == "werewolf":
        if any(other.werewolf and other.id != "dream-wolf" for other in deck.present):
            yield from pacing.explain("werewolf.explain", many=many)
        if deck.rules.lone_wolf:
            yield Say("werewolf.lone-awake" if "dream-wolf" in deck else "werewolf.lone")
            seconds, moves = MOVE, True
    elif role.box != HOUSE:  # a house role's own words are its wake line
        yield from pacing.explain(f"{role.id}.explain", many=many)
    if role.id == INVESTIGATOR and "squire" in deck:
        yield from pacing.explain("paranormal-investigator.unseen")
    if role.id == "sentinel":
        yield Say("shield.rule")
    elif role.touches_players_cards and "sentinel" in deck:
        yield from pacing.explain("shield.reminder")
    yield Wait(pacing.pause(call.name, seconds), Purpose.ACT, Cover.RUSTLES if moves else None)


def _doppelganger(deck: OneNightDeck, pacing: Pacing, many: bool) -> Iterator[Cue]:
    """One pause to look, and another to act if the deck has a role that acts at once."""
    at_once = tuple(role.id for role in deck.present if role.copied is Copied.AT_ONCE)
    built_in = deck.roles["doppelganger"].pause or 0.0
    seconds = pacing.pause("doppelganger", built_in if at_once else 0.6 * built_in, turns=2)
    pause = Wait(seconds / 2 if at_once else seconds, Purpose.ACT, Cover.RUSTLES)

    yield from pacing.explain("doppelganger.explain", many=many)
    if "sentinel" in deck:
        yield from pacing.explain("shield.reminder")
    yield pause
    if at_once:
        yield Say("doppelganger.act-now", roles=at_once)
        yield from pacing.explain(*(f"{role}.copied" for role in at_once))
        yield pause
        yield from pacing.explain("doppelganger.done")
    calls = deck.calls()
    yield from (_join(call.role) for call in calls if call.role.copied is Copied.WITH)
    yield from (Say(f"{role}.copied") for role in ("dream-wolf", "copycat") if role in deck)
    if any(call.for_doppelganger for call in calls):
        yield from pacing.explain("doppelganger.later")


def role_lines(roles: Roles) -> Iterator[Say]:
    """Every line that is made by putting a role's name into a general one."""
    watched = {"dream-wolf", *(name for role in roles.values() for name in role.watches)} - {ACTIVE}
    for many in (False, True):
        for call in wake_order(roles):
            yield from (_wake(call, many), _sleep(call, many))
        yield from (_thumb(role, many) for role in sorted(watched))
    yield from (_join(role) for role in roles.values() if role.copied is Copied.WITH)
