"""What the narrator tells the table in Village, and how the nights are numbered."""

import random
import re

import pytest

import narrator
from narrator.engine.cues import SPARE_LINES, Say, says
from narrator.engine.state import NARRATOR
from narrator.session.session import Session
from narrator.sound.controls import Control, steer
from narrator.speech.announcer import Announcer
from narrator.wording import built_in
from tests.games.village.tables import EVERY_WAY, answer, begun, said, session_with, to_scene
from tests.support.village_bots import Bots

DEALT = {
    "Ada": "werewolf", "Ben": "witch", "Cleo": "hunter", "Dev": "cupid", "Eli": "villager", "Fay": "villager",
    "Gus": "werewolf", "Hal": "villager",
}  # fmt: skip
RULES = {"first_night_kill": True, "reveal_roles": True}
EVERY_POWER = "thief, cupid, cursed, wild-child, medium, 2 werewolves, white-werewolf, knight, witch, fortune-teller"
GESTURE = re.compile("(?i)point at|nod|thumbs up")


def morning(lovers, attacked, poisoned, **settings):
    """Return a moderated session after a first night with these choices."""
    session = session_with("moderator", DEALT, rules=RULES, **settings)
    choices = {"love": lovers[0], "love-too": lovers[1], "attack": attacked, "heal": "skip", "poison": poisoned}
    while session.scene.name == "night":
        while question := session.next_question():
            session.answer(NARRATOR, choices.get(question.name, "ready"))
        session.go_on()
    return session


def heard(role_set, part):
    return " ".join(role_set.language.line(say).text for say in says(role_set.scripts()[part]))


def test_a_morning_with_two_deaths_a_shot_and_a_grieving_lover():
    session = morning(("Dev", "Fay"), attacked="Eli", poisoned="Cleo")
    assert said(session) == (
        "The sun is up. Everyone, open your eyes. There is sad news this morning. In the night, we lost Cleo. "
        "So we say goodbye to Cleo, who was the Hunter. And that is not all. We have also lost Eli. "
        "So we say goodbye to Eli, who was the Villager. "
        "But the Hunter has one last shot, and must use it. Choose your target, Cleo."
    )
    answer(session, "Fay", "ready")
    session.go_on()
    assert said(session).startswith(
        "A shot rings out, and it kills Fay. So we say goodbye to Fay, who was the Villager. "
        "But someone loved them, and cannot go on alone. A broken heart has killed Dev. "
    )


def test_a_morning_sounds_the_same_whether_attack_poison_or_grief_killed():
    nights = [(("Dev", "Hal"), "Eli", "Fay"), (("Dev", "Hal"), "Fay", "Eli"), (("Eli", "Fay"), "Fay", "skip")]
    scripts = {morning(*night).script() for night in nights}
    assert len(scripts) == 1 and [say.seats for say in says(*scripts) if "killed" in say.key] == [(4,), (5,)]


@pytest.mark.wordings
def test_a_morning_rewords_what_it_has_to_say_twice():
    session = morning(("Fay", "Hal"), attacked="Eli", poisoned="Fay")
    session = Session(session.role_set, session.arrangement._replace(seed=1), session.flow)
    openings = [session.role_set.language.line(say).phrases[0].text for say in says(session.script()[:1])]
    assert len(set(openings[1:6])) == 5


def test_a_recording_that_was_made_for_words_and_then_names_is_all_that_a_line_needs(tmp_path):
    recorded = ["dawn-wake", "village-killed", "village-killed-too", "village-revealed"]
    for name in recorded:
        (tmp_path / f"{name}.wav").touch()
    session = morning(("Dev", "Hal"), attacked="Eli", poisoned="Fay", voice=str(tmp_path))
    lines = [session.role_set.language.line(say) for say in says(session.script()[:1])]
    assert [phrase.name for line in lines for phrase in line.phrases] == [
        "dawn-wake", "village-killed", "seat-5", "village-revealed", "role-villager",
        "village-killed-too", "seat-6", "village-revealed", "role-villager",
    ]  # fmt: skip


@pytest.mark.parametrize("code", built_in.codes())
def test_names_end_their_line_and_never_follow_a_colon(code):
    naming = {key: line for key, line in built_in.language(code).lines.items() if "{players}" in line}
    assert len(naming) > 20
    assert [key for key, line in naming.items() if not re.search(r"[^:] \{players\}\.$", line)] == []


@pytest.mark.parametrize(
    ("code", "listed"),
    [("en", "Ada, Ben and Inés"), ("es", "Ada, Ben e Inés"), ("fr", "Ada, Ben et Inés"), ("de", "Ada, Ben und Inés")],
)
def test_several_names_are_joined_with_and(code, listed):
    line = built_in.language(code).line(Say("village.runoff", seats=(0, 1, 2)), ["Ada", "Ben", "Inés"])
    assert line.text.endswith(f" {listed}.")
    assert [(phrase.name, phrase.alone) for phrase in line.phrases[2:]] == [("name-ben", ""), ("name-ines", "Inés.")]


@EVERY_WAY
def test_a_night_has_the_number_of_the_day_after_it(way):
    chance, titles = random.Random(0), []
    session = begun(narrator.load_role_set("classic-12"), way, chance)
    bots = Bots(session, chance)
    while "Day 2" not in titles:
        titles.append(session.role_set.words(session.flow.board().title))
        bots.step()
    assert list(dict.fromkeys(titles)) == ["The deal", "Night 1", "Day 1", "Night 2", "Day 2"]


def test_a_records_story_and_fates_number_the_nights_alike(run, write):
    dealt = "{A: werewolf, B: villager, C: villager, D: villager, E: villager}"
    nights = "first_night: {A: B}\ndays: [{votes: {}, night: {A: C}}]"
    record = f"game: village\nplayers: [A, B, C, D, E]\ndealt: {dealt}\nrules: {{first_night_kill: true}}\n{nights}"
    told = run("judge", write(record)).out
    assert re.findall(r"(?i)night \d", told) == ["night 1", "night 2", "Night 1", "Night 2"]
    assert "night 1: A cannot attack themselves" in run("judge", write(record.replace("{A: B}", "{A: A}"))).err


@pytest.mark.parametrize("rules", [{}, {"self_guard": True, "seer_sees_role": True}])
def test_every_role_that_answers_a_moderator_is_told_its_gestures(rules):
    house = {"Sage": {"like": "witch"}}
    source = {"game": "village", "roles": f"{EVERY_POWER}, Sage, 3 villagers", "custom_roles": house, "rules": rules}
    role_set = narrator.load_role_set(source)
    calls = [section for script in role_set.scripts().values() for section in script if section.role]
    texts = [(call.name, " ".join(role_set.language.line(say).text for say in says([call]))) for call in calls]
    assert len(texts) > 12
    assert [name for name, text in texts if not GESTURE.search(text)] == ["lovers", "werewolf"]  # who only meet


@pytest.mark.parametrize(("way", "has_a_moderator"), [("moderator", True), ("calls", False)])
def test_gestures_are_used_and_the_dead_may_watch_only_with_a_moderator(way, has_a_moderator):
    session = session_with(way, DEALT, rules={"first_night_kill": False})
    assert "dead" not in said(session)
    bots = Bots(session, random.Random(0))
    while not (session.scene.name == "night" and session.flow.settled.days):
        bots.step()
    assert ("The dead may watch, but must keep silent" in said(session)) == has_a_moderator
    assert ("living or dead, close your eyes" in said(session)) != has_a_moderator
    assert bool(GESTURE.search(said(session))) == has_a_moderator


def test_the_moderators_screen_names_the_gestures_that_the_witch_was_told():
    session = session_with("moderator", DEALT, rules=RULES)
    bots, words = Bots(session, random.Random(0)), session.role_set.words
    while "Now the Witch" not in said(session):
        bots.step()
    assert "To heal them, give a thumbs up. To poison someone else, give a thumbs down" in said(session)
    assert words(session.next_question().prompt) == "Is the victim healed (thumbs up)?"
    answer(session, "skip")
    assert words(session.next_question().prompt) == "Who is poisoned (thumbs down), if anyone?"


def test_a_sets_own_line_replaces_the_wording_for_a_moderator():
    lines = {"village.witch.explain": "Brew something.", "village.night-calls": "Lights out."}
    night = heard(narrator.load_role_set({"game": "village", "roles": list(DEALT.values()), "lines": lines}), "night")
    assert "Lights out. Now" in night and "Open your eyes. Brew something. Good night" in night


@pytest.mark.parametrize("style", ["full", "brief", "quick"])
def test_the_madman_is_told_to_look(style):
    source = {"game": "village", "roles": "werewolf, madman, 3 villagers", "rules": {"madman_knows_wolves": True}}
    night = heard(narrator.load_role_set({**source, "style": style}), "first-night")
    assert "Now the Madman. Open your eyes, and look around. Any thumb that you see belongs to a werewolf." in night


def test_an_own_line_for_a_revealed_role_may_name_the_player_or_not():
    for line, expected in (
        ("They were: {roles}.", "They were: the Villager."),
        ("{players}: {roles}.", "Eli: the Vil"),
    ):
        assert expected in said(morning(("Dev", "Hal"), "Eli", "skip", lines={"village.revealed": line}))


def after_a_break(session):
    """Return the first line that is heard when the night's sound comes back."""
    script = session.script()
    timeline, _ = steer(Control.RESUME, script, Announcer(session.role_set, None).timeline(script), 1)
    assert timeline.captions[0].say in (*SPARE_LINES, *says(session.role_set.repertoire(session.arrangement)))
    return timeline.captions[0].text


@pytest.mark.parametrize(
    ("way", "lines", "later"),
    [
        ("moderator", {}, "Sorry for the break. If you are still alive, close your eyes."),
        ("calls", {}, "Sorry for the break. Everyone, close your eyes."),
        ("moderator", {"resume": "Shut them."}, "Shut them."),
    ],
)
def test_after_a_break_only_the_dead_who_may_watch_keep_their_eyes_open(way, lines, later):
    session = session_with(way, DEALT, lines=lines)
    assert "alive" not in after_a_break(session)
    bots = Bots(session, random.Random(1))
    while not (session.scene.night and session.flow.state.settled.night):
        bots.step()
    assert after_a_break(session) == later


def test_the_defence_and_the_last_words_get_files_if_they_have_time():
    source = {"game": "village", "roles": list(DEALT.values())}
    assert list(narrator.load_role_set(source).scripts()) == ["first-night", "night", "day"]
    role_set = narrator.load_role_set({**source, "pauses": {"defence": 20, "last-words": 10}})
    assert heard(role_set, "defence").startswith("The vote is tied. Those who are tied may speak in their defense.")
    assert heard(role_set, "defence").endswith("Vote now!") and "You have 20 seconds." in heard(role_set, "defence")
    assert heard(role_set, "last-words") == "Let us hear the last words of the condemned. You have 10 seconds."


def test_how_to_choose_is_explained_only_in_the_first_two_nights():
    session, told = session_with("phones", {**DEALT, "Ben": "villager"}), []
    for _ in range(3):
        to_scene(session, "night")
        told.append("so that nobody stands out" in said(session))
        to_scene(session, "day")
    assert told == [True, True, False]
