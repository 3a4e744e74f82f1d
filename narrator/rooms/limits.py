"""What the server accepts, and how it says no."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, TypeVar

LONGEST_NAME = 20
MOST_MESSAGE_BYTES = 4096
MOST_SEATS = 20
MOST_ROOMS = 50
MOST_CONNECTIONS_A_SEAT = 4
WRONG_NUMBERS_A_MINUTE = 10
IDLE_HOURS = 12

_T = TypeVar("_T")
Message = Mapping[str, Any]
Data = dict[str, Any]


class RefusedError(Exception):
    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.CONFLICT) -> None:
        super().__init__(message)
        self.status = status


def field(message: Message, key: str, kind: type[_T]) -> _T:
    if not isinstance(value := message.get(key), kind):
        raise RefusedError(f"The request has no proper `{key}`. Reload the page.", HTTPStatus.BAD_REQUEST)
    return value


def require_master(is_master: bool) -> None:
    if not is_master:
        raise RefusedError("Only the Game Master can do that.", HTTPStatus.FORBIDDEN)


def not_now() -> RefusedError:
    return RefusedError("That cannot be done at this point of the game.")
