"""Browsers that last for all of this folder's tests, and a new server for each test."""

from contextlib import ExitStack

import pytest

from tests.browser import chromium, made_up_phone
from tests.browser.table import hosted_table
from tests.support.environment import need_driver
from tests.support.made_up_language import written


# Not for the whole session: Playwright keeps an event loop running, which would break other tests' `asyncio.run`.
@pytest.fixture(scope="package")
def chromium_browser():
    with chromium.launched() as browser:
        yield browser


@pytest.fixture
def webkit():
    """The module that drives WebKit. The quick tests never import it, since they do not install Selenium."""
    need_driver("selenium")
    from tests.browser import webkit

    return webkit


@pytest.fixture
def host(request, tmp_path):
    """Return a function that starts a server and gives its table.

    `browser` is "chromium", "webkit", or "made-up", which is Chromium in a language that must show no English.
    """
    with ExitStack() as stack:

        def host(browser="chromium", arguments=(), real_time=False):
            if browser == "webkit":
                phones = request.getfixturevalue("webkit").phones()
            elif browser == "made-up":
                phones = made_up_phone.phones(request.getfixturevalue("chromium_browser"))
                arguments = ["--language", written(tmp_path), *arguments]
            else:
                phones = chromium.phones(request.getfixturevalue("chromium_browser"))
            return stack.enter_context(hosted_table(stack.enter_context(phones), tmp_path, arguments, real_time))

        yield host


@pytest.fixture
def table(request, host):
    """A table whose clock the test moves. Parametrize it indirectly to use another browser than Chromium."""
    return host(getattr(request, "param", "chromium"))
