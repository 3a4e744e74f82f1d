"""Writing this program's command line in advice to the user."""

import os
import re
import sys

_SHORT, _LONG = "narrator", "werewolf-narrator"
_MENTION = re.compile(rf"(?m)(^ *|`|: ){_SHORT}(?= [a-z])")


def name() -> str:
    """Return the command to recommend. On Windows it is the long name, since `narrator` is also the screen reader."""
    typed = os.path.basename(sys.argv[0]).lower()  # noqa: PTH119 - pathlib would delay the start
    return _LONG if sys.platform == "win32" or typed.startswith(_LONG) else _SHORT


def argument(text: str) -> str:
    """Quote `text` as one argument for the user's shell."""
    if sys.platform == "win32":
        return text if re.fullmatch(r"[\w.:\\/-]+", text) else f'"{text}"'
    import shlex

    return shlex.quote(text)


def as_invoked(text: str) -> str:
    """Rewrite advice such as "run `narrator doctor`" to use the command name that works for this user."""
    return _MENTION.sub(rf"\1{name()}", text)
