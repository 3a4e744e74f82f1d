"""The roles, teams and house rules, and the state of a game."""
