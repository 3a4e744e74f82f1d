"""The marks in braces that a spoken line's template can have."""

import re

MARK = re.compile(
    r"\{\{|\}\}"  # a brace
    r"|\{(?P<blank>[^\W\d]\w*)\}"  # {players}
    r"|\{role\.(?P<form>\w+)\}"  # {role.dative}
    r"|\{role:(?P<genders>\w+=[^{}|]*(?:\|\w+=[^{}|]*)+)\}"  # {role:m=he|f=she}
    r"|\{(?P<one>[^{}|]*)\|(?P<many>[^{}|]*)\}"  # {card|cards}
)


def blanks(template: str) -> set[str]:
    """Return the names of the blanks in a line's template."""
    marks = list(MARK.finditer(template))
    return {mark["blank"] or "role" for mark in marks if mark["blank"] or mark["form"] or mark["genders"]}


def line_forms(template: str) -> set[str]:
    """Return the forms that a line's template asks for, such as `dat` in `{role.dat}`."""
    return {mark["form"] for mark in MARK.finditer(template) if mark["form"]}


def verbatim(text: str) -> str:
    """Return a template that says exactly `text`, by escaping its braces."""
    return text.replace("{", "{{").replace("}", "}}")
