"""A room plays the host's own role sets."""

import pytest

import narrator


def test_a_room_plays_the_hosts_own_roles(start_server, system_voice, write):
    text = "roles: werewolf, burglar, seer, 3 villagers\ncustom_roles: {burglar: {like: robber}}\npauses: {burglar: 7}"
    server = start_server(narrator.load_role_set(write(text, "mine.yaml")), own_voices=True).seat(
        ["Ada", "Ben", "Cleo"]
    )
    offered = server.client.get("/api/catalogue").json()["presets"][-1]
    assert (offered["name"], offered["own"], server.view()["roles"]["burglar"]["icon"]) == ("mine", True, "robber")
    server.do("Ada", "count", role="burglar", change=1)
    server.do("Ada", "count", role="burglar", change=-1)
    assert narrator.load_role_set(write(server.get("Ada", "role-set").text)).calls()[-1].pause == 7
    with pytest.warns(UserWarning, match="the system voice speaks"):
        server.do("Ada", "start")
    assert "Now the Burglar. Open your eyes." in [line for _, line in server.view()["narration"]["lines"]]
    server.play(999)
    for answers in (("Ben", "Ada", "Ben"), ("werewolf", "burglar", "seer")):
        for player, value in zip(server.tokens, answers, strict=True):
            server.answer(player, player, value)
    server.answer("Ada", "Ada", "burglar", "Ben")
    assert "Ada, the Burglar, robs Ben and now holds the Werewolf." in server.view("Cleo")["end"]["story"]
    server.do("Ada", "lobby")
    server.do("Ada", "preset", name="starter-3")
    assert server.view()["roles"] == {}
