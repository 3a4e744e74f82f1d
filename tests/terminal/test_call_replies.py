"""The Oracle and Nostradamus answer by key."""

import re

from tests.support.programs import hurried

ASKING = "werewolf, nostradamus, tanner, seer, 2 villagers"


def test_at_the_terminal_a_key_answers_and_the_verdict_goes_by_it(terminal, write, home):
    name = write(f"players: [Ada, Ben, Cleo]\nroles: {ASKING}\npauses: {{nostradamus: 40s}}\nstyle: quick")
    game = terminal(*hurried(12), "play", name, "--silent", "--discussion", "1s", "--track")
    game.sees("Press Enter")
    game.press("\r")
    game.sees(r"On which team is the last card[\s\S]*3  Tanner")
    game.press("92")
    game.sees("> 2  Werewolves")
    game.press("3")
    game.sees("> 3  Tanner")
    game.sees("Whom did Ada point at")
    for prompt, key in zip(("Ada point", "Ben point", "Cleo point"), "212", strict=True):
        game.sees(prompt)
        game.press(key)
    for player, card in (("Ada", "Nostradamus"), ("Ben", "Tanner"), ("Cleo", "Werewolf")):
        game.press(game.sees(rf"card did {player} turn up[\s\S]*?(\d)\W+{card}")[1])
    game.sees("Winners: Ada and Ben")
    game.sees("Saved")
    (record,) = (home / "games").glob("*.yaml")
    assert re.search(r"answers:\s+\{?nostradamus: tanner", record.read_text("utf-8"))
