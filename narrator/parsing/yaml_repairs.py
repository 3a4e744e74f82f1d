"""Repairs for what editors, chat programs and typing mistakes do to YAML. They keep every line's number."""

import re

_ODD_SPACES = "\u00a0\u2000-\u200a\u202f\u3000"
_SYNTAX = "\n-?:,[]{}#&*!|>'\"“”„‘’`\u2013\u2014\u2022"
_BULLET = re.compile(r"(?m)^( *)(?:[\u2013\u2014\u2022] |-(?=[^\W\d]))")
_COLON_WITHOUT_SPACE = re.compile(r"(?m)^( *[^\W\d][\w.-]*):(?=[\w\[{\"'])")
# In `Henchman #7, Seer` the sign belongs to the name, since the list goes on after it.
_NUMBER_SIGN = re.compile(r"(?<=[^\W\d]) #(?=\d{1,2}(?: ?[,;\]}/]| and | as | x\d))")
_KEPT_NUMBER_SIGN = "\u00a0#"  # YAML sees no comment after a no-break space, and reading turns it into a space again
_CURLY = re.compile("[“„]([^“”]*)[”“]|‘([^‘]*)’")


def lines(text: str) -> list[str]:
    """Split text into lines, without invisible characters or the Markdown fence that a chat puts round code."""
    text = re.sub("[\u200b\ufeff]", "", re.sub(r"\r\n?", "\n", text).rstrip("\x1a"))
    if not text.isascii():
        text = re.sub(f"[ {_ODD_SPACES}]+", _plain_spaces, re.sub("[\u0085\u2028\u2029]", " ", text))
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", "\ufffd", text).split("\n")


def _plain_spaces(run: re.Match[str]) -> str:
    """Replace a run of unusual spaces with plain ones, except inside a value, which may be a path."""
    before, after = run.string[max(0, run.start() - 1) : run.start()], run.string[run.end() : run.end() + 1]
    return " " * len(run[0]) if any(side in _SYNTAX + "\t" for side in (before, after)) else run[0]


def _with_number_signs(line: str) -> str:
    if "#" not in line or not _NUMBER_SIGN.match(line, max(0, line.find(" #"))) or re.search("[\"']", line):
        return line
    return re.sub(r"(?<=[^\W\d]) #(?=\d)", _KEPT_NUMBER_SIGN, line)


def without_comment(line: str) -> str:
    return re.sub(r"(?:^|[ \t])#.*", "", _with_number_signs(line))


def repaired(text: str, tab_width: int = 2) -> str:
    """Return the text with YAML's bullets, a space after each key's colon, and spaces for its tabs."""
    text = "\n".join(map(_with_number_signs, lines(text))).expandtabs(tab_width)
    return _COLON_WITHOUT_SPACE.sub(r"\1: ", _BULLET.sub(r"\1- ", text))


def mixes_tabs_and_spaces(text: str) -> bool:
    """Check whether some indentation has a tab and some has a space."""
    return {" ", "\t"} <= set("".join(re.findall(r"(?m)^[ \t]+(?=[^\s#])", text)))


def unquoted(text: str) -> str:
    """Remove a pair of curly quotes from around the text."""
    curly = _CURLY.fullmatch(text)
    return (curly[1] or curly[2] or "") if curly else text


def is_safe_unquoted(text: str) -> bool:
    """Check that the text can be written without quotes, as a key or a value, and no repair would change it."""
    as_key = f"{text}: "
    return (
        text.isprintable()
        and unquoted(text) == text
        and not (_BULLET.match(as_key) or _COLON_WITHOUT_SPACE.match(as_key))
    )
