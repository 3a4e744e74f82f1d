"""The server's limits, and the errors with which it refuses a request."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, TypeVar

from narrator.engine.messages import Message, Value

LONGEST_NAME = 20
MOST_MESSAGE_BYTES = 4096
MOST_SEATS = 20
MOST_VISITORS = 10
MOST_ROOMS = 50
MOST_ROOMS_AN_ADDRESS = 20  # from one IP address
MOST_CONNECTIONS_A_SEAT = 4
WRONG_NUMBERS_A_MINUTE = 10
IDLE_HOURS = 12  # after which a room in which nothing happens is deleted
UNUSED_MINUTES = 15  # the same, for a room that was never used and whose creator is away
HEARTBEAT_SECONDS = 5.0  # so that each end can tell a dead connection from a quiet one
AWAY_SECONDS = 12.0  # two missed heartbeats
UNHEARD_SECONDS = 5.0  # with no report, after which the game pauses; a page reports every second

_T = TypeVar("_T")
Request = Mapping[str, Any]  # as a phone sent it
Data = dict[str, Any]


class RefusedError(Exception):
    """A refused request. The `reason` is shown to the player, and the `code` is for the page to act on."""

    def __init__(self, reason: Message, status: HTTPStatus = HTTPStatus.CONFLICT, code: str = "") -> None:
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
