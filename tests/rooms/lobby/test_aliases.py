"""A room calls a role what its set calls it, in each phone's language."""

import json

import narrator
from tests.rooms.local_server import NAMES


def test_the_lobby_shows_the_sets_names_and_saves_them(server, write):
    server.seat(NAMES[:6], "classic-6").do("Ada", "count", role="knight", change=1)
    view = server.view("Ben", "fr")
    assert (view["roles"]["fortune-teller"]["name"], view["roles"]["knight"]["name"]) == ("Voyante", "Salvateur")
    assert "une Voyante" in view["roles"]["lycan"]["summary"] and "witch" not in view["roles"]
    assert view["settings"]["ruleLabels"]["self_guard"] == "Le Salvateur peut se protéger"
    server.do("Ada", "count", role="villager", change=-1)
    saved = narrator.load_role_set(write(server.get("Ada", "role-set").text))
    assert "Now the Doctor. Open your eyes." in narrator.get_script(saved)["lines"]
    server.do("Ada", "preset", name="village-6")
    assert (server.view()["roles"], server.view()["settings"]["ruleLabels"]) == ({}, {})


def test_a_card_keeps_its_name_over_a_restart(server):
    server.seat(NAMES[:7], "classic-7").do("Ada", "start")
    server.restart()
    seer = server.player_with("fortune-teller")
    for code, called, usual in (("en", "Seer", "Fortune"), ("es", "Vidente", "Adivin"), ("de", "Seherin", "Wahrsag")):
        view = server.view(seer, code)
        assert view["me"]["title"] == called and usual not in json.dumps(view)
