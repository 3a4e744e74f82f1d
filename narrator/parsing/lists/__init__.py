"""The grammar of typed and pasted lists. `card_lists.py` and `player_names.py` are the ways in."""
