"""Reading and checking users' language files, and the lines that a role set replaces."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from narrator import games
from narrator.engine.cues import Say, Style
from narrator.engine.messages import Message, Value
from narrator.engine.roles import BaseRole
from narrator.parsing import yaml_tree
from narrator.parsing.fields import FieldReader, spelling, spellings, suggestion, the, unknown
from narrator.parsing.player_names import MOST_PLAYERS
from narrator.parsing.yaml_tree import Node
from narrator.text import inert, quoted
from narrator.wording import built_in, current
from narrator.wording.aliases import alias_key
from narrator.wording.grammar import ENGLISH, NAME, Grammar, Noun
from narrator.wording.house_roles import with_house_roles
from narrator.wording.language import LIST, Language, Wordings
from narrator.wording.language_tags import standard_tag, without_dialect
from narrator.wording.templates import blanks, line_forms
from narrator.wording.words import FORMS, IN_FORM, number_words, text_blanks, text_forms

_MOST_BYTES = 1024 * 1024  # enough for a whole translation at three bytes a letter
_ROLE_BLANKS = {"role", "the_role"}
_KEYS = (
    "name", "code", "phonemes", "voice", "numbers", "vocabulary", "forms", "contractions", "roles", "pronounce",
    "aliases", "lines", "styles", "wordings", "texts",
)  # fmt: skip
# Retired keys. A language file for an earlier release may have them, so they are accepted and ignored.
_UNUSED_TEXTS = (
    "page.error.no-seat", "page.village.watching", "box.extra", "reason.helpers-lose", "village.won-by", "keyname.some",
    "keyname.seat", "key.vote", "screen.you-chose", "page.village.skip", "room.mid-game", "objection.face-up",
    "page.door.nobody-can", "set.other-games-roles", "village.refusal.choose-another", "page.verdict.conflict",
    "page.verdict.conflict-so-far", "saving.failed", "saving.cannot-remove", "village.title.first-night",
    "village.story.first-night", "village.fate.killed-first", "page.village.first-night", "page.village.night",
    "voice.not-kokoros", "voice.no-piper-on-arm", "room.needs-phones", "record.whole-hands",
    "record.two-lovers",
)  # fmt: skip

RolesByGame = Mapping[str, Mapping[str, BaseRole]]  # a game's roles with its house roles, by the game's id

_held: dict[str, Language] = {}  # by source


def hold(language: Language) -> None:
    """Have this language's source mean it from now on, so that its file is not read again."""
    _held[language.source] = language


def read_language(reader: FieldReader, node: Node | None, folder: Path) -> Language:
    """Return the language that a node names. With no node, use the command's, NARRATOR_LANGUAGE or English."""
    if node is None and not current.is_chosen() and (usual := os.environ.get(current.VARIABLE)):
        node, folder = yaml_tree.from_data(usual, current.VARIABLE), Path()
    if node is None or (text := reader.name_or_path(node, the("language"))) is None:
        return current.language()
    if text in _held:
        return _held[text]
    if text.lower() not in built_in.codes() and (path := reader.existing(node, folder)):
        return read_file(reader, path)
    if code := _built_in_code(text):
        return built_in.language(code)
    if text.lower().endswith((".yaml", ".yml")):
        reader.fault(node, Message("file.unreadable", path=inert(text), why=Message("cause.missing")))
        return current.language()
    advice = Message("language.choices", choices=list(built_in.codes()))
    reader.fault(node, unknown("language", text, suggestion(text, _names(), advice)))
    return current.language()


def _built_in_code(text: str) -> str | None:
    """Return the code of the built-in language that a code, a locale such as `es_MX.UTF-8` or a name means."""
    code = without_dialect(tag) if (tag := standard_tag(text)) else _names().get(spelling(text))
    return code if code in built_in.codes() else None


def _names() -> dict[str, str]:
    """Map the built-in languages' names to their codes."""
    own = {spelling(built_in.top_sections(code)["name"]): code for code in built_in.codes()}
    return spellings(built_in.codes()) | own | {"spanish": "es", "french": "fr", "german": "de"}


def choose(typed: str | None) -> list[Value]:
    """Set the command's language from `--language` or NARRATOR_LANGUAGE. Return any warnings about its file."""
    current.use(None)
    reader = FieldReader()
    language = read_language(reader, None if typed is None else yaml_tree.from_data(typed, "--language"), Path())
    reader.finish()
    current.use(language)
    return reader.warnings


def named_in(text: str) -> Language | None:
    """Return the built-in language that a role set's text names, if any, even if the text is not valid YAML."""
    named = re.search(r"""(?im)^ *["']?language["']? *: *["'“‘]?([\w./\\-]{1,40})""", text)
    code = named and _built_in_code(named[1])
    return built_in.language(code) if code else None


def role_lines(house: RolesByGame) -> list[Say]:
    """Return the cues for every role's own lines, in all the games."""
    return [say for game in games.every() for say in game.role_lines(house.get(game.id, game.roles))]


def _english_lines(house: RolesByGame) -> dict[str, str]:
    """Return every key that a file may give a line for, with the English line that it would replace."""
    english = built_in.english()
    for roles in house.values():
        english = with_house_roles(english, roles)
    return {**english.lines, **{say.key: english.lines[say.otherwise] for say in role_lines(house)}}


def _flattened(reader: FieldReader, node: Node | None, prefix: str = "") -> Iterator[tuple[Node, Node]]:
    """Yield nested lines under dotted keys, so that `seer: {wake: ...}` is read as `seer.wake: ...`."""
    for key, value in reader.pairs(node, "lines"):
        name = f"{prefix}{key.value}"
        if isinstance(value.value, tuple) and all(inner.value is not None for _, inner in value.value):
            yield from _flattened(reader, value, f"{name}.")
        else:
            yield Node(name, key.where), value


def read_lines(reader: FieldReader, node: Node | None, house: RolesByGame) -> dict[str, str]:
    """Read spoken lines by key, and check that they use only the blanks of the English lines."""
    if node is None:
        return {}
    english = _english_lines(house)
    flat = Node(tuple(_flattened(reader, node)), node.where)
    lines = {key: _line(reader, value, key, english) for key, value in _by_line_key(reader, flat, english).items()}
    return {key: line for key, line in lines.items() if line is not None}


def _by_line_key(reader: FieldReader, node: Node, english: Mapping[str, str]) -> Mapping[str, Node]:
    return reader.keyed(node, "line", spellings(english), Message("language.keys"), careful=True)


def _line(reader: FieldReader, node: Node, key: str, english: Mapping[str, str]) -> str | None:
    if (text := reader.text(node, Message("what.line-called", key=key))) is not None:
        wordings = (line for theme in built_in.english().wordings.values() for line in theme.get(key, ()))
        allowed = blanks(english[key]).union(*map(blanks, wordings))
        allowed |= _ROLE_BLANKS if allowed & _ROLE_BLANKS or key.startswith("ordinal.") else set()
        _check_blanks(reader, node, Message("what.line-called", key=key), blanks(text), allowed)
    return text


def _read_wordings(reader: FieldReader, node: Node | None) -> Wordings:
    """Read each theme's lists of wordings, and check each wording as a line."""

    def items(listed: Node, key: str) -> list[Node]:
        return [listed] if isinstance(listed.value, str) else reader.items(listed, key)  # a comma does not split one

    english, wordings = built_in.english(), {}
    for theme, keys in reader.fields(node, "key", english.wordings).items():
        wordings[theme] = {
            key: [line for item in items(listed, key) if (line := _line(reader, item, key, english.lines))]
            for key, listed in _by_line_key(reader, keys, english.lines).items()
        }
    return wordings


def _read_texts(reader: FieldReader, node: Node | None) -> dict[str, str]:
    """Read shown texts by key, and check their blanks. Retired keys are accepted and ignored."""
    english, texts = built_in.english().texts, {}
    keys = spellings((*english, *_UNUSED_TEXTS))
    typed = (str(key.value).partition(IN_FORM) for key, _ in FieldReader().pairs(node, ""))
    keys |= spellings(f"{key}{IN_FORM}{form}" for key, _, form in typed if form and key in english)
    for key, value in reader.keyed(node, "text", keys, Message("language.texts"), careful=True).items():
        model = english.get(plain_key := key.partition(IN_FORM)[0])
        if model is not None and (text := reader.text(value, Message("what.text-called", key=key))) is not None:
            # A text and its version for phones are filled from the same values.
            allowed = text_blanks(model) | text_blanks(english.get(f"phone.{plain_key}", ""))
            _check_blanks(reader, value, Message("what.text-called", key=key), text_blanks(text), allowed)
            texts[key] = text
    return texts


def _check_blanks(reader: FieldReader, node: Node, what: Message, used: set[str], allowed: set[str]) -> None:
    for blank in sorted(used - allowed):
        choices = [f"{{{name}}}" for name in sorted(allowed)]
        known = Message("read.use", choices=choices) if allowed else Message("language.no-blanks")
        reader.fault(node, Message("language.no-such-blank", what=what, blank=blank, advice=known))


def read_mapping(reader: FieldReader, node: Node | None, what: str) -> dict[str, str]:
    """Read a mapping from any text to any text."""
    texts: dict[str, str] = {}
    for key, value in reader.pairs(node, what):
        name, text = (
            reader.text(key, Message("what.key-in", section=what)),
            reader.text(value, Message("what.value-in", key=str(key.value), section=what)),
        )
        if name in texts:
            reader.fault(key, Message("read.twice", typed=quoted(str(name))))
        elif name and text:
            texts[name] = text
    return texts


def _numbers(reader: FieldReader, node: Node | None) -> dict[str, int]:
    section = read_mapping(reader, node, "numbers")
    for key, _ in FieldReader().pairs(node, "numbers"):
        if not re.fullmatch("[0-9]{1,2}", typed := str(key.value)) or int(typed) > MOST_PLAYERS:
            reader.fault(key, Message("read.cards.count", typed=quoted(typed), most=MOST_PLAYERS))
            section.pop(typed, None)
    return number_words(section)


def _vocabulary(reader: FieldReader, node: Node | None) -> dict[str, str]:
    kinds = reader.fields(node, "key", built_in.vocabulary(ENGLISH))
    return {kind: reader.name_or_path(words, kind) or "" for kind, words in kinds.items()}


def _forms(reader: FieldReader, node: Node | None) -> dict[str, dict[str, str]]:
    forms = {}
    for key, value in reader.pairs(node, "forms"):
        if not re.fullmatch(r"\w+", form := reader.text(key, "forms") or "") or form in FORMS - {"a"}:
            reader.fault(key, Message("language.bad-form", typed=quoted(form)))
        forms[form] = read_mapping(reader, value, form)
        if not all(NAME in pattern for pattern in forms[form].values()):
            reader.fault(key, Message("language.bad-pattern", form=form))
    return forms


def _alias_keys() -> list[str]:
    roles = (role for game in games.every() for role in game.roles.values())
    return [alias_key(role.id, alias) for role in roles for alias in role.aliases]


def _nouns(reader: FieldReader, node: Node | None, keys: Collection[str], forms: Collection[str]) -> dict[str, Noun]:
    nouns = {}
    roles = spellings(keys)
    for role, value in reader.keyed(node, "role", roles, Message("read.role.listed"), careful=True).items():
        entry = {"name": value}
        if isinstance(value.value, tuple):
            entry = reader.fields(value, "key", ("name", "gender", "the", "also", *forms))
        if noun := Noun.parse({key: reader.text(part, role) or "" for key, part in entry.items()}):
            nouns[role] = noun
        else:
            reader.fault(value, Message("language.bad-name", role=role))
    return nouns


def _unknown_forms(own: Language, whole: Language) -> list[str]:
    """Return the forms, such as `dat`, that a file uses and that the completed language does not define."""
    known = {*FORMS, *whole.grammar.forms, *(key.partition(IN_FORM)[2] for key in whole.texts)}
    wordings = (line for theme in own.wordings.values() for lines in theme.values() for line in lines)
    asked = [*map(text_forms, own.texts.values()), *map(line_forms, (*own.lines.values(), *wordings))]
    return sorted({form for forms in asked for form in forms} - known)


def read_file(reader: FieldReader, path: Path) -> Language:
    """Read a language file, check it against English's keys and blanks, and fill its gaps."""
    root = yaml_tree.load(path, _MOST_BYTES)
    fields = reader.fields(root, "key", _KEYS)
    if "code" not in fields:
        reader.fault(root, Message("language.no-code"))
    typed = reader.text(fields.get("code"), "code") or ENGLISH
    tag = standard_tag(typed)
    base = built_in.language(known) if (known := _built_in_code(typed)) else None
    code = known or tag or typed
    forms = _forms(reader, fields.get("forms"))
    roles = _nouns(reader, fields.get("roles"), built_in.english().roles, forms)
    styles = reader.fields(fields.get("styles"), "style", map(str, Style))
    own = Language(
        name=reader.text(fields.get("name"), "name") or code,
        code=code,
        dialect=tag if tag and tag != code else "",
        phonemes=(reader.text(fields.get("phonemes"), "phonemes") or (base.phonemes if base else code)).lower(),
        voice=reader.text(fields.get("voice"), "voice") or (base.voice if base else "system"),
        roles=roles,
        lines=read_lines(reader, fields.get("lines"), {}),
        pronounce=read_mapping(reader, fields.get("pronounce"), "pronounce"),
        texts=_read_texts(reader, fields.get("texts")),
        shown_roles=roles,
        styles={style: read_lines(reader, lines, {}) for style, lines in styles.items()},
        wordings=_read_wordings(reader, fields.get("wordings")),
        grammar=Grammar(code, forms, read_mapping(reader, fields.get("contractions"), "contractions")),
        numbers=_numbers(reader, fields.get("numbers")),
        vocabulary=_vocabulary(reader, fields.get("vocabulary")),
        aliases=_nouns(reader, fields.get("aliases"), _alias_keys(), forms),
        source=str(path),
    )
    whole = built_in.completed(own)
    if strange := _unknown_forms(own, whole):
        reader.warn(root, Message("language.no-such-form", forms=list(strange)))
    english = built_in.english()
    missing = [role for role in english.roles if role not in own.roles]
    missing += [key for key in english.lines if key not in own.lines and not key.startswith(LIST)]
    if missing and (code == ENGLISH or code not in built_in.codes()):
        reader.warn(root, Message("language.gaps", count=len(missing), key=missing[0]))
    return whole
