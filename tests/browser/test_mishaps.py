"""What happens to phones at a party, in Chromium: they lock, freeze, lose the network, die, and get tapped twice."""

import re

import pytest

from narrator.rooms.common import limits
from tests.browser.phone import AUDIO
from tests.browser.table import NAMES
from tests.support.environment import wait_until

pytestmark = pytest.mark.browser

LOCKED = """
Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
for (let timer = setTimeout(() => {}); timer > 0; timer--) clearInterval(timer);
window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
document.dispatchEvent(new Event("visibilitychange"));
"""
PLAY_NEVER_SETTLES = """
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () { return window.mended ? play.call(this) : new Promise(() => {}); };
"""
SOCKET_NEVER_OPENS = "window.WebSocket = class { send() {} close() {} };"
LOCK_SCREEN = (
    "window.buttons = {}; navigator.mediaSession.setActionHandler = (name, press) => { buttons[name] = press; };"
)


@pytest.fixture
def real_table(host):
    """A table in real time, for the tests of what happens when a phone stops answering."""
    return host(real_time=True)


def one_night(table, script="", seer="9m"):
    """Return Ada's phone, which is ready to start One Night, and a bot called Ben. Only the Seer's pause is long."""
    ben = table.bot("Ben")
    ben.do("preset", name="starter-3")
    ben.do("settings", changes={"style": "quick", "discussion": "0", "pauses": {"default": "1", "seer": seer}})
    ada = table.narrator = table.phone("Ada", script=script)
    ben.do("hand-over", name="Ada")
    return ada, ben


def call_at(view):
    narration = view["narration"]
    return next((call for call, start, end in narration["calls"] if start <= narration["position"] < end), None)


def in_the_seers_call(table):
    """Start the night in real time, and wait until the server has had a report from within the Seer's call."""
    ada, ben = one_night(table)
    ada.tap("Start game")
    start = next(start for call, start, _ in table.wait_for("narration")["narration"]["calls"] if call == "seer")
    ada.page.wait_for_event(
        "requestfinished",
        lambda sent: "/playing" in sent.url and sent.post_data_json["milliseconds"] > start * 1000,
    )
    ada.see("Seer", "[aria-current]")
    return ada, ben


def paused_for_silence(bot):
    """Wait until the server has paused the game because nothing is playing, and return the view."""
    return wait_until(lambda: (view := bot.view)["unheard"] and view, "the game to pause")


def resumes_with_the_seer(ada, ben, button="Resume"):
    ada.tap(button)
    ada.hears()
    assert (ben.view["paused"], ben.view["narration"]["calls"][0][0]) == (False, "seer")


# The sound


def test_a_frozen_page_pauses_the_night_and_is_away(real_table):
    ada, ben = in_the_seers_call(real_table)
    inspector = ada.context.new_cdp_session(ada.page)
    inspector.send("Debugger.enable")
    freeze = f"{AUDIO}.onpause = null; {AUDIO}.pause(); debugger;"  # iOS stops the audio and the scripts, with no event
    inspector.send("Runtime.evaluate", {"expression": f"setTimeout(() => {{ {freeze} }}, 100)"})
    assert call_at(paused_for_silence(ben)) == "seer"
    wait_until(lambda: ben.view["away"] == ["Ada"], lambda: f"Ada to be away: {ben.view}")
    inspector.send("Debugger.resume")
    resumes_with_the_seer(ada, ben)
    assert ben.view["away"] == []


def test_a_cut_network_pauses_the_night_on_both_sides(real_table):
    ada, ben = in_the_seers_call(real_table)
    ada.context.set_offline(True)
    assert call_at(paused_for_silence(ben)) == "seer"
    wait_until(lambda: ada.evaluate(f"{AUDIO}.paused || {AUDIO}.loop"), "the narration to stop")
    ada.context.set_offline(False)
    resumes_with_the_seer(ada, ben)


def test_a_locked_phone_that_plays_on_pauses_nothing(real_table):
    """Nobody is away either, not even Cleo, whose page only answers the server's heartbeats."""
    ada, ben = one_night(real_table, seer="1")
    real_table.phone("Cleo")
    ada.tap("Start game")
    ada.hears()
    ada.evaluate(f"(() => {{ {LOCKED} }})()")
    assert ben.view["narration"]["length"] > 1.5 * limits.AWAY_SECONDS

    def is_over():
        view = ben.view
        assert (view["paused"], view["away"]) == (False, [])
        return view["phase"] == "votes"

    wait_until(is_over, "the votes", 120)
    ada.hears("bed")


def test_a_play_that_never_settles_pauses_the_night_before_it_begins(table):
    ada, ben = one_night(table, PLAY_NEVER_SETTLES)
    ada.tap("Start game")
    ada.see("The narration is not playing on this device.")
    assert paused_for_silence(ben)["narration"]["position"] == 0
    ada.evaluate("window.mended = true")
    ada.tap("Resume")
    ada.hears()
    table.play_into("seer")
    ada.see("Seer", "[aria-current]")


def test_the_lock_screens_buttons_work_the_audio_itself(table):
    ada, ben = one_night(table, LOCK_SCREEN)
    ada.tap("Start game")
    ada.hears()
    assert ada.evaluate(f"buttons.pause(), {AUDIO}.paused")
    ada.see("Paused")
    assert not ada.evaluate(f"buttons.play(), {AUDIO}.paused")
    ada.hears()
    assert not ben.view["paused"]


def test_the_sound_moves_to_a_laptop_with_no_seat(real_table):
    ada, ben = in_the_seers_call(real_table)
    laptop = real_table.open(path=f"/?room={real_table.number}")
    laptop.tap("Use this device only as a speaker")
    laptop.check_screen("speaker", "Speaker 1")
    ada.tap("Room")
    ada.choose("Sound plays on", "Speaker 1")
    laptop.hears()
    ada.check_screen("room")
    assert ada.evaluate(f"{AUDIO}.paused")
    laptop.close()
    assert call_at(paused_for_silence(ben)) == "seer"
    ada.see("The narration is not playing on its device (Speaker 1).")
    ada.see("That device is away.")
    ada.check_screen("sound-away")
    resumes_with_the_seer(ada, ben, "Resume with the sound here")


# The connection


def test_with_a_websocket_that_never_opens_the_game_is_played_by_polling(real_table):
    ada, ben = one_night(real_table, SOCKET_NEVER_OPENS, seer="1")
    ada.tap("Start game")
    ada.tap("Referee")
    ada.see("Whom did Ada point at?")
    ada.tap("Ben")
    ada.see("Whom did Player 3 point at?")
    assert (ben.view["waiting"], ben.view["away"]) == (["Ben", "Player 3"], [])


@pytest.mark.parametrize("lacking", ["Array.prototype.findLast", "HTMLElement.prototype.inert"])
def test_a_browser_that_is_too_old_says_so(table, lacking):
    phone = table.open(script=f"delete {lacking};")
    assert phone.text("body").startswith("This browser is too old")


def test_entering_again_after_a_lost_answer_and_a_reload_gives_one_seat(table):
    ada, ben = table.bot("Ada"), table.open(path=f"/?room={table.number}")
    ben.page.route("**/api/join?*", lambda route: (route.fetch(), route.abort()), times=1)
    for outcome in ("The host did not answer", "Waiting for Ada"):
        ben.reload()
        ben.fill("Your name", "Ben")
        ben.tap("Enter room")
        ben.see(outcome)
    assert ([seat["name"] for seat in ada.view["seats"]], ada.view["door"]) == (["Ada", "Ben"], [])


def test_the_owners_boxes_and_name_outlast_the_erasing_of_the_pages_storage(table):
    ada, _ = one_night(table)
    ada.tap("Which boxes do you own?")
    ada.page.get_by_role("button", name="Daybreak", exact=True).tap()
    wait_until(lambda: "daybreak" in str(ada.context.cookies()), "the copy to be kept")
    before = ada.evaluate("localStorage.unowned")
    ada.evaluate("localStorage.clear(), sessionStorage.clear()")
    ada.reload()
    ada.tap("Create room")
    assert (ada.page.get_by_label("Your name").input_value(), ada.evaluate("localStorage.unowned")) == ("Ada", before)


# Seats


def village(table):
    ada, ben, bots = table.phone("Ada"), table.phone("Ben"), [table.bot(name) for name in NAMES[2:5]]
    ada.tap("Start game")
    ben.see("Your role", "h1")
    return ada, ben, bots


def test_a_seat_moves_to_a_new_browser_and_the_old_one_is_signed_out(real_table):
    ada, old, (cleo, *_) = village(real_table)
    card = old.read_card()
    old.goto("about:blank")
    ada.see("Away: Ben")
    new = real_table.phone("ben")
    new.check_screen("asking", "Asking for Ben's seat")
    ada.see(f"A device that shows {new.text('.timer')} asks for Ben's seat.")
    ada.check_screen("request")
    ada.confirm("Agree")
    new.see("1 more player must agree.")
    cleo.do("agree", code=new.text(".timer"))
    assert new.read_card() == card
    ada.see("Ben's seat has moved to another device. Ada and Cleo agreed.")
    old.goto(real_table.address)
    old.see("Your seat has moved to another device")
    old.check_screen("signed-out")


def test_the_table_goes_on_when_the_game_masters_phone_dies(real_table):
    ada, ben, bots = village(real_table)
    late = real_table.phone("Fay")
    late.check_screen("late", "A game is being played")
    ben.see("At the door: Fay")
    ada.close()
    ben.see("The Game Master is away")
    ben.check_screen("succession")
    ben.confirm("Ben")
    for bot in bots[:2]:
        bot.do("nominate", name="Ben")
    ben.see("Ben is now the Game Master.")
    ben.tap("Room")
    ben.confirm("Stop this game")
    late.see("Ben stopped the game.")
    ben.confirm("Remove Fay")
    late.see("The Game Master removed you from the room.")


def test_the_table_lends_the_moderator_a_phone(real_table):
    mo = real_table.bot("Mo")
    mo.do("preset", name="classic-6")
    mo.do("moderate", on=True)
    ada, ben = real_table.phone("Ada"), real_table.bot("Ben")
    mo.do("start")
    mo.do("leave")
    ada.see("The moderator's phone is away")
    ada.check_screen("missing-moderator")
    ada.confirm("Ada")
    ada.see("For Ada: Ada")
    ben.do("move-screen", name="Ada")
    ada.check_screen("cover", "This phone has the moderator's screen")
    assert "Everyone's role" not in ada.text()
    ada.confirm("I am the moderator")
    ada.see("Everyone's role")


def test_a_moderator_with_the_only_phone_comes_back_with_the_hosts_code(host, capfd):
    table = host(real_time=True)
    old = table.phone("Mo")
    old.page.get_by_label("I will moderate").click()
    old.see("moderator, you")
    old.tap("Start game")
    old.see("Everyone's role")
    watcher = table.bot("Fay")
    old.close()
    wait_until(lambda: watcher.view["away"] == ["Mo"], "Mo to be away")
    new = table.phone("Mo")
    new.check_screen("ask-the-host", "Asking for Mo's seat")
    new.tap("Show the code on the host computer")
    new.see("type the code that it shows")
    new.check_screen("host-code")
    new.fill("Code", re.search(r"type this code on it: (\d+)", capfd.readouterr().err)[1])
    new.tap("Confirm")
    new.see("Everyone's role")


def test_tabs_keep_their_own_seats(table):
    ada = table.open()
    ben = ada.another_tab()
    table.enter(ada, "Ada")
    table.enter(ben, "Ben")
    ada.confirm("Remove Ben")
    ben.see("removed you")
    ada.reload()
    ada.see("Game Master, you")
    tabs = [ada.another_tab() for _ in range(4)]
    tabs[-1].see("Game Master, you")
    ada.see("This seat is open in too many other tabs.")
    ada.tap("Use this tab")
    ada.see("Game Master, you")


def test_another_rooms_link_offers_a_switch_and_back_stays_in_the_page(table):
    zed, other = table.bot("Zed"), table.number
    table.number = None
    ben, ada = table.bot("Ben"), table.phone("Ada")
    ada.tap("How to win")
    ada.evaluate("history.back()")
    wait_until(lambda: not ada.text("[role=dialog]"), "the guide to close")
    ada.goto(f"{table.address}/?room={other}")
    ada.check_screen("invitation", other)
    ada.tap(f"Switch to room {other}")
    ada.see("Waiting for Zed")
    wait_until(lambda: [len(bot.view["seats"]) for bot in (zed, ben)] == [2, 1], "the old seat to be given up")


# Taps


def tap_twice(phone, label, between=lambda: None):
    """Tap one spot twice. The page's timers are held, so that it is a double tap however slow this machine is."""
    button = phone.button(label)
    button.tap(trial=True)
    box = button.bounding_box()
    phone.evaluate("window.held = [], window.release = setTimeout, window.setTimeout = (...call) => held.push(call), 0")
    for pause in (between, lambda: None):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        pause()
    phone.evaluate(
        "window.setTimeout = release, held.filter(([, ms]) => !(ms > 999)).map((call) => setTimeout(...call))"
    )


def test_a_double_tap_is_one_answer(table):
    ada, ben = one_night(table, seer="1")
    tap_twice(ada, "Tanner: 0", lambda: ada.see("Cards for 4 players"))
    ada.tap("Start game")
    table.play_until("votes")
    tap_twice(ada, "Ben", lambda: ada.see("Confirm 1 winner"))
    assert "Confirm 1 winner" in ada.text()
    ada.tap("Referee")
    ada.see("Whom did Ada point at?")
    assert ben.view["deck"]["tanner"] == 1
    tap_twice(ada, "Ben", lambda: ada.see("Whom did Player 3 point at?"))
    ada.tap("Player 4")
    ada.see("Whom did Player 4 point at?")
    assert "Whom did Player 3 point at?\nPlayer 4" in ada.text() and not ada.text(".toast")


def test_next_asks_first_between_calls_too(table):
    ada, _ = one_night(table, "HTMLMediaElement.prototype.play = () => new Promise(() => {});")  # it never starts
    ada.tap("Start game")
    ada.tap("Next")
    ada.see("Skip this part of the narration?", "[role=alertdialog]")


def test_on_a_slow_network_a_tap_that_is_repeated_is_one_action(table):
    ada, ben = one_night(table)
    held = []
    ada.page.route("**/api/act?*", lambda route: held.append(route))
    for _ in range(2):
        ada.button("Tanner: 0").dispatch_event("click", {"detail": 1})
    for count in (1, 2):
        wait_until(lambda: ada.text() and len(held) == count, "the tap to be sent")  # noqa: B023
        with ada.page.expect_response("**/api/act?*"):
            held[-1].continue_()
    ada.see("Cards for 4 players")
    assert (ben.view["deck"]["tanner"], ada.text(".toast")) == (1, "")


def test_a_time_that_is_refused_stays_and_holds_the_game_up(table):
    ada, ben = one_night(table)
    ada.tap("One Night")
    ada.page.get_by_label("Discussion").fill("3")
    ada.button("Start game").dispatch_event("click")  # the field keeps the focus, as on an iPhone
    ada.see("3m for minutes", ".dock")
    ada.check_screen("refused-time")
    ada.tap("Save as YAML")
    assert (ben.view["phase"], ada.page.get_by_label("Discussion").input_value()) == ("lobby", "3")
    assert ada.button("Start game").is_disabled() and ben.view["settings"]["preset"] == "starter-3"
    ada.fill("Discussion", "3m")
    ada.tap("Start game")
    start, end = table.wait_for("narration")["narration"]["countdown"]
    assert end - start == pytest.approx(180)
