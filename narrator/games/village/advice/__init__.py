"""The odds of a deck, and suggested decks."""
