"""One Night's screens for a clumsy table: quick taps, reloads, long pages, and a phone that locks."""

import pytest

from tests.browser.table import NAMES
from tests.support.environment import wait_until

pytestmark = pytest.mark.browser

VIDEO = "document.querySelector('video')"
IS_KEPT_ON = f"""((video) => Boolean(video) && !video.paused && video.muted && video.videoWidth > 0
  && video.getBoundingClientRect().bottom <= innerHeight)({VIDEO})"""
LOCK = "Object.defineProperty(document, 'hidden', { value: true, configurable: true })"


def begin(table, players, *cards, **settings):
    """Start a round in which Ada has a phone and the others are bots. Return her phone and all the seats' bots."""
    ada = table.phone("Ada")
    bots = {"Ada": table.bot_for(ada)} | {name: table.bot(name) for name in NAMES[1:players]}
    bots["Ada"].do("preset", name="starter-3")
    bots["Ada"].do("cards", cards=[*cards, *["villager"] * (players + 3 - len(cards))])
    bots["Ada"].do("settings", changes={"style": "brief", "rules": {"any_deck": True}, **settings})
    ada.see(f"Cards for {players} players")
    ada.tap("Start game")
    table.wait_for("narration")
    return ada, bots


def answer(bot, *values):
    for value in values:
        view = bot.view
        question = view["questions"][view["you"]]
        bot.do("answer", name=question["name"], value=value, after=question["after"], **{"for": view["you"]})


def wait_until_in_view(phone, css):
    box = f"document.querySelector({css!r})?.getBoundingClientRect()"
    wait_until(lambda: phone.evaluate(f"{box}?.top >= 0 && {box}.bottom <= innerHeight"), f"{css} to be in view")


def tap_quickly(phone, label, times):
    """Tap one spot again and again, without waiting for the button to be ready."""
    box = phone.button(label).bounding_box()
    for _ in range(times):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_quick_taps_on_the_timer_all_count_and_never_start_the_vote(table):
    ada, _ = begin(table, 3, "werewolf", discussion="40s")
    table.play_into_discussion()
    ada.see("Discussion", "h1")

    def is_left(seconds):
        narration = table.view["narration"]
        return narration["countdown"] and seconds - 10 < narration["countdown"][1] - narration["position"] <= seconds

    tap_quickly(ada, "+30 s", 3)
    wait_until(lambda: is_left(130), "90 s more")
    ada.see("2:", "[role=timer]")
    tap_quickly(ada, "−30 s", 6)
    ada.evaluate("import('/transport/actions.js').then((actions) => actions.allAnswered())")
    assert is_left(40) or is_left(10)


def in_the_lobby(table):
    ada = table.phone("Ada")
    table.bot_for(ada).do("preset", name="starter-5")
    ada.see("Cards for 5")
    return ada


def test_quick_taps_on_a_tile_each_add_a_card_and_one_too_many_takes_none_out(table):
    ada = in_the_lobby(table)
    table.bot_for(ada).do("cards", cards=["werewolf", "seer"])
    ada.page.clock.install()
    ada.page.clock.pause_at(ada.evaluate("Date.now() / 1000 + 1"))
    tile = ada.page.locator(".tile", has_text="Villager").first
    wait_until(lambda: tile.get_attribute("aria-pressed") == "false", "a deck with no Villager")
    tile.evaluate("(tile) => tile.scrollIntoView({ block: 'center' })")
    box = tile.bounding_box()
    for count in ("1", "2", "3", "3"):
        ada.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        ada.page.clock.run_for(100)
        ada.evaluate("import('/transport/actions.js').then((actions) => actions.allAnswered())")
        assert table.view["deck"].get("villager") == int(count)
        wait_until(lambda count=count: tile.inner_text().endswith(count), "the tile's count")


def test_the_suggested_cards_and_the_odds_come_into_view_and_move_no_tile(table):
    ada = in_the_lobby(table)
    tiles_at = "document.querySelector('.tile').getBoundingClientRect().top"
    is_clear = """(id) => document.getElementById(id).getBoundingClientRect().bottom
      <= document.querySelector('.dock').getBoundingClientRect().top"""
    ada.button("Suggest a deck for 5").evaluate("(button) => scrollBy(0, button.getBoundingClientRect().top - 440)")
    for label, box, answer_is_in in (
        ("Suggest a deck for 5", "chosen-cards", lambda: ada.see("the night takes about", ".verdict")),
        ("Odds", "odds", lambda: ada.see("%", ".odds")),
    ):
        ada.tap(label)
        wait_until_in_view(ada, f"#{box}")
        place = ada.evaluate(tiles_at)
        answer_is_in()
        assert ada.page.evaluate(is_clear, box) and ada.evaluate(tiles_at) == pytest.approx(place, abs=1)
        ada.check_screen(f"revealed-{box}")
    assert ada.text("#chosen-cards").count("·") == len(table.view["deck"]) - 1
    table.bot_for(ada).do("cards", cards=["seer"])
    ada.see("There are no odds")
    assert ada.evaluate(tiles_at) == pytest.approx(place, abs=1)


def test_a_mistaken_correction_can_be_cancelled(table):
    ada, bots = begin(table, 3, "werewolf", "seer", discussion="0")
    table.play_until("votes")
    for name, vote in zip(bots, ["Ben", "Ada", "Ben"], strict=True):
        answer(bots[name], vote)
    for name, card in zip(bots, ["werewolf", "seer", "villager"], strict=True):
        answer(bots[name], card)
    for menu, way_out in (("Correct a vote", "Cancel"), ("Correct a card", "Keep the earlier result")):
        ada.see("wins", "h1")
        ada.tap(menu)
        ada.page.locator("details[open]").get_by_role("button", name="Cleo").tap()
        ada.see("Cleo", "#question h2")
        ada.check_screen("mistaken-correction")
        assert "Skip" not in ada.text()
        ada.tap(way_out)
    ada.see("Ada1 of 1", ".score")


def test_from_the_ticks_to_the_story(table):
    ada, bots = begin(table, 8, "werewolf", "robber", "troublemaker", discussion="0")
    table.play_until("votes")
    ada.tap("Cleo")
    assert "need you" not in ada.text()
    for name in NAMES[1:8]:
        answer(bots[name], "Ada")
    ada.see("The others are answering the referee, and need you too.")
    ada.check_screen("awaited")
    answer(bots["Ada"], "Ben")
    ada.reload()
    ada.see("Cleo", "[aria-label='Who won?'] [aria-pressed=true]")
    for name, card in zip(NAMES, ["werewolf", "robber", *["villager"] * 6], strict=False):
        answer(bots[name], card)

    ada.see("Say what you did")
    answer(bots["Cleo"], "villager")
    ada.see("Dealt", "table")
    assert "Say what you did" not in ada.text()
    answer(bots["Ada"], "robber", "Ben")
    answer(bots["Dev"], "troublemaker", "Ada", "Eli")
    ada.see("Dev's account does not fit")
    ada.see("robs Ben", ".story")
    wait_until_in_view(ada, ".story")
    ada.check_screen("doubted-story")

    ada.tap("Correct what someone did at night")
    wait_until_in_view(ada, "details[open] .choices")
    ada.tap("Ada")
    wait_until_in_view(ada, "#question h2")
    ada.check_screen("correcting")
    ada.reload()
    ada.see("Which card was Ada dealt?")
    ada.see("robs Ben", ".story")
    ada.tap("Cancel")
    ada.tap("Answer for someone else")
    ada.tap("Ben")
    wait_until_in_view(ada, "#question h2")
    ada.tap("Troublemaker")
    ada.see("Back", "#question")
    ada.reload()
    ada.see("Ben", "#question h2")


def test_a_game_master_who_came_too_late_for_a_card_can_finish_a_correction(table):
    bots = {name: table.bot(name) for name in NAMES[:3]}
    bots["Ada"].do("preset", name="starter-3")
    bots["Ada"].do("start")
    table.play_until("votes")
    bots["Ada"].do("declare", winners=["Ada"])
    zed = table.open()
    zed.evaluate(f"sessionStorage.token = {table.bot('Zed').token!r}")
    zed.reload()
    bots["Ada"].do("hand-over", name="Zed")
    zed.confirm("Ask the referee instead")
    zed.see("Answer for someone else")


def test_the_screen_stays_on_for_a_question_and_nothing_shows_that_it_was_answered(table):
    ada, _ = begin(table, 3, "werewolf", "nostradamus", pauses={"nostradamus": "5m", "werewolf": "5m"})
    wait_until(lambda: ada.evaluate(IS_KEPT_ON), "the video")
    ada.hears()
    ada.tap("How to win")
    table.play_into("werewolf")
    with table.changing_the_narration():
        ada.evaluate(LOCK)
    assert "My screen is locked" in str(table.view["narration"]["lines"]) and not ada.evaluate(IS_KEPT_ON)
    ada.evaluate("delete document.hidden")
    ada.hears()

    start, end = table.view["narration"]["asks"]["pause"]
    table.play_to(start + 3)
    ada.see("On which team", "main:not([inert]) h1")
    ada.tap("Village")
    table.play_to(end + 0.1)
    wait_until(lambda: not ada.text(".reply"), "the question to go")
    assert not ada.text("button"), "a late tap can press nothing"
    with table.changing_the_narration():
        table.play_to_the_end()
    ada.see("How to win", "[role=dialog]")
    assert ada.evaluate(IS_KEPT_ON)
    table.play_until("votes")
    wait_until(lambda: not ada.evaluate(VIDEO), "the screen to be let go")
