"""The app for a phone alone: whole games in flight mode, and what can go wrong at a party."""

import json
from contextlib import ExitStack

import pytest

import narrator
from tests.browser import app, chromium
from tests.browser.app import STATE, play_until, skip_time, started, view_of
from tests.browser.phone import AUDIO
from tests.support.environment import wait_until

pytestmark = pytest.mark.browser

READY = "Ready for flight mode"
FILL_THE_STORE = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }"
COUNT_REQUESTS = """window.asked = [];
StorageManager.prototype.persist = async () => asked.push("persist");
WakeLock.prototype.request = async () => asked.push("wake") && { release: () => asked.push("sleep") };"""


@pytest.fixture
def site():
    with app.hosted(app.built_site()) as host:
        host.use_test_clock()
        yield host


@pytest.fixture
def open_app(request, site):
    with ExitStack() as stack:
        if getattr(request, "param", "") == "webkit":
            phones = request.getfixturevalue("webkit").phones()
        else:
            phones = chromium.phones(request.getfixturevalue("chromium_browser"))
        open_phone = stack.enter_context(phones)
        yield lambda **options: open_phone(site.address, **options)


def saved_games(phone):
    wait_until(lambda: phone.evaluate(f"{STATE}.then(({{ app }}) => app.games?.length)"), "a saved game")
    return phone.evaluate(f"{STATE}.then(({{ app }}) => app.games)")


def play_one_night(phone):
    phone.see("Spy")
    phone.tap("Drunk: 0")
    phone.see("Cards for 4 players")
    phone.fill("A player's name", "Ada")
    phone.tap("Add")
    phone.see("Ada", ".seats")
    phone.fill("A player's name", "Ben")
    phone.tap("Add")
    phone.see("Ben", ".seats")
    phone.see("Suggest a deck for 4")  # the phone's own seat would make three names
    phone.fill("A player's name", "ada")
    phone.tap("Add")
    phone.see("at the table already", ".toast")
    phone.see("the voice says seat numbers")
    phone.check_screen("app-lobby")
    phone.tap("Start game")
    phone.hears()
    phone.check_screen("app-night")
    phone.reload()
    started(phone).see("nothing is lost")
    phone.tap("Resume")
    phone.hears()
    wait_until(lambda: "Puddleby" in json.dumps(view_of(phone)["narration"]["lines"]), "the set's own line")
    play_until(phone, "Who won?")
    phone.tap("Ada")
    phone.tap("Confirm 1 winner")
    phone.check_screen("app-end", "Ada (1) wins")
    phone.tap("Change settings")


def play_village(phone):
    """The phone goes round once, at the deal. The table then votes the werewolf out."""
    phone.fill("A player's name", "Zoe")
    phone.tap("Add")
    phone.see("Zoe", ".seats")
    phone.tap("Paste a list")
    phone.fill("A list of cards, such as 2 werewolves, seer, robber", VILLAGE)
    phone.confirm("Use these cards")  # since the list's players replace Zoe
    phone.see("this phone goes round")
    phone.tap("Start game")
    cards = {}

    def take_turn(player, is_night):
        play_until(phone, f"Pass the phone to {player}")
        skip_time(phone, 10)
        phone.tap(f"I am {player}")
        phone.see("Hold", ".card")
        cards[player] = (me := view_of(phone)["me"])["title"]
        if is_night and me["offer"]:
            phone.tap(me["offer"]["options"][0][0])
            phone.tap("Confirm")
        skip_time(phone, 10)
        phone.check_screen("app-turn")
        phone.tap("End my turn")

    for is_night in (False, True):
        for player in ("Ada", "Ben", "Cleo", "Dev"):
            take_turn(player, is_night)
    play_until(phone, "Only who is out")
    phone.tap("Only who is out")
    phone.tap(next(player for player, card in cards.items() if card == "Werewolf"))
    phone.tap("Confirm")
    play_until(phone, "The village wins")
    assert "📱" not in phone.text()
    phone.confirm("Change settings")


VILLAGE = "game: village\nplayers: Ada, Ben, Cleo, Dev\nroles: werewolf, fortune teller, 2 villagers"


@pytest.mark.parametrize("open_app", ["chromium", "webkit"], indirect=True)
def test_both_games_in_flight_mode(open_app, site, write):
    phone = open_app()
    phone.see(READY)
    site.is_on = False
    phone.reload()
    started(phone).see(READY)
    play_one_night(phone)
    play_village(phone)
    phone.see("Ada", ".score")
    village, one_night = (narrator.judge(write(game["text"])) for game in saved_games(phone))
    assert (village["winner"], one_night["winners"]) == ("village", ["Ada"])
    if phone.engine == "chromium":
        phone.tap("Saved games")
        with phone.page.expect_download() as download:
            phone.page.get_by_role("button", name="Export the game").first.tap()
        assert narrator.judge(download.value.path()) == village


def test_a_party(open_app, site):
    """The first download is broken, the store fills up, a second tab opens, and an update comes during a game."""
    python = next(path for path, each in site.listing["files"].items() if each.get("gzip"))
    site.changed[python] = site.read(python)[:-9]
    phone = open_app(script=COUNT_REQUESTS)
    phone.see("did not download", ".dock")
    phone.tap("Tanner: 0")  # before Python is there
    phone.see("Cards for 4 players")
    del site.changed[python]
    started(phone).see(READY)
    assert view_of(phone)["deck"]["tanner"] == 1

    phone.evaluate(f"(window.put = IDBObjectStore.prototype.put) && void ({FILL_THE_STORE})")
    phone.tap("Drunk: 0")
    phone.see("The phone is full")
    assert "drunk" not in view_of(phone)["deck"]
    phone.evaluate("void (IDBObjectStore.prototype.put = put)")
    phone.tap("Start game")
    phone.hears()
    assert "The phone is full" not in phone.text() and phone.evaluate("asked") == ["persist", "wake"]
    phone.evaluate(f"{AUDIO}.pause()")  # as a call would
    phone.see("Paused")

    site.publish("style.css", lambda style: style + b"body { --version: 2; }", version=2)
    version = "getComputedStyle(document.body).getPropertyValue('--version')"
    second = phone.another_tab()
    second.see("open in another tab")
    second.tap("Use this tab")
    phone.see("open in another tab")
    assert phone.evaluate("asked.at(-1)") == "sleep"
    wait_until(lambda: second.evaluate(f"{STATE}.then(({{ app }}) => app.update)"), "the update")
    second.reload()
    started(second).see("Paused")
    assert second.evaluate(version) == ""
    site.is_on = False
    second.tap("Table")
    second.confirm("Stop this game")
    second.tap("Change to the newer version now")
    wait_until(lambda: settled(lambda: second.evaluate(version)) == "2", "the newer version")
    assert view_of(started(second))["deck"]["tanner"] == 1
    second.see(READY)


def settled(evaluate):
    """Return the value, or None if the page is being replaced."""
    try:
        return evaluate()
    except Exception:
        return None


def test_an_old_browser_is_told_so_in_its_language(open_app, site):
    phone = open_app(script="delete window.DecompressionStream", locale="de-AT")
    phone.see("zu alt", "body")
    assert "too old" not in phone.text("body")
