import pytest

from tests.rooms.local_server import House


@pytest.fixture
def house(home):
    house = House(home)
    yield house
    house.store.close()
