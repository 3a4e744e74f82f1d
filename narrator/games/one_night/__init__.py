"""One Night Ultimate Werewolf: roles, decks, the script and the referee. No I/O, clock or randomness."""
