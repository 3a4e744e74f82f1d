"""Notices to a whole room. Each is stored as a message, since each phone reads it in its own language."""

from typing import Any, NamedTuple

from narrator.engine.messages import Message, RoleName, Value


class Notice(NamedTuple):
    number: int
    key: str
    values: dict[str, Value]

    @property
    def message(self) -> Message:
        return Message(f"room.notice.{self.key}", **self.values)

    def as_data(self) -> list[Any]:
        return [self.number, self.key, {name: _stored(value) for name, value in self.values.items()}]

    @classmethod
    def from_data(cls, data: list[Any]) -> "Notice":
        number, key, values = data
        return cls(number, key, {name: _restored(value) for name, value in values.items()})


def _stored(value: Value) -> Any:
    if isinstance(value, Message):
        return {"text": value.key, "values": {name: _stored(inner) for name, inner in value.values.items()}}
    if isinstance(value, RoleName):
        return {"role": value}
    return value if isinstance(value, str | int) else [_stored(item) for item in value]


def _restored(data: Any) -> Value:
    if isinstance(data, dict) and "text" in data:
        return Message(data["text"], **{name: _restored(inner) for name, inner in data["values"].items()})
    if isinstance(data, dict):
        return RoleName(data["role"])
    return data if isinstance(data, str | int) else [_restored(item) for item in data]
