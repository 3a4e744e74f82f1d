"""A made-up language: English in other letters. Any Latin letters on a screen have not come from its file."""

import re
from contextlib import contextmanager
from string import ascii_letters

import yaml

from narrator.resources import bundled

CODE = "qaa"  # kept free for private use
LETTERS = "абсдефгнійклмпорԛязтицшхуэ"
LETTERS += LETTERS.upper()
_INTO, _BACK = str.maketrans(ascii_letters, LETTERS), str.maketrans(LETTERS, ascii_letters)

# Everything that can be read or heard on the page, even if it is folded away.
_EVERYTHING = """[document.title, ...[...document.querySelectorAll("#app *")].flatMap((e) => [
  e.ariaLabel, e.alt, e.placeholder, ...[...e.childNodes].map((node) => node.nodeValue),
])].join(" ")"""


def written(folder):
    def changed(text):
        return re.sub(r"(\{\w[\w.]*[:}])|[A-Za-z]", lambda found: found[1] or found[0].translate(_INTO), text)

    data = yaml.load(bundled("scripts", "languages", "en.yaml").read_bytes(), yaml.BaseLoader)
    data["styles"] = {style: {key: changed(line) for key, line in own.items()} for style, own in data["styles"].items()}
    data |= {part: {key: changed(text) for key, text in data[part].items()} for part in ("roles", "lines", "texts")}
    data["texts"] |= {"word.an": data["texts"]["word.a"]}
    path = folder / "made-up.yaml"
    path.write_text(yaml.safe_dump(data | {"code": CODE, "name": "Ў"}, allow_unicode=True), "utf-8")
    return path


def in_latin(text):
    return text.translate(_BACK)


def english_in(text):
    """Less escape sequences and paths."""
    return set(re.findall(r"[A-Za-z]{3,}", re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\S+\.yaml|\S*[/\\]\w\S*", "", text)))


def browsers(found):
    """Chromium's phones, set to this language but driven in English. The English that they show goes into `found`."""
    from tests.browser.chromium import Phone, chromium

    class Foreign(Phone):
        def named(self, label):
            letters = (f"[\\u{ord(c):04x}{c.translate(_INTO) * c.isalpha()}]" if c.isascii() else c for c in label)
            return re.compile(f"^{''.join(letters)}$")  # by number, since Playwright ends a pattern at a slash

        def text(self, css="main"):
            if self.evaluate("document.documentElement.lang") == CODE:  # until then, the browser's own language shows
                found.update(english_in(self.evaluate(_EVERYTHING)))
            return in_latin(super().text(css))

    @contextmanager
    def opened():
        with chromium(Foreign) as open_phone:
            yield lambda url: open_phone(url, f"localStorage.language = '{CODE}'")

    return opened
