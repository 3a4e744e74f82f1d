"""Random games of Village in which players go home and come back, results are taken back, and the program restarts."""

import random

import pytest

import narrator
from narrator.engine import cues
from narrator.engine.cues import says
from narrator.engine.scenes import Mode
from narrator.games.village.reports import story
from narrator.session import saving
from tests.games.village.tables import EVERY_WAY, WAYS, random_session, restored
from tests.support.examples import examples
from tests.support.village_bots import everything_shown

MISHAPS = 25  # in one game. After that it is played to its end
CHAINS = [(), ("hunter", "cupid"), ("cursed", "wild-child", "hunter"), ("cupid", "witch", "hunter")]


def mishap(session, chance):
    """Return the name and the arguments of a Session's method that upsets the game, or None to play on."""
    flow, name = session.flow, session.scene.name
    if name == "cards" and session.arrangement.mode is not Mode.MODERATOR:
        return None  # no screen offers any of them while the computer goes round for the real cards
    if chance.random() > (0.05 if name in ("roles", "night", "vote") and not flow.settled.tied else 0.4):
        return None
    here = [player for player in flow.players if player not in flow.state.gone]
    options = [("leave", chance.choice(here))] if here and not session.is_decided else []
    options += [("bring_back", seat.name) for seat in flow.board().seats if seat.may_return and not session.is_decided]
    options += [("undo",)] * session.has_answers + [("go_back",)] * (flow.taken_back() is not None)
    return chance.choice(options) if options else None


def check_the_gone(session, gone):
    """Check that nobody who has gone home is waited for, can be chosen, or lives to see a vote."""
    flow = session.flow
    assert not gone & set(flow.settled.staying)
    if flow.settled.phase in ("vote", "runoff"):
        assert not gone & set(flow.settled.living)
    if (question := session.next_question()) and question.kind != "holder" and flow.settled.staying:
        assert question.player not in gone or question.kind in ("shot", "heir")
        assert not gone & {choice.value for choice in question.shown or question.choices}


def check_a_step_forward(before, after, gone):
    """Check that what was revealed stays so, and that nothing befalls, or is revealed of, one who left alive."""
    known, now_known = story.known_roles(before), story.known_roles(after)
    assert known.items() <= now_known.items()
    for player in gone & set(before.living) if before.staying else ():
        assert player not in now_known or player in known
        assert player in after.living or after.fates[player].cause == "left"


@EVERY_WAY
@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(examples(12)))
def test_any_mishap_at_any_moment(way, seed):
    """The game is played twice in step, and only one of the two is ever restarted."""
    session, bots, _ = random_session(way, seed, CHAINS[(seed + list(WAYS).index(way)) % len(CHAINS)])
    role_set, chance, gone, mishaps = session.role_set, random.Random(f"{seed} {way}"), set(), 0
    prepared = {say.key for say in says(role_set.deck.repertoire(role_set.pacing, WAYS[way]))} | {cues.RESUME.key}
    twin = session.copy()
    for _ in range(5000):
        before, chosen = session.flow, mishap(session, chance) if mishaps < MISHAPS else None
        if chosen:
            mishaps += 1
            for each in (session, twin):
                getattr(each, chosen[0])(*chosen[1:])
        elif session.is_decided:
            break
        else:
            dice = bots.chance.getstate()
            for bots.session in (twin, session):
                bots.chance.setstate(dice)
                bots.step()
            if before.state.name == "cards":  # the end of that scene draws a secret seed
                twin = session.copy()
            check_a_step_forward(before.settled, session.flow.settled, gone)

        match chosen:
            case ("leave", player):
                gone.add(player)
            case ("bring_back", player):
                gone.remove(player)
            case ("go_back",) if before.state.after == "left":  # the departure that ended the game is taken back
                (player,) = gone - set(session.flow.state.gone)
                gone.remove(player)
        check_the_gone(session, gone)
        assert {say.key for say in says(session.script())} <= prepared
        is_new = chosen or session.flow.settled is not before.settled
        if is_new and chance.random() < 0.3 and (not session.is_decided or way == "phones"):
            twin = restored(twin)
        if is_new:
            assert everything_shown(twin) == everything_shown(session)
    assert session.is_decided
    assert narrator.judge(saving.save(session)) == session.flow.outcome.as_json()
