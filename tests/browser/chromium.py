"""Chromium at a phone's size, with the same methods as `webkit.Phone`, and its Playwright page for the rest."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.environment import need, wait_until

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--mute-audio",
]


class Phone:
    def __init__(self, context, url, trouble):
        self.context, self._url, self._trouble = context, url, trouble
        self.page = page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        page.on("request", lambda r: "://127.0.0.1:" in r.url or trouble.append(r.url))
        self.goto(url)

    def another_tab(self):
        return Phone(self.context, self._url, self._trouble)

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

    def see(self, text, css="main"):
        wait_until(lambda: text in self.text(css), lambda: f"{text!r} in {css}. The page says:\n{self.text('body')}")

    def screenshot(self, path, whole=False):
        self.page.screenshot(path=path, full_page=whole)

    def named(self, label):
        return label

    def button(self, label):
        fold = self.page.locator("summary").get_by_text(self.named(label), exact=True)
        return self.page.get_by_role("button", name=self.named(label), exact=True).or_(fold).first

    def tap(self, label):
        self.button(label).tap()

    def fill(self, label, text):
        self.page.get_by_label(self.named(label), exact=True).fill(text)
        self.page.get_by_label(self.named(label), exact=True).blur()

    def choose(self, label, value):
        self.page.get_by_label(self.named(label), exact=True).select_option(value)

    @contextmanager
    def hold(self, label):
        self.button(label).hover()
        self.page.mouse.down()
        try:
            yield
        finally:
            self.page.mouse.up()


@contextmanager
def chromium(kind=Phone):
    """Yields a function that opens an address in a new browser, after running a script of the test's own in it."""
    program, trouble = need("chromium", "chromium-browser", "google-chrome"), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)

        def open_phone(url, script="", locale="en-US"):
            size = {"width": 360, "height": 640}
            context = browser.new_context(viewport=size, has_touch=True, is_mobile=True, locale=locale)
            context.add_init_script(script or ";")
            return kind(context, url, trouble)

        yield open_phone
        browser.close()
    assert not trouble
