"""The app for a phone alone, open in a Chromium that can be slowed to a phone's speed."""

import os
import re
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psutil

from benchmarks import machine
from tests.browser import app, chromium
from tests.browser.phone import HEIGHT, WIDTH

Phone = Any  # the tests' own, which has no annotations

# Notes when the first tile, a usable Start button, the answer to a tap and the first word come.
_WATCH = """window.marks = {}; window.taps = [];
let tapped, deck;
const tiles = () => [...document.querySelectorAll(".tile i, .count")].map((count) => count.textContent).join();
new MutationObserver(() => {
  if (document.querySelector(".tile")) marks.tile ??= performance.now();
  if (document.querySelector(".dock .primary:enabled")) marks.start ??= performance.now();
  if (tapped && tiles() !== deck) taps.push(performance.now() - tapped), (tapped = 0);
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
addEventListener("click", ({ target }) => {
  if (target.closest(".tile, .tool")) (tapped = performance.now()), (deck = tiles());
  if (target.closest(".dock .primary")) marks.tapped = performance.now(), (skipped = 0), delete marks.word;
}, true);
let skipped = 0; // the start of the narration that the sound file leaves out
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => (skipped = data.from || skipped));
  }
};
addEventListener("playing", async ({ target: audio }) => {
  if (audio.loop || marks.word) return;
  const began = performance.now(), { narration } = (await STATE).view;
  if (narration.lines.length) marks.word ??= began + 1000 * Math.max(0, narration.lines[0][0] - skipped);
}, true);""".replace("STATE", app.STATE)
_SLOWDOWN = 4


@contextmanager
def opened(profile: Path) -> Iterator[Phone]:
    """Yield a blank page in a browser that has just started. With no profile on disk, its cache would be in memory."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=machine.program("chromium"),
            args=[*chromium.FLAGS, "--autoplay-policy=no-user-gesture-required"],
            viewport={"width": WIDTH, "height": HEIGHT},
            has_touch=True,
            is_mobile=True,
        )
        with closing(context):
            context.add_init_script(_WATCH)
            yield chromium.ChromiumPhone(context, "about:blank", [])


def _processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def megabytes() -> float:
    """Return the memory of all the browser's processes, apart from the files that they map, such as its own code."""
    maps = "".join(Path(f"/proc/{each.pid}/smaps_rollup").read_text() for each in _processes())
    return sum(map(int, re.findall(r"Pss_(?:Anon|Shmem): +(\d+)", maps))) * 1024 / 1e6


@contextmanager
def slowed() -> Iterator[None]:
    """Stop the browser for three quarters of every 8 ms. Its own throttle misses the worker that runs Python."""

    def run() -> None:
        while not done.is_set():
            os.killpg(group, signal.SIGSTOP)
            time.sleep(0.002 * (_SLOWDOWN - 1))
            os.killpg(group, signal.SIGCONT)
            time.sleep(0.002)

    group, done, thread = os.getpgid(_processes()[0].pid), threading.Event(), threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def mark(phone: Phone, name: str) -> float:
    """Wait for a mark, and return it in seconds. It looks seldom, since looking takes the browser's time."""
    for _ in range(240):
        if value := phone.evaluate(f"marks.{name}"):
            return float(value) / 1000
        time.sleep(0.25)
    raise TimeoutError(f"{name}: {phone.text('body')}")


def click(phone: Phone, label: str) -> None:
    """Click a button without the checks of Playwright, which take the browser's time too."""
    find = "[...document.querySelectorAll('button')].find((b) => (b.ariaLabel ?? b.textContent).startsWith(label))"
    phone.page.evaluate(f"(label) => {find}.click()", label)


def tap_cards(phone: Phone, times: int) -> list[float]:
    """Return the seconds until each tap was shown and saved. One Night has tiles, and Village has steppers."""
    phone.evaluate("taps.length = 0")
    for number in range(times):
        phone.evaluate(f"document.querySelectorAll('.tile, li:not(.absent) > .tool')[{number % 2}].click()")
        time.sleep(0.7)
    return [milliseconds / 1000 for milliseconds in phone.evaluate("taps")]


def first_word(phone: Phone) -> float:
    click(phone, "Start game")
    time.sleep(1)
    return mark(phone, "word") - mark(phone, "tapped")


def until_all_is_loaded(phone: Phone) -> None:
    """Skip any lesson that is played in pieces, and wait until the sound file has the whole scene."""
    if "preparing" in app.view_of(phone):
        actions = app.STATE.replace("core/state", "transport/actions").replace("m.state", "m.attempt")
        phone.evaluate(f"{actions}.then((attempt) => attempt('control', {{ control: 'next' }}))")
    while "preparing" in app.view_of(phone):
        time.sleep(0.5)
    phone.hears()


def stop(phone: Phone) -> None:
    phone.tap("Table")
    phone.confirm("Stop this game")
    phone.see("Cards for")


def paste(phone: Phone, text: str, players: int) -> None:
    phone.tap("Paste a list")
    phone.page.locator("textarea").fill(text)
    phone.tap("Use these cards")
    phone.see(f"Cards for {players} players")
