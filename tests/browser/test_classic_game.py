"""The classic game in a browser: on sixteen phones, or on a moderator's alone."""

import pytest

import narrator
from tests.browser.table import NAMES
from tests.support.made_up_language import in_latin


def tick(phone, label):
    """Tick the checkbox whose label begins with these words."""
    labels = phone.page.locator("label")
    texts = map(in_latin, labels.all_text_contents())
    labels.nth(next(number for number, text in enumerate(texts) if text.startswith(label))).click()


@pytest.mark.browser
def test_sixteen_on_phones(table, home):
    """Ada has the only browser, and is dealt a random card. The bots make the game go the same way whatever it is."""
    ada, bots = table.phone("Ada"), {name: table.bot(name) for name in NAMES[1:]}
    ada.choose("Ready-made set", "classic-16")
    ada.see("Cards for 16 players")
    ada.choose("Narration", "brief")
    tick(ada, "Elect a Sheriff")
    ada.tap("Pauses")
    for field, time in (("Each round of the night", "120s"), ("Last words", "60s"), ("Discussion", "20m")):
        ada.fill(field, time)
    ada.check_screen("classic-lobby")
    ada.tap("Start game")
    ada.check_screen("roles", "Your role")
    roles = {name: bot.view["me"]["title"].lower() for name, bot in bots.items()}
    wolves = [name for name in bots if roles[name] == "werewolf"]
    victim, first, second, *_ = [name for name in bots if roles[name] in ("villager", "mason")]
    real = {"werewolf": [victim], "cupid": [first, second]}

    ada.tap("Confirm")
    for bot in bots.values():
        bot.do("ready")
    table.play_until("night")
    for number, labels in enumerate(((first, second), ("No", "Nobody")), 1):
        ada.see(f"Round {number} of 2. Choice 1 of 2.")
        for name, bot in bots.items():
            for value in [*real.get(roles[name], ()), None, None][:2] if number == 1 else (None, None):
                if roles[name] != "doctor":
                    bot.answer(value)
        for choice, label in enumerate(labels, 1):
            ada.see(f"Choice {choice} of 2.")
            ada.tap(label)
            ada.check_screen(f"round-{number}-{choice}")
            assert "Your role" in ada.read_card(f"round-{number}-{choice}-card")
            ada.tap("Confirm")
        ada.see("Confirmed", ".dock")
        if number == 1:
            table.play_to_the_end()
    assert f"You and {second} are lovers" in str(bots[first].view["me"]["tonight"])

    table.play_until("election")
    ada.check_screen("election", "Election")
    ada.see(f"{victim} ({NAMES.index(victim) + 1}) was the")
    ada.tap("Ada")
    ada.tap("Confirm")
    for bot in (bot for name, bot in bots.items() if name != victim):
        bot.answer(wolves[0])
    table.play_until("day")
    ada.check_screen("sheriff", "Day 1")
    table.vote_now()
    ada.check_screen("vote", "Vote")
    for bot in (bot for name, bot in bots.items() if name not in (victim, wolves[0])):
        bot.answer(wolves[0])
    ada.confirm("Go on without them")
    ada.see("Listen to those who have the floor")
    table.play_until("heir")
    ada.check_screen("heir", "The next Sheriff")
    ada.tap(first)
    ada.tap("Confirm")
    table.play_until("dusk")
    ada.check_screen("classic-dusk", "Dusk")
    for wolf in wolves[1:]:
        bots[wolf].do("leave")
    ada.confirm("Go on without them")
    table.play_until("day", "over")
    if table.view["phase"] == "day":  # Ada is the last werewolf
        ada.see("Day 2", "h1")
        table.vote_now()
        ada.see("Vote", "h1")
        for name, bot in bots.items():
            if name not in (victim, *wolves):
                bot.answer("Ada")
        ada.confirm("Go on without them")
    ada.check_screen("classic-end", "The village wins")
    ada.see(f"names {first} as the next Sheriff")
    assert narrator.judge(next((home / "games").iterdir()))["dead"][:2] == [victim, wolves[0]]


@pytest.mark.browser
@pytest.mark.parametrize("table", ["chromium", "made-up"], indirect=True)
def test_a_moderator_with_the_only_phone(table, home):
    mo = table.phone("Mo")
    mo.choose("Ready-made set", "classic-6")
    tick(mo, "I will moderate")
    for name in NAMES[:6]:
        mo.fill("Player with no phone", name)
        mo.tap("Add")
        mo.see(name, ".seats")
    mo.choose("Narration", "brief")
    mo.check_screen("moderator-lobby")
    mo.tap("Start game")

    def taps(*steps):
        for prompt, label in steps:
            table.play_until_shown(prompt)
            mo.check_screen("moderator-" + "-".join(prompt.lower().replace(":", "").split()[:5]))
            mo.tap(label)

    taps(("everyone has looked", "Go on"), ("Who was dealt the Hunter", "Ben"), ("Go on when", "Go on"))
    taps(("Who was dealt the Werewolf", "Cleo"), ("Who is attacked", "Ada"), ("Go on when", "Undo"))
    taps(("Who is attacked", "Ben"), ("Go on when", "Go on"), ("Who was dealt the Seer", "Dev"))
    taps(("Who is checked", "Cleo"), ("Nod: Cleo is a Werewolf", "Go on"), ("Ben is killed", "Go on"))
    taps(("Whom does Ben shoot", "Eli"), ("Is this right", "Go on"))
    table.play_until("day")
    mo.see("Eli (5) was the Villager")
    table.vote_now()
    taps(("Whom did Ada point at", "Totals"), ("Name a player", "Cleo"), ("How many pointed", "3"))
    taps(("Who else got votes", "Nobody else"), ("Is this right", "Go on"))
    mo.check_screen("moderator-end", "The village wins")
    assert narrator.judge(next((home / "games").iterdir()))["dead"] == ["Ben", "Eli", "Cleo"]
    mo.confirm("Undo")
    mo.see("Who else got votes")
    assert not list((home / "games").iterdir())
