"""A real server with one room, whose seats are taken by browsers and by bots.

NARRATOR_SCREENSHOTS names a folder for a picture of each screen that is looked at.
"""

import os
import threading
from contextlib import contextmanager, suppress
from itertools import count
from math import ceil
from pathlib import Path

import httpx

from narrator.formats.presets import presets
from narrator.wording import built_in
from tests.support import made_up_language
from tests.support.environment import wait_until
from tests.support.programs import Server, hurried

MADE_UP = "made-up"
PACE = 4  # of the server's clock, and of the audio that it follows
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
SIXTEEN = [*NAMES, "Max", "Nia", "Oz", "Pia"]
HOLD = "Hold to see your card"
IDS = count()

FAULTS = """(() => {
  const shown = [...document.querySelectorAll("button, input, select, summary")].filter((e) => e.checkVisibility());
  const label = (e) => e.ariaLabel || e.labels?.[0]?.textContent || e.textContent;
  const isBroken = (node, { index, 0: word }) => {
    const range = new Range();
    range.setStart(node, index), range.setEnd(node, index + word.length);
    return new Set([...range.getClientRects()].filter((box) => box.width).map((box) => Math.round(box.top))).size > 1;
  };
  const whole = [...document.querySelectorAll("bdi, .row > button")].filter((e) => e.checkVisibility());
  const texts = whole.map((e) => e.firstChild);
  const broken = texts.filter((node) => [...(node?.data ?? "").matchAll(/\\w+/g)].some((w) => isBroken(node, w)));
  return [
    ...broken.map((node) => `broken in mid-word: ${node.data}`),
    ...(document.documentElement.scrollWidth > 360 ? ["too wide"] : []),
    ...shown.filter((e) => e.getBoundingClientRect().height < 44).map((e) => `too small: ${e.outerHTML}`),
    ...shown.filter((e) => !label(e).trim()).map((e) => `no label: ${e.outerHTML}`),
    ...(document.body.innerText.match(/page\\.[a-z]\\S*|\\{\\w+|undefined|center-\\d|[a-z]_[a-z]/g) ?? []),
  ];
})()"""
AUDIO = "document.querySelector('audio')"

# Hurried and under load, WebKitGTK's audio can stall for good. The game then pauses, and a host would resume it.
RESUME_AFTER_A_STALL = """((audio) => {
  let time = -1, still = 0;
  setInterval(() => {
    const resume = [...document.querySelectorAll("button")].find((button) => button.textContent === "Resume");
    if (still >= 3 && resume) resume.click();
    if (!audio.paused) still = audio.currentTime === time && !audio.loop ? still + 1 : 0;
    time = audio.currentTime;
  }, 500);
})(document.querySelector("audio"))"""


class Bot:
    """A client of the routes, which asks for its view often enough not to be away."""

    def __init__(self, client, token):
        self.token, self._client, self._headers = token, client, {"Authorization": f"Bearer {token}"}

    @property
    def view(self):
        return self._client.get("/api/view", headers=self._headers).json().get("view")

    def play(self):
        """Poll, and if this bot has the sound, report that it has played as far as the server's clock allows."""
        view = self.view or {}
        narration = view.get("narration", {})
        if not view.get("reporting", True):
            self._client.post("/api/playing", json={}, headers=self._headers)
        elif narration.get("audio") and not view["paused"]:
            report = {"take": narration["take"], "milliseconds": ceil(narration["length"] * 1000), "playing": True}
            self._client.post("/api/playing", json=report, headers=self._headers)

    def answer(self, value):
        view = self.view
        self.do("answer", name=view["me"]["offer"]["name"], value=value, **{"for": view["you"]})

    def reach(self, phase):
        return wait_until(lambda: (view := self.view)["phase"] == phase and view, lambda: f"{phase}: {self.view}", 120)

    def do(self, action, **details):
        message = {"action": action, "id": f"bot {next(IDS)}", "step": self.view["step"], **details}
        response = self._client.post("/api/act", json=message, headers=self._headers)
        assert response.status_code == 200, response.text


class Party:
    def __init__(self, address, client, open_phone):
        self.address, self.client, self.browser = address, client, open_phone
        self.number, self._bots = None, []

    def open(self, *script, path=""):
        phone = self.browser(self.address + path, *script)
        hurry(phone)
        return phone

    def phone(self, name, *script):
        """It creates the room, or enters it. It may be left at the door."""
        return self.enter(self.open(*script), name)

    def enter(self, phone, name):
        look(phone, "home", "Werewolf Narrator")
        phone.tap(button := "Enter room" if self.number else "Create room")
        if self.number:
            phone.fill("Room number", self.number)
        phone.fill("Your name", name)
        look(phone, "enter")
        phone.tap(button)
        phone.see("Room", ".invite, [data-phase=door]")
        self.number = self.number or phone.text("h1").split()[-1]
        return phone

    def bot(self, name):
        answers = {"room": self.number, "name": name, "wait": True}
        seat = self.client.post("/api/join" if self.number else "/api/create", json=answers)
        self.number = seat.json()["room"]
        self._bots.append(Bot(self.client, seat.json()["token"]))
        self._bots[-1].play()
        return self._bots[-1]

    def keep_bots_here(self, over):
        while not over.wait(1):
            for bot in list(self._bots):
                with suppress(httpx.HTTPError):
                    bot.play()


@contextmanager
def party(browsers, sets=(), folder=None):
    """`browsers` is `chromium`, `webkit`, or MADE_UP, which needs a folder and fails if any English was shown."""
    english = set()
    if browsers == MADE_UP:
        browsers, sets = made_up_language.browsers(english), ["--language", made_up_language.written(folder)]
    with (
        browsers() as open_phone,
        Server(hurried(PACE), sets=sets) as server,
        httpx.Client(
            base_url=server.address,
            params={"language": "en"},
            trust_env=False,
            timeout=60,
            headers={"Connection": "close"},
        ) as client,
    ):
        party, over = Party(server.address, client, open_phone), threading.Event()
        keeper = threading.Thread(target=party.keep_bots_here, args=[over])
        keeper.start()
        try:
            yield party
        finally:
            over.set()
            keeper.join()
    names = [*SIXTEEN, "Wolfeschlegelsteinha", *presets(), *(built_in.language(code).name for code in built_in.codes())]
    assert english - made_up_language.english_in(" ".join(names)) - {"http"} == set()


def hurry(phone):
    wait_until(lambda: phone.evaluate(f"Boolean({AUDIO})"), "the page")
    phone.evaluate(f"{AUDIO}.defaultPlaybackRate = {AUDIO}.playbackRate = {PACE}")
    if type(phone).__module__ == "webkit":
        phone.evaluate(RESUME_AFTER_A_STALL)


def reload(phone):
    phone.reload()
    hurry(phone)


def look(phone, name, heading=None):
    if heading:
        phone.see(heading, "h1")
    assert (faults := phone.evaluate(FAULTS)) == [], faults
    if folder := os.environ.get("NARRATOR_SCREENSHOTS"):
        engine = type(phone).__module__
        whole = {"whole": True} if engine == "chromium" and name.endswith(("lobby", "end", "story")) else {}
        phone.screenshot(Path(folder, f"{engine}-{name}.png"), **whole)


def confirm(phone, label):
    """Taps a button that asks first."""
    phone.tap(label)
    phone.see("Cancel", "[role=alertdialog]")
    phone.tap("Yes")


def under_card(phone, name="card"):
    with phone.hold(HOLD):
        text = wait_until(lambda: phone.text(".secret"), "the card")
        look(phone, name)
    wait_until(lambda: not phone.text(".secret"), "the card to turn back")
    return text


def hears(phone, what="narration"):
    """Waits until the audio's own time is moving in a narration, or in the bed."""
    is_playing = (
        f"(({{ paused, loop, currentTime }}) => !paused && loop === {str(what == 'bed').lower()} && currentTime)"
    )
    first = wait_until(lambda: phone.evaluate(f"{is_playing}({AUDIO})"), f"the {what}")
    wait_until(lambda: phone.evaluate(f"{is_playing}({AUDIO})") not in (first, False, 0), f"the {what} to move")
