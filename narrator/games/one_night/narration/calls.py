"""The lines and pauses of one call. They depend only on the deck and the draws."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.engine.cues import Cover, Cue, Kind, Pacing, Purpose, Say, Section, Style, Wait
from narrator.engine.messages import Message
from narrator.engine.roles import built_in
from narrator.games.one_night.boxes.teams import OPEN_RULES
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.deck.spare_marks import spare_marks
from narrator.games.one_night.engine.call_order import Call
from narrator.games.one_night.model.effects import CONVERT, FLIP, SHIELD
from narrator.games.one_night.model.role import GLANCE, HABITS, MOVE_TIME, Copied, Draw, Role, Team
from narrator.games.one_night.model.steps import OTHER_DIRECTIONS
from narrator.games.one_night.model.tokens import Charm
from narrator.games.one_night.narration import lessons

_LOOK_ONLY_SHARE = 0.6  # the share of a mimic's pause that she gets if no role in the deck acts at once
_THUMBS_DOWN, _HANDS_DOWN = Say("thumbs.down", closing=True), Say("hands.down", closing=True)


def wake(call: Call, many: bool) -> Say:
    if call.mimic:
        return Say(f"{call.name}.wake", "any.wake-if-copied", call.role.id)
    if call.role.listens:
        return Say(f"{call.name}.wake", "any.listen", call.role.id)
    return Say(f"{call.name}.wake", "any.wake", call.role.id, many)


def sleep(call: Call, many: bool) -> Say:
    return Say(f"{call.name}.sleep", "any.sleep", call.woken.id, many, closing=True)


def thumb(role: Role, many: bool) -> Say:
    return Say(f"{role.id}.thumb", "any.thumb", role.id, many)


def join(role: Role) -> Say:
    return Say(f"{role.id}.join", "any.join-listening" if role.listens else "any.join", role.id)


def section(call: Call, deck: DeckData, pacing: Pacing) -> Section:
    if call.gathering:
        spoken = (*_gathering(call, deck, pacing), pacing.between)
        return Section(call.name, Kind.CALL, spoken, True, title=Message(f"heading.{call.name}"))
    title = Message("heading.mimic-call" if call.mimic else "heading.call", role=call.role.name, mimic=call.woken.name)
    if call.role.call and not call.mimic:
        title = Message(f"heading.{call.name}")
    spoken = (*_RoleCall(call, deck, pacing).cues(), pacing.between)
    return Section(call.name, Kind.CALL, spoken, True, call.woken.id, title)


def _gathering(call: Call, deck: DeckData, pacing: Pacing) -> Iterator[Cue]:
    role, key = call.role, f"gathering.{call.name}"
    seconds, wakes = pacing.pause(call.name, role.pause or 0.0), True
    yield Say(f"{key}-wake")
    if role.draw:
        option = deck.drawn[role.draw.key]
        yield Say(role.draw.line(option), seats=(option.seat - 1,) * option.seated)
        wakes = option.wakes
    elif call.wakes_everyone:
        for mark in deck.marks:
            yield from pacing.explain(f"mark.{mark.id}-means", *(_afraid(deck) if mark.charm is Charm.FEAR else ()))
    if wakes:
        is_quiet = call.gathering and call.gathering.charm
        yield Wait(seconds, Purpose.ACT, None if is_quiet else Cover.RUSTLES)
        yield Say(f"{key}-sleep", closing=True)


def _afraid(deck: DeckData) -> Iterator[str]:
    """Yield the keys of the lines that say what a player who is kept asleep must still do."""
    signs = (role.senses or role.dreams or (role.watches and not role.sign) for role in deck.present)
    if any(signs) or CONVERT in deck.effects:
        yield "mark.fear-signs"
    yield from (f"{role.id}.afraid" for role in deck.present if role.dreams)


class _RoleCall:
    """Builds the cues of one role's call."""

    def __init__(self, call: Call, deck: DeckData, pacing: Pacing) -> None:
        self._call, self._role, self._deck, self._pacing = call, call.role, deck, pacing
        self._is_many = self._many(call.woken)

    def cues(self) -> Iterator[Cue]:
        call, role = self._call, self._role
        turn = [each.name for each in self._deck.calls].index(call.name) + 1
        yield replace(wake(call, self._is_many), turn=turn, varies=turn > 1)  # the first call cannot be "next"
        if role.listens:
            yield from self._reach()
            return
        yield from self._kin(role) if role.leads else ()
        yield from (shown := list(self._shown()))
        greeted = role.greets and any(other.kind == role.greets for other in self._deck.present)
        yield from [Say(f"{role.id}.greet")] if greeted else ()
        yield from self._fists() if role.leads else ()
        yield from self._mimicry() if role.mimics else self._action()
        if shown:
            yield _HANDS_DOWN if role.sign or self._shows_rivals() else _THUMBS_DOWN
        elif any(step.effect.recruits for step in role.pack_steps) and role.leads:
            yield _HANDS_DOWN
        yield from [Say(f"{role.id}.part", closing=True)] if greeted else ()
        yield replace(sleep(call, self._is_many), turn=turn)

    def _pack(self, team: Team, dreaming: bool = False) -> list[Role]:
        return [role for role in self._deck.present if role.is_with(team) and role.dreams == dreaming]

    def _many(self, role: Role) -> bool:
        """Return whether more than one player could respond to this role's name."""
        deck = self._deck
        count = sum(deck.acting_cards.count(each.id) for each in (self._pack(role.team) if role.leads else [role]))
        if count and role.copied is Copied.WITH:
            count += any(other.mimics for other in deck.present)
        if count and role.leads:
            count += sum(other.copies and not other.mimics for other in deck.present) > 1
        return count > 1

    def _kin(self, leader: Role) -> list[Say]:
        """Return the line that names the pack's other roles.

        It must directly follow the line that addresses the pack.
        """
        kin = tuple(role.id for role in self._pack(leader.team) if leader.call or role.id != leader.id)
        return [Say(f"{leader.id}.kin", roles=kin)] if kin else []

    def _shows_rivals(self) -> bool:
        return self._role.hostage_of is not None and self._deck.has_rivals

    def _shown(self) -> Iterator[Say]:
        """Yield the lines that tell sleeping players to show a thumb or another sign."""
        deck, own = self._deck, self._role
        packs = [own.team] if own.leads else []
        for kind in own.watches:
            if kind in HABITS:
                yield Say(f"thumbs.{kind}")
            elif not (watched := built_in(deck.roles, kind)).leads:
                yield from (thumb(role, self._many(role)) for role in deck.present if role.kind == kind)
            elif any(role.answers_to(kind) for role in deck.present):
                many = self._many(watched)
                yield Say(f"{own.id}.sign", many=many) if own.sign else thumb(watched, many)
                yield from [] if self._pacing.quick else self._kin(watched)
                packs.append(watched.team)
        for team in packs:
            yield from (thumb(role, self._many(role)) for role in self._pack(team, dreaming=True))
        yield from [Say(f"{own.id}.rivals")] if self._shows_rivals() else ()

    def _fists(self) -> Iterator[Cue]:
        if sensing := [role for role in self._deck.present if role.senses == self._role.team]:
            yield from (Say(f"{role.id}.fist") for role in sensing)
            yield Say(f"{self._role.id}.tap-fist", many=self._is_many)
            yield from (Wait(self._pacing.usual(GLANCE), cover=Cover.RUSTLES), _HANDS_DOWN)

    def _reach(self) -> Iterator[Cue]:
        role = self._role
        reach = role.sheltered(self._deck.players)
        if role.family:
            yield Say(f"{role.id}.each-{reach[0]}")
        else:
            sides = (f"{names[0]}-{seats}" for names, seats in zip(OTHER_DIRECTIONS, reach, strict=True) if seats)
            yield from (Say(f"{role.id}.{side}") for side in (list(sides) or ["alone"]))
        yield from self._pacing.explain(f"{role.id}.explain")
        yield Wait(self._pacing.pause(self._call.name, role.pause or 0.0), Purpose.ACT)

    def _instruction(self, draw: Draw | None) -> list[Say]:
        """Return the line for a drawn instruction. Every style says it, unless it only decides who shows a thumb."""
        option = self._deck.drawn[draw.key] if draw else None
        return [Say(f"{self._role.id}.{option.id}", many=self._is_many)] if option and not option.watches else []

    def _action(self) -> Iterator[Cue]:
        role, deck, pacing = self._role, self._deck, self._pacing
        seconds, touches = role.pause or 0.0, bool(role.steps or (role.leads and role.pack_steps))
        is_idle = not self._pack(role.team) if role.leads else role.watches and not any(self._shown())
        is_drawn = role.draw and not role.watches
        # A house role with no model has only its wake line.
        if role.kind and not is_drawn and (role.sign or not is_idle):
            yield from pacing.explain(lessons.key(deck, role, "explain"), many=self._is_many)
        yield from pacing.explain(*self._exceptions())
        yield from self._unprinted_rule()
        yield from self._instruction(role.pack_draw if role.leads else role.draw)
        if role.leads and role.team.lone_rule and deck.rules[role.team.lone_rule]:
            yield Say(f"{role.id}.lone-awake" if self._pack(role.team, dreaming=True) else f"{role.id}.lone")
            seconds, touches = MOVE_TIME, True
        if role.changes and not role.copies and self._pack_shows_thumbs_later():
            yield from pacing.explain(f"{role.id}.unseen")
        if role.uses(SHIELD.verb) and not pacing.quick:
            yield Say("shield.rule")
        # The shield's rule was already said, but this case is easy to miss.
        elif role.needs_own_card and self._follows_a_shield():
            yield from pacing.explain("shield.reminder")
        pause = Wait(pacing.pause(self._call.name, seconds), Purpose.ACT, Cover.RUSTLES if touches else None)
        yield from self._asking(pause) if role.answers else [pause]

    def _unprinted_rule(self) -> list[Say]:
        """Return the line for a helper's rule that differs from the print, in the style whose calls have no lesson."""
        deck, role = self._deck, self._role
        differs = any(
            rule.setting.key == role.team.helper_rule and deck.rules[rule.setting.key] != rule.printed
            for rule in OPEN_RULES
        )
        is_due = differs and self._pacing.style is Style.BRIEF and not self._call.mimic
        return lessons.lone_helper(deck, role) if is_due else []

    def _exceptions(self) -> Iterator[str]:
        """Yield the keys of the lines about this deck's exceptions to the role's usual instruction."""
        role, deck = self._role, self._deck
        if role.copies:
            called = (call.role for call in deck.calls[: deck.calls.index(self._call)] if call.role.kind != role.kind)
            yield from dict.fromkeys(f"{other.kind}.too-late" for other in called if "too-late" in other.lessons)
        if any(step.effect is FLIP for step in role.steps):
            yield from dict.fromkeys(f"{other.kind}.shy" for other in deck.in_play if other.shy)

    def _asking(self, pause: Wait) -> Iterator[Cue]:
        """Yield the cues that ask the role's question. Any looking comes first, so the answer gets a whole pause."""
        role = self._role
        if told := self._deck.told.get(self._call.name):
            yield from (pause, Say(f"{role.id}.told-{told}"))
            return
        yield from (Wait(pause.seconds, cover=pause.cover), Say(f"{role.id}.ask")) if role.steps else ()
        yield from (Say("answer.how"), Wait(pause.seconds, Purpose.ACT, Cover.CLICKS))

    def _follows_a_shield(self) -> bool:
        calls = self._deck.calls
        return any(call.role.uses(SHIELD.verb) for call in calls[: calls.index(self._call)])

    def _pack_shows_thumbs_later(self) -> bool:
        deck = self._deck
        watched = (kind for call in deck.calls[deck.calls.index(self._call) + 1 :] for kind in call.role.watches)
        return any(kind not in HABITS and built_in(deck.roles, kind).leads for kind in watched)

    def _mimicry(self) -> Iterator[Cue]:
        """Yield the mimic's cues: one pause to look, and another to act if the deck has a role that acts at once."""
        mimic, deck, explain = self._role, self._deck, self._pacing.explain
        at_once = [role for role in deck.present if role.copied is Copied.AT_ONCE]
        usual = (mimic.pause or 0.0) * (1 if at_once else _LOOK_ONLY_SHARE)
        seconds = self._pacing.pause(mimic.id, usual, turns=2)
        pause = Wait(seconds / 2 if at_once else seconds, Purpose.ACT, Cover.RUSTLES)

        yield from explain(f"{mimic.id}.explain", many=self._is_many)
        yield pause
        if spare_marks(deck).get(mimic.id) and not self._pacing.quick:
            yield Say(f"{mimic.id}.spares")
        if at_once:
            yield Say(f"{mimic.id}.act-now", roles=tuple(role.id for role in at_once), either=True)
            yield from explain(*(lessons.key(deck, role, "copied") for role in at_once))
            yield pause
        if not self._pacing.quick:
            yield from self._joining()
        if any(call.mimic for call in deck.calls):
            yield from explain(f"{mimic.id}.later")
        elif at_once:
            yield from explain(f"{mimic.id}.done")
        if deck.marks and (at_once or any(call.mimic for call in deck.calls)):
            yield from explain(f"{mimic.id}.marks")

    def _joining(self) -> Iterator[Say]:
        """Yield the lines that tell a mimic which calls to wake in with others, and the exceptions to them."""
        deck = self._deck
        for role in (call.role for call in deck.calls if call.role.copied is Copied.WITH):
            yield join(role)
            if role.leads:
                yield from (Say(f"{dreamer.id}.copied") for dreamer in self._pack(role.team, dreaming=True))
        told = (role for role in deck.present if "copied" in role.lessons or (role.copies and not role.mimics))
        yield from (Say(f"{role.id}.copied") for role in told)
