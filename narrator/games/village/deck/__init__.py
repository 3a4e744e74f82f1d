"""The cards in play, the checks on them, and the plan of each night."""
