"""Helpers that judge a game of One Night and read its script."""

import narrator
from narrator.formats import records
from narrator.parsing import yaml_tree


def judged(record):
    """Judge a record that is given as plain data, and return the outcome."""
    return records.judge(yaml_tree.from_data(record, "record")).outcome


def assert_true(stated, truth):
    """Check that everything in the `stated` facts is either unknown or the same as in `truth`."""
    for part in ("dealt", "at_dawn", "origins", "counts_as"):
        for place, fact in getattr(stated, part).items():
            assert fact in (None, getattr(truth, part).get(place, fact)), (part, place)
    for event in stated.events.values():
        assert any(agrees(event, real) for real in truth.events.values()), event


def agrees(stated, real):
    """Return whether two events are the same, ignoring the values that `stated` leaves unknown."""

    def same(key, value):
        if key == "faces":
            return all(face in (None, true) for face, true in zip(value, real.values[key], strict=False))
        if key == "places" and stated.kind == "swap":
            return sorted(value) == sorted(real.values[key])
        return value == real.values.get(key)

    return stated.kind == real.kind and all(same(key, v) for key, v in stated.values.items() if v is not None)


def calls(roles, **settings):
    """Return the text of each call for these roles, by the call's name."""
    role_set = narrator.load_role_set({"roles": roles, "rules": {"any_deck": True}, **settings})
    return {call["name"]: " ".join(call["lines"]) for call in narrator.get_script(role_set)["calls"]}


def said(roles, **settings):
    """Return every line of the script for these roles."""
    return narrator.get_script(narrator.load_role_set({"roles": roles, **settings}))["lines"]


def places(lines, *fragments):
    """Return the index of the first line that contains each fragment."""
    return [next(index for index, line in enumerate(lines) if fragment in line) for fragment in fragments]
