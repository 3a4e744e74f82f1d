"""A game as people play it: the scenes that add narration, questions and waiting to the rules."""
