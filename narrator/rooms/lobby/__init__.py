"""A room between games: its people, settings and score."""
