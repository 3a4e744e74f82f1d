"""A game as people play it: the narration, then the questions for the referee."""
