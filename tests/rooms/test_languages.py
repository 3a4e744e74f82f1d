"""Which language each phone reads."""

import pytest

from narrator.wording import built_in
from tests.rooms.local_server import NAMES


def view_in(house, player, language):
    headers = {"Authorization": f"Bearer {house.tokens[player]}"}
    return house.client.get("/api/view", params={"language": language}, headers=headers).json()["view"]


@pytest.mark.parametrize(
    ("wishes", "code"), [("de-AT,en", "de"), ("pt-BR,fr;q=0.5", "fr"), ("pt", "en"), ("../en", "en")]
)
def test_a_phone_gets_the_first_language_that_there_is(house, wishes, code):
    catalogue = house.client.get("/api/catalogue", params={"language": wishes}).json()
    page = house.client.get("/", headers={"Accept-Language": wishes}).text
    assert catalogue["language"] == code
    assert catalogue["texts"]["page.home.enter"] == built_in.language(code).texts["page.home.enter"]
    assert f'<html lang="{code}">' in page and "{" not in page


def test_each_phone_reads_its_own_language_whatever_is_spoken(house):
    house.seat(NAMES[:5], "village-5").do("Ada", "start")
    views = {code: view_in(house, "Ben", code) for code in built_in.codes()}
    for code, view in views.items():
        language = built_in.language(code)
        assert view["me"]["title"] == language.roles[view["me"]["role"]].bare[0]
        assert language.texts["village.guide.day"] in view["guide"]
        assert view["narration"]["lines"][0][1] in language.lines.values()
        refusal = house.client.post("/api/join", params={"language": code}, json={"room": "1", "name": "A"}).json()
        assert refusal == {"error": language.texts["room.no-such-room"], "code": "no-such-room"}
    assert views["en"] == house.view("Ben"), "a program that names no language is answered as before"


def test_a_program_that_names_no_language_gets_the_calls_as_they_are_spoken(house):
    house.seat(NAMES[:5], "starter-5").do("Ada", "settings", changes={"language": "es"})
    assert house.view("Ada")["settings"]["calls"][0][:2] == ["werewolf", "Hombre Lobo"]
    assert view_in(house, "Ada", "en")["settings"]["calls"][0][1] == "Werewolf"


def test_no_name_reads_as_nobody_or_as_an_empty_seat_on_any_phone(house):
    house.seat(["Ada", "Jugador 4"], "starter-5")
    assert house.view("Ada")["emptySeats"] == ["Player 3", "Player 5", "Player 6"]
    for name in ("Niemand", "nadie", "Personne"):
        answer = house.client.post("/api/join", json={"room": house.view("Ada")["room"], "name": name})
        assert answer.json()["code"] == "reserved-name"
