"""What holds in every game that is played through a room with random legal answers."""

import pytest

import narrator
from tests.rooms.local_server import House
from tests.support.random_decks import RANDOM_SETS
from tests.support.random_players import EVERY_GAME, Players, seeded


@EVERY_GAME
@pytest.mark.parametrize("seed", range(6))
def test_through_a_room(monkeypatch, game, seed, home):
    chance = seeded(monkeypatch, seed)
    role_set = RANDOM_SETS[game](chance)
    players, table = role_set.players, Players(role_set, chance)
    house = House(home, role_set).seat(list(players))
    master = players[0]
    house.do(master, "start")
    for _ in range(2000):
        views = {player: house.peek(player) for player in players}
        asked = [
            (player, views[player]["questions"][player]) for player in players if player in views[player]["questions"]
        ]
        if not asked and "end" in views[master]:
            break
        if not asked:
            house.wait(1000)
            continue
        player, question = chance.choice(asked)
        value = table.answer(house.room.match.session, player, question["name"], [v for v, _ in question["options"]])
        house.do(
            player, "answer", **{"for": player, "value": value, "name": question["name"], "after": question["after"]}
        )
        if chance.random() < 0.02:
            house.restart()
            house.do(master, "resume")
    house.store.close()
    won = [player["name"] for player in views[master]["end"]["cast"] if player["won"]]
    assert table.winners in (None, tuple(won)) and not views[master].get("conflicts")
    assert all(views[player]["end"] == views[master]["end"] for player in players)
    (saved,) = (home / "games").iterdir()
    assert narrator.judge(saved)["winners"] == won
