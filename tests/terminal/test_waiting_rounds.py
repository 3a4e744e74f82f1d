"""Rounds at the terminal while the saved games' folder cannot be used."""


def test_a_waiting_round_is_scored_and_has_one_note(simulate, home):
    game = simulate("play", "--players", "Ada,Ben,Cleo", "--silent", "--style", "quick", "--discussion", "1s")
    game.sees("Press Enter")
    for winner, score in (("1", "Ada 1/1"), ("2", "Ada 1/2"), ("1", "Ada 2/3")):
        game.press("\r")
        game.sees(r"Who won\? _")
        if score == "Ada 2/3":
            (home / "games").rename(home / "elsewhere")
            (home / "games").touch()
        game.press(winner)
        game.press("\r")
        game.sees(score)
    assert "waiting safely" in game.text and "not saved" not in game.text.lower()
    game.press("q")
    assert game.ends() == 0
