"""The lesson on what is new, as the Game Master's phone shows it."""

import pytest

from tests.browser.table import NAMES

pytestmark = pytest.mark.browser


def skip_the_lesson(phone, master, preset, role):
    master.do("preset", name=preset)
    phone.see(role)
    phone.tap("Start game")
    phone.see("Skip the lesson")
    phone.tap("Skip the lesson")
    phone.page.get_by_text("Skip the lesson").wait_for(state="detached")


def test_new_cards_and_a_new_game_are_taught_and_one_tap_skips_the_lesson(table):
    ada = table.phone("Ada")
    master = table.bot_for(ada)
    for name in NAMES[1:3]:
        table.bot(name)
    master.do("preset", name="starter-3")
    master.do("settings", changes={"style": "quick"})
    ada.see("Cards for 3 players")
    ada.tap("Start game")
    table.wait_for("narration")
    table.play_until("votes")

    master.do("lobby")
    for name in NAMES[3:5]:
        table.bot(name)
    skip_the_lesson(ada, master, "vampire-5", "Vampire")
    ada.see("close your eyes")
    master.do("lobby")
    skip_the_lesson(ada, master, "village-5", "Fortune Teller")
    assert table.view["phase"] == "roles"
