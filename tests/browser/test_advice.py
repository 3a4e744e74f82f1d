"""Odds and suggested decks on a phone."""

import pytest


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
