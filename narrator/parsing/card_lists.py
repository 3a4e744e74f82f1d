"""Reading a list of cards, as it is typed or pasted. Every word is understood, shown to be harmless, or in doubt.

    list = (title | total)* (heading? line)* total*

`lists/outline.py` finds the titles, totals and headings, and `lists/entries.py` reads each line of cards. This module
decides how many cards each entry stands for. A doubt goes to `FieldReader.ask`, which gets an answer or refuses.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.parsing.aliases import TypedName
from narrator.parsing.fields import FieldReader, Question, the
from narrator.parsing.lists import markers
from narrator.parsing.lists.entries import Entry, parts
from narrator.parsing.lists.line import Line
from narrator.parsing.lists.markers import Mark
from narrator.parsing.lists.outline import Outliner, Statement
from narrator.parsing.lists.remarks import About, Remarks
from narrator.parsing.player_names import MOST_PLAYERS
from narrator.parsing.role_names import RoleNames, read_role
from narrator.parsing.vocabulary import words_of
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted

MOST_CARDS = MOST_PLAYERS + 3
_MOST_ENTRIES, _LONGEST_LIST = 400, 20_000  # enough to list every role, even those with a count of 0
_TOO_MANY = Message("read.cards.too-many", cards=MOST_CARDS, players=MOST_PLAYERS)


class CardList(NamedTuple):
    cards: tuple[str, ...]  # one id for each card
    statements: Sequence[Statement] = ()  # what its titles and totals say, for the caller to check
    typed: Sequence[TypedName] = ()  # what each entry that has any cards calls its role


def read_cards(reader: FieldReader, node: Node, names: RoleNames, spare: int = 0) -> tuple[str, ...]:
    """Read cards whose number the caller checks, as in a record. `spare` cards are allowed beyond MOST_CARDS."""
    return read_counted_list(reader, node, names, spare).cards


def read_counted_list(reader: FieldReader, node: Node, names: RoleNames, spare: int = 0) -> CardList:
    """Do what `read_cards` does, and return the whole list."""
    listed = read_card_list(reader, node, names, is_counted=True, spare=spare)
    for statement in listed.statements:
        if statement.claim.about is About.CARDS and len(listed.cards) not in statement.claim.numbers:
            reader.fault(statement.node, Message("read.total.cards", typed=statement.typed, cards=len(listed.cards)))
    return listed


def read_card(reader: FieldReader, node: Node, names: RoleNames) -> str | None:
    """Read the role on one card, which may have a sign or a remark as in a list."""
    if not isinstance(node.value, str) or re.fullmatch(r"[\w .'-]*", node.value) or names.is_house_role(node.value):
        return read_role(reader, node, names)
    faults_before = len(reader.faults)
    cards = read_cards(reader, node, names)
    if len(cards) != 1 and len(reader.faults) == faults_before:
        reader.fault(node, Message("read.doubt.cards", typed=quoted(node.value)))
    return cards[0] if len(cards) == 1 else None


def read_card_list(
    reader: FieldReader,
    node: Node,
    names: RoleNames,
    is_counted: bool,
    above: Sequence[Node] = (),
    games: Sequence[str] = (),
    spare: int = 0,
) -> CardList:
    """Read a list of roles with optional counts, or a mapping from role to count.

    `is_counted` says that the number of cards will be checked, so that a plural with no count is safe to read as one
    card. `above` holds the lines above a file's first key, and `games` the ids of the games that a title may name.
    """
    if not above and (written := _exact_ids(node, names)):
        return written
    text = ",".join(text for each in (*above, node) for text in _texts(each))
    if len(text) > _LONGEST_LIST or len(parts(text)) > _MOST_ENTRIES:
        reader.fault(node, _TOO_MANY)
        return CardList(())
    listing = _Listing(node, above, games, is_counted, spare)
    is_older = _mentions_a_later_role(text, names) and listing.suits_the_first_release(reader, names)
    return listing.read(reader, names.as_first_released if is_older else names)


def _exact_ids(node: Node, names: RoleNames) -> CardList | None:
    """Read cards as the program writes them: a list of ids, or a mapping from id to count. Return None for any other.

    This is only a shortcut, for a lobby that reads its cards again at every change.
    """
    if isinstance(node.value, list):
        counts = [(item, 1) for item in node.value]
    elif isinstance(node.value, tuple) and len({key.exact for key, _ in node.value}) == len(node.value):
        counts = [(key, int(n.exact) if re.fullmatch("[1-9][0-9]?", n.exact) else 0) for key, n in node.value]
    else:
        return None
    for item, count in counts:
        if not (count and item.exact == item.value == names.standard(item.exact)) or names.is_house_role(item.exact):
            return None
    cards = tuple(item.exact for item, count in counts for _ in range(count))
    typed = [TypedName(item.exact, item.exact, item) for item, _ in counts]
    return CardList(cards, [], typed) if 0 < len(cards) <= MOST_CARDS else None


class _Listing(NamedTuple):
    """A list that is to be read, with the arguments of `read_card_list`."""

    node: Node
    above: Sequence[Node]
    games: Sequence[str]
    is_counted: bool
    spare: int

    def read(self, reader: FieldReader, names: RoleNames) -> CardList:
        remarks = Remarks(names, reader.numbers, self.games)
        lines, statements = Outliner(reader, names, remarks).read(self.node, self.above)
        is_counted = self.is_counted or any(each.claim.about in (About.CARDS, About.PLAYERS) for each in statements)
        cards: list[str] = []
        typed = []
        for name, count in _Tally(reader, names, remarks, lines, is_counted).counts():
            cards += [name.role] * count
            typed += [name] * bool(count)
            if len(cards) > MOST_CARDS + self.spare:
                reader.fault(self.node, _TOO_MANY)
                break
        return CardList(tuple(cards), statements, typed)

    def suits_the_first_release(self, reader: FieldReader, names: RoleNames) -> bool:
        """Check whether the list has no card of a later role, and is free of doubt if those are ordinary words.

        Such a list keeps the meaning that it had, although its title may be `Mayor's party`.
        """
        now, then = FieldReader(), FieldReader()
        now.words = then.words = reader.words
        try:
            lines, _ = Outliner(now, names, Remarks(names, reader.numbers, self.games)).read(self.node, self.above)
            cards = [entry for line in lines if all(each.role for each in line.entries) for entry in line.entries]
            taken = (None, *(entry.role for entry in cards))
            if any(names.gives_way(str(entry.role)) and names.formerly(entry.name) in taken for entry in cards):
                return False
            self.read(then, names.as_first_released)
        except InputError:  # there are too many faults to go on
            return False
        return not then.faults


def _mentions_a_later_role(text: str, names: RoleNames) -> bool:
    """Check for the name of a role that gives way. A plain list is checked without loading the other languages."""
    for part in parts(text) if names.has_later_roles else ():
        role = names.standard(name := part.strip("0123456789 "))
        if any(map(names.gives_way, [role] if role else dict(names.mentions(words_of(name))))):
            return True
    return False


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield from (node.exact or node.value).splitlines()
    elif node.value:
        for inner in node.value:
            for each in [inner] if isinstance(inner, Node) else inner:
                yield from _texts(each)


def _signs(line: Line, entry: Entry) -> str:
    """Return the signs that belong to an entry. The first entry of a line has those before the line."""
    return line.item.sign * (entry is line.entries[0]) + markers.alone(entry.typed).sign


class _Tally:
    """A count of the cards on a list's lines, which looks at the whole list to tell what is unusual in it."""

    def __init__(
        self, reader: FieldReader, names: RoleNames, remarks: Remarks, lines: Sequence[Line], is_counted: bool
    ) -> None:
        self._reader, self._names, self._remarks, self._lines = reader, names, remarks, lines
        self._is_counted = is_counted
        self._so_far = Counter[str]()
        self._entries = [(line, entry) for line in lines for entry in line.entries if entry.role]
        self._has_ticks = any(self._mark(line, entry) is Mark.TICKED for line, entry in self._entries)
        self._chosen_by = self._sign_that_chooses()

    def counts(self) -> Iterator[tuple[TypedName, int]]:
        for line in self._lines:
            for entry in line.entries:
                for role, count in self._counts(line, entry):
                    self._so_far[role] += count
                    yield TypedName(role, self._name_for(role, entry), line.node), count

    def _name_for(self, role: str, entry: Entry) -> str:
        """Return the words of an entry that name a role, even if the entry as a whole was in doubt."""
        if role == entry.role:
            return entry.name
        words = words_of(entry.typed)
        return next(" ".join(words[at.start : at.stop]) for each, at in self._names.mentions(words) if each == role)

    def _counts(self, line: Line, entry: Entry) -> Iterator[tuple[str, int]]:
        reader, mark = self._reader, self._mark(line, entry)
        typed = line.typed if len(line.entries) == 1 or line.doubt else entry.typed
        if mark is Mark.OUT or (mark is Mark.UNTICKED and self._has_ticks):
            reader.set_aside(typed)
        elif entry.role is None:
            name = entry.name if re.match(r"\W*\d* ?x? ?$", entry.typed.replace(entry.name, "")) else entry.typed
            yield from self._ask(line, entry, typed, line.doubt or self._names.unknown(name))
        elif doubt := line.doubt or self._doubt(line, entry, mark, quoted(typed)):
            yield from self._ask(line, entry, typed, doubt)
        else:
            read_role(reader, Node(entry.name, line.node.where), self._names)  # it warns of a misspelling
            for remark in filter(None, (*entry.remarks, entry.description)):
                reader.set_aside(remark)
            if not entry.copies and self._names.is_plural(entry.name):
                reader.warn(line.node, Message("read.cards.one", typed=quoted(entry.name)))
            yield entry.role, self._count(Node(entry.copies or "1", line.node.where))

    def _ask(self, line: Line, entry: Entry, typed: str, refusal: Message) -> Iterator[tuple[str, int]]:
        """Ask for the count of each role that a doubtful entry mentions, or whether to go on without it."""
        mentioned = (role for role, _ in self._names.mentions(words_of(entry.typed)))
        roles = dict.fromkeys(filter(None, (entry.role, *mentioned)))
        node = line.doubt_node or line.node
        if not roles:
            self._reader.leave_out(node, typed, refusal)
        for role in roles:
            question = Message("read.ask.count", typed=quoted(typed), role=self._names.name(role))
            yield role, self._reader.ask(node, refusal, Question(question, wants_count=True)) or 0

    def _doubt(self, line: Line, entry: Entry, mark: Mark, typed: str) -> Message | None:
        """Return the reason why an entry with a known role may not mean just that role and its count."""
        role, signs = str(entry.role), "" if self._names.is_house_role(entry.typed) else _signs(line, entry)
        said = [(remark, True) for remark in entry.remarks] + [(entry.description, False)] * bool(entry.description)
        if words := [remark for remark, bracketed in said if not self._remarks.is_harmless(remark, role, bracketed)]:
            return Message("read.doubt.remark", words=quoted(words[0]), typed=quoted(entry.name))
        is_odd = bool(self._chosen_by) and self._chosen_by not in line.item.sign + signs
        is_odd |= (
            bool(re.search(r"[-;%!~/^<\\]|([^\0-\xff])\1", signs))
            and signs != self._chosen_by
            and not self._all_have(signs)
        )
        is_bracketed = len(self._entries) > 1 and re.fullmatch(r"\([^()]+\)", entry.typed)
        is_odd |= bool(re.fullmatch(r"[^*]*\w ?\*", line.typed))  # the sign of a footnote
        if mark is Mark.UNSURE or is_odd or is_bracketed or (self._has_ticks and mark is not Mark.TICKED):
            return Message("read.doubt.marked", typed=typed)
        if entry.copy_number > self._so_far[role] + 1:
            return Message("read.doubt.copy", typed=typed, example=f"{entry.copy_number} {entry.name}")
        if not entry.copies and (re.search(r"[:=\t| ][-–—]+ ?\|?$", line.typed) or self._is_blank(line)):
            return Message("read.doubt.blank", typed=quoted(entry.name))
        if not entry.copies and not self._is_counted and self._names.is_plural(entry.name):
            return Message("read.doubt.plural", typed=typed, example=f"2 {entry.name}")
        return None

    def _is_blank(self, line: Line) -> bool:
        """Check whether a missing count stands out, in a table or a mapping that gives other counts of 1."""
        in_cells = [entry.copies for other, entry in self._entries if other.has_cells]
        is_table = "1" in in_cells and 2 * len(in_cells) >= len(self._entries)
        return is_table or (line.is_key and any(other.is_key and e.copies == "1" for other, e in self._entries))

    def _mark(self, line: Line, entry: Entry) -> Mark:
        """Return an entry's own mark, or else the one before its line.

        A cross before several cards may be for all of them or for the first, unless the line is the whole list.
        """
        if self._names.is_house_role(entry.typed):
            return Mark.NONE
        if entry is line.entries[0]:
            return markers.mark_of(line.item.prefix + entry.typed)
        own, before = markers.mark_of(entry.typed), markers.mark_of(line.item.prefix)
        if own is not Mark.NONE or len(self._lines) == 1:
            return own
        return Mark.UNSURE if before in (Mark.OUT, Mark.UNTICKED) else before

    def _all_have(self, signs: str) -> bool:
        return all(line.item.sign == signs for line in self._lines)

    def _sign_that_chooses(self) -> str:
        """Return a sign that most cards have, whatever their team. It probably marks the cards that are in play."""
        signs = Counter(_signs(line, entry) for line, entry in self._entries if entry is line.entries[0])
        for sign, count in signs.most_common(1):
            teams = {self._names.team(str(e.role)) for line, e in self._entries if _signs(line, e) == sign}
            if count > max(2, signs.total() / 2) and len(teams) > 1:
                return sign
        return ""

    def _count(self, node: Node) -> int:
        text = (self._reader.text(node, the("count")) or "0").lower()
        if (number := self._reader.numbers.get(text)) is not None:
            return number
        if (digits := re.fullmatch(r"[x×]? ?0*(\d{1,2})(?:\.0| ?[x×])?", text)) and int(digits[1]) <= MOST_CARDS:
            return int(digits[1])
        self._reader.fault(node, Message("read.cards.count", typed=quoted(text), most=MOST_CARDS))
        return 0
