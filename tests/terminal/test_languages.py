"""The terminal's keys follow the language."""

from tests.support.programs import hurried


def test_the_languages_yes_confirms_a_key_at_night(terminal):
    game = terminal(*hurried(1), "play", "--silent", "--style", "quick", "--language", "de")
    game.sees("starter-5")
    game.press("\r")
    game.sees("Nacht")
    game.press("q")
    game.sees("drücke y")
    game.press("j")
    game.ends()
    assert not game.child.isalive()
