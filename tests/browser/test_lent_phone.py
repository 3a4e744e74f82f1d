"""What the table reads while the moderator is on a player's phone."""

import pytest

pytestmark = pytest.mark.browser


def test_the_moderator_stays_the_moderator_and_is_told_the_way_back(host):
    table = host(real_time=True)
    mo = table.phone("Mo")
    mo.page.get_by_label("I will moderate").click()
    mo.see("moderator, you")
    ada, ben = table.phone("Ada"), table.bot("Ben")
    mo.see("Ben")
    mo.tap("Start game")
    mo.see("Everyone's role")
    mo.tap("Room")
    mo.tap("Move the moderator's screen to another phone")
    mo.page.locator("details details", has_text="Move the moderator").get_by_role("button", name="Ben").click()
    mo.tap("Yes")
    mo.see("You still moderate, on Ben's phone")
    mo.check_screen("lent")
    ada.see("Mo is the moderator")
    ben.do("leave")
    ada.see("is on Ben's phone. Move it back to Mo's")
    ada.check_screen("lent-and-away")
