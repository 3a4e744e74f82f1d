"""What the server accepts, and how it says no."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, TypeVar

from narrator.engine.messages import Message, Value
from narrator.wording import built_in
from narrator.wording.words import Words

LONGEST_NAME = 20
MOST_MESSAGE_BYTES = 4096
MOST_SEATS = 20
MOST_ROOMS = 50
MOST_CONNECTIONS_A_SEAT = 4
WRONG_NUMBERS_A_MINUTE = 10
IDLE_HOURS = 12

_T = TypeVar("_T")
Request = Mapping[str, Any]  # as a phone sent it
Data = dict[str, Any]


class RefusedError(Exception):
    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.CONFLICT) -> None:
        super().__init__(message)
        self.status = status


def words() -> Words:
    """For what the server itself says, outside any game."""
    return built_in.language(built_in.ENGLISH).words


def refused(why: str, status: HTTPStatus = HTTPStatus.CONFLICT, /, **values: Value) -> RefusedError:
    return RefusedError(words()(Message(f"room.{why}", **values)), status)


def field(request: Request, key: str, kind: type[_T]) -> _T:
    if not isinstance(value := request.get(key), kind):
        raise refused("bad-field", HTTPStatus.BAD_REQUEST, key=key)
    return value


def require_master(is_master: bool) -> None:
    if not is_master:
        raise refused("master-only", HTTPStatus.FORBIDDEN)


def not_now() -> RefusedError:
    return refused("not-now")
