"""Reading a language's code in any of the ways in which people and systems write it."""

import re

_TAG = re.compile(
    r"(?i)(?P<language>[a-z]{2,3})(?:[-_](?P<script>[a-z]{4}))?(?:[-_](?P<region>[a-z]{2}|[0-9]{3}))?"
    r"(?:\.(?:utf|iso)[-0-9]+)?(?:@\w+)?"  # the end of a locale's name, as in de_DE.UTF-8@euro
)


def standard_tag(typed: str) -> str | None:
    """Return a code such as `DE`, `deu` or `de_at.UTF-8` as `de` or `de-AT`, or None if it is not shaped like one."""
    if not (tag := _TAG.fullmatch(typed)):
        return None
    language = tag["language"].lower()
    if len(language) == 3:
        from babel.core import get_global

        shorter = get_global("language_aliases").get(language, "")
        language = shorter if len(shorter) == 2 else language
    return "-".join(filter(None, (language, (tag["script"] or "").title(), (tag["region"] or "").upper())))


def without_dialect(tag: str) -> str:
    return tag.partition("-")[0]
