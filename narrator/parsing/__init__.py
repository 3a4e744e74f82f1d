"""Reading YAML, card lists and names as people type them. It knows no game."""
