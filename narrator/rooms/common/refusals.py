"""Checking a request's fields, and the errors with which the server refuses a request."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, TypeVar

from narrator.engine.messages import Message, Value

_T = TypeVar("_T")
Request = Mapping[str, Any]  # as a phone sent it


class RefusedError(Exception):
    """A refused request. The `reason` is shown to the player, and the `code` is for the page to act on.

    Whatever the rules or the settings refuse has the default code.
    """

    def __init__(self, reason: Message, status: HTTPStatus = HTTPStatus.CONFLICT, code: str = "not-allowed") -> None:
        super().__init__(reason)
        self.reason, self.status, self.code = reason, status, code


def refused(why: str, status: HTTPStatus = HTTPStatus.CONFLICT, /, **values: Value) -> RefusedError:
    """Make a refusal whose code is `why`, and whose reason is the text `room.<why>`."""
    return RefusedError(Message(f"room.{why}", **values), status, why)


def field(request: Request, key: str, kind: type[_T]) -> _T:
    """Return a required field of a request, or refuse the request if the field is missing or has the wrong type."""
    if not isinstance(value := request.get(key), kind):
        raise refused("bad-field", HTTPStatus.BAD_REQUEST, key=key)
    return value


def require_master(is_master: bool) -> None:
    if not is_master:
        raise refused("master-only", HTTPStatus.FORBIDDEN)


def not_now() -> RefusedError:
    return refused("not-now")
