"""Odds and suggested decks on a phone."""

import pytest

from tests.browser.chromium import chromium
from tests.browser.table import look, party


@pytest.mark.browser
def test_on_a_phone():
    with party(chromium) as table:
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
        look(ada, "odds-lobby")
        assert "Madman" in ada.text("[aria-pressed=true][data-taps=free]")
        ada.tap("One Night")
        ada.tap("Yes")
        ada.see("Only one is dealt")
        look(ada, "one-night-odds-lobby")
