"""Chromium set to the made-up language, which a test still drives in English."""

import re
from contextlib import contextmanager

from narrator.formats.presets import presets
from narrator.wording import built_in
from tests.browser import chromium
from tests.browser.table import NAMES
from tests.support.made_up_language import CODE, english_in, in_latin, in_other_letters

# All that can be read or heard on the page, even if it is folded away. Until the page has loaded its texts, it is in
# the browser's own language, and this is empty.
EVERY_TEXT = f"""document.documentElement.lang !== "{CODE}" ? "" : [
  document.title,
  ...[...document.querySelectorAll("#app *")].flatMap((e) => [
    e.ariaLabel, e.alt, e.placeholder, ...[...e.childNodes].map((node) => node.nodeValue),
  ]),
].join(" ")"""


@contextmanager
def phones(browser):
    """Yield a function that opens a page, and fail afterwards if any page showed English other than a name."""
    english = set()

    class MadeUpPhone(chromium.ChromiumPhone):
        engine = "made-up"

        def pattern(self, label):
            """Match the label in either alphabet. Characters are escaped, since Playwright ends a pattern at `/`."""
            either = (f"[\\u{ord(c):04x}{in_other_letters(c) * c.isalpha()}]" if c.isascii() else c for c in label)
            return re.compile(f"^{''.join(either)}$")

        def text(self, css="main"):
            english.update(english_in(self.evaluate(EVERY_TEXT)))
            return in_latin(super().text(css))

    with chromium.phones(browser, MadeUpPhone) as open_phone:
        yield lambda url: open_phone(url, f"localStorage.language = '{CODE}'")
    names = [*NAMES, "Wolfeschlegelsteinha", *presets(), *(built_in.language(code).name for code in built_in.codes())]
    untranslated = english - english_in(" ".join(names)) - {"http"}
    assert english, "no text was collected, not even the players' names"
    assert not untranslated, untranslated
