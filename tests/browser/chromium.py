"""Chromium at a phone's size, driven through Playwright."""

from contextlib import ExitStack, closing, contextmanager

from tests.browser.phone import HEIGHT, WIDTH, Phone
from tests.support.environment import need, need_driver

# This list replaces Playwright's own, so it repeats what matters of that.
DISABLED_FEATURES = [
    *("AimEnabled", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("DestroyProfileOnBrowserClose", "PaintHolding"),
    # Each window would draw these parts of the browser itself, which doubles the cost of opening a page.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--mute-audio",
]


class ChromiumPhone(Phone):
    """Tests that only Chromium runs can also use its Playwright `page` and `context`."""

    engine = "chromium"

    def __init__(self, context, url, faults):
        self.context, self._url, self._faults = context, url, faults
        self.page = page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: "://127.0.0.1:" in request.url or faults.append(request.url))
        self.goto(url)

    def another_tab(self):
        return ChromiumPhone(self.context, self._url, self._faults)

    def goto(self, url):
        self.page.goto(url)

    def reload(self):
        self.page.reload()

    def close(self):
        self.context.close()

    def evaluate(self, expression):
        return self.page.evaluate(expression)

    def text(self, css="main"):
        return self.page.evaluate("(css) => document.querySelector(css)?.innerText ?? ''", css)

    def screenshot(self, path, whole):
        self.page.screenshot(path=path, full_page=whole)

    def pattern(self, label):
        """Return what Playwright should look for to find this English label."""
        return label

    def button(self, label):
        fold = self.page.locator("summary").get_by_text(self.pattern(label), exact=True)
        return self.page.get_by_role("button", name=self.pattern(label), exact=True).or_(fold).first

    def tap(self, label):
        self.button(label).tap()

    def fill(self, label, text):
        self.page.get_by_label(self.pattern(label), exact=True).fill(text)
        self.page.get_by_label(self.pattern(label), exact=True).blur()

    def choose(self, label, value):
        self.page.get_by_label(self.pattern(label), exact=True).select_option(value)

    @contextmanager
    def hold(self, label):
        self.button(label).hover()
        self.page.mouse.down()
        try:
            yield
        finally:
            self.page.mouse.up()


@contextmanager
def launched():
    need_driver("playwright")
    from playwright.sync_api import sync_playwright

    program = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@contextmanager
def phones(browser, kind=ChromiumPhone):
    """Yield a function that opens a page with its own storage. Its `script` runs before the page's scripts.

    Fail afterwards if any page threw an error, broke its content security policy, or asked for another host.
    """
    faults = []
    with ExitStack() as stack:

        def open_phone(url, script="", locale="en-US"):
            size = {"width": WIDTH, "height": HEIGHT}
            context = browser.new_context(viewport=size, has_touch=True, is_mobile=True, locale=locale)
            stack.enter_context(closing(context)).add_init_script(script or ";")
            return kind(context, url, faults)

        yield open_phone
    assert not faults
