"""What holds in every game that is played through a room with random legal answers."""

import pytest

import narrator
from tests.support.examples import examples
from tests.support.random_decks import RANDOM_SETS
from tests.support.random_players import EVERY_GAME, Players, seeded


@EVERY_GAME
@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(examples(6)))
def test_through_a_room(monkeypatch, game, seed, start_server, home):
    chance = seeded(monkeypatch, seed)
    role_set = RANDOM_SETS[game](chance)
    players, table = role_set.players, Players(role_set, chance)
    server, master = start_server(role_set).seat(list(players)), players[0]

    def choose(question, values):
        """Pick a legal value, and check that the player's own view offers it."""
        value, view = (
            table.answer(server.room.match.session, question.player, question.name, values),
            server.peek(question.player),
        )
        offered = view["questions"].get(question.player) or view["me"]["offer"]
        assert offered["name"] == question.name and value in dict(offered["options"])
        return value

    server.do(master, "start")
    for _ in range(2000):
        if tap := server.next_tap(choose, chance):
            server.do(tap[0], tap[1], **tap[2])
        elif server.room.in_game:
            server.play(1000)
        else:
            break
        if chance.random() < 0.02:
            server.restart()
            if server.room.in_game:
                server.do(master, "resume")
    views = {player: server.view(player) for player in players}
    won = [player["name"] for player in views[master]["end"]["cast"] if player["won"]]
    assert table.winners in (None, tuple(won)) and not views[master].get("conflicts")
    assert all(views[player]["end"] == views[master]["end"] for player in players)
    (saved,) = (home / "games").iterdir()
    assert narrator.judge(saved)["winners"] == won
