"""Whole games in Chromium, at a phone's size. NARRATOR_SCREENSHOTS names a folder for a picture of each screen."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support import Server, hurried, need, wait_until

import narrator

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--mute-audio",
]
expect.set_options(timeout=60_000)

FAULTS = """() => {
  const shown = [...document.querySelectorAll("button, input, select, summary")].filter((e) => e.checkVisibility());
  const label = (e) => e.ariaLabel || e.labels?.[0]?.textContent || e.textContent;
  return [
    ...(document.documentElement.scrollWidth > 360 ? ["too wide"] : []),
    ...shown.filter((e) => e.getBoundingClientRect().height < 44).map((e) => `too small: ${e.outerHTML}`),
    ...shown.filter((e) => !label(e).trim()).map((e) => `no label: ${e.outerHTML}`),
  ];
}"""


@pytest.fixture
def phones(request, write):
    """Gives a phone that has created a room, or entered the one that was created. Its parameter is the host's set."""
    sets = [write(request.param, "mine.yaml")] if hasattr(request, "param") else []
    chromium, opened, trouble = need("chromium", "chromium-browser", "google-chrome"), [], []
    with Server(hurried(4), sets=sets) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)

        def phone(name):
            page = browser.new_context(
                viewport={"width": 360, "height": 720}, has_touch=True, is_mobile=True
            ).new_page()
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: trouble.append(error))
            page.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
            page.on("request", lambda r: server.address in r.url or trouble.append(r.url))
            page.on("dialog", lambda dialog: dialog.accept())
            page.goto(server.address)
            look(page, "home", "Werewolf Narrator")
            tap(page, "Enter room" if opened else "Create room")
            if opened:
                page.get_by_label("Room number").fill(opened[0].locator("h1").inner_text().split()[-1])
            page.get_by_label("Your name").fill(name)
            look(page, "enter")
            tap(page, "Enter room" if opened else "Create room")
            expect(page.locator("h1")).to_contain_text("Room")
            opened.append(page)
            return page

        yield phone
        browser.close()
    assert not trouble


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).first.tap()


def look(page, name, heading=None):
    if heading:
        expect(page.locator("h1")).to_have_text(re.compile(heading))
    assert page.evaluate(FAULTS) == []
    if folder := os.environ.get("NARRATOR_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=name.endswith(("lobby", "end", "story")))


def under_card(page, name="card"):
    page.get_by_role("button", name="Hold to see your card").hover()
    page.mouse.down()
    text = page.locator(".secret").inner_text()
    look(page, name)
    page.mouse.up()
    expect(page.locator(".secret")).to_have_count(0)
    return text


def playing(page):
    return page.evaluate("(({ paused, currentTime }) => !paused && currentTime)(document.querySelector('audio'))")


def fill(page, label, value):
    with page.expect_response("**/api/act"):
        page.get_by_label(label, exact=True).fill(value)
        page.get_by_label(label, exact=True).blur()


def test_village(phones, home):
    pages = {name: phones(name) for name in ("Ada", "Ben", "<i>Cleo</i>", "دينا", "Eli")}
    master = pages["Ada"]
    tap(master, "One more Medium")
    expect(master.get_by_role("button", name="Start game")).to_be_disabled()
    tap(master, "One fewer Medium")
    master.get_by_label("Narration").select_option("brief")
    master.get_by_text("Pauses", exact=True).tap()
    fill(master, "The whole night", "80s")
    fill(master, "Discussion", "20m")
    with master.expect_download() as download:
        tap(master, "Save as YAML")
    assert narrator.load_role_set(download.value.path()).players == tuple(pages)
    look(master, "village-lobby")
    look(pages["Ben"], "guest-lobby")
    tap(master, "Start game")

    look(master, "roles", "Your role")
    wait_until(lambda: master.evaluate("document.querySelector('audio').currentTime"), "the narration")
    assert not playing(pages["Ben"])
    roles = {name: under_card(page).split("\n")[0] for name, page in pages.items()}
    wolf, teller = ({role: name for name, role in roles.items()}[role] for role in ("Werewolf", "Fortune Teller"))
    victim = next(name for name in reversed(pages) if roles[name] == "Villager")
    for page in pages.values():
        tap(page, "Confirm")

    def choose(heading, picks):
        for name, target in picks.items():
            expect(pages[name].locator("h1")).to_have_text(heading)
            tap(pages[name], target)
            expect(pages[name].get_by_role("button", name="Confirm")).to_be_enabled()
            if name == wolf:
                look(pages[name], heading.lower().replace(" ", "-"))
            tap(pages[name], "Confirm")

    choose("First night", {teller: wolf, wolf: teller})
    look(master, "day", "Day 1")
    pages[teller].reload()
    assert re.search(f"{wolf}.? is a Werewolf", under_card(pages[teller], "finding"))
    tap(master, "Pause")
    expect(pages["Ben"].get_by_text("Paused")).to_be_visible()
    look(master, "paused")
    tap(master, "Resume")
    expect(pages["Ben"].get_by_role("timer")).to_have_text(re.compile(r"19:\d\d"))
    tap(master, "+30 s")
    tap(master, "+30 s")
    expect(pages["Ben"].get_by_role("timer")).to_have_text(re.compile(r"20:\d\d"))
    tap(master, "Vote now")
    others = [name for name in pages if name not in (wolf, victim)]
    choose("Vote", {wolf: victim, victim: wolf, others[0]: wolf, others[1]: victim, others[2]: "Skip"})
    choose("Runoff", dict.fromkeys(pages, "Skip"))

    look(master, "dusk", "Dusk")
    for page in pages.values():
        tap(page, "Ready for the night")
    choose("Night 1", {wolf: victim})
    look(pages[victim], "dead", "Day 2")
    expect(pages[victim].get_by_text("You are dead")).to_be_visible()
    tap(master, "Vote now")
    choose("Vote", dict.fromkeys(others, wolf))
    expect(master.get_by_text(f"Waiting for {wolf}", exact=True)).to_be_visible()
    tap(master, "Go on without them")
    for page in pages.values():
        look(page, "village-end", "The village wins")
        expect(page.get_by_text(re.compile(f"{victim}.? is killed"))).to_be_visible()
        assert page.locator("main i").count() == 0
    assert narrator.judge(next((home / "games").iterdir()))["dead"] == [victim, wolf]
    tap(master, "Rematch")
    look(pages["Ben"], "roles", "Your role")


def answer(page, prompt, label):
    expect(page.get_by_role("heading", name=prompt)).to_be_visible()
    tap(page, label)


def test_one_night(phones):
    ada, ben = phones("Ada"), phones("Ben")
    tap(ada, "One Night")
    tap(ada, "Villager: 3")
    tap(ada, "Drunk: 0")
    ada.get_by_label("Player with no phone").fill("Cleo")
    tap(ada, "Add")
    ada.get_by_label("Narration").select_option("brief")
    expect(ada.get_by_text("Cards for 3 players")).to_be_visible()
    ada.get_by_text("Pauses", exact=True).tap()
    fill(ada, "Seer", "5m")
    for box in ("Daybreak", "Extra roles", "Pauses"):
        ada.get_by_text(box, exact=True).tap()
    look(ada, "one-night-lobby")
    tap(ada, "Start game")

    expect(ben.locator("[aria-current]")).to_have_text("Seer")
    look(ada, "one-night-night")
    ada.reload()
    expect(ada.locator("[aria-current]")).to_have_text("Seer")
    wait_until(
        lambda: playing(ada) or ada.get_by_role("button", name="Resume").count(), "sound, or a pause for want of it"
    )
    if not playing(ada):
        tap(ada, "Resume")
    wait_until(lambda: playing(ada) > 10, "the narration to go on where it was")
    ada.evaluate("document.querySelector('audio').pause()")  # as a phone call would
    expect(ben.get_by_text("Paused")).to_be_visible()
    tap(ada, "Resume")
    wait_until(lambda: playing(ada), "the narration to go on")
    before = ada.evaluate("document.querySelector('audio').src")
    tap(ada, "Next")
    wait_until(lambda: ada.evaluate("document.querySelector('audio').src") != before, "new audio")
    look(ada, "discussion", "Discussion")
    tap(ada, "Vote now")

    look(ben, "votes", "The votes")
    answer(ben, "Whom did Ben point at?", "Ada")
    answer(ada, "Whom did Ada point at?", "Ben")
    answer(ada, "Whom did Cleo point at?", "Ben")
    look(ada, "cards", "Turn up your cards")
    answer(ada, "Which card did Ada turn up?", "Werewolf")
    answer(ada, "Which card did Cleo turn up?", "Seer")
    ben.reload()
    answer(ben, "Which card did Ben turn up?", "Robber")
    look(ben, "verdict", "Ada wins")
    tap(ada, "Tell what you did")
    answer(ada, "Which card was Ada dealt?", "Robber")
    answer(ada, "Which card did Ada swap", "Ben")
    for page in (ben, ada):
        expect(page.get_by_text("Ada, the Robber, robs Ben and now holds the Werewolf.")).to_be_visible()
    look(ada, "one-night-story")


OWN_SET = """
roles: 2 werewolves, burglar, troublemaker, baker, villager
custom_roles: {burglar: {like: robber}, baker: {team: village}}
style: brief
pauses: {burglar: 5m}
"""


@pytest.mark.parametrize("phones", [OWN_SET], indirect=True, ids=["own set"])
def test_house_roles_and_a_night_that_is_half_told(system_voice, phones):
    ada = phones("Ada")
    for name in ("Ben", "Cleo"):
        ada.get_by_label("Player with no phone").fill(name)
        tap(ada, "Add")
        expect(ada.get_by_role("button", name=f"Remove {name}")).to_be_visible()
    ada.get_by_text("House roles", exact=True).tap()
    expect(ada.get_by_role("button", name="Burglar: 1")).to_be_visible()
    look(ada, "house-lobby")
    tap(ada, "Start game")
    expect(ada.locator("[aria-current]")).to_have_text("Burglar")
    look(ada, "house-night")
    tap(ada, "Next")
    look(ada, "discussion", "Discussion")
    tap(ada, "Vote now")
    for player, target in (("Ada", "Ben"), ("Ben", "Ada"), ("Cleo", "Ben")):
        answer(ada, f"Whom did {player} point at?", target)
    for player, card in (("Ada", "Werewolf"), ("Ben", "Burglar"), ("Cleo", "Baker")):
        answer(ada, f"Which card did {player} turn up?", card)
    tap(ada, "Tell what you did")
    answer(ada, "Which card was Ada dealt?", "Burglar")
    answer(ada, "Which card did Ada swap", "Ben")
    expect(ada.get_by_text("Ada, the Burglar, robs Ben and now holds the Werewolf.")).to_be_visible()
    expect(ada.get_by_text("Ben and Cleo have not said what they did")).to_be_visible()
    look(ada, "house-story")
