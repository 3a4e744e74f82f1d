"""The lobby's download and names, and the wait before the night, on a phone."""

import sys

import httpx
import pytest

from tests.browser import chromium
from tests.browser.table import Table
from tests.support.environment import wait_until
from tests.support.programs import Server

pytestmark = pytest.mark.browser

# Files in the test's folder say whether there is a network, and let the download and one name go on.
WITH_A_FAKE_ENGINE = """
import os, time, pytest
from narrator.cli import main
from narrator.speech.errors import EngineError
from tests.support.fake_kokoro import FakeKokoro

class Engine(FakeKokoro):
    def _download(self, progress):
        if not os.path.exists("online"):
            raise EngineError("no network")
        progress(2, 5)
        wait_for("fetched")
        self.downloaded = True

def wait_for(file):
    while not os.path.exists(file):
        time.sleep(0.02)

engine = Engine(pytest.MonkeyPatch(), downloaded=False)
engine.holds = lambda text: text == "Slow." and wait_for("made")
main()
"""
NOTE_WHAT_PLAYS = """{
  const { play } = HTMLMediaElement.prototype;
  window.played = [];
  HTMLMediaElement.prototype.play = function () {
    const started = play.call(this);
    started.then(() => played.push(this.src.split("?")[0]), () => {});
    return started;
  };
}"""


@pytest.fixture
def table(chromium_browser):
    with (
        Server([sys.executable, "-c", WITH_A_FAKE_ENGINE]) as server,
        chromium.phones(chromium_browser) as open_phone,
        httpx.Client(base_url=server.address, params={"language": "en"}, trust_env=False) as client,
    ):
        yield Table(server.address, client, open_phone, None)


def test_downloading_the_voice_respelling_a_name_and_waiting_for_the_night(table, tmp_path):
    ada = table.phone("Ada", script=NOTE_WHAT_PLAYS)
    ada.see("It is 92 MB")
    ada.check_screen("voice-offer")
    ada.tap("No, thanks")
    ada.tap("Download the natural voice (92 MB)")
    ada.see("could not be downloaded")
    ada.check_screen("voice-failed")
    (tmp_path / "online").touch()
    ada.tap("Try again")
    wait_until(lambda: ada.evaluate("document.querySelector('.notice progress')?.value") == 0.4, "the progress")
    ada.check_screen("voice-downloading")
    (tmp_path / "fetched").touch()

    master = table.bot_for(ada)
    master.do("preset", name="starter-3")
    master.do("settings", changes={"style": "brief"})
    for name in ("Siobhan", "Maximiliana Rosamund"):
        master.do("add", name=name)
    ada.tap("How names are said")
    ada.tap("Hear Siobhan")
    wait_until(lambda: ada.evaluate("played.length") == 1, "the name")
    ada.page.get_by_label("How to say Siobhan").fill("Shivawn")
    ada.page.keyboard.press("Enter")
    wait_until(lambda: ada.evaluate("new Set(played).size") == 2, "the respelled name")
    ada.check_screen("voice-names")
    assert "Shivawn" not in ada.text(".seats")

    ada.page.get_by_label("How to say Ada").fill("Slow")
    ada.tap("Start game")
    ada.see("Keep your eyes open", ".banner")
    ada.hears()
    ada.hears("bed")
    ada.check_screen("voice-waiting")
    (tmp_path / "made").touch()
    ada.hears()
    wait_until(lambda: master.view["narration"]["calls"] and not ada.text(".banner"), "the night")
