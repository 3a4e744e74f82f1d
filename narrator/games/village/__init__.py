"""Village: roles, the game, each player's view and the script. No I/O, clock or global randomness."""
