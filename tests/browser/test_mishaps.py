"""What happens to phones at a party, in Chromium: they lock, freeze, lose the network, die, and get tapped twice."""

import pytest

from tests.browser.chromium import chromium
from tests.browser.table import AUDIO, NAMES, confirm, hears, look, party, reload, under_card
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
def table():
    with party(chromium) as table:
        yield table


def one_night(table, *script, pauses=None):
    """Ada's phone is about to start it, and Ben is a bot. It comes quickly to a long call for the Seer."""
    ben = table.bot("Ben")
    ben.do("preset", name="starter-3")
    ben.do(
        "settings", changes={"style": "brief", "discussion": "0", "pauses": pauses or {"default": "1", "seer": "9m"}}
    )
    ada = table.phone("Ada", *script)
    ben.do("hand-over", name="Ada")
    return ada, ben


def call_at(view):
    narration = view["narration"]
    return next((call for call, start, end in narration["calls"] if start <= narration["position"] < end), None)


def in_the_seers_call(table, *script):
    ada, ben = one_night(table, *script)
    ada.tap("Start game")
    ada.see("Seer", "[aria-current]")
    narration = ben.view["narration"]
    start = next(start for call, start, _ in narration["calls"] if call == "seer")
    wait_until(lambda: ada.evaluate(f"{AUDIO}.currentTime") > start + 6, "the call to be reported")
    return ada, ben


def is_unheard(bot):
    return wait_until(lambda: (view := bot.view)["unheard"] and view, "a pause for want of sound")


def resumes_with_the_seer(ada, ben):
    ada.tap("Resume")
    hears(ada)
    assert (ben.view["paused"], ben.view["narration"]["calls"][0][0]) == (False, "seer")


# The sound


def test_a_frozen_page_pauses_the_night_and_is_away(table):
    ada, ben = in_the_seers_call(table)
    inspector = ada.context.new_cdp_session(ada.page)
    inspector.send("Debugger.enable")
    freeze = f"{AUDIO}.onpause = null; {AUDIO}.pause(); debugger;"  # iOS stops both, and says nothing
    inspector.send("Runtime.evaluate", {"expression": f"setTimeout(() => {{ {freeze} }}, 100)"})
    assert call_at(is_unheard(ben)) == "seer"
    wait_until(lambda: ben.view["away"] == ["Ada"], lambda: f"Ada to be away: {ben.view}")
    inspector.send("Debugger.resume")
    resumes_with_the_seer(ada, ben)
    assert ben.view["away"] == []


def test_a_cut_network_pauses_the_night_on_both_sides(table):
    ada, ben = in_the_seers_call(table)
    ada.context.set_offline(True)
    assert call_at(is_unheard(ben)) == "seer"
    wait_until(lambda: ada.evaluate(f"{AUDIO}.paused || {AUDIO}.loop"), "the narration to stop")
    ada.context.set_offline(False)
    resumes_with_the_seer(ada, ben)


def test_a_locked_phone_that_plays_on_pauses_nothing(table):
    ada, ben = one_night(table, pauses={"default": "8"})
    ada.tap("Start game")
    hears(ada)
    ada.evaluate(f"(() => {{ {LOCKED} }})()")
    pauses = []
    wait_until(lambda: pauses.append((view := ben.view)["paused"]) or view["phase"] == "votes", "the votes", 120)
    assert not any(pauses)
    hears(ada, "bed")


def test_a_play_that_never_settles_pauses_the_night_before_it_begins(table):
    ada, ben = one_night(table, PLAY_NEVER_SETTLES)
    ada.tap("Start game")
    ada.see("The narration is not playing on this device.")
    assert is_unheard(ben)["narration"]["position"] == 0
    ada.evaluate("window.mended = true")
    ada.tap("Resume")
    ada.see("Seer", "[aria-current]")


def test_the_lock_screens_buttons_work_the_audio_itself(table):
    ada, ben = in_the_seers_call(table, LOCK_SCREEN)
    assert ada.evaluate(f"buttons.pause(), {AUDIO}.paused")
    ada.see("Paused")
    assert not ada.evaluate(f"buttons.play(), {AUDIO}.paused")
    hears(ada)
    assert not ben.view["paused"]


def test_the_sound_moves_to_a_laptop_with_no_seat(table):
    ada, ben = in_the_seers_call(table)
    laptop = table.open(path=f"/?room={table.number}")
    laptop.tap("Use this device only as a speaker")
    look(laptop, "speaker", "Speaker 1")
    ada.tap("Room")
    ada.choose("Sound plays on", "Speaker 1")
    hears(laptop)
    look(ada, "room")
    assert ada.evaluate(f"{AUDIO}.paused")
    laptop.close()
    assert call_at(is_unheard(ben)) == "seer"
    ada.see("The narration is not playing on its device (Speaker 1).")
    ada.choose("Sound plays on", "Ada")
    resumes_with_the_seer(ada, ben)


# The connection


def test_with_a_websocket_that_never_opens_the_game_is_played_by_polling(table):
    ada, ben = one_night(table, SOCKET_NEVER_OPENS, pauses={"default": "1"})
    ada.tap("Start game")
    ada.tap("Referee")
    ada.see("Whom did Ada point at?")
    ada.tap("Ben")
    ada.see("Whom did Player 3 point at?")
    assert (ben.view["waiting"], ben.view["away"]) == (["Ben", "Player 3"], [])


def test_a_browser_that_is_too_old_says_so(table):
    phone = table.browser(table.address, "delete Array.prototype.findLast;")
    assert phone.text("body").startswith("This browser is too old")


# Seats


def village(table):
    ada, ben, bots = table.phone("Ada"), table.phone("Ben"), [table.bot(name) for name in NAMES[2:5]]
    ada.tap("Start game")
    ben.see("Your role", "h1")
    return ada, ben, bots


def test_a_seat_moves_to_a_new_browser_and_the_old_one_is_signed_out(table):
    ada, old, (cleo, *_) = village(table)
    card = under_card(old)
    old.goto("about:blank")
    ada.see("Away: Ben")
    new = table.phone("ben")
    look(new, "asking", "Asking for Ben's seat")
    ada.see(f"A device that shows {new.text('.timer')} asks for Ben's seat.")
    look(ada, "request")
    confirm(ada, "Agree")
    new.see("1 more player must agree.")
    cleo.do("agree", code=new.text(".timer"))
    assert under_card(new) == card
    ada.see("Ben's seat has moved to another device. Ada and Cleo agreed.")
    old.goto(table.address)
    old.see("Your seat has moved to another device")
    look(old, "signed-out")


def test_the_table_goes_on_when_the_game_masters_phone_dies(table):
    ada, ben, bots = village(table)
    late = table.phone("Fay")
    look(late, "late", "A game is being played")
    ben.see("At the door: Fay")
    ada.close()
    ben.see("The Game Master is away")
    look(ben, "succession")
    confirm(ben, "Ben")
    for bot in bots[:2]:
        bot.do("nominate", name="Ben")
    ben.see("Ben is now the Game Master.")
    ben.tap("Room")
    confirm(ben, "Stop this game")
    late.see("Ben stopped the game.")
    confirm(ben, "Remove Fay")
    late.see("The Game Master removed you from the room.")


def test_tabs_keep_their_own_seats(table):
    ada = table.open()
    ben = ada.another_tab()
    table.enter(ada, "Ada")
    table.enter(ben, "Ben")
    confirm(ada, "Remove Ben")
    ben.see("removed you")
    reload(ada)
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
    look(ada, "invitation", other)
    ada.tap(f"Switch to room {other}")
    ada.see("Waiting for Zed")
    wait_until(lambda: [len(bot.view["seats"]) for bot in (zed, ben)] == [2, 1], "the old seat to be given up")


# Taps


def tap_twice(phone, label, between=lambda: None):
    """On one spot. The page's timers are held, so that the second tap is in time however slow this machine is."""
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
    ada, ben = one_night(table, pauses={"default": "1"})
    tap_twice(ada, "Tanner: 0", lambda: ada.see("Cards for 4 players"))
    ada.tap("Start game")
    tap_twice(ada, "Ben", lambda: ada.see("Confirm 1 winner"))
    assert "Confirm 1 winner" in ada.text()
    ada.tap("Referee")
    ada.see("Whom did Ada point at?")
    assert ben.view["deck"]["tanner"] == 1
    tap_twice(ada, "Ben", lambda: ada.see("Whom did Player 3 point at?"))
    ada.tap("Player 4")
    ada.see("Whom did Player 4 point at?")
    assert "Whom did Player 3 point at?\nPlayer 4" in ada.text() and not ada.text(".toast")


def test_between_the_calls_too_next_asks_first(table):
    ada, _ = one_night(table, "HTMLMediaElement.prototype.play = () => new Promise(() => {});")  # it stays at nightfall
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
    ada.button("Start game").dispatch_event("click")  # which leaves the field, as on an iPhone
    ada.see("3m for minutes", ".dock")
    look(ada, "refused-time")
    ada.tap("Save as YAML")
    assert (ben.view["phase"], ada.page.get_by_label("Discussion").input_value()) == ("lobby", "3")
    assert ada.button("Start game").is_disabled() and ben.view["settings"]["preset"] == "starter-3"
    ada.fill("Discussion", "3m")
    ada.tap("Start game")
    start, end = ben.reach("narration")["narration"]["countdown"]
    assert end - start == pytest.approx(180)
