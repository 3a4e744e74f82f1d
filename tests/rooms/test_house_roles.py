"""A room plays the host's own role sets."""

import pytest

import narrator
from tests.rooms.local_server import House


def test_a_room_plays_the_hosts_own_roles(home, system_voice, write):
    text = "roles: werewolf, burglar, seer, 3 villagers\ncustom_roles: {burglar: {like: robber}}\npauses: {burglar: 7}"
    house = House(home, narrator.load_role_set(write(text, "mine.yaml"))).seat(["Ada", "Ben", "Cleo"])
    offered = house.client.get("/api/catalogue").json()["presets"][-1]
    assert (offered["name"], offered["own"], house.view()["roles"]["burglar"]["icon"]) == ("mine", True, "robber")
    house.do("Ada", "count", role="burglar", change=1)
    house.do("Ada", "count", role="burglar", change=-1)
    assert narrator.load_role_set(write(house.get("Ada", "role-set").text)).calls()[-1].pause == 7
    with pytest.warns(UserWarning, match="the system voice speaks"):
        house.do("Ada", "start")
    assert "Now the Burglar. Open your eyes." in [line for _, line in house.view()["narration"]["lines"]]
    house.wait(999)
    for answers in (("Ben", "Ada", "Ben"), ("werewolf", "burglar", "seer")):
        for player, value in zip(house.tokens, answers, strict=True):
            house.answer(player, player, value)
    house.answer("Ada", "Ada", "burglar", "Ben")
    assert "Ada, the Burglar, robs Ben and now holds the Werewolf." in house.view("Cleo")["end"]["story"]
    house.do("Ada", "lobby")
    house.do("Ada", "preset", name="starter-3")
    assert house.view()["roles"] == {}
    house.store.close()
