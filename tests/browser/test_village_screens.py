"""Village's screens in Chromium: what they say, and that they keep still under a finger."""

import pytest

from tests.browser.phone import HEIGHT, HOLD
from tests.browser.table import NAMES
from tests.support.environment import wait_until

PLACES = "[...document.querySelectorAll('.stack > .choices button')].map((e) => [e.offsetLeft, e.offsetTop])"


def seated(table, count, preset, **changes):
    """Start a game of bots, and return them and their roles. Ada is the Game Master."""
    bots = {name: table.bot(name) for name in NAMES[:count]}
    bots["Ada"].do("preset", name=preset)
    bots["Ada"].do("settings", changes=changes)
    bots["Ada"].do("start")
    return bots, {name: bot.view["me"]["title"].lower() for name, bot in bots.items()}


def phone_of(table, bot):
    phone = table.open()
    phone.evaluate(f"sessionStorage.token = {bot.token!r}")
    phone.reload()
    phone.see(bot.view["you"], "header")
    return phone


@pytest.mark.browser
def test_a_lovers_vote_a_dead_players_role_and_the_news_in_a_night_of_two_rounds(table):
    bots, roles = seated(table, 16, "classic-16", pauses={"night": "10m"})
    lover, other, executed, *_ = [name for name in NAMES[1:] if roles[name] in ("villager", "mason")]
    bots["Ada"].do("go-on")
    table.play_until("night")
    for name in (lover, other):
        next(bot for cupid, bot in bots.items() if roles[cupid] == "cupid").answer(name)
    table.play_until("vote")

    phone = phone_of(table, bots[lover])
    phone.tap(other)
    phone.tap("Confirm")
    phone.see(f"You voted for {other}")
    assert not phone.text(".toast") and "cannot count" not in phone.text()
    assert f"A vote for {other}, your lover, cannot count" in phone.read_card("lovers-vote")
    for name in set(bots) - {lover}:
        bots[name].answer("skip" if name == executed else executed)
    table.play_until("dusk")

    bots[executed].do("leave")
    phone.see(f"{executed} (gone home){roles[executed].title()}", "[aria-label='The village']")
    bots["Ada"].do("go-on")
    phone.see("Round 1 of 2.")
    phone.see("is executed", ".news")
    phone.check_screen("news-at-night")


@pytest.mark.browser
def test_a_screen_reader_can_read_the_card_and_a_quick_tap_does_not_leave_it_open(table):
    bots, _ = seated(table, 5, "village-5")
    phone = phone_of(table, bots["Ben"])
    for is_open in (True, False):  # a click with no press, whatever its `detail`
        phone.button(HOLD).dispatch_event("click", {"detail": 1})
        assert bool(phone.text(".secret")) == is_open
    for is_open in (True, False):  # a click that imitates a finger
        for event in ("pointerdown", "pointerup", "click"):
            phone.button("Read out your card").dispatch_event(event, {"detail": 1})
        assert bool(phone.text(".secret")) == is_open
    phone.tap(HOLD)
    assert not phone.text(".secret")


@pytest.mark.browser
def test_a_moderators_buttons_keep_still_and_each_entry_says_what_it_is(table):
    mo = table.phone("Mo")
    desk, players = table.bot_for(mo), [*NAMES[:6], "Maximiliana"]
    desk.do("preset", name="village-7")
    desk.do("moderate", on=True)
    for name in players:
        desk.do("add", name=name)
    mo.see(players[-1], ".seats")
    mo.tap("Start game")

    def key(value):
        question = desk.view["desk"]["question"]
        desk.do("key", name=question["name"], value=value or question["options"][0][0], **{"for": question["for"]})

    table.play_until_shown("everyone has looked")
    key("ready")
    table.play_until_shown("Who was dealt")
    places = mo.evaluate(PLACES)
    while desk.view["phase"] == "night":
        if (question := desk.view["desk"]["question"]) is None:
            table.play_to_the_end()
            continue
        if question["kind"] != "ready":
            table.play_until_shown(question["prompt"])
            assert mo.evaluate(PLACES)[:7] == places[:7]
            mo.check_screen("moderator-" + question["name"])
        key(None)
        if question["kind"] != "ready":
            mo.see(f"{question['prompt']} {question['options'][0][1]}", ".entries")

    table.play_until("vote")
    mo.see("Whom did Ada point at")
    places = mo.evaluate(PLACES)
    assert places[-1][1] < HEIGHT - 130
    for voter in players:
        mo.see(f"Whom did {voter} point at")
        assert mo.evaluate(PLACES) == places
        wait_until(lambda: not mo.evaluate("document.querySelector('.shield')"), "the tap to be answered")
        mo.tap("Ada" if voter == "Ben" else "Ben")
        mo.check_screen(f"moderator-vote-{voter}")
    mo.see("Is this right")
    assert mo.evaluate(PLACES) == places[:7]
    mo.see("Entered so far")
