"""At the terminal, a table that keeps a false account still gets the rest of the story, and loses no account."""

import yaml


def test_the_others_are_told_and_every_account_is_saved(run, home):
    verdict = "Ada, Ben, Cleo, Dev, Eli\n\n" + "b\na\n2\nb\na\n" + "we\nr\ns\nt\nv\n"
    night = "y\n" + "r\nben\n" + "w\n" + "s\n0\n" + "t\ncleo\neli\n" + "v\n"
    story = " ".join(run("judge", "--silent", typed=verdict + night + "0\n").out.split())
    assert "Dev's account does not fit" in story and "Ada, the Robber, robs Ben" in story
    (saved,) = (home / "games").iterdir()
    assert list(yaml.safe_load(saved.read_bytes())["night"]) == ["Ada", "Ben", "Cleo", "Dev", "Eli"]
