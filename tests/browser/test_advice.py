"""Odds and suggested decks on a phone."""

import re

import pytest

from tests.support.environment import wait_until


@pytest.mark.browser
def test_the_lobby_warns_suggests_a_deck_and_shows_the_odds(table):
    ada = table.phone("Ada")
    ada.choose("Ready-made set", "village-9")
    for _ in range(2):
        ada.tap("One more Werewolf")
    ada.see("to the werewolves. Swap")
    ada.tap("What a suggestion must keep")
    ada.tap("Madman")
    ada.tap("Suggest a deck for 11")
    ada.see("It is near even")
    ada.tap("Odds")
    ada.see("Wins if players act on what they know")
    ada.check_screen("odds-lobby")
    assert "Madman" in ada.text("[aria-pressed=true][data-taps=free]")
    ada.tap("One Night")
    ada.tap("Yes")
    ada.see("Only one is dealt")
    ada.check_screen("one-night-odds-lobby")


def night_length(phone):
    return wait_until(lambda: re.search(r"\d+:\d\d", phone.text(".odds small")), "the night's length")[0]


@pytest.mark.browser
def test_advice_is_always_about_what_is_set_and_in_the_pages_language(table):
    ada = table.phone("Ada")
    ada.tap("One Night")
    ada.choose("Ready-made set", "starter-3")
    ada.tap("Suggest a deck for 3")
    ada.see("the night takes about", ".verdict")
    ada.tap("Odds")
    full = night_length(ada)
    ada.choose("Narration", "quick")
    wait_until(lambda: night_length(ada) != full, "a shorter night")
    assert "the night takes" not in ada.text(".verdict")
    ada.choose("🌐 Language", "fr")
    ada.see("La nuit dure", ".odds")
    ada.see("déséquilibrées", ".verdict")
    assert "Découverte (pour 3)" in ada.text() and "starter" not in ada.text()


@pytest.mark.browser
def test_a_suggestion_fits_the_table_and_can_be_undone(table):
    ada = table.phone("Ada")
    for name in ("Ben", "Cleo"):
        table.bot(name)
    ada.tap("One Night")
    ada.choose("Ready-made set", "starter-3")
    ada.see("Cards for 3")
    before = table.view["deck"]
    ada.tap("What a suggestion must keep")
    ada.choose("Players", "6")
    ada.tap("Suggest a deck for 6")
    ada.see("Cards for 6")
    table.bot("Dev")
    ada.tap("Suggest a deck for 4")
    ada.see("Cards for 4")
    ada.reload()
    for size in (6, 3):
        ada.tap("Undo")
        ada.see(f"Cards for {size}")
    assert (table.view["deck"], table.view["settings"]["preset"]) == (before, "starter-3")


@pytest.mark.browser
def test_a_lost_request_is_sent_again_and_a_long_warning_is_whole_and_moves_no_card(table):
    ada = table.phone("Ada")
    ada.choose("🌐 Language", "fr")
    ada.see("déséquilibrées", ".verdict")
    size = "(({ clientHeight, scrollHeight }) => [clientHeight, scrollHeight])(document.querySelector('.verdict'))"
    height, _ = ada.evaluate(size)
    ada.page.route("**/api/advice*", lambda route: route.abort(), times=1)
    table.bot_for(ada).do("cards", cards=[*["werewolf"] * 4, "tanner", "cupid", *["villager"] * 4])
    ada.see("est déséquilibré", ".verdict")
    assert ada.evaluate(size) == [height, height]
    ada.check_screen("french-lobby")
