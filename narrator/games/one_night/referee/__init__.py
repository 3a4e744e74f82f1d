"""Judging a game that was played with real cards, from what its players report."""
