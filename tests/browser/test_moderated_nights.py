"""What the players' phones show in a night with a moderator."""

import pytest

from tests.browser.table import NAMES


@pytest.mark.browser
def test_the_dead_may_watch_and_the_living_close_their_eyes(table):
    mo = table.phone("Mo")
    mo.choose("Ready-made set", "classic-6")
    mo.page.get_by_label("I will moderate").click()
    ada, ben = table.phone("Ada"), table.phone("Ben")
    for name in NAMES[2:6]:
        mo.fill("Player with no phone", name)
        mo.tap("Add")
        mo.see(name, ".seats")
    mo.choose("Narration", "quick")
    mo.tap("Start game")

    def taps(*steps):
        for prompt, label in steps:
            table.play_until_shown(prompt)
            mo.tap(label)

    taps(("everyone has looked", "Go on"), ("Who was dealt the Hunter", "Ben"), ("Go on when", "Go on"))
    ada.check_screen("moderated-first-night", "Night 1")
    ada.see("close your eyes")
    taps(("Who was dealt the Werewolf", "Cleo"), ("Who is attacked", "Ada"), ("Go on when", "Go on"))
    taps(("Who was dealt the", "Dev"), ("Who is checked", "Cleo"), ("Nod:", "Go on"), ("Ada is killed", "Go on"))
    table.play_until("day")
    table.vote_now()
    taps(("point at", "Only who is out"), ("Who is voted out", "Nobody"), ("Is this right", "Go on"))
    taps(("ready for the night", "Go on"))
    table.play_until("night")
    ada.check_screen("moderated-dead", "Night 2")
    ada.see("you may watch")
    ben.see("close your eyes")
