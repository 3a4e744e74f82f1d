from contextlib import ExitStack, closing

import pytest

from tests.rooms.local_server import LocalServer


@pytest.fixture
def start_server(home):
    """Return a function that starts a LocalServer, which is closed when the test ends."""
    with ExitStack() as stack:
        yield lambda *own_sets, **options: stack.enter_context(closing(LocalServer(home, *own_sets, **options)))


@pytest.fixture
def server(start_server):
    return start_server()
