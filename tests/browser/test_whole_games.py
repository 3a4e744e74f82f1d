"""Whole games in Chromium and in WebKit, at a phone's size."""

import re
import sys

import pytest

import narrator
from narrator.wording import built_in
from tests.browser.chromium import chromium
from tests.browser.table import AUDIO, HOLD, MADE_UP, NAMES, confirm, hears, look, party, reload, under_card
from tests.browser.webkit import webkit
from tests.support.environment import wait_until

pytestmark = pytest.mark.browser
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKit is driven through WebKitGTK")
BROWSERS = [chromium, pytest.param(webkit, marks=ON_LINUX)]
BOTH = pytest.mark.parametrize("table", BROWSERS, indirect=True)
ALL = pytest.mark.parametrize("table", [*BROWSERS, MADE_UP], indirect=True)

IN_REACH = """((bottom, { top, height }) => !scrollY && bottom <= top && top + height <= innerHeight + 1)(
  document.querySelector(".choices").getBoundingClientRect().bottom,
  document.querySelector(".dock").getBoundingClientRect(),
)"""


# Presses every button once, and gives what would have been sent.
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
  await new Promise((done) => setTimeout(done, 500)); // a button rests for so long after it is pressed
  return [...sent].sort();
})()"""


@pytest.fixture
def table(request, tmp_path):
    with party(request.param, folder=tmp_path) as table:
        yield table


@ALL
def test_village(table, home):
    """Twelve play. The browsers are dealt any card, so the bots do whatever the course of the game needs."""
    names = ["Ada", "<i>Ben</i>", "دينا", "Wolfeschlegelsteinha", *NAMES[4:]]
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
    look(ada, "village-lobby")
    look(ben, "guest-lobby")
    ada.tap("Start game")

    look(ada, "roles", "Your role")
    hears(ada, "bed")
    assert ben.evaluate(f"{AUDIO}.paused")
    ben.tap("How to win")
    ben.see("The village wins when no Werewolf is left.", "[role=dialog]")
    look(ben, "guide")
    ben.tap("Close")
    roles = {name: re.match("Your role: (.*?)[.]", under_card(phone))[1] for name, phone in phones.items()}
    roles |= {name: bot.view["me"]["title"] for name, bot in bots.items()}
    wolves = [name for name in names if roles[name] == "Werewolf"]
    victim = names[1] if roles[names[1]] != "Werewolf" else next(name for name in bots if name not in wolves)

    def everyone(heading, action, picks):
        """The bots go last, since the last answer ends a vote."""
        for name, target in sorted(picks.items(), key=lambda pick: pick[0] in bots):
            if name in bots:
                bots[name].reach({"pick": "night", "vote": "vote"}.get(action) or heading)
                if action == "ready":
                    bots[name].do("ready")
                else:
                    bots[name].answer("skip" if target == "Skip" else target)
            elif action == "ready":
                phones[name].tap("Confirm" if heading == "roles" else "Ready for the night")
            else:
                phones[name].see(heading, "h1")
                assert phones[name].evaluate(IN_REACH)
                phones[name].tap(target)
                look(phones[name], heading.lower().replace(" ", "-"))
                phones[name].tap("Confirm")
                phones[name].see("Confirmed", ".dock")

    everyone("roles", "ready", dict.fromkeys(names))
    everyone("First night", "pick", {"Ada": "Lou"})
    under_card(ada, "night-card")
    look(ada, "day", "Day 1")
    reload(ben)
    ada.tap("Pause")
    ben.see("Paused")
    look(ada, "paused")
    ada.tap("Resume")
    ada.tap("+30 s")
    ada.tap("+30 s")
    wait_until(lambda: re.match(r"20:[1-5]", ben.text("[role=timer]")), "a longer discussion")
    ada.tap("Vote now")
    look(ada, "question")
    ada.tap("Yes")
    tie = {name: "Skip" if name in ("Kit", "Lou") else ("Kit", "Lou")[seat % 2] for seat, name in enumerate(names)}
    everyone("Vote", "vote", tie)
    everyone("Runoff", "vote", tie)

    look(ada, "dusk", "Dusk")
    ben.see("Kit (11) and Lou (12) are tied again. Nobody is executed.")
    everyone("dusk", "ready", dict.fromkeys(names))
    everyone("Night 1", "pick", {"Ada": victim if "Ada" in wolves else "Lou", wolves[-1]: victim})
    look(ben, "morning", "Day 2")
    assert ("You are dead" in ben.text()) == (victim == names[1]) and "died in the night" in ben.text()

    # The wolves go home, but for the first, who is voted out.
    for wolf in wolves[1:]:
        if wolf in bots:
            bots[wolf].do("leave")
        else:
            ben.tap("Room")
            confirm(ben, "Leave room")
        ada.see("has gone home")
    confirm(ada, "Vote now")
    look(ada, "vote-with-news", "Vote")
    ada.see("died in the night")
    everyone("Vote", "vote", {name: wolves[0] for name in names if name not in (*wolves, victim)})
    ada.see(f"Waiting for {wolves[0]}")
    look(ada, "voted")
    confirm(ada, "Go on without them")
    look(ada, "village-end", "The village wins")
    assert "1 did not vote" in ada.text() and ada.evaluate("document.querySelector('main i')") is None
    assert narrator.judge(next((home / "games").iterdir()))["dead"] == [victim, *wolves[1:], wolves[0]]
    assert HOLD not in ada.text()
    confirm(ada, "Change settings")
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
    look(ada, "one-night-lobby")
    ada.tap("Start game")

    hears(ada)
    ada.see("Seer", "[aria-current]")
    look(ada, "one-night-night")
    assert ada.evaluate(PRESS_EVERYTHING) == ["pause", "repeat"]
    reload(ada)
    ben.see("The narration is not playing on its device (Ada).")
    look(ada, "unheard")
    ada.tap("Resume")
    hears(ada)
    ada.see("Seer", "[aria-current]")
    ada.evaluate(f"{AUDIO}.pause()")  # as a phone call would
    ben.see("Paused")
    ada.tap("Resume")
    hears(ada)
    ada.see("Seer", "[aria-current]")
    confirm(ada, "Next")
    look(ada, "discussion", "Discussion")
    assert ada.evaluate(PRESS_EVERYTHING) == ["longer", "pause", "shorter"]
    confirm(ada, "Vote now")
    assert wait_until(lambda: (heading := ada.text("h1")) != "Discussion" and heading, "the vote") != "Dawn"

    look(ben, "votes", "The votes")
    hears(ada, "bed")
    answer(ben, "Whom did Ben point at?", "Cleo")
    ben.see("Whom did Ben point at?\nCleo")
    ada.tap("Ada")
    ada.tap("Cleo")
    look(ada, "who-won", "Who won?")
    ada.tap("Confirm 2 winners")
    joiner = " and " if ben.evaluate("document.documentElement.lang") == "en" else ", "  # the made-up language's
    look(ben, "declared", f"Ada (1){joiner}Cleo (3) win")
    ada.tap("Correct who won")
    ada.tap("Ada")
    ada.tap("Confirm 1 winner")
    look(ada, "corrected", "Cleo (3) wins")
    ben.see("Ada0 of 1", ".score")
    confirm(ada, "Ask the referee instead")
    ben.see("Whom did Ben point at?\nCleo")
    answer(ada, "Whom did Ada point at?", "Ben")
    answer(ada, "Whom did Cleo point at?", "Ben")
    look(ada, "cards", "Turn up your cards")
    ben.see("To change an earlier answer, ask Ada.")
    ada.tap("Correct a vote")
    ada.tap("Ben")
    ben.see("Ada is correcting an answer for Ben. It was: Cleo.")
    look(ben, "notice")
    answer(ada, "Whom did Ben point at?", "Ada")
    answer(ada, "Which card did Ada turn up?", "Werewolf")
    answer(ada, "Which card did Cleo turn up?", "Seer")
    reload(ben)
    answer(ben, "Which card did Ben turn up?", "Robber")
    look(ben, "verdict", "Ada (1) wins")
    ben.see("Ada1 of 1", ".score")
    hears(ada)
    ada.tap("Tell what you did")
    ada.see("Which card was Ada dealt?")
    ada.tap("Robber")
    ada.see("Which card did Ada swap")
    ada.tap("Ben")
    for phone in (ben, ada):
        phone.see("Ada, the Robber, robs Ben and now holds the Werewolf.")
    look(ada, "one-night-story")
    ada.tap("Change settings")
    ada.tap("Seer: 1")
    ada.tap("Tanner: 0")
    ada.choose("Narration", "quick")
    ada.choose("Speed of the voice", "1.5")
    ben.see("Tanner")
    ben.see("Ada1 of 1", ".score")
    look(ada, "second-lobby")
    ada.tap("Start game")
    ada.see("Discussion", "h1")
    confirm(ada, "Vote now")
    ada.see("Whom did Ada point at?")  # the referee was chosen last
    ada.tap("Skip to next round")
    ada.see("Discussion", "h1")
    confirm(ada, "Vote now")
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


def test_house_roles_and_a_night_that_is_half_told(system_voice, write):
    with party(chromium, [write(OWN_SET, "mine.yaml")]) as table:
        ada = table.phone("Ada")
        for name in ("Ben", "Cleo"):
            ada.fill("Player with no phone", name)
            ada.tap("Add")
            ada.see(name, ".seats")
        assert ada.button("Burglar: 1").is_visible()
        look(ada, "house-lobby")
        with ada.page.expect_download() as download:
            ada.tap("Save as YAML")
        assert narrator.load_role_set(download.value.path()).players == ("Ada", "Ben", "Cleo")
        ada.tap("Start game")
        ada.see("Burglar", "[aria-current]")
        look(ada, "house-night")
        confirm(ada, "Next")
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
        look(ada, "house-story")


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
    reload(ada)
    ada.see("Super Villains")
    assert "Alien" not in ada.evaluate("[...document.querySelectorAll('summary')].map((s) => s.innerText)")
    ada.tap("Vampire")
    ada.tap("Bonus roles")
    for label in ("Robber: 1", "Troublemaker: 1", "Vampire: 0", "Nostradamus: 0"):
        ada.tap(label)
    ada.see("Bonus roles: 1 card in")
    look(ada, "boxes-lobby")
    ada.tap("Say what each role does")
    ada.see("neighbor", ".explained:has([aria-label^=Diseased])")
    look(ada, "explained-lobby")
    ada.choose("Narration", "quick")
    ada.tap("Pauses")
    ada.fill("Nostradamus", "24s")
    ada.tap("Start game")
    ben.see("Marks", "[aria-current]")
    look(ben, "dusk")
    ada.see("On which team is the last card", "h1")
    ada.tap("Village")
    ada.tap("Vampires")
    ada.see("Vampires", "[aria-pressed=true]")
    look(ada, "reply")
    assert "Vampires" not in ben.text()
    ben.see("Nostradamus has sided with the vampires.")
    ada.see("Discussion", "h1")
    confirm(ada, "Vote now")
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
    look(ada, "mark")
    ada.tap("None of these")
    answer(ben, "Which card did Ben turn up?", "Seer")
    answer(ben, "Which mark", "The Mark of the Vampire")
    ada.see("Waiting for Cleo")


@pytest.mark.parametrize("table", [chromium], indirect=True)
def test_a_phone_starts_in_its_browsers_language_and_can_change_in_mid_game(table):
    spanish, french = (built_in.language(code).texts for code in ("es", "fr"))
    ada, ben = table.phone("Ada"), table.open("", "es-MX")
    ben.tap(spanish["page.home.enter"])
    ben.fill(spanish["page.home.room-number"], table.number)
    ben.fill(spanish["page.home.your-name"], "Ben")
    ben.tap(spanish["page.home.enter"])
    ben.see(spanish["page.lobby.seats"])
    ada.tap("One Night")
    ada.see("3 seats are empty")
    ada.tap("Start game")
    hears(ada)
    ben.see("Jugador 2", "body")

    ada.tap("Room")
    ada.choose("🌐 Language", "fr")
    ada.see("Joueur 1", "body")
    hears(ada)
    assert french["page.game.paused"] not in ada.text("h1, h2") and "Joueur" not in ben.text("body")
    reload(ada)
    ada.see(french["page.game.resume"])


@pytest.mark.parametrize("table", [chromium], indirect=True)
def test_germans_long_words_stay_whole_on_the_game_masters_buttons(table):
    ada = table.phone("Ada")
    ada.tap("One Night")
    ada.see("4 seats are empty")
    ada.tap("Start game")
    hears(ada)
    ada.tap("Room")
    ada.choose("🌐 Language", "de")
    ada.tap("Raum")
    wait_until(lambda: ada.text("h1") == "Diskussion", "the discussion", 180)
    look(ada, "german-discussion")
