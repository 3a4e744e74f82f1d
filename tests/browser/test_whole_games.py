"""Whole games in Chromium and in WebKit, at a phone's size."""

import re
from functools import partial

import pytest

import narrator
from narrator.wording import built_in
from tests.browser.phone import AUDIO, HOLD
from tests.browser.table import NAMES
from tests.support.environment import wait_until

pytestmark = pytest.mark.browser
BOTH = pytest.mark.parametrize("table", ["chromium", "webkit"], indirect=True)
ALL = pytest.mark.parametrize("table", ["chromium", "webkit", "made-up"], indirect=True)

# True if every choice and the dock are on the screen without scrolling.
IN_REACH = """((bottom, { top, height }) => !scrollY && bottom <= top && top + height <= innerHeight + 1)(
  document.querySelector(".choices").getBoundingClientRect().bottom,
  document.querySelector(".dock").getBoundingClientRect(),
)"""


# Presses every button once, says no to any question, and returns the actions that the page tried to send.
PRESS_EVERYTHING = """(async () => {
  const sent = new Set(), { fetch } = window, rest = () => new Promise((done) => setTimeout(done));
  window.fetch = async (address, options) => {
    if (!address.startsWith("/api/act")) return fetch(address, options);
    const { action, control } = JSON.parse(options.body);
    return sent.add(control ?? action) && new Response("{}");
  };
  for (const button of document.querySelectorAll("main button")) {
    button.click();
    await rest();
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    await rest();
  }
  window.fetch = fetch;
  await new Promise((done) => setTimeout(done, 500)); // the guard against double taps lasts this long
  return [...sent].sort();
})()"""


@ALL
def test_village(table, home):
    """Twelve play. The two browsers are dealt random cards, so the bots adapt to make the game go the same way."""
    names = ["Ada", "<i>Ben</i>", "دينا", "Wolfeschlegelsteinha", *NAMES[4:12]]
    phones = {name: table.phone(name) for name in names[:2]}
    (ada, ben), bots = phones.values(), {name: table.bot(name) for name in names[2:]}
    ada.choose("Ready-made set", "village-12")
    ada.see("Cards for 12 players")
    ada.tap("One more Medium")
    ada.see("Wait for more")
    ada.tap("One fewer Medium")
    ada.choose("Narration", "brief")
    ada.tap("Pauses")
    ada.fill("The whole night", "100s")
    ada.fill("Discussion", "20m")
    ada.check_screen("village-lobby")
    ben.check_screen("guest-lobby")
    ada.tap("Start game")

    ada.check_screen("roles", "Your role")
    table.play_to_the_end()
    ada.hears("bed")
    assert ben.evaluate(f"{AUDIO}.paused")
    ben.tap("How to win")
    ben.see("The village wins when no Werewolf is left.", "[role=dialog]")
    ben.check_screen("guide")
    ben.tap("Close")
    roles = {name: re.match("Your role: (.*?)[.]", phone.read_card())[1] for name, phone in phones.items()}
    roles |= {name: bot.view["me"]["title"] for name, bot in bots.items()}
    wolves = [name for name in names if roles[name] == "Werewolf"]
    victim = names[1] if roles[names[1]] != "Werewolf" else next(name for name in bots if name not in wolves)

    def get_ready(label):
        for phone in phones.values():
            phone.tap(label)
        for bot in bots.values():
            bot.do("ready")
        table.play_until("night")

    def everyone(heading, picks):
        """Have these players choose. The bots go last, since the last answer ends a vote."""
        for name, target in sorted(picks.items(), key=lambda pick: pick[0] in bots):
            if name in bots:
                bots[name].answer("skip" if target == "Skip" else target)
            else:
                phones[name].see(heading, "h1")
                wait_until(partial(phones[name].evaluate, IN_REACH), "every choice to be in reach without scrolling")
                phones[name].tap(target)
                phones[name].check_screen(heading.lower().replace(" ", "-"))
                phones[name].tap("Confirm")
                phones[name].see("Confirmed", ".dock")

    get_ready("Confirm")
    everyone("Night 1", {"Ada": "Lou"})
    ada.read_card("night-card")
    table.play_until("day")
    table.play_into_discussion()
    ada.check_screen("day", "Day 1")
    ben.reload()
    ada.tap("Pause")
    ben.see("Paused")
    ada.check_screen("paused")
    ada.tap("Resume")
    ada.tap("+30 s")
    ada.tap("+30 s")
    wait_until(lambda: re.match(r"20:[3-5]|21:", ben.text("[role=timer]")), "a longer discussion")
    ada.tap("Vote now")
    ada.check_screen("question")
    ada.tap("Cancel")
    table.vote_now()
    tie = {name: "Skip" if name in ("Kit", "Lou") else ("Kit", "Lou")[seat % 2] for seat, name in enumerate(names)}
    everyone("Vote", tie)
    table.play_until_shown("Runoff")
    everyone("Runoff", tie)

    table.play_until("dusk")
    ada.check_screen("dusk", "Dusk")
    ben.see("Kit (11) and Lou (12) are tied again. Nobody is executed.")
    get_ready("Ready for the night")
    everyone("Night 2", {"Ada": victim if "Ada" in wolves else "Lou", wolves[-1]: victim})
    table.play_until("day")
    ben.check_screen("morning", "Day 2")
    assert ("You are dead" in ben.text()) == (victim == names[1]) and "died in the night" in ben.text()

    # All the wolves but the first go home, and the first is voted out.
    for wolf in wolves[1:]:
        if wolf in bots:
            bots[wolf].do("leave")
        else:
            ben.tap("Room")
            ben.confirm("Leave room")
        ada.see("has gone home")
    table.vote_now()
    ada.check_screen("vote-with-news", "Vote")
    ada.see("died in the night")
    everyone("Vote", {name: wolves[0] for name in names if name not in (*wolves, victim)})
    ada.see(f"Waiting for {wolves[0]}")
    ada.check_screen("voted")
    ada.confirm("Go on without them")
    ada.check_screen("village-end", "The village wins")
    assert "1 did not vote" in ada.text() and ada.evaluate("document.querySelector('main i')") is None
    assert narrator.judge(next((home / "games").iterdir()))["dead"] == [victim, *wolves[1:], wolves[0]]
    assert HOLD not in ada.text()
    ada.confirm("Change settings")
    ada.see("Wait for more")
    ada.see("of 1", ".score")


def answer(phone, prompt, label):
    phone.see(prompt, "main h2")
    phone.tap(label)


@ALL
def test_one_night(table):
    ada, ben = table.phone("Ada"), table.phone("Ben")
    ada.tap("One Night")
    ada.see("3 seats are empty")
    ada.tap("Villager: 3")
    ada.tap("Drunk: 0")
    ada.fill("Player with no phone", "Cleo")
    ada.tap("Add")
    ada.choose("Narration", "brief")
    ada.see("Cards for 3 players")
    ben.see("so it calls you by seat number.")
    ada.tap("Pauses")
    ada.fill("Every role", "2s")
    ada.fill("Seer", "5m")
    for fold in ("Daybreak", "Bonus roles", "Pauses"):
        ada.tap(fold)
    ada.check_screen("one-night-lobby")
    ada.tap("Start game")

    def resume_in_the_seers_call():
        with table.changing_the_narration():
            ada.tap("Resume")
        ada.hears()
        table.play_into("seer")
        ada.see("Seer", "[aria-current]")

    ada.hears()
    table.play_into("seer")
    ada.see("Seer", "[aria-current]")
    ada.check_screen("one-night-night")
    assert ada.evaluate(PRESS_EVERYTHING) == ["pause", "repeat"]
    ada.reload()
    ben.see("The narration is not playing on its device (Ada).")
    ada.check_screen("unheard")
    resume_in_the_seers_call()
    ada.evaluate(f"{AUDIO}.pause()")  # as a phone call would
    ben.see("Paused")
    resume_in_the_seers_call()
    table.skip_the_call()
    table.play_into_discussion()
    ada.check_screen("discussion", "Discussion")
    assert ada.evaluate(PRESS_EVERYTHING) == ["longer", "pause", "shorter"]
    ada.confirm("Vote now")
    assert wait_until(lambda: (heading := ada.text("h1")) != "Discussion" and heading, "the vote") != "Dawn"

    table.play_until("votes")
    ben.check_screen("votes", "The votes")
    ada.hears("bed")
    answer(ben, "Whom did Ben point at?", "Cleo")
    ben.see("Whom did Ben point at?\nCleo")
    ada.tap("Ada")
    ada.tap("Cleo")
    ada.check_screen("who-won", "Who won?")
    ada.tap("Confirm 2 winners")
    joiner = " and " if ben.evaluate("document.documentElement.lang") == "en" else ", "  # made-up lists use commas
    ben.check_screen("declared", f"Ada (1){joiner}Cleo (3) win")
    ada.tap("Correct who won")
    ada.tap("Ada")
    ada.tap("Confirm 1 winner")
    ada.check_screen("corrected", "Cleo (3) wins")
    ben.see("Ada0 of 1", ".score")
    ada.confirm("Ask the referee instead")
    ben.see("Whom did Ben point at?\nCleo")
    answer(ada, "Whom did Ada point at?", "Ben")
    answer(ada, "Whom did Cleo point at?", "Ben")
    ada.check_screen("cards", "Turn up your cards")
    ben.see("To change an earlier answer, ask Ada.")
    ada.tap("Correct a vote")
    ada.tap("Ben")
    ben.see("Ada is correcting an answer for Ben. It was: Cleo.")
    ben.check_screen("notice")
    answer(ada, "Whom did Ben point at?", "Ada")
    answer(ada, "Which card did Ada turn up?", "Werewolf")
    answer(ada, "Which card did Cleo turn up?", "Seer")
    ben.reload()
    answer(ben, "Which card did Ben turn up?", "Robber")
    ben.check_screen("verdict", "Ada (1) wins")
    ben.see("Ada1 of 1", ".score")
    ada.hears()
    ada.tap("Tell what you did")
    ada.see("Which card was Ada dealt?")
    ada.tap("Robber")
    ada.see("Which card did Ada swap")
    ada.tap("Ben")
    for phone in (ben, ada):
        phone.see("Ada, the Robber, robs Ben and now holds the Werewolf.")
    ada.check_screen("one-night-story")
    ada.tap("Change settings")
    ada.tap("Seer: 1")
    ada.tap("Tanner: 0")
    ada.choose("Narration", "quick")
    ada.choose("Speed of the voice", "1.5")
    ben.see("Tanner")
    ben.see("Ada1 of 1", ".score")
    ada.check_screen("second-lobby")
    ada.tap("Start game")
    table.play_into_discussion()
    ada.see("Discussion", "h1")
    table.vote_now("votes")
    ada.see("Whom did Ada point at?")  # the referee was chosen last
    ada.tap("Skip to next round")
    table.play_into_discussion()
    ada.see("Discussion", "h1")
    table.vote_now("votes")
    ada.tap("Who won?")
    ada.tap("Nobody won")
    ben.see("Ada1 of 2", ".score")
    ada.tap("Next round")
    ben.see("Night", "h1")


OWN_SET = """
roles: 2 werewolves, burglar, troublemaker, baker, villager
custom_roles: {burglar: {like: robber}, baker: {team: village}}
style: brief
pauses: {burglar: 5m, default: 2s}
discussion: 0
"""


def test_house_roles_and_a_night_that_is_half_told(host, system_voice, write):
    table = host(arguments=[write(OWN_SET, "mine.yaml")])
    ada = table.phone("Ada")
    for name in ("Ben", "Cleo"):
        ada.fill("Player with no phone", name)
        ada.tap("Add")
        ada.see(name, ".seats")
    assert ada.button("Burglar: 1").is_visible()
    ada.check_screen("house-lobby")
    with ada.page.expect_download() as download:
        ada.tap("Save as YAML")
    assert narrator.load_role_set(download.value.path()).players == ("Ada", "Ben", "Cleo")
    ada.tap("Start game")
    table.play_into("burglar")
    ada.see("Burglar", "[aria-current]")
    ada.check_screen("house-night")
    table.skip_the_call()
    table.play_until("votes")
    ada.see("Talk for as long as you like.")
    ada.tap("Referee")
    for player, target in (("Ada", "Ben"), ("Ben", "Ada"), ("Cleo", "Ben")):
        answer(ada, f"Whom did {player} point at?", target)
    for player, card in (("Ada", "Werewolf"), ("Ben", "Burglar"), ("Cleo", "Baker")):
        answer(ada, f"Which card did {player} turn up?", card)
    ada.tap("Tell what you did")
    ada.tap("Burglar")
    ada.see("Which card did Ada swap")
    ada.tap("Ben")
    ada.see("Ada, the Burglar, robs Ben and now holds the Werewolf.")
    ada.see("Ben and Cleo have not said what they did")
    ada.check_screen("house-story")


@BOTH
def test_choosing_by_box_and_answering_in_the_night(table):
    ada, ben = table.phone("Ada"), table.phone("Ben")
    table.bot("Cleo")
    ada.tap("One Night")
    ada.see("Ready-made set")
    ada.choose("Ready-made set", "starter-3")
    ada.see("Cards for 3 players")
    ada.tap("Which boxes do you own?")
    ada.evaluate("[...document.querySelectorAll('.choices button')].find((b) => b.innerText === 'Alien').click()")
    ada.reload()
    ada.see("Super Villains")
    assert "Alien" not in ada.evaluate("[...document.querySelectorAll('summary')].map((s) => s.innerText)")
    ada.tap("Vampire")
    ada.tap("Bonus roles")
    for label in ("Robber: 1", "Troublemaker: 1", "Vampire: 0", "Nostradamus: 0"):
        ada.tap(label)
    ada.see("Bonus roles: 1 card in")
    ada.check_screen("boxes-lobby")
    ada.tap("Say what each role does")
    ada.see("neighbor", ".explained:has([aria-label^=Diseased])")
    ada.check_screen("explained-lobby")
    ada.choose("Narration", "quick")
    ada.tap("Pauses")
    ada.fill("Nostradamus", "5m")
    ada.tap("Start game")
    calls = table.wait_for("narration")["narration"]["calls"]
    table.play_to(next(start for call, start, _ in calls if call == "marks") + 1)
    ben.see("Marks", "[aria-current]")
    ben.check_screen("dusk")
    table.play_to(table.view["narration"]["asks"]["pause"][0] + 3)
    ada.see("On which team is the last card", "h1")
    ada.tap("Village")
    ada.tap("Vampires")
    ada.see("Vampires", "[aria-pressed=true]")
    ada.check_screen("reply")
    assert "Vampires" not in ben.text()
    with table.changing_the_narration():
        table.play_to_the_end()
    sided = "Nostradamus has sided with the vampires."
    table.play_to(next(start for start, line in table.view["narration"]["lines"] if sided in line) + 0.5)
    ben.see(sided)
    table.play_into_discussion()
    ada.see("Discussion", "h1")
    table.vote_now("votes")
    ada.tap("Referee")
    for player, target in (("Ada", "Ben"), ("Ben", "Cleo"), ("Cleo", "Ben")):
        if player == "Cleo":
            ada.tap("Answer for someone else")
            ada.tap("Cleo")
        answer(ben if player == "Ben" else ada, f"Whom did {player} point at?", target)
    answer(ada, "Which card did Ada turn up?", "Nostradamus")
    ada.see("Which mark")
    wait_until(
        lambda: ada.evaluate("document.querySelector('#question h2').getBoundingClientRect().top >= 0"), "a scroll"
    )
    ada.check_screen("mark")
    ada.tap("None of these")
    answer(ben, "Which card did Ben turn up?", "Seer")
    answer(ben, "Which mark", "The Mark of the Vampire")
    ada.see("Waiting for Cleo")


def test_a_phone_starts_in_its_browsers_language_and_can_change_in_mid_game(table):
    spanish, french = (built_in.language(code).texts for code in ("es", "fr"))
    ada, ben = table.phone("Ada"), table.open(locale="es-MX")
    ben.tap(spanish["page.home.enter"])
    ben.fill(spanish["page.home.room-number"], table.number)
    ben.fill(spanish["page.home.your-name"], "Ben")
    ben.tap(spanish["page.home.enter"])
    ben.see(spanish["page.lobby.seats"])
    ada.tap("One Night")
    ada.see("3 seats are empty")
    ada.tap("Start game")
    ada.hears()
    ben.see("Jugador 2", "body")

    ada.tap("Room")
    ada.choose("🌐 Language", "fr")
    ada.see("Joueur 1", "body")
    ada.hears()
    assert french["page.game.paused"] not in ada.text("h1, h2") and "Joueur" not in ben.text("body")
    ada.reload()
    ada.see(french["page.game.resume"])


def test_germans_long_words_stay_whole_on_the_game_masters_buttons(table):
    ada = table.phone("Ada")
    ada.tap("One Night")
    ada.see("4 seats are empty")
    ada.tap("Start game")
    ada.hears()
    ada.tap("Room")
    ada.choose("🌐 Language", "de")
    ada.tap("Raum")
    table.play_into_discussion()
    ada.check_screen("german-discussion", "Diskussion")
