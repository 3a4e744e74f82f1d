"""Where to find the files that earlier releases stored."""

import json

from tests.support.environment import ROOT

FORMAT_1, FORMAT_2 = (ROOT / "tests" / "data" / "stored" / f"format-{number}" for number in (1, 2))


def rows(path):
    """Return the JSON value on each line of a file."""
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]
