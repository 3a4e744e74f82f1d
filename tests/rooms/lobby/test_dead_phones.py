"""A game goes on when the moderator's phone dies, or the Game Master's, or the one with the sound."""

import random
import re

import pytest

from narrator.rooms.common import limits
from tests.rooms.local_server import NAMES
from tests.support.random_players import seeded


def moderated(server, *phones):
    """Start a game that Mo moderates, in which these players have phones, and enter its first secret."""
    server.seat(["Mo", *phones], "classic-6").do("Mo", "moderate", on=True)
    server.do("Mo", "start")
    server.do("Mo", "key", **{"for": "", "name": "ready", "value": "ready"})
    server.play(60)
    question = server.view("Mo")["desk"]["question"]
    server.do("Mo", "key", **{"for": question["for"], "name": question["name"], "value": "Player 6"})
    return server.view("Mo")["desk"]


def with_the_secrets(server):
    seated = [browser for browser in server.tokens if server.member(browser) in server.room.seating.seats]
    return [browser for browser in seated if "desk" in server.peek(server.member(browser).name)]


def host_code(server, browser):
    """Ask for a code, and read it off the host's screen."""
    with pytest.warns(UserWarning, match="type this code") as said:
        server.do(browser, "ask-host")
    return re.search(r"\d{6}$", str(said[0].message))[0]


def play_on(server, taps=2000):
    """Play at random with the browsers that now hold the seats, until the game is over or `taps` have been made."""
    chance, browsers = random.Random(1), {server.member(b).name: b for b in server.tokens if server.member(b)}
    master = browsers[server.room.seating.master]
    if server.room.match.narration.paused:
        server.do(master, "resume")
    for _ in range(taps):
        if not server.room.in_game:
            break
        if server.room.match.is_after_the_vote:
            server.do(master, "declare", winners=[])
        elif tap := server.next_tap(lambda _, values: chance.choice(values), chance):
            server.do(browsers[tap[0]], tap[1], **tap[2])
        else:
            server.play(1000)
    return not server.room.in_game


# The moderator


@pytest.mark.parametrize("phones", [[], ["Ada"]])
def test_with_too_few_phones_the_hosts_code_lets_the_moderator_back(server, phones):
    desk = moderated(server, *phones)
    server.go_away("Mo")
    door = server.knock("Mo", "new")
    for player in phones:  # nobody can take the secrets alone
        server.do(player, "agree", code=door)
    code = host_code(server, "new")
    views = [server.view(browser) for browser in ("new", *phones)]
    assert code not in repr(views) and views[0]["phase"] == "door" and "desk" not in views[0]
    server.do("new", "host-code", code=code)
    assert server.view("new")["desk"] == desk and "with a code from the host" in server.view("new")["notices"][-1][1]
    assert server.get("Mo").json()["code"] == "farewell.seat-moved"
    assert play_on(server)


def test_a_majority_lends_the_moderator_a_players_phone_even_across_a_restart(server):
    desk = moderated(server, *NAMES[:4])
    assert server.refusal("Ada", "move-screen", name="Ada") == "moderator-is-here"
    server.go_away("Mo")
    for player, nominee in (("Ada", "Ben"), ("Ben", "Ben"), ("Ben", "Ben"), ("Cleo", "Cleo"), ("Dev", "Ben")):
        assert with_the_secrets(server) == ["Mo"]
        server.do(player, "move-screen", name=nominee)
        server.restart()
    assert (with_the_secrets(server), server.view("Ben")["desk"]) == (["Ben"], desk)
    back = server.view("Mo")  # the old phone is charged again
    assert ("desk" in back, back["master"], back["sound"]) == (False, "Ben", "Ben")
    assert "has moved to Ben's phone" in back["notices"][-1][1]
    assert server.refusal("Mo", "move-screen", name="Mo") == "moderator-is-here"
    server.do("Ben", "move-screen", name="Mo")
    assert with_the_secrets(server) == ["Mo"] and play_on(server)


def test_votes_and_codes_lapse_when_the_moderator_comes_back(server):
    moderated(server, "Ada", "Ben")
    server.go_away("Mo", "Ben")
    code = host_code(server, "Ada")
    server.do("Ada", "move-screen", name="Ada")
    server.view("Mo")
    server.go_away("Mo")
    server.do("Ben", "move-screen", name="Ada")
    assert (server.refusal("Ada", "host-code", code=code), with_the_secrets(server)) == ("not-now", ["Mo"])


def test_one_player_cannot_take_the_secrets_without_the_hosts_code(server):
    moderated(server, "Ada")
    server.go_away("Mo")
    server.do("Ada", "nominate", name="Ada")
    server.do("Ada", "move-screen", name="Ada")
    server.do("Ada", "remove", name="Mo")
    assert (server.view("Ada")["master"], with_the_secrets(server)) == ("Ada", [])
    assert server.refusal("Ada", "host-code", code="") == "wrong-code"
    server.do("Ada", "host-code", code=host_code(server, "Ada"))
    assert with_the_secrets(server) == ["Ada"] and play_on(server)


def test_a_moderator_who_has_left_can_be_let_in_again(server):
    desk = moderated(server, *NAMES[:3])
    server.do("Mo", "leave")
    door = server.knock("mo", "new")
    for player in ("Ada", "Ben"):
        assert with_the_secrets(server) == []
        server.do(player, "agree", code=door)
    assert server.view("new")["desk"] == desk and play_on(server)


# The host's code


def test_there_is_no_code_while_the_table_can_agree_or_for_a_players_seat(server):
    server.seat(NAMES[:5]).do("Ada", "start")
    server.go_away("Ada")
    server.knock("Ada", "new")
    assert [server.refusal(browser, "ask-host") for browser in ("new", "Ben")] == ["not-now"] * 2
    server.go_away("Ada", "Cleo", "Dev", "Eli")
    server.knock("Cleo", "other")
    assert ("hostCode" in server.view("other"), server.refusal("other", "ask-host")) == (False, "not-now")
    code = host_code(server, "new")
    assert server.refusal("Ben", "host-code", code=code) == "wrong-code"  # it is for one browser alone
    server.go_away("Ada")  # the others wake up, and the code stays good
    server.do("new", "host-code", code=f"{code[:3]} {code[3:]}")
    assert server.view("new")["me"]


def test_with_too_few_phones_a_player_becomes_game_master_with_the_code(server):
    server.seat(NAMES[:4]).go_away("Ada", "Cleo", "Dev")
    assert server.view("Ben")["hostCode"] == {"takes": "master", "shown": False}
    server.do("Ben", "host-code", code=host_code(server, "Ben"))
    assert server.view("Ben")["master"] == "Ben" and "hostCode" not in server.view("Ben")


def test_wrong_codes_are_limited_and_a_restart_needs_a_new_code(server):
    server.seat(["Ada"]).go_away("Ada")
    server.knock("Ada", "new")
    code = host_code(server, "new")
    wrong = [server.refusal("new", "host-code", code="0") for _ in range(limits.WRONG_NUMBERS_A_MINUTE)]
    assert (set(wrong), server.refusal("new", "host-code", code=code)) == ({"wrong-code"}, "too-many-codes")
    server.restart()
    assert server.view("new")["hostCode"] == {"takes": "seat", "shown": False}
    server.do("new", "host-code", code=host_code(server, "new"))
    assert server.view("new")["phase"] == "lobby"


# The Game Master, and the sound


@pytest.mark.parametrize("preset", ["village-5", "starter-5"])
@pytest.mark.parametrize("victim", ["Ada", "Ben"], ids=["the Game Master", "the sound"])
def test_a_phone_can_die_in_every_scene(server, monkeypatch, preset, victim):
    seeded(monkeypatch, 1)
    server.seat(NAMES[:5], preset).do("Ada", "sound", name=victim)
    server.do("Ada", "start")
    scenes = []
    while server.room.in_game:
        scenes.append(server.room.match.session.scene.name)
        server.go_away(victim)
        door = server.knock(victim, "new")
        server.tokens[victim] = server.tokens.pop("new")
        for player in [name for name in NAMES[:4] if name != victim]:
            if server.room.seating.visitors:
                server.do(player, "agree", code=door)
        assert server.view(victim)["narration"]["audio"]
        step = server.room.step
        while server.room.step == step and server.room.in_game:
            play_on(server, taps=1)
    assert set(scenes) >= ({"roles", "night", "day", "vote"} if preset == "village-5" else {"narration", "votes"})


# A lent phone


def lend_bens_phone(server):
    desk = moderated(server, *NAMES[:4])
    server.go_away("Mo")
    for player in ("Ada", "Ben", "Cleo"):
        server.do(player, "move-screen", name="Ben")
    server.restart()
    return desk


def test_the_moderator_on_a_lent_phone_is_still_the_moderator(server):
    lend_bens_phone(server)
    assert [(view["moderator"], view["lender"]) for view in map(server.view, ("Ada", "Mo"))] == [("Mo", "Ben")] * 2
    server.do("Ben", "move-screen", name="Cleo")
    assert (server.view("Ada")["moderator"], server.view("Ada")["lender"]) == ("Mo", "Cleo")
    server.do("Cleo", "move-screen", name="Mo")
    assert server.view("Ada")["moderator"] == "Mo" and "lender" not in server.view("Ada")


@pytest.mark.parametrize("by_code", [False, True])
def test_if_the_lent_phone_dies_the_moderator_enters_under_their_own_name(server, by_code):
    desk = lend_bens_phone(server)
    server.go_away("Mo", "Ben", *["Cleo", "Dev"] * by_code)
    door = server.knock("Mo", "new")
    if by_code:
        server.do("new", "host-code", code=host_code(server, "new"))
    for player in () if by_code else ("Ada", "Cleo", "Dev"):
        assert with_the_secrets(server) == ["Ben"]
        server.do(player, "agree", code=door)
    assert (with_the_secrets(server), server.view("new")["desk"], server.view("new")["master"]) == (["new"], desk, "Mo")
