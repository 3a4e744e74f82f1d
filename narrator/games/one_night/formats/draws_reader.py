"""Reading a record's draws and answers, and checking them against the cards that it says were in play."""

from collections.abc import Mapping

from narrator.engine.messages import Message
from narrator.games.one_night.boxes.teams import TEAMS
from narrator.games.one_night.engine import draws
from narrator.games.one_night.engine.call_order import wake_order
from narrator.games.one_night.model.role import NO, YES, Draw, Option
from narrator.games.one_night.referee.record import Record
from narrator.parsing.fields import FieldReader, spelling, spellings
from narrator.parsing.yaml_tree import Node
from narrator.text import quoted

_ANSWER_ALIASES = {"true": YES, "false": NO} | {spelling(name): team.id for team in TEAMS for name in team.nicknames}


def with_draws(reader: FieldReader, root: Node, fields: Mapping[str, Node], record: Record) -> Record:
    if not (fields.keys() & {"drawn", "answers"} or any(record.roles[face].draws for face in record.faces)):
        return record
    drawn = _drawn(reader, fields.get("drawn"), record)
    reader.finish()
    if record.has_night:
        for key, draw in draws.draws_for(record.roles, record.faces, record.rules).items():
            if key not in drawn and draw.one_in == 1:
                choices = _choices(_options(draw, record))
                reader.fault(fields.get("drawn", root), Message("record.no-draw", key=key, choices=list(choices)))
    record = record._replace(roles=draws.all_with_instructions(record.roles, drawn), drawn=drawn)
    record = record._replace(answers=_answers(reader, fields.get("answers"), record))
    reader.finish()
    return record


def _options(draw: Draw, record: Record) -> list[Option]:
    return draws.options_for(draw, record.roles, record.cards or record.roles, len(record.players))


def _choices(options: list[Option]) -> list[str]:
    def written(option: Option) -> str:
        return f"{{{option.id}: SEAT}}" if option.seated else str(draws.option_data(option)).replace("'", "")

    return list(map(written, options))


def _drawn(reader: FieldReader, node: Node | None, record: Record) -> dict[str, Option]:
    every = draws.draws_for(record.roles, record.roles, dict.fromkeys(record.rules, True))
    possible = draws.draws_for(record.roles, record.cards or record.roles, record.rules)
    players, drawn = len(record.players), {}
    for key, value in reader.fields(node, "draw", every).items():
        options = _options(every[key], record)
        if every[key].one_in > 1 and spelling(str(value.value)) in ("none", "no", "false"):
            continue
        if key not in possible:
            reader.fault(value, Message("record.idle-draw", key=key))
        elif option := draws.find_option(reader.data(value), draws.with_seats(options, players)):
            drawn[key] = option
        else:
            found = quoted(value.value) if isinstance(value.value, str) else Message("what.that")
            why = Message("record.cannot-be-drawn", typed=found, key=key, choices=_choices(options))
            is_seated = any(option.seated for option in options)
            reader.fault(value, Message("record.with-a-seat", why=why, most=players) if is_seated else why)
    return drawn


def _answers(reader: FieldReader, node: Node | None, record: Record) -> dict[str, str]:
    calls = {call.name: call for call in wake_order(record.roles) if call.role.may_answer}
    answers = {}
    for name, value in reader.fields(node, "question", calls).items():
        call = calls[name]
        if record.cards and not {call.role.id, call.woken.id} <= set(record.cards):
            reader.fault(value, Message("record.idle-answer", name=name))
        elif not call.role.answers:
            reader.fault(value, Message("record.not-asked", name=name))
        else:
            also = {word: answer for word, answer in _ANSWER_ALIASES.items() if answer in call.role.answers}
            answers[name] = reader.lookup(value, "answer", spellings(call.role.answers) | also) or ""
    return answers
