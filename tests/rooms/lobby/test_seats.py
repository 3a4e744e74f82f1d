"""Who is away, and the only ways in which a seat or the Game Master's role can move to another browser."""

import random

import pytest

from narrator.rooms.common import limits
from tests.rooms.local_server import NAMES
from tests.support.examples import examples

FIVE = NAMES[:5]


@pytest.fixture
def game(server):
    server.seat(FIVE).do("Ada", "start")
    return server


def is_at_the_door(server, browser):
    view = server.view(browser)
    return view["phase"] == "door" and not {"me", "questions", "log"} & set(view)


def test_everyone_sees_who_is_away(game):
    game.go_away("Ben")
    assert game.view("Cleo")["away"] == ["Ben"]
    game.do("Ben", "ready")  # an action is no sign of life, or `away` would show who has acted at night
    assert game.view("Cleo")["away"] == ["Ben"]
    assert game.view("Ben")["away"] == game.view("Cleo")["away"] == []


def test_an_open_socket_keeps_a_seat_present_only_while_it_answers_heartbeats(game):
    socket = game.socket("Ben")
    game.go_away("Ben")
    assert game.view()["away"] == ["Ben"]
    socket.send("here")
    assert game.view()["away"] == []


def test_a_page_that_closes_its_socket_has_three_seconds_to_reload(game):
    game.socket("Ben").close()
    game.play(1)
    assert game.view()["away"] == []
    game.play(3)
    assert game.view()["away"] == ["Ben"]


def test_in_the_lobby_the_game_master_gives_a_seat_back(server):
    server.seat(FIVE)
    assert server.join("ben").json()["code"] == "seat-in-use"
    server.go_away("Ben")
    code = server.knock("ben", "new")
    server.do("Cleo", "agree", code=code)
    assert is_at_the_door(server, "new")
    server.do("Ada", "agree", code=code)
    assert (server.view("new")["you"], len(server.view("new")["seats"])) == ("Ben", 5)
    assert (server.get("Ben").status_code, server.get("Ben").json()["code"]) == (401, "farewell.seat-moved")


@pytest.mark.parametrize("order", [["Ada", "Ada", "Dev"], ["Cleo", "Dev", "Eli", "Ada"]])
def test_in_a_game_it_takes_the_game_master_and_another_and_everyone_is_told(game, order):
    card = game.view("Ben")["me"]
    old_socket = game.socket("Ben")
    game.go_away("Ben")
    code = game.knock("Ben", "new")
    for player in order:
        assert is_at_the_door(game, "new")
        game.do(player, "agree", code=code)
    game.run_tasks()
    assert (game.view("new")["me"], old_socket.close_code, game.send("Ben", "ready").status_code) == (card, 4001, 401)
    for player in ("Ada", "Cleo", "Dev", "Eli", "new"):
        ((_, notice),) = game.view(player)["notices"]
        assert notice.startswith("Ben's seat has moved") and "Ada" in notice and "Dev" in notice


def test_a_request_survives_a_restart(game):
    game.go_away("Ben")
    code = game.knock("Ben", "new")
    game.do("Ada", "agree", code=code)
    game.restart()
    game.do("Cleo", "agree", code=code)
    assert game.view("new")["you"] == "Ben" and not is_at_the_door(game, "new")


def test_a_request_ends_when_the_owner_is_back_or_it_is_refused(game):
    game.go_away("Ben")
    first, second = game.knock("Ben", "first"), game.knock("Ben", "second")
    assert game.send("Cleo", "turn-away", code=first).status_code == 403
    game.do("Ada", "turn-away", code=first)
    game.do("Ada", "agree", code=second)
    game.view("Ben")
    assert [game.get(each).json()["code"] for each in ("first", "second")] == [
        "farewell.turned-away",
        "farewell.seat-is-back",
    ]
    assert game.send("Cleo", "agree", code=second).status_code == 409


def test_whoever_is_at_the_door_can_do_nothing_in_the_room(game):
    game.go_away("Ada")
    code = game.knock("Ada", "new")
    for action in ("agree", "nominate", "ready", "go-on", "pause", "lobby", "remove", "hand-over", "sound", "start"):
        assert game.send("new", action, code=code, name="Ben").status_code == 403
    assert game.get("new", "role-set").status_code == 403


def test_a_majority_of_all_the_others_lets_the_game_master_back(game):
    game.go_away("Ada", "Eli")  # Eli counts towards the majority, although he is away
    code = game.knock("Ada", "new")
    for player in ("Ben", "Cleo", "Cleo", "Dev"):
        assert is_at_the_door(game, "new")
        game.do(player, "agree", code=code)
    game.do("new", "resume")  # the game paused when the sound went away
    assert game.view("new")["narration"]["audio"]


def test_a_majority_of_all_the_others_can_choose_a_new_game_master(game):
    assert game.refusal("Ben", "nominate", name="Cleo") == "master-is-here"
    game.go_away("Ada")
    game.do("Ben", "nominate", name="Cleo")
    game.do("Dev", "nominate", name="Cleo")
    assert game.view("Ada")["nominations"] == {}
    game.go_away("Ada")
    for player, nominee in (("Cleo", "Cleo"), ("Ben", "Ben"), ("Dev", "Cleo"), ("Eli", "Ben"), ("Ben", "Cleo")):
        assert game.view("Ben")["master"] == "Ada"
        game.do(player, "nominate", name=nominee)
    assert game.view("Ben")["notices"] == [[1, "Cleo is now the Game Master."]]
    game.do("Cleo", "resume")
    assert game.view("Cleo")["narration"]["audio"]


def test_a_friend_at_the_door_is_shown_and_seated_when_the_game_ends(game):
    game.knock("Fay", "Fay")
    assert [(visit["name"], visit["wish"]) for visit in game.view("Ben")["door"]] == [("Fay", "next-game")]
    assert game.join("fay").json()["code"] == "name-taken"
    game.do("Ada", "lobby")
    assert (game.view("Fay")["phase"], game.view("Fay")["notices"]) == ("lobby", [[1, "Ada stopped the game."]])


def test_leaving_and_knocking_again_gives_no_card(game):
    game.do("Ada", "remove", name="Ben")
    assert game.get("Ben").json()["error"] == "The Game Master removed you from the room."
    code = game.knock("Ben", "new")
    assert [game.send(player, "agree", code=code).status_code for player in ("Ada", "Cleo")] == [409, 409]
    assert is_at_the_door(game, "new")


def test_the_door_has_a_limit(game):
    knocks = [game.join(f"P{n}").json().get("code") for n in range(limits.MOST_VISITORS + 1)]
    assert knocks == [None] * limits.MOST_VISITORS + ["door-full"]


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(examples(8)))
def test_whatever_is_tried_a_card_moves_only_from_an_away_seat_with_two_others_agreeing(game, seed):
    chance, agreed, moves = random.Random(seed), {}, 0
    for turn in range(150):
        before = game.room.seating.copy()
        seated = [browser for browser in game.tokens if game.member(browser) in before.seats]
        actor, name, action = chance.choice(list(game.tokens)), chance.choice(FIVE), chance.random()
        if action < 0.1:
            game.go_away(*chance.sample(seated, 2))
        elif action < 0.3 and (token := game.join(name).json().get("token")):
            game.tokens[f"browser {turn}"] = token
        elif action < 0.4:
            game.send(actor, chance.choice(["nominate", "hand-over"]), name=name)
        elif before.visitors:
            visitor, who = chance.choice(before.visitors), game.member(actor)
            if game.send(actor, "agree", code=visitor.code).status_code == 200:
                agreed.setdefault(visitor.holder, set()).add(who.name)
        for old, new in zip(before.seats, game.room.seating.seats, strict=True):
            if old != new:
                moves, others, master = moves + 1, agreed[new.holder] - {new.name}, game.room.seating.master
                assert old.holder in before.away
                assert len(others) >= 3 if new.name == master else master in others and len(others) >= 2
    assert moves
