import pytest

import narrator


@pytest.fixture
def load(write):
    return lambda text: narrator.load_role_set(write(text))
