"""The cards in play, the checks on them, and what to lay out."""
