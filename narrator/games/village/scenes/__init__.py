"""A game as people play it, one scene after another."""
