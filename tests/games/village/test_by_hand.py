"""A house role's call, and what a moderator does by hand: in a session, and in a record."""

import random

import pytest
import yaml

import narrator
from narrator.engine.cues import Kind, says
from narrator.engine.messages import RuleError
from narrator.engine.questions import READY
from narrator.engine.scenes import Mode
from narrator.errors import InputError
from narrator.rooms.common.refusals import RefusedError
from narrator.rooms.match import moderator_actions
from narrator.session import saving
from narrator.userdata import saved_games
from tests.games.village.tables import answer, begun, random_session, restored, said, session_with, to_scene
from tests.support.examples import examples
from tests.support.village_bots import everything_shown

DEALT = {"Ada": "werewolf", "Ben": "seer", "Cleo": "hunter", "Dev": "cupid"}
DEALT |= {"Eli": "villager", "Fay": "villager", "Gus": "villager", "Hal": "villager"}
CARDS = {**DEALT, "Ben": "fortune-teller"}
SPY = {"spy": {"team": "village", "says": "Spy, look around.", "after": "werewolf"}}


def by_hand(session, *steps):
    session.intervene([*steps, READY])


def on_day_one(**settings):
    """Return a moderated game in which Eli and Fay are lovers."""
    session = session_with("moderator", CARDS, **settings)
    answer(session, "Eli", "Fay")
    to_scene(session, "day")
    return session


def vote_out(session, player):
    to_scene(session, "vote")
    session.switch("result")
    answer(session, player)
    session.go_on()


def in_night_two(**settings):
    vote_out(session := on_day_one(**settings), "skip")
    to_scene(session, "night")
    return session


def public(session):
    flow = session.flow
    return session.step, session.script(), flow.board(), flow.phone_view(), session.waiting_for(flow.players)


def story(session):
    return " ".join(session.role_set.words(line) for block in session.flow.outcome.report() for line in block.lines)


def test_a_kill_by_day_sets_off_a_shot_grief_and_a_win():
    session = on_day_one()
    by_hand(session, "kill", "Cleo")
    assert session.scene.name == "shot" and "lost Cleo" in said(session)
    answer(session, "Eli")
    session.go_on()
    assert session.flow.village.dead == ["Cleo", "Eli", "Fay"]
    assert "ends the game" in session.role_set.words(session.dealt.intervention(["kill", "Ada"]).prompt)
    by_hand(session, "kill", "Ada")
    assert narrator.judge(saving.save(session))["winner"] == "village"
    assert "The moderator kills Cleo." in story(session)


def test_a_kill_at_night_sounds_like_an_attack():
    killed, attacked = in_night_two(), in_night_two()
    by_hand(killed, "kill", "Gus")
    by_hand(killed, "save", "Hal")
    answer(killed, "Hal")
    answer(attacked, "Gus")
    for session in (killed, attacked):
        to_scene(session, "day")
    assert killed.flow.village.dead == ["Gus"] and public(killed) == public(attacked)


def test_a_save_at_night_covers_grief():
    session = in_night_two()
    answer(session, "Eli")
    by_hand(session, "save", "Fay")
    to_scene(session, "day")
    assert session.flow.village.dead == ["Eli"]


@pytest.mark.parametrize("steps", [("change", "Gus", "werewolf"), ("save", "Gus")])
@pytest.mark.parametrize("start", [on_day_one, in_night_two])
def test_neither_a_secret_change_nor_undoing_it_shows_in_public(start, steps):
    session = start()
    before, record = public(session), session.flow.outcome.as_record()
    by_hand(session, *steps)
    assert public(session) == before and session.flow.outcome.as_record() != record
    session.go_back()
    assert public(session) == before and session.flow.outcome.as_record() == record


def test_a_new_werewolf_wakes_with_the_pack_and_is_scored_with_it():
    vote_out(session := on_day_one(), "skip")
    by_hand(session, "change", "Gus", "werewolf")
    to_scene(session, "night")
    assert "Awake: Ada and Gus." in map(session.role_set.words, session.dealt.overview().signals)
    by_hand(session, "end", "werewolves")
    assert said(session).startswith("Everyone, you may open your eyes.")
    assert session.result.winners == ["Ada", "Gus"] and ("Gus", "werewolf", "werewolves") in session.result.parts()


def test_a_player_who_was_voted_out_is_revived_or_after_an_undo_pardoned():
    vote_out(session := on_day_one(), "Eli")
    by_hand(session, "save", "Eli")
    assert session.flow.village.dead == ["Fay"] and "Welcome back, Eli" in said(session)
    session.go_back()
    session.go_back()
    by_hand(session, "save", "Eli")
    session.go_on()
    assert restored(session).flow.village.dead == [] and "steps in" in said(session)


def test_a_hunter_who_is_saved_before_his_shot_keeps_it():
    vote_out(session := on_day_one(), "Cleo")
    by_hand(session, "save", "Cleo")
    by_hand(session, "kill", "Cleo")
    answer(session, "Gus")
    session.go_on()
    assert restored(session).flow.village.dead == ["Cleo", "Gus"]
    with pytest.raises(RuleError):
        by_hand(session, "save", "Cleo")


def test_undo_takes_entries_back_in_their_order():
    session = in_night_two()
    by_hand(session, "kill", "Gus")
    answer(session, "Hal")
    by_hand(session, "save", "Hal")
    session = restored(session)
    assert not session.undoes_an_answer and session.doubt_about_going_back()
    session.go_back()
    assert session.undoes_an_answer and len(session.flow.village.interventions) == 1


def speaking(session):
    return session.scene.name, session.flow.state.speaker


@pytest.mark.parametrize(
    ("turns", "killed", "then"),
    [(1, "Gus", ("speech", "Ben")), (6, "Gus", ("speech", "Hal")), (7, "Hal", ("day", "")), (8, "Gus", ("day", ""))],
)
def test_turns_to_speak_go_on_after_a_kill_and_come_back_with_its_undoing(turns, killed, then):
    to_scene(session := session_with("moderator", CARDS, pauses={"speech": 20}), "speech")
    for _ in range(turns):
        session.go_on()
    before = speaking(session)
    by_hand(session, "kill", killed)
    assert speaking(session) == then and f"lost {killed}" in said(session)
    (session := restored(session)).go_back()
    assert speaking(session) == before and said(session)


@pytest.mark.parametrize("speech", [0, 20])
def test_a_kill_after_the_nominations_is_announced_and_undone(speech):
    session = on_day_one(rules={"nominations": True}, pauses={"defence": 10, "speech": speech})
    session.go_on()
    answer(session, "Ben", "Hal", "skip", READY)
    session.go_on()
    by_hand(session, "kill", "Gus")
    assert speaking(session) == ("defence", "Ben") and "lost Gus" in said(session)
    (session := restored(session)).go_back()
    assert "defense of Ben" in said(session) and "Gus" not in said(session)
    to_scene(session, "day")
    assert "only for Ben and Hal" in said(session)


def whole_day(steps):
    """Return a day with every kind of scene, after this many of them."""
    session = session_with("moderator", CARDS, rules={"nominations": True}, pauses={"defence": 10, "speech": 20})
    to_scene(session, "speech")
    go_on(session, steps)
    return session


def go_on(session, steps):
    for _ in range(steps):
        if session.scene.name == "nominations":
            answer(session, "Ben", "Gus", "Hal", "skip", READY)
        session.go_on()


@pytest.mark.parametrize("killed", ["Dev", "Cleo"], ids=["plain", "hunter"])
@pytest.mark.parametrize("steps", [5, 8, 9, 10, 11, 13, 14])
def test_a_day_goes_on_where_a_kill_broke_into_it(steps, killed):
    before = speaking(session := whole_day(steps))
    by_hand(session, "kill", killed)
    if killed == "Cleo":
        answer(session := restored(session), "Dev", READY)
        session.go_on()
    assert speaking(session) == before and said(session).count("Dev") == 1
    assert said(restored(session)) == said(session)


def test_a_vote_is_called_and_entered_again_after_a_kill():
    to_scene(session := on_day_one(), "vote")
    answer(session, "Gus")
    by_hand(session, "kill", "Gus")
    assert session.scene.name == "vote" and session.next_question().player == "Ada"
    assert [section.kind for section in session.script()] == [Kind.ANNOUNCEMENT, Kind.VOTE]
    answer(session, "Hal")
    assert session.undoes_an_answer


def test_the_next_defence_follows_if_the_speaker_is_killed():
    by_hand(session := whole_day(11), "kill", "Gus")
    assert speaking(session) == ("defence", "Hal")
    session.go_back()
    assert speaking(session) == ("defence", "Gus")


@pytest.mark.parametrize(("steps", "later"), [(0, 2), (1, 6), (10, 1), (10, 4)])
def test_undoing_a_kill_leaves_the_day_where_it_has_got_to(steps, later):
    by_hand(session := whole_day(steps), "kill", "Dev")
    go_on(session, later)
    there = speaking(session)
    (session := restored(session)).go_back()
    assert speaking(session) == there and "Dev" in session.flow.settled.living


def test_saving_a_hunter_who_was_killed_in_a_defence_can_be_undone():
    by_hand(session := whole_day(10), "kill", "Cleo")
    by_hand(session, "save", "Cleo")
    assert speaking(session) == ("defence", "Ben")
    session.go_back()
    assert restored(session).scene.name == "shot"


def test_nominees_are_taken_back_before_an_earlier_kill():
    by_hand(session := whole_day(8), "kill", "Dev")
    go_on(session, 2)
    session.go_back()
    assert session.scene.name == "nominations" and "Dev" not in session.flow.settled.living


@pytest.mark.parametrize(("villagers", "are_named"), [(8, True), (9, False)])
@pytest.mark.parametrize("steps", [("kill", "Wolf"), ("end", "village")])
def test_many_winners_are_left_to_the_screen(villagers, are_named, steps):
    session = session_with("moderator", {"Wolf": "werewolf"} | {f"Vi{n}": "villager" for n in range(villagers)})
    by_hand(session, *steps)
    assert ("Vi7" in said(session)) == are_named != said(session).endswith("The village wins!")
    assert sum(seat.won for seat in session.flow.board().seats) == villagers
    assert {say.key for say in says(session.role_set.repertoire(session.arrangement))} >= {
        say.key for say in says(session.script())
    }


def test_a_changed_player_is_shown_only_the_new_role_when_the_moderator_steps_down():
    session = on_day_one()
    by_hand(session, "change", "Gus", "werewolf")
    by_hand(session, "change", "Ada", "fortune-teller")
    session = saving.resumed(saved_games.read(saving.save(session)), {}, Mode.ROUND)
    assert (session.flow.hand("Ada").role, session.flow.hand("Ada").known) == ("fortune-teller", [])
    assert session.flow.hand("Gus").role == "werewolf" and everything_shown(session)


def test_a_phone_confirms_only_what_it_was_asked_and_only_once():
    session, steps = in_night_two(), ["kill", "Gus"]
    moderator_actions.act(session, "by-hand", {"steps": steps})
    moderator_actions.act(session, "by-hand", {"steps": [*steps, READY]})
    for wrong in ([*steps, READY], ["kill", "Hal", READY], ["kill", "Zed"], [["kill"]], [*steps, READY, READY]):
        with pytest.raises(RefusedError):
            moderator_actions.act(session, "by-hand", {"steps": wrong})
    assert len(session.flow.village.interventions) == 1 and moderator_actions.view(session)["intervention"] is None


def test_only_a_moderator_intervenes():
    with pytest.raises(RuleError):
        by_hand(session_with("round", CARDS), "kill", "Ada")


@pytest.mark.parametrize(
    ("entries", "refusal"),
    [
        ([{"evening": 1, "kill": "Gus"}], "day 1: Gus is already dead"),
        ([{"day": 3, "kill": "Hal"}], "day 3: the record stops earlier, so the moderator cannot kill Hal"),
        ([{"day": 1, "change": "Hal", "to": "witch"}], "day 1: Hal cannot become the Witch"),
        ([{"day": 1, "end": "tanner"}], "day 1: no player is on the team"),
        ([{"evening": 1, "kill": "Ada"}, {"night": 2, "save": "Hal"}], "night 2: the game was over.*save Hal"),
        ([{"evening": 1, "kill": "Cleo"}, {"evening": 1, "kill": "Hal"}], "day 1: a shot.*Hal"),
        ([{"kill": "Hal"}], "give one of"),
        ([{"day": 1, "change": "Hal"}], "give one of"),
    ],
)
def test_an_impossible_entry_is_refused(write, entries, refusal):
    record = {"game": "village", "players": list(DEALT), "dealt": DEALT, "days": [{"executed": "Gus"}]}
    with pytest.raises(InputError, match=refusal):
        narrator.judge(write(yaml.safe_dump(record | {"moderator": entries})))


@pytest.mark.parametrize(
    ("days", "day"), [([{"executed": "Cleo"}], 1), ([{"executed": "Gus", "night": {"Ada": "Cleo"}}], 2)]
)
def test_a_refused_shot_names_its_day(write, days, day):
    record = {"game": "village", "players": list(DEALT), "dealt": DEALT, "days": days, "shots": {"Cleo": "Cleo"}}
    with pytest.raises(InputError, match=f"day {day}: .*Cleo"):
        narrator.judge(write(yaml.safe_dump(record)))


@pytest.mark.parametrize("way", ["moderator", "calls", "round", "phones"])
def test_a_house_role_is_called_only_when_eyes_are_shut(way):
    session, heard = session_with(way, {**CARDS, "Hal": "spy"}, custom_roles=SPY), ""
    while session.scene.name != "day":
        heard += said(session)
        session.go_on()
    assert ("Spy, look around." in heard) == (way in ("moderator", "calls"))


def test_a_house_role_is_in_the_files_and_a_moderator_finds_its_real_card():
    source = {"game": "village", "players": list(CARDS), "roles": list({**CARDS, "Hal": "spy"}.values())}
    role_set = narrator.load_role_set(source | {"custom_roles": SPY})
    night = [section.name for section in role_set.deck.night(role_set.pacing)]
    assert night[1:4] == ["werewolf", "spy", "fortune-teller"]
    session, placed = begun(role_set, "moderator with cards", random.Random(0)), iter(CARDS)
    while "Spy, look around." not in said(session):
        while (question := session.next_question()) and question.kind == "holder":
            answer(session, next(placed))
        session.go_on()
    answer(session, "Hal")
    assert "Awake: Hal." in map(role_set.words, session.dealt.overview().signals)


@pytest.mark.sampled
@pytest.mark.parametrize("way", ["moderator", "moderator with cards"])
@pytest.mark.parametrize("seed", range(examples(10)))
def test_random_interventions_are_prepared_undone_restored_and_judged_the_same(way, seed):
    session, bots, chance = random_session(way, seed)
    role_set = session.role_set

    def phrases(script):
        return {phrase.text for say in says(script) for phrase in role_set.language.line(say).phrases}

    ready = phrases(role_set.repertoire(session.arrangement))
    while not session.is_decided:
        if chance.random() < 0.01 and session.scene.name != "cards":
            session.leave(chance.choice(role_set.players))
        elif chance.random() < 0.02 and session.flow.taken_back():
            while chance.random() < 0.8 and session.flow.taken_back():
                session.go_back()
            bots.session = session = restored(session)
        elif chance.random() > 0.12 or not session.dealt.may_intervene:
            bots.step()
        else:
            before, steps = session.flow.outcome.as_record(), []
            while question := session.dealt.intervention(steps):
                steps.append(chance.choice(question.choices).value)
            if steps[0] == "end" and (chance.random() < 0.8 or session.flow.settled.tied):
                continue
            session.intervene(steps)
            shown = everything_shown(session)
            assert phrases(session.script()) <= ready
            if not session.is_decided:
                bots.session = session = restored(session)
                assert everything_shown(session) == shown
            if chance.random() < 0.3:
                session.go_back()
                assert session.flow.outcome.as_record() == before
    assert everything_shown(session) and story(session)
    assert narrator.judge(saving.save(session)) == session.flow.outcome.as_json()
