"""The Game Master makes a role set in the lobby: house roles, the wake order, every switch, and a file of it all."""

from base64 import b64encode

import pytest

import narrator
from narrator import games

PLAYERS = ["Ada", "Ben", "Cleo"]
BURGLAR = {"name": "Cat Burglar", "like": "robber", "after": "werewolf", "says": 'Burglar: "rise" # {now}'}


def change(server, **changes):
    server.do("Ada", "settings", changes=changes)
    return server.view()["settings"]


def refusal(server, **changes):
    """Return why some changes are refused, after checking that the room is as it was."""
    before, response = server.view(), server.send("Ada", "settings", changes=changes)
    assert response.status_code == 400
    assert server.view() == before
    return response.json()["error"]


def test_a_room_calls_the_roles_in_its_own_order_after_a_restart(server):
    server.seat(PLAYERS, "starter-3")
    assert change(server, order=["robber", "seer"])["order"] == ["werewolf", "robber", "seer", "troublemaker"]
    server.do("Ada", "start")
    server.restart()
    heard = " ".join(line for _, line in server.view()["narration"]["lines"])
    assert heard.rindex("Robber") < heard.rindex("Seer") < heard.rindex("Troublemaker")


def test_an_order_that_cannot_be_played_is_refused_or_stops_the_start(server):
    server.seat(PLAYERS, "starter-3")
    change(server, order=["robber", "werewolf"])
    server.do("Ada", "count", role="alpha-wolf", change=1)
    assert "Alpha Wolf must know" in " ".join(server.view()["faults"])
    assert server.refusal("Ada", "start") == "faults"
    assert change(server, order=[])["ownOrder"] is False
    assert server.view()["faults"] == []
    assert "Alpha Wolf must know" in refusal(server, order=["alpha-wolf", "werewolf"])


def test_a_house_role_is_added_renamed_and_removed_with_all_that_names_it(server):
    server.seat(PLAYERS, "starter-3")
    change(server, houseRole=BURGLAR)
    change(server, houseRole={"name": "Spy", "after": "cat-burglar"}, pauses={"cat-burglar": "9s"})
    settings = change(server, houseRole=BURGLAR | {"id": "cat-burglar", "name": "Thug"})
    assert settings["order"][:3] == ["werewolf", "thug", "spy"]
    assert (settings["pauses"], server.view()["deck"]["thug"]) == ({"thug": "9s"}, 1)
    settings = change(server, removeHouseRole="thug")
    assert (settings["order"][:2], settings["pauses"], settings["undo"]) == (["werewolf", "spy"], {}, None)
    assert "thug" not in server.view()["deck"]


def test_what_was_made_in_the_room_outlasts_a_change_of_set_and_of_game(server):
    server.seat(PLAYERS, "starter-3")
    change(server, houseRole=BURGLAR, order=["robber", "seer"], rustles=False)
    server.do("Ada", "preset", name="village-5")
    assert server.view()["settings"]["houseRoles"] == {}
    server.do("Ada", "preset", name="starter-5")
    settings = server.view()["settings"]
    assert (list(settings["houseRoles"]), settings["order"][1], settings["rustles"]) == (
        ["cat-burglar"],
        "robber",
        False,
    )


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"houseRole": {"name": " "}}, "needs a name"),
        ({"houseRole": {"name": "Witch"}}, "is taken"),
        ({"houseRole": {"name": "Spy", "like": "hunter", "after": "werewolf"}}, "no call of its own"),
        ({"houseRole": {"name": "Hag", "like": "witch", "before": "werewolf"}}, "Hag must hear"),
        ({"houseRole": {"name": "Spy", "says": ["x"]}}, "says"),
        ({"houseRole": {"name": "Spy", "id": "werewolf"}}, "role"),
        ({"removeHouseRole": "werewolf"}, "role"),
        ({"order": "witch"}, "order"),
        ({"center_wolf": "werewolf"}, "cannot have that setting"),
        ({"file": {"name": "notes.txt", "text": "roles: [werewolf, sage]"}}, "Notes.txt, line 1"),
        ({"file": {"name": "notes.rtf", "base64": b64encode(b"{\\rtf1 \xe4").decode()}}, "save it as plain text"),
        ({"file": {"name": "notes.txt", "base64": "ä"}}, "base64"),
    ],
)
def test_a_refusal_gives_the_reason_and_changes_nothing(server, changes, why):
    assert why in refusal(server.seat(PLAYERS, "village-5"), **changes)


def test_every_rule_and_every_pause_of_a_speech_can_be_set(server):
    server.seat(PLAYERS)
    for game in games.every():
        for setting in game.settings:
            server.do("Ada", "preset", name=f"{game.starter}-5")
            for value in setting.choices or (not setting.usual,):
                assert change(server, rules={setting.key: value})["rules"][setting.key] == value
    server.do("Ada", "count", role="cupid", change=1)
    offered = {key for part in ("calls", "morePauses") for key, *_ in server.view()["settings"][part]}
    assert {"between", "defence", "last-words", "cupid", "lovers"} <= offered


def test_a_role_takes_another_name_and_gives_it_back(server):
    server.seat(PLAYERS, "village-5")
    change(server, called={"fortune-teller": "seer"})
    change(server, called={"fortune-teller": "cop"})
    assert server.view()["roles"]["fortune-teller"]["name"] == "Cop"
    change(server, called={"fortune-teller": ""})
    assert "fortune-teller" not in server.view()["roles"]


def test_a_saved_set_loads_on_the_command_line_and_in_a_lobby(server, write):
    server.seat(PLAYERS, "starter-5")
    for role in ("alpha-wolf", "curator"):
        server.do("Ada", "count", role=role, change=1)
    change(server, houseRole=BURGLAR)
    change(server, houseRole={"name": "Pup", "team": "werewolves", "creature": True})
    change(server, order=["troublemaker", "seer"], rules={"lone_wolf": True}, pauses={"between": "1s"})
    made = change(server, center_wolf="dream-wolf", artifacts=["claw", "bow"], rustles=False, ambience_volume=50)
    text = server.get("Ada", "role-set").text

    role_set = narrator.load_role_set(write(text))
    assert [call.name for call in role_set.calls()] == made["order"]
    assert (role_set.sound.rustles, role_set.deck.extras()["center_wolf"]) == (False, "dream-wolf")

    server.do("Ada", "preset", name="village-5")
    change(server, pauses={"between": "4s"}, rustles=True, style="quick")
    loaded = change(server, file={"name": "ours.yaml", "text": text})
    assert loaded | {"stamp": ""} == made | {"stamp": ""}


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_set_that_an_editor_saved_in_another_encoding_keeps_its_letters(server, encoding):
    text = "game: village\nroles: werewolf, Bäcker, 3 villagers\ncustom_roles:\n  Bäcker: {team: village}"
    file = {"name": "ours.yaml", "base64": b64encode(text.encode(encoding)).decode()}
    assert [role["name"] for role in change(server.seat(PLAYERS), file=file)["houseRoles"].values()] == ["Bäcker"]


def test_a_file_from_a_browser_cannot_name_the_hosts_files(server, tmp_path):
    (language := tmp_path / "private.yaml").write_text("not: [a language")
    text = f"roles: 2 werewolves, 4 villagers\nlanguage: {language}\nvoice: {tmp_path}\nambience: {language}"
    settings = change(server.seat(PLAYERS), file={"name": "x", "text": text})
    assert (settings["language"], settings["ambience"]) == ("en", "night")
    assert str(tmp_path) not in server.get("Ada", "role-set").text


def test_the_players_of_a_pasted_list_who_have_no_seat_are_named(server):
    text = "Players: Ada, Yan, Zoe\nRoles: 2 werewolves, seer, robber, tanner, drunk"
    server.seat(["Ada"]).do("Ada", "settings", changes={"file": {"name": "The list", "text": text}})
    ((_, notice),) = server.view("Ada")["notices"]
    assert notice.startswith("No seat was made for Yan and Zoe.")


def test_a_room_with_a_moderator_is_not_told_that_a_house_role_needs_one(start_server):
    baker = {"baker": {"after": "werewolf", "says": "Bake some bread."}}
    role_set = {"game": "village", "roles": "werewolf, baker, 3 villagers", "custom_roles": baker}
    server = start_server(narrator.load_role_set(role_set)).seat(["Ada"])
    assert "only a moderator" in str(server.view("Ada")["settings"]["layout"])
    server.do("Ada", "moderate", on=True)
    assert "only a moderator" not in str(server.view("Ada")["settings"]["layout"])
