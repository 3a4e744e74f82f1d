"""Someone leaves a room during a game."""

import yaml

from tests.rooms.local_server import NAMES


def wolf_and_others(server):
    """Make someone other than the werewolf Game Master, and return them, the werewolf and the three others."""
    wolf = server.player_with("werewolf")
    server.do("Ada", "hand-over", name=(master := next(name for name in NAMES[:5] if name != wolf)))
    return master, wolf, *[name for name in NAMES[:5] if name not in (wolf, master)]


def test_by_day_they_are_out_at_once_and_only_votes_for_them_are_cast_again(server):
    server.seat(NAMES[:5]).do("Ada", "start")
    server.to_the_vote()
    master, wolf, goes, stays, _ = wolf_and_others(server)
    server.choose(master, goes)
    server.choose(stays, wolf)
    server.do(goes, "leave")
    view = server.view(stays)
    assert (view["gone"], view["fates"], view["me"]["pick"]) == (
        [goes],
        {goes: "gone home, and counted out on day 1"},
        wolf,
    )
    assert master in view["waiting"] and view["notices"][-1][1] == f"{goes} has gone home, and is out of the game."
    server.do(master, "remove", name=wolf)
    view = server.view(stays)
    assert (server.village.winner.id, "sun is up" in str(view["narration"]["lines"])) == ("village", False)
    assert yaml.safe_load(next((server.home / "games").iterdir()).read_bytes())["days"] == [{"left": [goes, wolf]}]


def test_in_a_runoff_the_vote_is_held_again(server):
    server.seat(NAMES[:5]).do("Ada", "start")
    server.to_the_vote()
    master, wolf, goes, tied, last = wolf_and_others(server)
    for voter, target in ((master, goes), (tied, goes), (wolf, tied), (goes, tied)):
        server.choose(voter, target)
    server.do(master, "go-on")
    server.choose(wolf, tied)
    server.do(goes, "leave")
    server.restart()
    view = server.view(last)
    assert (view["phase"], view["tied"], len(view["waiting"]), view["narration"]["countdown"]) == ("vote", [], 4, None)
    assert view["news"][-1].endswith("the vote is held again.") and len(view["log"]) == 1


def test_at_night_it_counts_from_the_next_dawn(server):
    server.seat(NAMES[:5]).do("Ada", "start")
    master, wolf, *_ = wolf_and_others(server)
    server.everyone_ready()
    server.do(wolf, "leave")
    server.restart()
    server.do(master, "resume")
    assert (server.view(master)["phase"], server.view(master)["gone"]) == ("night", [wolf])
    server.play(200)
    assert server.view(master)["phase"] == "over" and server.village.winner.id == "village"


def test_in_one_night_their_card_stays_and_the_game_master_answers_for_it(server):
    server.seat(NAMES[:3], "starter-3").do("Ada", "start")
    server.do("Ben", "leave")
    server.play(999)
    assert (server.view()["gone"], list(server.view()["questions"])) == (["Ben"], NAMES[:3])


def test_a_werewolf_who_is_executed_and_goes_home_stays_gone_when_the_vote_is_taken_back(server):
    server.seat(NAMES, "village-10").do("Ada", "start")
    server.to_the_vote()
    wolf, other = server.village.table.creatures
    server.do("Ada", "hand-over", name=(master := next(name for name in NAMES if name not in (wolf, other))))
    server.everyone_votes_for(wolf)
    server.do(wolf, "leave")
    server.restart()
    assert server.view(master)["notices"][-1][1] == f"{wolf} has gone home."  # he was out of the game already
    server.do(master, "resume")
    server.do(master, "take-back")
    assert server.view(master)["fates"] == {wolf: "gone home, and counted out on day 1"}
    server.everyone_votes_for(other)
    server.play(999)
    assert server.village.winner.id == "village"
