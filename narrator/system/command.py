"""The name by which to call this program in advice. On Windows, `narrator` is also the screen reader."""

import os
import re
import sys

_SHORT, _LONG = "narrator", "werewolf-narrator"
_MENTION = re.compile(rf"(?m)(^ *|`|: ){_SHORT}(?= [a-z])")


def name() -> str:
    typed = os.path.basename(sys.argv[0]).lower()  # noqa: PTH119 - pathlib would delay the start
    return _LONG if sys.platform == "win32" or typed.startswith(_LONG) else _SHORT


def argument(text: str) -> str:
    """As it must be typed to the shell."""
    if sys.platform == "win32":
        return text if re.fullmatch(r"[\w.:\\/-]+", text) else f'"{text}"'
    import shlex

    return shlex.quote(text)


def as_invoked(text: str) -> str:
    """Advice such as "run `narrator doctor`", with a command that works for this user."""
    return _MENTION.sub(rf"\1{name()}", text)
