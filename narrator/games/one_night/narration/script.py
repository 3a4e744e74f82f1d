"""The narration of a game. It is made only from the deck and the draws, so it cannot give the deal away."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice, pairwise

from narrator.engine import cues
from narrator.engine.cues import Cover, Pacing, Purpose, Say, Script, Section, Wait
from narrator.games.one_night.deck.deck import DUSK, DeckData
from narrator.games.one_night.engine import draws
from narrator.games.one_night.engine.call_order import Call, wake_order
from narrator.games.one_night.model.role import YES, Copied, Roles
from narrator.games.one_night.narration import calls, lessons

_SETTLE, _NUDGE = 3.0, 4.0


def narration(deck: DeckData, pacing: Pacing, refereed: bool, answers: Mapping[str, str] | None = None) -> Script:
    """Return a game's script, with each of the `answers` announced after its call.

    If the game is `refereed`, the verdict replaces the lesson on who dies and who wins.
    """
    settle = Wait(pacing.usual(_SETTLE), closing=True)
    # Whatever lies askew shows that somebody touched it, so everything is moved before the whole table sees it.
    nudge = Say("nudge"), Wait(pacing.usual(_NUDGE), Purpose.ACT, Cover.RUSTLES)
    heading = f"{DUSK}.heading.nightfall" if DUSK in deck.themes else ""
    sections = [
        *([lessons.opening(deck)] if pacing.full else []),
        cues.announcement("nightfall", Say("nightfall", closing=True), settle, night=True, title=heading),
    ]
    for call in deck.calls:
        if call.wakes_everyone:
            sections.append(cues.announcement("dusk-nudge", *nudge, night=True, title="heading.nudge"))
        sections.append(calls.section(call, deck, pacing))
        sections += [announcement(call, answers[call.name], pacing)] if answers and call.name in answers else []
    sections += [cues.announcement("nudge", *nudge, night=True), _dawn(deck, pacing)]
    if pacing.discussion:
        seconds = min(pacing.discussion, *(option.talk or pacing.discussion for option in deck.drawn.values()), 10**9)
        sections += [cues.discussion(seconds, *pacing.explain(f"{deck.lines}discussion.explain"))]
        sections += [cues.vote(*_before_pointing(deck), Say("vote.call"))]
        sections += [lessons.outcome(deck)] if pacing.full and not refereed else []
    return tuple(sections)


def every_narration(deck: DeckData, pacing: Pacing, refereed: bool) -> Script:
    """Return every section that a game could play, by narrating enough nights to cover each option and answer.

    A deck whose draws have been made has just the options that came up.
    """
    options = {key: [option] for key, option in deck.drawn.items()}
    options = options or {key: draws.with_seats(deck.options(key), players=1) for key in deck.possible_draws}
    nights = max(map(len, options.values()), default=1)
    columns = {key: list(islice(cycle(each), nights)) for key, each in options.items()}
    sections: list[Section] = []
    for drawn in (deck.with_drawn({key: columns[key][night] for key in columns}) for night in range(nights)):
        sections += narration(drawn, pacing, refereed)
        for call in drawn.asking:
            sections += (announcement(call, answer, pacing) for answer in drawn.answers_to(call))
            if not refereed and not call.role.draw:  # an audio file tells the role its answer
                told = (drawn.with_drawn(drawn.drawn, {call.name: answer}) for answer in drawn.answers_to(call))
                sections += (calls.section(call, each, pacing) for each in told)
    seated = (f"{key}.{option.id}" for key in options for option in options[key] if option.seated and not deck.drawn)
    sections += (cues.announcement(line, *(Say(line, seats=(s,)) for s in range(deck.players))) for line in seated)
    return tuple(dict.fromkeys(sections))


def for_a_locked_phone(narration: Script) -> Script:
    """Return the lines that ask for the narrating phone to be unlocked, if this narration has a question to answer."""
    has_question = any(cues.takes_an_answer(cue) for section in narration for cue in section.cues)
    return (cues.announcement("unlocking", cues.UNLOCK, cues.UNLOCKED),) if has_question else ()


def announcement(call: Call, answer: str, pacing: Pacing) -> Section:
    """Return the section that announces the answer to a call's question."""
    role = call.role
    team = role.joins.id if role.joins and answer == YES else answer if not role.draw else ""
    topic = f"{'copy-' if call.mimic else ''}{f'joined-{team}' if team else f'said-{answer}'}"
    said = Say(f"{role.id}.{topic}", closing=True)
    return cues.announcement(f"answer-{call.name}", said, pacing.between, night=True, title="heading.answer")


def _dawn(deck: DeckData, pacing: Pacing) -> Section:
    lines = [Say("dawn.wake", closing=True), *pacing.explain("dawn.warning", *["dawn.marks"] * bool(deck.marks))]
    for effect in deck.effects:
        lines += [*(Say(key, closing=True) for key in effect.dawn), *pacing.explain(*lessons.at_dawn(deck, effect))]
    return cues.announcement("dawn", *dict.fromkeys(lines), *(lessons.before_the_vote(deck) if pacing.full else []))


def _before_pointing(deck: DeckData) -> list[Say]:
    doubled = ((key, option) for key, option in deck.drawn.items() if option.votes > 1)
    return [Say(f"{key}.{option.id}", seats=(option.seat - 1,)) for key, option in doubled]


def role_lines(roles: Roles) -> Iterator[Say]:
    """Yield every line that is made by putting a role's name into a general line."""
    watched = {kind for role in roles.values() if not role.sign for kind in role.watches}
    showing = [role for role in roles.values() if role.dreams or role.kind in watched]
    every_call = [call for call in wake_order(roles) if not call.gathering]
    for many in (False, True):
        yield from (calls.wake(call, many) for call in every_call)
        yield from (calls.sleep(call, many) for call in every_call if not call.role.listens)
        yield from (calls.thumb(role, many) for role in showing)
    yield from (calls.join(role) for role in roles.values() if role.copied is Copied.WITH)
    yield from lessons.role_lines(roles)


def list_lines(roles: Roles) -> Iterator[Say]:
    """Yield lines that together have each role in every position that it can take in a spoken list."""
    everyone = list(roles)
    yield from (Say(lessons.DECK, roles=pair) for pair in pairwise((*everyone, everyone[0])))
    for leader in (role for role in roles.values() if role.leads):
        kin = (r.id for r in roles.values() if r.is_with(leader.team) and not r.dreams and (leader.call or not r.leads))
        yield from (Say(f"{leader.id}.kin", roles=(role,)) for role in kin)
    at_once = [role.id for role in roles.values() if role.copied is Copied.AT_ONCE]
    for mimic in (role for role in roles.values() if role.mimics):
        for listed in (*zip(at_once), *pairwise(at_once)):
            yield Say(f"{mimic.id}.act-now", roles=listed, either=True)
