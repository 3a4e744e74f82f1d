"""Helpers for playing Village by its keys, on a simulated or a real terminal."""

import yaml


def save_game(home, dealt, setup, **record):
    """Write a saved game with a known deal, for `play --resume`. `record` holds the rest of the file's keys."""
    (home / "games").mkdir(parents=True, exist_ok=True)
    both = {"game": "village", "players": list(dealt), "rules": record.pop("rules", {})}
    setup = {**both, "roles": list(dealt.values()), **setup}
    record = {"format": 2, **both, "dealt": dealt, "setup": setup, **record}
    (home / "games" / "a.yaml").write_text(yaml.safe_dump(record))


def saved(home):
    """Return the contents of the only saved game."""
    (path,) = (home / "games").glob("*.yaml")
    return yaml.safe_load(path.read_bytes())


def kill(game, home):
    """End a simulated game as a kill would: whatever it saves on its way out is undone."""
    files = {path: path.read_bytes() for path in (home / "games").glob("*.yaml")}
    game.close()
    for path, content in files.items():
        path.write_bytes(content)


def answer(game, *steps):
    """For each pair, wait for the pattern and type the keys. Enter also waits until the screen offers it."""
    for pattern, keys in steps:
        game.sees(pattern)
        if keys == "\r":
            game.sees("Enter")
        game.press(keys)
