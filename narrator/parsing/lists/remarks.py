"""Accounting for the words of a list that are not cards: titles, totals, headings and remarks.

Such words are set aside only on positive grounds, which the language files' `vocabulary` supplies. Whatever is not
recognised here is in doubt, because a wrong deck is worse than a question.
"""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from narrator.parsing.role_names import RoleNames
from narrator.parsing.vocabulary import Vocabulary, outside, words_of

_LINKING = ("small", "article")
_LEAVES_OUT = ("out", "not", "if")
_CHANGES = (*_LEAVES_OUT, "change")
_NUMBER = re.compile(r"(\d{1,2})(?: ?[-–] ?(\d{1,2})|(\+))?")
_DATE = re.compile(r"\d+[./]\d+[./\d]*|\d+-\d+-\d+|\d{3,4}|(?:1[3-9]|2[0-3]):\d\d")
_CLAUSE_END = re.compile(r"[,;.:!()\[\]]| [-–—/+&]+ ")
_NO_LIMIT = 1000


class About(Enum):
    GAME = auto()
    LIKELY_GAME = auto()  # a word such as "classic" suggests a game, but may mean something else
    PLAYERS = auto()
    CARDS = auto()
    EITHER = auto()  # a number of players or of cards
    ROLE = auto()  # a title mentions a role, which is harmless only if that role is in the deck
    THEME = auto()  # the same in a title that is set apart, and so is less likely to be meant as a card
    NO_ROLE = auto()  # a title says that a role is not in the deck


class Claim(NamedTuple):
    """Something that a title or a total says about the deck, which must be checked once the deck is known."""

    about: About
    name: str = ""  # the id of a game or a role
    numbers: range = range(0)


class Heading(NamedTuple):
    """A heading inside a list."""

    role: str | None  # the role or team that it names, by a role's id
    total: int | None


class Remarks:
    """A judge of the words round the cards of one list."""

    def __init__(self, names: RoleNames, numbers: Mapping[str, int], games: Sequence[str] = ()) -> None:
        self._names, self._games = names, games
        self._vocabulary: Vocabulary = names.vocabulary
        # "A", "no" and "one" begin too many ordinary phrases to be taken for numbers here.
        self._numbers = {" ".join(words_of(word)): number for word, number in numbers.items() if number > 1}

    # Totals and titles

    def total(self, line: str) -> list[Claim] | None:
        """Return what a line such as `Total: 8 cards` claims, or None if it has any other words."""
        claims, rest = self._claims(re.sub(r"\(\d+ ?\+ ?\d\)", "", line))  # as in "8 (5 + 3)"
        rest = self._vocabulary.without(rest, "total", "game", "for", *_LINKING)
        return claims if any(claim.numbers for claim in claims) and not rest else None

    def title(self, line: str, is_set_apart: bool, governs_cards: bool) -> list[Claim] | None:
        """Return what a title claims, or None if the line is not a harmless title.

        A line that is not set apart, by a colon or by standing above the keys, needs a word that titles have. One that
        `governs_cards` stands straight above them, so that a word such as "without" could apply to them.
        """
        vocabulary = self._vocabulary
        claims, rest = self._claims(line)
        rest, absent = self._without_absent_roles(rest)
        roles = [role for role, span in self._names.mentions(rest) if "s" not in rest[span.start : span.stop + 1]]
        has_title_word = bool(claims) or vocabulary.has(rest, "title", "game", "date")
        settings = vocabulary.positions(rest, "setting")
        is_setting = bool(settings) and not has_title_word
        is_list = len(re.findall(r"(?:^|, )[^\W\d]+(?=,| and |$)", line)) >= 2 and "," in line and not has_title_word
        is_counted = bool(roles or governs_cards) and any(word in self._numbers for word in rest)
        if (
            not (has_title_word or is_set_apart)
            or (is_setting or is_list or is_counted or self._has_a_time(rest))
            or any(word[0].isdigit() for word in rest)
            or (governs_cards and vocabulary.has(rest, *_LEAVES_OUT))
            or (roles and vocabulary.has(rest, *_CHANGES, "replace"))
        ):
            return None
        return claims + absent + [Claim(About.THEME if is_set_apart else About.ROLE, role) for role in roles]

    def _without_absent_roles(self, words: list[str]) -> tuple[list[str], list[Claim]]:
        """Take phrases such as "without the Tanner" out of a title, and return them as claims."""
        words = self._vocabulary.without(words, "article")
        negations = self._vocabulary.positions(words, "not")
        absent = [(role, span) for role, span in self._names.mentions(words) if span.start - 1 in negations]
        taken = (at for _, span in absent for at in range(span.start - 1, span.stop))
        return outside(words, taken), [Claim(About.NO_ROLE, role) for role, _ in absent]

    def has(self, line: str, *kinds: str) -> bool:
        return self._vocabulary.has(words_of(line), *kinds)

    def games(self, line: str) -> list[Claim]:
        return [claim for claim in self._claims(line)[0] if claim.name]

    def is_greeting(self, line: str) -> bool:
        """Check whether a line is only a greeting, a farewell or a web address."""
        words = words_of(re.sub(r"https?://\S+", "", line))
        return not self._vocabulary.without(words, "greeting") and bool(words or "://" in line)

    def may_leave_out(self, comment: str) -> bool:
        """Check whether a comment is more likely a Markdown heading, such as `# Not used`, above cards that are out."""
        words = words_of(comment)
        return len(words) < 4 and self._vocabulary.has(words, *_LEAVES_OUT) and not self._names.mentions(words)

    def is_like_a_setting(self, line: str) -> bool:
        return self._vocabulary.has(words := words_of(line), "setting") or self._has_a_time(words)

    def _claims(self, line: str) -> tuple[list[Claim], list[str]]:
        """Return the games and totals that a line states, and its other words. Dates are left out of both."""
        vocabulary, words = self._vocabulary, words_of(line)
        claims, used = [], set[int]()
        for at, word in enumerate(words):
            if word[0].isdigit() or word in self._numbers:
                about, span = self._what_is_counted(words, at, f"({word})" in line)
                used.update(span)
                claims += [Claim(about, numbers=self._range(word))] if about else []
        for game in self._games:
            named = vocabulary.positions(words, f"game.{game}")
            hinted = vocabulary.positions(words, f"hint.{game}")
            if named or (hinted and not vocabulary.has(words, "team")):
                claims.append(Claim(About.GAME if named else About.LIKELY_GAME, game))
                used |= named | hinted
        return claims, outside(words, used)

    def _range(self, word: str) -> range:
        if not (found := _NUMBER.fullmatch(word)):
            return range(self._numbers[word], self._numbers[word] + 1)
        return range(int(found[1]), _NO_LIMIT if found[3] else int(found[2] or found[1]) + 1)

    def _what_is_counted(self, words: Sequence[str], at: int, in_brackets: bool) -> tuple[About | None, range]:
        """Return what the number at a position counts, and the positions that this accounts for.

        A date counts nothing, and accounts for itself. A number that is not understood accounts for nothing.
        """

        def after(*kinds: str) -> range:
            span = next(self._vocabulary.spans(words[at + 1 :], *kinds), range(0))
            return range(at, at + 1 + len(span)) if span and span.start == 0 else range(0)

        def before(*kinds: str) -> range:
            spans = [span for span in self._vocabulary.spans(words[:at], *kinds) if span.stop == at]
            return range(spans[0].start, at + 1) if spans else range(0)

        itself = range(at, at + 1)
        if _DATE.fullmatch(words[at]) or after("date"):
            return None, itself
        if after("time-unit"):
            return None, range(0)
        if _NUMBER.fullmatch(words[at]) or words[at] in self._numbers:
            if span := after("center"):
                return None, span
            for about, span in (
                (About.PLAYERS, after("players")),
                (About.CARDS, after("cards", "total")),
                (About.PLAYERS, before("players", "for")),
                (About.CARDS, before("cards", "total")),
                (About.EITHER, itself if in_brackets else range(0)),
            ):
                if span and not any(found.start == 0 for _, found in self._names.mentions(words[span.stop :])):
                    return about, span
        return None, itself if before("title", "game", "date") and not before("setting") else range(0)

    # Headings

    def heading(self, line: str) -> Heading | None:
        """Read a heading such as `The village team (5)`, or return None if it has any other words."""
        words = words_of(line)
        numbers = [int(word) for word in words if word.isdecimal() and len(word) < 3]
        words = [word for word in words if not word.isdecimal() or len(word) >= 3]
        mentions = self._names.mentions(words)
        known = self._vocabulary.positions(words, "heading", "team", "cards", *_LINKING)
        known |= {at for _, span in mentions for at in span}
        if len(words) == 2 and self._vocabulary.has(words, "team"):
            known |= {0, 1}  # a team may have any name, as in "Red team"
        if not words or outside(words, known) or len(numbers) > 1 or self._vocabulary.has(words, *_CHANGES, "talk"):
            return None
        if len(mentions) > 1 and not all(self._names.names_a_team(role) for role, _ in mentions):
            return None
        return Heading(mentions[0][0] if mentions else None, numbers[0] if numbers else None)

    # Remarks

    def is_harmless(self, remark: str, role: str, in_brackets: bool) -> bool:
        """Check that each clause of a remark names the role's team or box, or describes the role.

        After a dash, a role's name alone may be one more card, so only in brackets is it taken for a team.
        """
        words, clauses = words_of(remark), list(filter(None, map(words_of, _CLAUSE_END.split(remark))))
        if not clauses or self._vocabulary.has(words, "talk") or self._has_a_time(words) or "×" in remark:
            return False
        grounds = [self._is_label(clause, role, in_brackets) or self._describes(clause, role) for clause in clauses]
        others = (clause for clause, is_grounded in zip(clauses, grounds, strict=True) if not is_grounded)
        return any(grounds) and all(self._goes_on(clause) and self._is_neutral(clause) for clause in others)

    def _goes_on(self, clause: Sequence[str]) -> bool:
        """Check whether a clause continues a description, as "or two" does, rather than say something new."""
        return 0 in self._vocabulary.positions(clause, "goes-on", "or", "and", "if", "subject")

    def _has_a_time(self, words: Sequence[str]) -> bool:
        before = (words[span.start - 1] for span in self._vocabulary.spans(words, "time-unit") if span.start)
        return any(word[0].isdigit() or word in self._numbers for word in before)

    def _is_label(self, words: Sequence[str], role: str, in_brackets: bool) -> bool:
        mentions = self._names.mentions(words)
        rest = self._vocabulary.without(outside(words, (at for _, span in mentions for at in span)), *_LINKING)
        has_label = self._vocabulary.has(rest, "heading", *["team"] * bool(mentions))
        return (
            (has_label or (in_brackets and bool(mentions)))
            and not self._vocabulary.without(rest, "heading", "team", "cards")
            and not self._vocabulary.has(words, *_CHANGES)
            and all(other == role or self._names.is_team_of(other, role) for other, _ in mentions)
        )

    def _describes(self, words: Sequence[str], role: str) -> bool:
        """Check that a clause says what the role does, or praises it, and cannot also be a change to the deck."""
        vocabulary = self._vocabulary
        does, mentions = vocabulary.positions(words, "does"), self._names.mentions(words)
        if not does:
            return vocabulary.has(words, "praise") and self._is_neutral(words, role)
        others = [(other, span) for other, span in mentions if other != role]
        joins = vocabulary.positions(words, "and")
        return not (
            self._is_count(words)
            or any(at < min(does) for at in vocabulary.positions(words, "out", "change") - does)
            or any(span.stop + 2 < min(does) for span in vocabulary.spans(words, "not"))
            or self._has_outside_condition(words)
            or (vocabulary.has(words, "replace") and (others or not self._moves_cards(role)))
            or any({span.start - 1, span.start - 2} & joins and not self._names.names_a_team(o) for o, span in others)
        )

    def _has_outside_condition(self, words: Sequence[str]) -> bool:
        """Check for a condition that is not about the game, as "if Sam comes" is and "if he dies" is not."""
        subjects = self._vocabulary.positions(words, "does", "subject", "article")
        subjects |= {span.start for _, span in self._names.mentions(words)}
        return any(span.stop not in subjects for span in self._vocabulary.spans(words, "if"))

    def _moves_cards(self, role: str) -> bool:
        """Check whether a word such as "swap" can describe a role. If not, it is about swapping its card out."""
        return self.has(self._names.summary(role), "moves")

    def _is_neutral(self, words: Sequence[str], role: str = "") -> bool:
        """Check that a clause has no count, no other role, and no word that could change the deck."""
        return not (
            self._vocabulary.has(words, "out", "not", "change")
            or (self._vocabulary.has(words, "if") and self._vocabulary.without(words, "if", "subject"))
            or self._is_count(words)
            or any(other != role for other, _ in self._names.mentions(words))
        )

    def _is_count(self, words: Sequence[str]) -> bool:
        """Check whether a clause begins with a number, or has one that counts copies or the table's players."""
        digits = [at for at, word in enumerate(words) if word[0].isdigit()]
        return (
            words[0] in self._numbers
            or any(at in (0, len(words) - 1) or "x" in words[at - 1 : at + 2] for at in digits)
            or any(not words[at].isdecimal() and words[at].endswith("+") for at in digits)
            or any(words[at].isdecimal() and int(words[at][:3]) > 3 for at in digits)
        )
