"""The classic game in a browser: on sixteen phones, or on a moderator's alone."""

import pytest

import narrator
from tests.browser.chromium import chromium
from tests.browser.table import MADE_UP, NAMES, SIXTEEN, confirm, look, party, under_card
from tests.support.environment import wait_until
from tests.support.made_up_language import in_latin


@pytest.fixture
def table(request, tmp_path):
    with party(getattr(request, "param", chromium), folder=tmp_path) as table:
        yield table


def tick(phone, label):
    labels = phone.page.locator("label")
    texts = map(in_latin, labels.all_text_contents())
    labels.nth(next(number for number, text in enumerate(texts) if text.startswith(label))).click()


@pytest.mark.browser
def test_sixteen_on_phones(table, home):
    """Ada has a browser, and any card. The others play so that the game takes the same course whichever it is."""
    ada, bots = table.phone("Ada"), {name: table.bot(name) for name in SIXTEEN[1:]}
    ada.choose("Ready-made set", "classic-16")
    ada.see("Cards for 16 players")
    ada.choose("Narration", "brief")
    tick(ada, "Elect a Sheriff")
    ada.tap("Pauses")
    for field, time in (("Each round of the night", "120s"), ("Last words", "60s"), ("Discussion", "20m")):
        ada.fill(field, time)
    look(ada, "classic-lobby")
    ada.tap("Start game")
    look(ada, "roles", "Your role")
    roles = {name: bot.view["me"]["role"] for name, bot in bots.items()}
    wolves = [name for name in bots if roles[name] == "werewolf"]
    victim, first, second, *_ = [name for name in bots if roles[name] in ("villager", "mason")]
    real = {"werewolf": [victim], "cupid": [first, second]}

    def choose(bot, value=None):
        offer = bot.view["me"]["offer"]
        values = [value for value, _ in offer["options"]]
        bot.do("answer", name=offer["name"], value=value or ("skip" if "skip" in values else values[0]))

    ada.tap("Confirm")
    for bot in bots.values():
        bot.do("ready")
    for number, labels in enumerate(((first, second), ("No", "Nobody")), 1):
        ada.see(f"Round {number} of 2. Choice 1 of 2.")
        for name, bot in bots.items():
            for value in [*real.get(roles[name], ()), None, None][:2] if number == 1 else (None, None):
                if roles[name] != "knight":
                    choose(bot, value)
        for choice, label in enumerate(labels, 1):
            ada.see(f"Choice {choice} of 2.")
            ada.tap(label)
            look(ada, f"round-{number}-{choice}")
            assert "Your role" in under_card(ada, f"round-{number}-{choice}-card")
            ada.tap("Confirm")
        ada.see("Confirmed", ".dock")
    assert f"You and {second} are lovers" in str(bots[first].view["me"]["tonight"])

    look(ada, "election", "Election")
    ada.see(f"{victim} ({SIXTEEN.index(victim) + 1})'s role")
    ada.tap("Ada")
    ada.tap("Confirm")
    for bot in (bot for name, bot in bots.items() if name != victim):
        choose(bot, wolves[0])
    look(ada, "sheriff", "Day 1")
    confirm(ada, "Vote now")
    look(ada, "vote", "Vote")
    for bot in (bot for name, bot in bots.items() if name not in (victim, wolves[0])):
        choose(bot, wolves[0])
    confirm(ada, "Go on without them")
    ada.see("Listen to those who have the floor")
    look(ada, "heir", "The next Sheriff")
    ada.tap(first)
    ada.tap("Confirm")
    look(ada, "classic-dusk", "Dusk")
    for wolf in wolves[1:]:
        bots[wolf].do("leave")
    confirm(ada, "Go on without them")
    wait_until(lambda: ada.text("h1") in ("The village wins", "Day 2"), "the dawn", 180)
    if ada.text("h1") == "Day 2":  # Ada is the last of the pack
        confirm(ada, "Vote now")
        for name, bot in bots.items():
            if name not in (victim, *wolves):
                bot.reach("vote")
                choose(bot, "Ada")
        confirm(ada, "Go on without them")
    look(ada, "classic-end", "The village wins")
    ada.see(f"names {first} as the next Sheriff")
    assert narrator.judge(next((home / "games").iterdir()))["dead"][:2] == [victim, wolves[0]]


@pytest.mark.browser
@pytest.mark.parametrize("table", [chromium, MADE_UP], indirect=True)
def test_a_moderator_with_the_only_phone(table, home):
    mo = table.phone("Mo")
    mo.choose("Ready-made set", "classic-6")
    tick(mo, "I will moderate")
    for name in NAMES[:6]:
        mo.fill("Player with no phone", name)
        mo.tap("Add")
        mo.see(name, ".seats")
    mo.choose("Narration", "brief")
    look(mo, "moderator-lobby")
    mo.tap("Start game")

    def taps(*steps):
        for prompt, label in steps:
            mo.see(prompt)
            look(mo, "moderator-" + "-".join(prompt.lower().replace(":", "").split()[:5]))
            mo.tap(label)

    taps(("everyone has looked", "Go on"), ("Who was dealt the Hunter", "Ben"), ("Go on when", "Go on"))
    taps(("Who was dealt the Werewolf", "Cleo"), ("Who is attacked", "Ada"), ("Go on when", "Undo"))
    taps(("Who is attacked", "Ben"), ("Go on when", "Go on"), ("Who was dealt the Fortune Teller", "Dev"))
    taps(("Who is checked", "Cleo"), ("Nod: Cleo is a Werewolf", "Go on"), ("Ben is killed", "Go on"))
    taps(("Whom does Ben shoot", "Eli"), ("Is this right", "Go on"))
    mo.see("Eli (5)'s role: Villager")
    confirm(mo, "Vote now")
    taps(("Whom did Ada point at", "Totals"), ("Name a player", "Cleo"), ("How many pointed", "3"))
    taps(("Who else got votes", "Nobody else"), ("Is this right", "Go on"))
    look(mo, "moderator-end", "The village wins")
    assert narrator.judge(next((home / "games").iterdir()))["dead"] == ["Ben", "Eli", "Cleo"]
    confirm(mo, "Undo")
    mo.see("Who else got votes")
    assert not list((home / "games").iterdir())
