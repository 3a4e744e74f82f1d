"""Every word of a role set is accounted for: it is understood, or harmless, or the set is refused.

The lines and remarks here are model-written, and so are their labels.
"""

import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import narrator
from narrator.formats.role_set_writer import commented
from tests.support.environment import ROOT
from tests.support.yaml_files import data_in

CASES = data_in(ROOT / "tests" / "data" / "typed-sets.yaml")
LINES = ["Werewolf x2", "Seer", "Robber", "Troublemaker", "Villager", "Tanner"]
LIST = "\n".join(LINES)
KEYED = "roles: [2 werewolves, seer, robber, troublemaker, villager, tanner]\n"
DECK = Counter(werewolf=2, seer=1, robber=1, troublemaker=1, villager=1, tanner=1)
WITHOUT_TANNER = DECK - Counter(tanner=1)


def listed(text):
    return text.strip().replace("\n", " ¦ ").split(" ¦ ")


HARMLESS_REMARKS = listed("""
wants to die ¦ only wins if he dies ¦ hates his job and wants to die ¦ wins if voted out ¦ does not wake up
on his own team ¦ neutral ¦ solo ¦ base game ¦ from the base box ¦ easy to play ¦ fun ¦ if he dies, he wins
tries to get himself killed ¦ no night action ¦ wins by dying; the werewolves then lose ¦ doesn't wake at night
you win if you are killed ¦ quiere morir ¦ gagne s'il meurt ¦ gewinnt, wenn er stirbt ¦ good for beginners
keeps everyone guessing ¦ if alone, he wins
""")
DOUBTFUL_REMARKS = listed("""
not tonight ¦ if Sam comes ¦ use both ¦ plus the Minion ¦ lost the card ¦ left at home ¦ next week ¦ for round two
when we have 7 ¦ swap for the Drunk ¦ swapped out ¦ Sam hates it ¦ card is missing ¦ see how it goes first, maybe
give him 20 seconds ¦ ask Sam ¦ second copy too ¦ the dog ate it ¦ optional ¦ maybe ¦ or the Hunter ¦ or Hunter
only with 6+ ¦ needs 6 players ¦ sits this one out ¦ no ¦ nope ¦ out ¦ off ¦ later ¦ and Hunter ¦ twice ¦ two of them
wins if he dies, not used ¦ wins if he dies, optional ¦ fun if Sam comes ¦ if Sam wins the toss ¦ fun but not now
in the box ¦ wants to die x2 ¦ wants to die, and the Hunter ¦ replace with a villager ¦ too confusing ¦ benched
pas ce soir ¦ si Léa vient ¦ hoy no ¦ si viene Ana ¦ heute nicht ¦ die Karte fehlt ¦ falls Jan kommt ¦ werewolf
voted off ¦ takes the night off ¦ on the side ¦ choose at random ¦ swap with any card ¦ dead card ¦ Serial Killer
wants to die, Sam has the card ¦ wins if he dies; the dog ate it
""")
HARMLESS_TITLES = listed("""
What we played on Friday: ¦ My setup ¦ Game night 12/03 ¦ Friday at 8pm ¦ Round 3 ¦ Tonight's roles ¦ Our deck 🐺
4 players ¦ Setup for 4 ¦ 4p setup ¦ 3-5 players ¦ 7 cards (4 players + 3 center) ¦ One Night Ultimate Werewolf
Werewolf night at Ada's ¦ **Family game** ¦ ## Cabin weekend ¦ Halloween 2026 ¦ Classic setup: ¦ Roles (7):
Partie du vendredi : ¦ Partida para 4 jugadores ¦ Unsere Runde für 4 Spieler ¦ Four player game ¦ Setup #2
Option 1: ¦ Ages 8+: ¦ Season 2, episode 5: ¦ Hunter's birthday: ¦ Game without the Minion ¦ Daybreak ¦ Hi all!
""")
DOUBTFUL_LINES = listed("""
Timer: 4:00 ¦ discussion 4m ¦ 5 minute discussion ¦ 3 min timer ¦ style brief ¦ lone wolf on ¦ in Spanish ¦ no rustles
players Ada, Ben, Cleo, Dev ¦ Ada, Ben, Cleo, Dev ¦ 5 players ¦ Setup for 6 ¦ 6p ¦ Total: 8 ¦ 9 cards ¦ 5-7 players
Six player game ¦ Village game ¦ Game without the Tanner ¦ Tonight we add the Hunter ¦ Game night with two seers
Not playing tonight, Tanner ¦ Also the Minion ¦ Our game, plus Hunter ¦ Partie pour 6 joueurs ¦ Setup (9) ¦ We are 6
""")
TANNER_IS_OUT = listed("""
~~Tanner~~ ¦ ~Tanner~ ¦ ❌ Tanner ¦ Tanner ❌ ¦ // Tanner ¦ /* Tanner */ ¦ <!-- Tanner --> ¦ # Tanner ¦ #Tanner
🚫 Tanner ¦ ⛔ Tanner ¦ :x: Tanner ¦ Tanner x0 ¦ 0 Tanner ¦ no Tanner ¦ Tanner: no ¦ [s]Tanner[/s] ¦ Tanner ✖
T\u0336a\u0336n\u0336n\u0336e\u0336r\u0336
""")
TANNER_IN_DOUBT = listed("""
Tanner? ¦ Tanner ❓ ¦ ? Tanner ¦ (Tanner) ¦ Tanner 👎 ¦ -- Tanner ¦ ; Tanner ¦ % Tanner ¦ !Tanner ¦ [?] Tanner
Tanner (?)
Tanner/Hunter ¦ Tanner or Hunter ¦ Tanner | Hunter ¦ maybe Tanner ¦ Tanners ¦ Tanner #3 ¦ Tanner: - ¦ Tanner x
x Tanner
Optional: Tanner ¦ Bench: Tanner ¦ Extras: Tanner ¦ Spare cards: Tanner ¦ Other ideas: Tanner ¦ Tanner 0-1 ¦ Tanner +1
Tanner // if Sam comes ¦ Hunter: Tanner ¦ Werewolves: Tanner ¦ 5 players: Tanner ¦ Tanner -> Hunter ¦ Tanner 🤷
Tanner* ¦ Tanner - ¦ Tanner 🙅 ¦ 💀💀 Tanner
""")


@pytest.fixture
def outcome(load):
    """Return a file's deck, or the text of its refusal."""

    def outcome(text):
        try:
            return Counter(load(text).deck.cards)
        except narrator.InputError as refusal:
            return str(refusal)

    return outcome


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_sets_as_people_type_them(run, write, case):
    done = run("check", write(case["text"]), "--json")
    if done.status == 0:
        understood = json.loads(done.out)
        assert {key: understood[key] for key in case["means"]} == case["means"]
    else:
        assert str(case.get("refusal_names") or case["or_refusal_names"]) in done.err
        assert done.status == 2 and "set.yaml, line " in done.err


def as_stated(remark, card="Tanner"):
    """Return the deck that a remark on a card states, if it can be read as a count or as more cards."""
    added = {"plus the Minion": "minion", "and Hunter": "hunter", "werewolf": "werewolf"}
    return DECK - Counter([card.lower()]) if remark == "no" else remark in added and DECK + Counter([added[remark]])


def with_remark(remark):
    for card in (f"Tanner ({remark})", f"Tanner - {remark}", f"Tanner: {remark}"):
        yield "\n".join([*LINES[:-1], card])
        yield "roles:\n" + "".join(f"  - {line}\n" for line in (*LINES[:-1], card))


@pytest.mark.parametrize("remark", HARMLESS_REMARKS)
def test_a_description_is_set_aside(load, remark):
    for text in with_remark(remark):
        role_set = load(text)
        assert (Counter(role_set.deck.cards), role_set.ignored) == (DECK, (remark,)), text


@pytest.mark.parametrize("remark", DOUBTFUL_REMARKS)
def test_any_other_remark_is_refused(outcome, remark):
    for text in with_remark(remark):
        assert isinstance(said := outcome(text), str) or said == as_stated(remark), text


@pytest.mark.parametrize("title", HARMLESS_TITLES)
def test_a_title_is_set_aside(outcome, title):
    assert outcome(f"{title}\n{LIST}") == DECK
    assert title.startswith("Roles") or outcome(f"{title}\n{KEYED}") == DECK


@pytest.mark.parametrize("title", ["## Minion", "Minion:", "## The Minion", "## Hunter game", "Witch night:"])
def test_a_title_that_names_an_absent_role_gets_a_warning(load, title):
    bullets = "".join(f"- {line}\n" for line in LINES)
    for text in (f"{title}\n{LIST}", f"{title}\n{bullets}", f"roles:\n{title}\n{bullets}"):
        role_set = load(text)
        (warning,) = role_set.warnings
        assert Counter(role_set.deck.cards) == DECK and "names a role that is not among the cards" in warning, text


@pytest.mark.parametrize("place", range(1, len(LINES) + 1))
def test_a_role_behind_two_hashes_among_plain_cards_is_no_card_and_gets_a_warning(load, outcome, place):
    def with_line(line):
        return "roles: |\n" + "".join(f"  {each}\n" for each in (*LINES[:place], line, *LINES[place:]))

    role_set = load(with_line("## Hunter"))
    assert Counter(role_set.deck.cards) == DECK and "'## Hunter'" in role_set.warnings[0]
    assert "'## 2 Masons' may be cards" in outcome(with_line("## 2 Masons"))


@pytest.mark.parametrize(
    "text",
    [
        "Minion: Hunter\n{}",
        "Minion:\nHunter\nBase game:\n{}",
        "Minion (2):\n{}",
        "❌ Minion:\n{}",
        "{}\nMinion:",
        "Game with the Minion\n{}",
    ],
)
def test_any_other_line_that_names_an_absent_role_is_refused(outcome, text):
    assert isinstance(outcome(text.format(LIST)), str)


@pytest.mark.parametrize("line", DOUBTFUL_LINES)
def test_a_line_that_may_change_the_game_is_refused(outcome, line):
    for text, number in ((f"{line}\n{LIST}", 1), (f"{LIST}\n{line}", 7), (f"{line}\n{KEYED}", 1)):
        assert isinstance(said := outcome(text), str), text
        assert f"line {number}: " in said or line == "Village game", text


@pytest.mark.parametrize("line", TANNER_IS_OUT)
def test_a_card_that_is_plainly_out(outcome, line):
    assert outcome("\n".join([*LINES[:-1], line])) == WITHOUT_TANNER


@pytest.mark.parametrize("line", TANNER_IN_DOUBT)
def test_a_card_that_may_be_out(outcome, line):
    assert "line 6: " in outcome("\n".join([*LINES[:-1], line]))


@pytest.mark.parametrize(
    "text",
    [
        "🟢 Werewolf x2\n🟢 Seer\n🟢 Robber\n🟢 Troublemaker\n🟢 Villager\n🔴 Tanner",
        "+ Werewolf x2\n+ Seer\n+ Robber\n+ Troublemaker\n+ Villager\n- Tanner",
        "✅ Werewolf x2, Seer, Robber, Troublemaker, Villager\n❌ Hunter, Tanner",
        "Werewolf,2\nSeer,1\nRobber,1\nTroublemaker,1\nVillager,1\nTanner,",
        "| Role | Qty | Notes |\n|-|-|-|\n| Werewolf | 2 | |\n| Villager | 4 | |\n| Tanner | 1 | next time |",
        "Werewolf x2\nVillager x4\nNot used:\nTanner",
        "Werewolf x2\nVillager x4\n**Maybe**\nTanner",
        "Werewolf x2\nVillager x4\n# Optional\nTanner",
        "Werewolf x2\nVillager x4\n❌\nTanner",
        "Werewolves (3):\n- 2 Werewolves\nVillage:\n- 4 Villagers",
        "2 Werewolves\n- Alpha Wolf\n- Mystic Wolf\nSeer\nRobber\n2 Villagers",
        "Werewolves\nAlpha Wolf\nMinion\nVillagers\nSeer\nRobber\nDrunk\nHunter",
        "Werewolf x2\nSeer\nVillage\nRobber\nVillager x2",
        "Werewolf x2\nSeer\nRobber\nVillager x2\nVillage\nVillage",
        "roles: [village, 2 werewolves, seer, robber, 2 villagers]",
        "Two of each:\nWerewolf\nSeer\nRobber\nDrunk\nHunter\nVillager",
        "Choose from:\nWerewolf x2\nVillager x4",
        "● Werewolf x2\n● Seer\n● Robber\n● Villager x2\n○ Tanner",
        "Role,Notes\nWerewolf,2\nSeer,\nRobber,\nDrunk,\nHunter,\nVillager,",
        "Role\tSeat\nWerewolf\t1\nSeer\t2\nVillager\t3",
        "roles:\n  werewolf: 2\n  seer: 1\n  villager: 3\n  tanner:",
        "Werewolf x2\nSeer\nThe Serial Killer\nVillager x3",
        "Warlock\nWerewolf x2\nVillager x4",
        "Not tonight:\nWerewolf x2\nVillager x4",
        "roles: 2 werewolves, seer, drunk/insomniac, robber, villager",
        "roles: [drie wolves, seer, robber, 4 villagers]",
        "roles: [2 werewolves, nope, 4 villagers]",
        "Roles (9):\n- 2 Werewolves\n- 4 Villagers",
        "game: one-night\nVillage game for 6 players\n2 Werewolves\n4 Villagers",
    ],
)
def test_lists_whose_shape_leaves_a_doubt(outcome, text):
    assert "set.yaml, line " in outcome(text)


@pytest.mark.parametrize(
    "text",
    [
        "🔴 Werewolf x2\n🟢 Seer\n🟢 Robber\n🟢 Troublemaker\n🟢 Villager\n🟡 Tanner",
        "🐺 Werewolf x2\n🔮 Seer\nRobber 💰\n🔀 Troublemaker\nVillager\n💀 Tanner",
        "✅ Werewolf x2, Seer, Robber\n✅ Troublemaker, Villager, Tanner\n❌ Hunter",
        "Werewolf / Werewolf / Tanner\nSeer / Robber / Troublemaker / Villager",
        "Werewolf A\nWerewolf B\nSeer\n  Looks at a card\nRobber\nTroublemaker\nVillager\nTanner\nHave fun!",
        "| Order | Role | Count |\n| 1 | Werewolf | 2 |\n| 2 | Seer | 1 |\n| 3 | Robber | 1 |\n"
        "| 4 | Troublemaker | 1 |\n| | Villager | 1 |\n| | Tanner | 1 |",
        "No.\tRole\n1\tWerewolf\n2\tWerewolf\n3\tSeer\n4\tRobber\n5\tTroublemaker\n6\tVillager\n7\tTanner",
        "Role,Qty\nWerewolf,2\nSeer,1\nRobber,1\nTroublemaker,1\nVillager,1\nTanner,1\nTotal,7",
        "Werewolf/Werewolf\nSeer\nRobber\nTroublemaker\nVillager\nTanner",
        "Role\tQty\nWerewolf\t2\nSeer\t\nRobber\t\nTroublemaker\t\nVillager\t\nTanner\t",
        "Role,Team,Count\nWerewolf,Werewolves,2\nSeer,Village,1\nRobber,Village,1\nTroublemaker,Village,1\n"
        "Villager,Village,1\nTanner,Solo,1\nHunter,Village,0",
        "The bad guys:\nWerewolf x2\nTeam village (4):\nSeer\nRobber\nTroublemaker\nVillager\nOthers:\nTanner",
        "Wolf team\nWerewolf x2\nVillage team\nSeer\nRobber\nTroublemaker\nVillager\nNeutral\nTanner\n7 cards in all",
        "Werewolf #1\nWerewolf #2\nSeer  # her card is bent\nRobber\nTroublemaker\nVillager\nTanner\n---\nTotal = 7",
        '["werewolf", "werewolf", "seer", "robber", "troublemaker", "villager", "tanner"]',
        '{"roles": {"Wolves": ["2 werewolves"], "Others": ["seer", "robber", "troublemaker", "villager", "tanner"]}}',
        "roles: [werewolf #1, werewolf #2, seer, robber, troublemaker, villager, tanner]  # for 4",
        "roles = 2 werewolves, seer, robber, troublemaker, villager, tanner\nstyle = brief",
        "2 loups-garous, la voyante, le voleur, la noiseuse, un simple villageois et le tanneur",
        "Voyante (Seer)\nWerewolf x2 (evil)\nRobber (villager)\nTroublemaker - causes chaos\nVillager\nTanner!",
    ],
)
def test_lists_whose_shape_is_clear(outcome, text):
    assert outcome(text) == DECK


GOOD_FILES = [
    LINES,
    [f"- {line}" for line in LINES],
    ["roles:", *(f"  - {line}" for line in LINES)],
    ["roles:", *(f"* {line}" for line in LINES), "discussion: 5m"],
]
UNKNOWN_WORDS = st.lists(st.text("bcdfgjkqvxz", min_size=5, max_size=9), min_size=1, max_size=3).map(" ".join)


@given(
    st.sampled_from(GOOD_FILES),
    st.data(),
    st.sampled_from(HARMLESS_TITLES + DOUBTFUL_LINES + TANNER_IS_OUT + TANNER_IN_DOUBT) | UNKNOWN_WORDS,
)
def test_any_line_put_into_a_good_file_changes_nothing_or_is_refused(tmp_path_factory, lines, data, line):
    at = data.draw(st.integers(0, len(lines)))
    path = tmp_path_factory.getbasetemp() / "inserted.yaml"
    path.write_text("\n".join([*lines[:at], line, *lines[at:]]), "utf-8")
    try:
        role_set = narrator.load_role_set(path)
    except narrator.InputError as refusal:
        assert "inserted.yaml, line " in refusal.faults[0]
    else:
        assert Counter(role_set.deck.cards) == DECK and line not in DOUBTFUL_LINES
        assert role_set.ignored or line.startswith("#") or line in TANNER_IS_OUT or line.startswith("Roles")


@given(
    st.sampled_from(GOOD_FILES),
    st.sampled_from(LINES[1:]),
    st.sampled_from(["{} ({})", "{} - {}", "{}, {}", "{} [{}]", "{} {}"]),
    st.sampled_from(HARMLESS_REMARKS + DOUBTFUL_REMARKS) | UNKNOWN_WORDS,
)
def test_any_remark_put_on_a_card_is_harmless_or_means_what_it_says_or_is_refused(
    tmp_path_factory, lines, card, form, remark
):
    path = tmp_path_factory.getbasetemp() / "remarked.yaml"
    path.write_text("\n".join(lines).replace(card, form.format(card, remark)), "utf-8")
    try:
        cards = Counter(narrator.load_role_set(path).deck.cards)
    except narrator.InputError as refusal:
        assert "remarked.yaml, line " in refusal.faults[0]
    else:
        assert cards == (DECK if remark in HARMLESS_REMARKS else as_stated(remark, card))


@pytest.mark.parametrize(
    ("text", "game", "players"),
    [
        ("2 wolves, seer, witch, hunter, cupid, 2 villagers", "village", 8),
        ("roles: [2 wolves, seer, witch, hunter, cupid, 4 villagers]", "village", 10),
        ("2 hombres lobo, vidente, bruja, cazador, cupido, 4 aldeanos", "village", 10),
        ("2 Werwölfe, Seherin, Hexe, Jäger, Amor, 4 Dorfbewohner", "village", 10),
        ("2 loups-garous, Voyante, Sorcière, Chasseur, Cupidon, Petite Fille, 4 simples villageois", "village", 11),
        ("2 werewolves, seer, witch, hunter, 4 villagers", "village", 9),
        ("players: 12\n3 werewolves, 1 seer, 8 villagers", "village", 12),
        ("roles: [2 werewolves, seer, doctor, 4 villagers]", "village", 8),
        ("roles: [2 werewolves, seer, 4 villagers]\nrules: {reveal_roles: true}", "village", 7),
        ("Traditional werewolf:\n2 werewolves, seer, 4 villagers", "village", 7),
        ("Mafia game:\n2 werewolves, seer, 4 villagers", "village", 7),
        ("One Night:\n2 wolves, seer, witch, hunter, cupid, 4 villagers", "one-night", 7),
        ("players: 7\n2 wolves, seer, witch, hunter, cupid, 4 villagers", "one-night", 7),
        ("2 wolves, seer, witch, hunter, cupid, robber, 3 villagers", "one-night", 7),
        ("2 werewolves, seer, hunter, 4 villagers", "one-night", 5),
        ("roles: [2 werewolves, witch, 4 villagers]", "one-night", 4),
    ],
)
def test_the_game_is_told_from_the_cards(load, text, game, players):
    role_set = load(text)
    assert (role_set.game.id, role_set.deck.players) == (game, players)


@pytest.mark.parametrize(
    "text",
    [
        "2 werewolves, seer, 6 villagers",
        "2 werewolves, seer, witch, hunter, 3 villagers",
        "players: 6\nroles: [2 werewolves, seer, 3 villagers]",
        "players: 12\nroles: [3 werewolves, 1 seer, 8 villagers]",
    ],
)
def test_cards_that_may_be_for_either_game_are_refused(outcome, text):
    assert "`game: village`" in outcome(text) and "`game: one-night`" in outcome(text)


@pytest.mark.parametrize(
    ("role", "names"),
    [
        ("villager", "Ordinary Townsfolk, Simples Villageois, Aldeano Común, Einfacher Dorfbewohner"),
        ("werewolf", "Simple Loup-Garou, Hombre Lobo Común, Einfacher Werwolf, le Loup"),
        ("fortune-teller", "la Voyante, la vidente, die Seherin, der Seher"),
        ("knight", "the Defender, le Salvateur, el Protector, der Heiler, Leibwächter"),
        ("little-girl", "la Petite Fille, la Niña Pequeña, das Mädchen, Blinzelmädchen"),
        ("mason", "Sisters, Brothers, Sœurs, Frères, Hermanas, Hermanos, Freimaurer, Brüder"),
        ("elder", "l'Ancien, el Anciano, Der Alte"),
        ("village-idiot", "l’Idiot du Village, el Tonto de la Aldea, der Dorfdepp"),
        ("white-werewolf", "le Loup-Garou Blanc, Hombre Lobo Albino, el Lobo Albino, Weißer Werwolf"),
    ],
)
def test_the_names_that_owners_of_the_classic_boxes_use(role, names):
    count = 2 if role == "mason" else 1
    for name in names.split(", "):
        settings = {"game": "village", "roles": [f"{count} {name}", "werewolf", "5 villagers"]}
        role_set = narrator.load_role_set(settings)
        assert (role_set.deck.cards[0], role_set.warnings) == (role, ()), name


def test_a_second_witch_is_told_about_like(outcome, load):
    said = outcome("game: village\nroles: [2 wolves, 2 witches, 4 villagers]")
    fix = said.split("`")[1]
    assert load(f"game: village\nroles: [2 wolves, witch, other witch, 4 villagers]\n{fix}").deck.players == 8


@pytest.mark.parametrize(
    "players",
    [
        "Ada, Ben, Cleo, Dev, ❌ Eli",
        "Ada, Ben, ~~Eli~~, Cleo, Dev",
        "\n✅ Ada\n✅ Ben\n⬜ Eli\n✅ Cleo\n✅ Dev",
        "\n- [x] Ada\n- [x] Ben\n- [x] Cleo\n- [x] Dev\n- [ ] Eli",
        "\n- **Ada**\n- *Ben*\n- _Cleo_\n- Dev\n- // Eli",
        "\n**Ada**\n**Ben**\n**Cleo**\n**Dev**",
        "\nAda, Ben\nCleo, Dev",
        "Ada, Ben, Cleo, Dev (4)",
        "Ada, Ben, Cleo und Dev",
        "Ada, Ben, Cleo and Dev.",
        "4 - Ada, Ben, Cleo, Dev",
        "4 players: Ada, Ben, Cleo and Dev",
        "4\n  - Ada\n  - Ben\n  - Cleo\n  - Dev",
    ],
)
def test_players_as_people_list_them(load, players):
    assert load(f"players: {players}\n{KEYED}").names == ("Ada", "Ben", "Cleo", "Dev")


@pytest.mark.parametrize(
    "last",
    [
        "Dev (maybe)",
        "Dev?",
        "maybe Dev",
        "Dev - can't come",
        "Dev +1",
        "(Dev)",
        "Dev (if he's free)",
        "Dev ❓",
        "Dev (GM)",
        "Dev cancelled",
    ],
)
def test_a_player_who_may_not_come_is_refused_unless_in_quotes(outcome, load, last):
    assert f"line 5: cannot tell whether '{last}' is playing" in outcome(
        f"players:\n- Ada\n- Ben\n- Cleo\n- {last}\n{KEYED}"
    )
    assert load(f'players:\n- Ada\n- Ben\n- Cleo\n- "{last}"\n{KEYED}').names[-1] == last


@pytest.mark.parametrize("last", ["etc", "TBD", "2 more", "Dev or Eli"])
def test_words_that_are_no_one_player_are_refused(outcome, last):
    assert f"'{last}' does not name one player" in outcome(f"players: Ada, Ben, Cleo, {last}\n{KEYED}")


def test_names_that_only_look_like_remarks(load):
    names = ("No", "Kim Sin", "Sam (Ada's brother)", "Ana de la Cruz")
    assert load(f"players: {', '.join(names)}\n{KEYED}").names == names
    assert load(f"players: Sam #1, Sam #2, Ada, Ben\n{KEYED}").names[:2] == ("Sam #1", "Sam #2")


def test_a_stated_number_of_players_is_checked(outcome):
    assert "says 5 players, and names 4" in outcome(f"players: 5 (Ada, Ben, Cleo, Dev)\n{KEYED}")
    assert "does not fit" in outcome(f"Players (5): Ada, Ben, Cleo, Dev\n{KEYED}")


def test_names_that_the_program_wrote_are_kept(load):
    names = ("Dev (maybe)", "❌ Eli", "~~Fay~~", "Gus +1")
    assert load(commented(narrator.load_role_set({"players": names, "roles": LINES}))).names == names


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("roles: [2 werewolves, seer, robber\ndiscussion: 4m", "close its brackets"),
        ('{"roles": ["2 werewolves", "4 villagers"] "discussion": "4m"}', "put a comma"),
        ('{"role": ["2 werewolves", "4 villagers"]}', "did you mean roles?"),
        ('["2 werewolves", "4 villagers]', "line 1"),
        ("roles:\n  - 2 werewolves\n  - 4 villagers\n discussion: 4m", "line 4"),
        ("Role,Count\nWerewolf,2\nWarlock,1\nVillager,4", "line 3: no role called 'Warlock'"),
        ('// Friday\n{"players": 3, "roles": ["2 werewolves", "4 villagers"]}', "line 1: cannot make sense of"),
        (KEYED + "lone_wolf: true", "indent it under `rules:`"),
        ("players: Ada Ben Cleo Dev\n" + KEYED, "put a comma between every two names"),
        (KEYED + "pauses:\n  seer: 8ms", "write 8m for minutes, or 8s"),
    ],
)
def test_a_fault_in_yaml_or_json_is_reported_as_that_fault(outcome, text, expected):
    assert expected in outcome(text)


def test_check_shows_what_it_set_aside(run, write):
    name = write("Friday's game:\n" + LIST.replace("Seer", "Seer (looks at a card)") + "\n~~Hunter~~")
    assert "Set aside" in (shown := run("check", name).out) and "'looks at a card'" in shown
    assert json.loads(run("check", name, "--json").out) == {
        "game": "one-night",
        "players": 4,
        "names": None,
        "roles": DECK,
        "discussion": 300.0,
        "ignored": ["~~Hunter~~", "Friday's game", "looks at a card"],
    }


def test_a_record_is_read_by_the_same_grammar():
    record = {
        "players": "Ada, Ben, Cleo, ❌ Dev",
        "dealt": {"Ada": "le loup-garou", "Ben": "🔮 seer (village team)", "Cleo": "villager"},
        "votes": {"Ada": "Ben", "Ben": "Ada", "Cleo": "Ada"},
    }
    assert narrator.judge({**record, "center": "villager #1, villager #2, robber"})["winners"] == ["Ben", "Cleo"]
    with pytest.raises(narrator.InputError, match="I think"):
        narrator.judge({**record, "center": "villager, robber, tanner (I think so)"})
    with pytest.raises(narrator.InputError, match="from its signs"):
        narrator.judge({**record, "dealt": {**record["dealt"], "Cleo": "villager?"}, "center": "3 villagers"})


def test_a_title_above_a_record_is_the_line_that_is_blamed(run, write):
    assert "line 1: cannot make sense of 'Friday game'" in run("judge", write("Friday game\nplayers: 3\n")).err
