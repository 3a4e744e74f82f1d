"""Real WebKit at a phone's size: WebKitGTK's MiniBrowser, driven through WebDriver."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys, Remote, WebKitGTKOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.select import Select

from tests.browser.phone import HEIGHT, WIDTH, Phone
from tests.support.environment import missing, need, wait_until

CHANGED_MEANWHILE = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)

# The window cannot be narrower than its toolbar, so this GTK style shrinks the toolbar.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"

# A D-Bus that starts no services. The desktop's usual services would mount a file system in the home folder.
BARE_BUS = """<busconfig>
  <listen>unix:dir={home}</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""

# Returns the element with this label if a finger could reach it, and otherwise the reason why not.
REACH = """
const [css, label] = arguments;
const words = (node) => {
  if (node instanceof Text) return node.data;
  return node.matches?.("[aria-hidden=true], select") ? "" : [...node.childNodes].map(words).join("");
};
const name = (e) => (e.ariaLabel || words(e.labels?.[0] ?? e)).replace(/\\s+/g, " ").trim();
const shown = (e) => e.checkVisibility({ visibilityProperty: true });
const element = [...document.querySelectorAll(css)].find((e) => shown(e) && name(e) === label);
if (!element) return "missing";
if (element.matches(":disabled, [aria-disabled=true]")) return "disabled";
const covered = () => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
};
if (covered()) element.scrollIntoView({ block: "center", behavior: "instant" });
return covered() ? "covered" : element;
"""

# The page can move between aiming and clicking. A click that misses must not press another button.
AIM = """
const [button] = arguments;
window.missed = true;
removeEventListener("click", window.judgeClick, true);
window.judgeClick = (event) => {
  window.missed = !event.composedPath().includes(button);
  if (!window.missed) return;
  event.preventDefault();
  event.stopPropagation();
};
addEventListener("click", window.judgeClick, { capture: true, once: true });
"""


class WebKitPhone(Phone):
    """Each action waits until its element is shown, enabled and uncovered. Dialogs are accepted."""

    engine = "webkit"

    def __init__(self, url):
        with ExitStack() as stack:
            self._browser = stack.enter_context(_browser())
            self.goto(url)
            self.close = stack.pop_all().close

    def goto(self, url):
        self._browser.get(url)

    def reload(self):
        self._browser.refresh()

    def evaluate(self, expression):
        """Return the value of a JavaScript expression, waiting for it if it is a promise."""
        return self._browser.execute_script(f"return ({expression})")

    def text(self, css="main"):
        return self._browser.execute_script("return document.querySelector(arguments[0])?.innerText ?? ''", css)

    def screenshot(self, path, whole):
        """Save what is in the window. WebDriver cannot capture the whole page."""
        Path(path).write_bytes(self._browser.get_screenshot_as_png())

    def tap(self, label):
        def click(button):
            self._browser.execute_script(AIM, button)
            button.click()
            if self.evaluate("window.missed"):
                raise ElementClickInterceptedException

        self._use("button, summary", label, click)

    def fill(self, label, text):
        def replace(field):
            field.send_keys(Keys.CONTROL, "a")
            field.send_keys(text.replace("\n", Keys.ENTER) or Keys.BACKSPACE)

        self._use("input, textarea", label, replace)
        self.evaluate("document.activeElement.blur()")

    def choose(self, label, value):
        self._use("select", label, lambda select: Select(select).select_by_value(value))

    @contextmanager
    def hold(self, label):
        self._use("button", label, lambda button: ActionChains(self._browser, 0).click_and_hold(button).perform())
        try:
            yield
        finally:
            ActionChains(self._browser, 0).release().perform()

    def _use(self, css, label, action):
        found = None

        def done():
            nonlocal found
            with suppress(*CHANGED_MEANWHILE, NoSuchElementException):  # a menu's options may be on their way
                found = self._browser.execute_script(REACH, css, label)
                if not isinstance(found, str):
                    element, found = found, "moving"
                    action(element)
                    return True
            return False

        wait_until(done, lambda: f"{label!r}, which is {found}. The page says:\n{self.text('body')}")


@contextmanager
def phones():
    """Yield a function that opens a page in a new browser, which shares nothing with the others."""
    if sys.platform != "linux":
        pytest.skip("WebKit is driven through WebKitGTK")
    with ExitStack() as stack:
        yield lambda url: stack.enter_context(closing(WebKitPhone(url)))


@contextmanager
def _browser():
    places = ("lib/*/webkit2gtk-*/MiniBrowser", "lib*/webkit2gtk-*/MiniBrowser")
    found = [path for place in places for path in Path("/usr").glob(place)] or missing("needs MiniBrowser")
    options = WebKitGTKOptions()
    options.binary_location = str(found[0])
    options.unhandled_prompt_behavior = "accept"
    for flag in ("--automation", "--autoplay-policy=deny", "--enable-sandbox"):
        options.add_argument(flag)
    with _driver() as address:
        direct = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=60)
        with Remote(RemoteConnection(client_config=direct), options=options) as browser:
            bars = browser.execute_script("return outerHeight - innerHeight")
            browser.set_window_size(WIDTH, HEIGHT + bars)
            yield browser


@contextmanager
def _driver():
    """Yield the address of a WebDriver server that has its own screen, message bus and home folder."""
    xvfb, dbus, driver = map(need, ("xvfb-run", "dbus-run-session", "WebKitWebDriver"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as home:
        bus, style = Path(home, "bus.conf"), Path(home, ".config", "gtk-3.0", "gtk.css")
        bus.write_text(BARE_BUS.format(home=home))
        style.parent.mkdir(parents=True)
        style.write_text(NARROW_TOOLBAR)
        environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Mesa's software OpenGL is slow, and can crash the page
            # GStreamer now and then takes quiet samples for MPEG-4 video, and its parser of that crashes the page.
            "GST_PLUGIN_FEATURE_RANK": "fakeaudiosink:MAX,mpeg4videoparse:NONE",
            **dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR"), home),
        }
        command = [xvfb, "--auto-servernum", dbus, f"--config-file={bus}", "--"]
        command += [driver, "--host=127.0.0.1", f"--port={port}"]
        process = subprocess.Popen(command, env=environment, start_new_session=True)
        try:
            wait_until(lambda: _listening(port), "WebKitWebDriver")
            yield f"http://127.0.0.1:{port}"
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()
            wait_until(lambda: not _running(process.pid), "WebKit to end")


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _running(group):
    """Check whether a process of this group is alive. Zombies don't count, as a container may never reap them."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _, its_group, *_ = (process / "stat").read_bytes().rpartition(b")")[2].split()
            if int(its_group) == group and state != b"Z":
                return True
    return False
