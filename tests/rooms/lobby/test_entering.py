"""Entering a room with another keyboard, or over a network that loses answers."""

import pytest

TOKEN = "0123456789abcdef" * 2


def names(server):
    view = server.view()
    return [each["name"] for each in (*view["seats"], *view["door"])]


@pytest.mark.parametrize(
    ("seat", "typed"),
    [("Inés", "Ines"), ("Ines", "INÉS"), ("O’Hara", "O'Hara"), ("Jo-Ann", "jo ann"), ("Jo", "Ｊｏ")],
)
def test_an_away_seat_is_offered_to_a_name_from_another_keyboard(server, seat, typed):
    server.seat(["Ada", seat]).go_away(seat)
    server.do("Ada", "agree", code=server.knock(typed, "new"))
    assert (server.view("new")["you"], names(server)) == (seat, ["Ada", seat])


def test_similar_names_can_be_two_players_and_each_gets_their_own_seat_back(server):
    server.seat(["Ada", "René", "Rene", "Anna"]).go_away("René", "Rene", "Anna")
    server.knock("rene", "new")
    server.join("Ann A")
    assert names(server) == ["Ada", "René", "Rene", "Anna", "Ann A", "Rene"]


@pytest.mark.parametrize("zero", [0x660, 0x6F0, 0x966, 0xFF10], ids=["Arabic", "Persian", "Devanagari", "wide"])
def test_a_room_number_in_other_digits(server, zero):
    typed = "".join(chr(zero + int(digit)) for digit in server.seat(["Ada"]).number)
    assert server.join("Ben", f"\u200f{typed[:2]} {typed[2:]}").json()["room"] == server.number


@pytest.mark.parametrize("details", [{}, {"speaker": True}])
@pytest.mark.parametrize("in_game", [False, True])
def test_joining_again_with_the_same_token_makes_one_place_even_after_a_restart(server, details, in_game):
    server.seat(["Ada"], "starter-3")
    if in_game:
        server.do("Ada", "start")
    first = server.join("Ben", token=TOKEN, **details).json()
    server.restart()
    assert server.join("Ben", token=TOKEN, **details).json() == first == {"room": server.number, "token": TOKEN}
    assert len(names(server)) == 2


def test_creating_again_makes_one_room(server):
    first, second = (server.client.post("/api/create", json={"name": "Ada", "token": TOKEN}).json() for _ in range(2))
    assert first == second and list(server.hub.rooms) == [first["room"]]


def test_a_second_try_with_other_answers_replaces_the_first_unless_it_is_refused(server):
    server.seat(["Ada"]).client.post("/api/create", json={"name": "Ben", "token": TOKEN})
    server.join("Bne", token=TOKEN)
    assert (list(server.hub.rooms), names(server)) == ([server.number], ["Ada", "Bne"])
    assert server.join("Ada", token=TOKEN).json()["code"] == "seat-in-use" and names(server) == ["Ada", "Bne"]
    server.join("Ben", token=TOKEN)
    assert names(server) == ["Ada", "Ben"]


@pytest.mark.parametrize("token", ["", "1", TOKEN[1:], f"{TOKEN}\n", 7])
def test_a_token_that_could_be_guessed_or_not_be_sent_is_refused(server, token):
    assert server.seat(["Ada"]).join("Ben", token=token).json()["code"] == "bad-field"


def test_adding_a_player_again_makes_one_seat(server):
    server.seat(["Ada"], "starter-3")
    assert [server.refusal("Ada", "add", name="Ben", id=tap) for tap in "aab"] == [None, "repeated", "name-taken"]
    assert names(server) == ["Ada", "Ben"]
