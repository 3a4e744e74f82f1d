"""Small helpers for text that people typed, or will read."""

import re
import unicodedata

# Control characters, lone surrogates, and the marks that reorder the text around them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ASCII_PUNCTUATION = re.compile(r"[^A-Za-z0-9$+<=>^`|~]")


def inert(text: object) -> str:
    """Return `text` as one line with no control characters, safe for a terminal, a subtitle or a playlist.

    Nothing else is changed, so this suits a path.
    """
    return _UNSAFE.sub("\ufffd", re.sub(r"[\t\r\n\u2028\u2029]", " ", str(text)))


def plain(text: str) -> str:
    """Clean up prose: do what `inert` does, and also normalise spaces and accents."""
    text = " ".join(text.split())
    return text if text.isascii() and text.isprintable() else inert(unicodedata.normalize("NFC", text))


def unaccented(text: str) -> str:
    """Return text in lower case and without accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def fold(text: str) -> str:
    """Strip case, accents, spaces and punctuation, for comparing names. Text that would vanish is kept as it is."""
    if text.isascii():  # a fast path, since reading a role set calls this hundreds of times
        return (text if text.isalnum() else _ASCII_PUNCTUATION.sub("", text)).lower() or text
    letters = "".join(c for c in unaccented(text) if unicodedata.category(c)[0] in "LMNS")
    return letters or text


def slug(text: str, most: int = 40) -> str:
    """Return lower-case words joined by hyphens, which are safe in a file name on every system."""
    return "-".join(re.findall(r"[^\W_]+", unaccented(text)))[:most].strip("-")


def quoted(text: str) -> str:
    """Quote a user's value for an error message, shortening it if it is long."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def shortened(path: object) -> str:
    """Format a path for an error message. It is shown whole unless it is absurdly long."""
    text = inert(path)
    return text if len(text) <= 250 else f"{text[:60]}...{text[-60:]}"


def numbered(player: str, seat: int) -> str:
    """Add the seat number to a name, as in `Ada (3)`, unless the name already ends with it."""
    return player if player.endswith(f" {seat}") else f"{player} ({seat})"


def clock(seconds: float) -> str:
    """Format seconds as on a clock, such as `4:05`."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def duration(seconds: float) -> str:
    """Format seconds as a role set writes them, such as `8s`, `5m` or `1m30s`."""
    minutes, rest = divmod(seconds, 60)
    return (f"{minutes:.0f}m" if minutes else "") + (f"{round(rest, 3):g}s" if rest or not minutes else "")
