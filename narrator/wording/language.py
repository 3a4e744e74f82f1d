"""A language, and how it turns a cue into a spoken line and the phrases that a voice records."""

import re
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from narrator.text import slug
from narrator.wording.grammar import Grammar, Noun, any_of
from narrator.wording.templates import MARK
from narrator.wording.words import Numbers, Words

if TYPE_CHECKING:  # judging a record needs words, but no cues
    from narrator.engine.cues import Say, Section

LIST = "list."  # the prefix of the lines "and X" and "or X". A language without them uses only commas
AS = "-as-"  # joins the name of a recording to each alias that it says, as in `role-knight-as-doctor`
ANY_THEME = "any"  # its wordings suit every deck, and take turns with the line itself
_IN_EVERY_STYLE = ("helper", "one-phone")  # the themes whose wordings give an instruction that no other line does
_MOST_VARIANTS = 16

Wordings = Mapping[str, Mapping[str, Sequence[str]]]  # other ways to say a line, by theme and then by the line's key


def without_keys(wordings: Wordings, keys: Collection[str]) -> Wordings:
    return {theme: {key: each[key] for key in each if key not in keys} for theme, each in wordings.items()}


@lru_cache(maxsize=4096)  # a game draws the wordings of the same lines at every step
def _in_theme(say: "Say", theme: str, count: int) -> "Sequence[Say]":
    return tuple(replace(say, wording=(theme, at)) for at in range(count))


def recording_stems(say: "Say") -> tuple[str, str]:
    """Return the name of a person's recording of a line, and that of the general line which can stand in for it."""
    plural = "-plural" if say.many else ""
    return slug(say.key, 80) + plural, slug(say.otherwise, 80) + plural if say.otherwise else ""


class Phrase(NamedTuple):
    """A part of a line that is recorded in one piece."""

    name: str  # the file name of a person's recording. It comes from the key, so it survives a rewording
    text: str
    general: str = ""  # the name of a more general recording, used if there is none called `name`
    alone: str = ""  # what a person should record, where `text` suits only one place in a list


class Line(NamedTuple):
    """A line's text, and the phrases in which it is spoken. A line with names or numbers has several phrases."""

    text: str
    phrases: tuple[Phrase, ...]


def _with_commas(items: Sequence[Phrase]) -> Line:
    return Line(", ".join(item.text for item in items), tuple(item._replace(text=f"{item.text}.") for item in items))


@dataclass(frozen=True)
class Language:
    name: str
    code: str  # a built-in language's own code, also in a file for one of its dialects
    phonemes: str  # the eSpeak voice that spells words out for Kokoro
    voice: str
    roles: Mapping[str, Noun]
    lines: Mapping[str, str]
    pronounce: Mapping[str, str]
    texts: Mapping[str, str]  # shown on screens, whereas `lines` are spoken
    shown_roles: Mapping[str, Noun]  # role names for screens; English if the language has no texts of its own
    styles: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # the lines that a style words differently
    wordings: Wordings = field(default_factory=dict)
    borrowed: frozenset[str] = frozenset()  # the keys of the lines that English fills in for another language
    grammar: Grammar = field(default_factory=Grammar)
    numbers: Numbers = field(default_factory=dict)
    dialect: str = ""  # a file's code, such as `de-AT`, if that says more than `code`
    vocabulary: Mapping[str, str] = field(default_factory=dict)  # the words round a list's cards, by kind
    aliases: Mapping[str, Noun] = field(default_factory=dict)  # roles' other names, by keys such as `knight.doctor`
    called: Mapping[str, str] = field(default_factory=dict)  # the aliases that a role set has chosen, by role
    source: str = field(default="", compare=False)  # how a role set names it: a built-in code, or a full path

    @property
    def system_voice_code(self) -> str:
        return self.dialect or self.code

    def variant(self, key: Hashable, make: Callable[[], "Language"]) -> "Language":
        """Return what `make` makes of this language. It is kept, since a lobby reads its set again at every change."""
        if (made := self._variants.get(key)) is None:
            if len(self._variants) >= _MOST_VARIANTS:
                self._variants.clear()
            made = self._variants[key] = make()
        return made

    @cached_property
    def _variants(self) -> dict[Hashable, "Language"]:
        return {}

    def in_style(self, style: str) -> "Language":
        return self.variant(style, lambda: self._in_style(style))

    def _in_style(self, style: str) -> "Language":
        styled = self.with_lines(self.styles.get(style, {}))
        kept = {theme: lines for theme, lines in self.wordings.items() if theme in _IN_EVERY_STYLE}
        return replace(styled, wordings={**styled.wordings, **kept})

    def with_lines(self, lines: Mapping[str, str]) -> "Language":
        """Return the language with these lines, each in place of all the wordings of its key."""
        if not lines:
            return self
        wordings, borrowed = without_keys(self.wordings, lines), self.borrowed.difference(lines)
        return replace(self, lines={**self.lines, **lines}, wordings=wordings, borrowed=borrowed)

    def wordings_of(self, say: "Say", themes: Sequence[str] = ()) -> "list[Say]":
        """Return a cue once for each way to say it. The first of the `themes` that has wordings for it decides."""
        key = self.key_of(say)

        def in_theme(theme: str) -> "Sequence[Say]":
            count = len(self.wordings.get(theme, {}).get(key, ()))
            return _in_theme(say, theme, count) if count else ()

        return [*next(filter(None, map(in_theme, themes)), ())] or [say, *in_theme(ANY_THEME)]

    def key_of(self, say: "Say") -> str:
        """Return the key of a cue's line. Unless it is about a role, a general line beats one left in English."""
        is_foreign = say.key in self.borrowed and say.otherwise and say.otherwise not in self.borrowed and not say.role
        return say.key if say.key in self.lines and not is_foreign else say.otherwise

    def _template(self, say: "Say") -> str:
        """Return a cue's wording, or its plain line if the wording was drawn in a language that has more of them."""
        key, (theme, at) = self.key_of(say), say.wording or ("", 0)
        wordings = self.wordings.get(theme, {}).get(key, ())
        return wordings[at] if at < len(wordings) else self.lines[key]

    @cached_property
    def words(self) -> Words:
        """The words for text on screens."""
        return Words(self.texts, self.shown_roles, self.grammar, self.numbers)

    @cached_property
    def spoken_words(self) -> Words:
        """The same texts, with roles named as they are spoken."""
        return Words(self.texts, self.roles, self.grammar)

    def heading(self, section: "Section") -> str:
        """Return a section's name for a screen or a list of chapters, with its role named as it is spoken."""
        return self.spoken_words(section.heading)

    def line(self, say: "Say", names: Sequence[str] = ()) -> Line:
        """Put a cue into words. Without `names`, players are spoken of by seat number."""
        template = self._template(say)
        text, runs, at = "", [""], 0
        lists: list[Sequence[Phrase]] = []
        for mark in MARK.finditer(template):
            value = self._fill(mark, say, names)
            before, at = template[at : mark.start()], mark.end()
            if isinstance(value, str):
                text, runs[-1] = (self.grammar.joined(so_far + before, value) for so_far in (text, runs[-1]))
            elif say.otherwise and not value.text:  # a line that leads up to names stands in for one that has none
                text, runs[-1] = (so_far + re.sub(r"[\s:]+$", "", before) for so_far in (text, runs[-1]))
            else:
                text, runs[-1] = text + before + value.text, runs[-1] + before
                lists.append(value.phrases)
                runs.append("")
        runs[-1] += template[at:]

        stem, general = recording_stems(say)
        phrases = []
        for number, (run, items) in enumerate(zip(runs, [*lists, []], strict=True), 1):
            words = re.sub(r"^[\s.,;:!?]+", "", run).strip()
            part = f"-part-{number}" * (number > 1)
            phrases += [Phrase(stem + part + self._as(words), words, general + part if say.otherwise else ""), *items]
        return Line(text + template[at:], tuple(phrase for phrase in phrases if re.search(r"[^\W_]", phrase.text)))

    def _as(self, text: str) -> str:
        """Return the ending that sets a recording of this text apart from one that says the roles' usual names."""
        return "".join(sorted({AS + alias for alias, name in self._renamed if name.search(text)}))

    @cached_property
    def _renamed(self) -> list[tuple[str, re.Pattern[str]]]:
        """Each alias that is in use, with a pattern that finds it in a line."""
        said = ((alias, self.roles[role]) for role, alias in self.called.items())
        return [(alias, any_of(self.grammar.every_form(noun))) for alias, noun in said if noun in self.aliases.values()]

    def _fill(self, mark: re.Match[str], say: "Say", names: Sequence[str]) -> str | Line:
        """Return a blank's value: text that is recorded with the words around it, or a Line of separate phrases."""
        match mark["blank"]:
            case None if mark["form"]:
                return self.grammar.inflected(self.roles[say.role], mark["form"], say.many)
            case None if mark["genders"]:
                return self.roles[say.role].agreeing(mark["genders"].split("|"))
            case None if mark["one"] is None:
                return mark[0][0]
            case None:
                return mark["many" if say.many else "one"]
            case "role":
                return self.roles[say.role].bare[say.many]
            case "the_role":
                return self.roles[say.role].definite[say.many]
            case "ordinal":
                return self.line(replace(say, key=f"ordinal.{say.ordinal}", many=False)).text
            case "number":
                return str(say.ordinal)
            case "roles":
                return self._listed_roles(say)
            case "players":
                return self._listed_players(say, names)
            case _:
                minutes, seconds = divmod(say.seconds, 60)
                parts = zip(("hour", "minute", "second"), (*divmod(minutes, 60), seconds), strict=True)
                return _with_commas([self._numbered(say, f"time.{unit}{'s' * (n > 1)}", n) for unit, n in parts if n])

    def _listed_roles(self, say: "Say") -> Line:
        """List roles as `A, B and C`, punctuated so that the voice drops only on the last.

        A person records each name once, and that recording is used at any place in the list.
        """
        named = ((role, self.roles[role].definite[False]) for role in say.roles)
        items = [Phrase(f"role-{role}{self._as(name)}", name) for role, name in named]
        if len(items) < 2 or (joint := f"{LIST}{'or' if say.either else 'and'}") not in self.lines:
            return _with_commas(items)
        most = items[:-1]
        ending = self.line(replace(say, key=joint, role=say.roles[-1], many=False)).text
        phrases = zip(items, (*(f"{item.text}," for item in most), f"{ending}."), strict=True)
        spoken = tuple(item._replace(text=text, alone=f"{item.text}.") for item, text in phrases)
        return Line(f"{', '.join(item.text for item in most)} {ending}", spoken)

    def _listed_players(self, say: "Say", names: Sequence[str]) -> Line:
        """List players as `A, B and C`. A person records each name once, without the "and"."""
        if names:
            items = [Phrase(f"name-{slug(names[at])}", self.words(names[at])) for at in say.seats]
        else:
            items = [self._numbered(say, "seat", seat + 1) for seat in say.seats]
        if len(items) < 2 or (joint := f"{LIST}and") not in self.lines:
            return _with_commas(items)
        most, last = _with_commas(items[:-1]), items[-1]
        as_a_role = replace(self, roles={last.name: Noun((last.text, last.text), (last.text, last.text))}, called={})
        ending = as_a_role.line(replace(say, key=joint, role=last.name, many=False)).text
        return Line(f"{most.text} {ending}", (*most.phrases, last._replace(text=f"{ending}.", alone=f"{last.text}.")))

    def _numbered(self, say: "Say", key: str, number: int) -> Phrase:
        return Phrase(f"{slug(key)}-{number}", self.line(replace(say, key=key, ordinal=number, many=False)).text)

    def respell(self, phrase: str) -> str:
        """Prepare a phrase for a speech engine: apply `pronounce`, and remove anything that looks like markup."""
        spellings = self._spellings

        def respelled(word: re.Match[str]) -> str:
            spelling = spellings.get(word[0].casefold(), word[0])
            # Keep a capital letter, because eSpeak uses capitals to decide where to pause.
            return spelling[0].upper() + spelling[1:] if word[0][0].isupper() else spelling

        phrase = self._respelled_words.sub(respelled, phrase) if spellings else phrase
        return " ".join(re.sub(r"[<>\[\]{}\\\ufffd]", " ", phrase).split())

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {word.casefold(): spelling for word, spelling in self.pronounce.items()}

    @cached_property
    def _respelled_words(self) -> re.Pattern[str]:
        longest_first = sorted(self.pronounce, key=len, reverse=True)
        return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.IGNORECASE)
