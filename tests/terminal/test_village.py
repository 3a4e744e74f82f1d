"""Whole Village games at the terminal, in virtual time."""

import re

import pytest

import narrator
from tests.terminal.village_keys import answer, kill, save_game, saved

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli"]
PLAY = ("play", "village-5", "--players", ",".join(NAMES), "--style", "brief", "--discussion", "1h")


def key_of(player):
    return str(NAMES.index(player) + 1)


def take_turn(game, player):
    game.sees(f"Pass the computer to {player}")
    assert "you are" not in game.text and "chose" not in game.text
    answer(game, ("Enter show", "\r"))
    game.sees(f"{player}, (you are|which card)")


def end_turn(game):
    game.sees("Enter hide")
    text, wipes = game.text, game.raw.count("\x1b[3J")
    game.press("\r")
    assert game.raw.count("\x1b[3J") > wipes, "the scrollback was not cleared"
    return text


def see_roles(game):
    roles = {}
    for player in NAMES:
        take_turn(game, player)
        roles[player] = re.search(r"you are the (.*)", end_turn(game))[1]
    return roles


def pick(game, player, target):
    take_turn(game, player)
    game.press(key_of(target))
    game.sees("Enter confirm")
    game.press("\r")
    game.sees(f"You chose to \\w+ {target}|nothing to learn")


def night(game, picks):
    game.sees("let night fall")
    game.press("\r")
    screens = {}
    for player in (player for player in NAMES if player in picks):
        pick(game, player, picks[player])
        screens[player] = end_turn(game)
    return screens


def vote(game, keys):
    game.sees("Whom did")
    game.press(keys)
    answer(game, ("Is this right", "\r"))


def test_a_whole_game_killed_midway_and_resumed(simulate, home, run):
    def resumed(killed):
        kill(killed, home)
        game = simulate("play", "--resume", "--silent")
        game.sees("go on with the saved game")
        game.press("\r")
        return game

    game = simulate(*PLAY, "--silent")
    game.sees("Press Enter")
    game.press("\r")
    roles = see_roles(game)
    wolf, teller, knight = (
        {role: player for player, role in roles.items()}[r] for r in ("Werewolf", "Fortune Teller", "Knight")
    )
    first, second = (player for player in NAMES if roles[player] == "Villager")

    screens = night(game, {player: teller if player == wolf else wolf for player in NAMES})
    assert [player for player in NAMES if f"{wolf} is a Werewolf" in screens[player]] == [teller]

    game.sees(r"59:2\d left")
    game = resumed(game)
    assert game.sees(r"(\d+:\d)\d left")[1] == "59:2"
    game.press("v")
    ballot = {wolf: first, teller: wolf, knight: wolf, second: first}
    game.sees("Whom did Ada")
    game.press("su" + "".join(key_of(ballot[p]) if p in ballot else "s" for p in NAMES[:3]))
    game.sees("Whom did Dev")
    game = resumed(game)
    vote(game, "".join(key_of(ballot[p]) if p in ballot else "s" for p in NAMES[3:]))
    game.sees("The runoff is between")
    vote(game, "".join(key_of(wolf if player == first else first) for player in NAMES))

    living = [player for player in NAMES if player != first]
    picks = {wolf: teller, knight: teller, teller: second, second: wolf}
    game.sees(f"{first} is executed[\\s\\S]*let night fall")
    game.press("uy")
    game.sees(f"Is this right[\\s\\S]*→ {first}")
    answer(game, ("Is this right", "\r"))
    game.sees(f"{first} is executed[\\s\\S]*let night fall")
    game.press("\r")
    pick(game, living[0], picks[living[0]])
    game.press(" ")
    game.sees("Paused")
    assert "chose" not in game.text
    assert "unfinished" in run("history").out
    game = resumed(game)
    game.sees("let night fall")
    game.press("\r")
    game.sees(f"Pass the computer to {living[0]}")
    assert "chose" not in game.raw
    answer(game, ("Enter show", "\r"))
    game.sees("You chose to|nothing to learn")
    end_turn(game)
    for player in living[1:]:
        pick(game, player, picks[player])
        end_turn(game)

    game.sees(r"Day 2[\s\S]*left")
    game.press("v")
    vote(game, "".join("s" if player == wolf else key_of(wolf) for player in living))
    game.sees(f"The village wins. The winners have a star.[\\s\\S]*{wolf}: Werewolf")
    game.press("\r")
    assert game.ends() == 0
    assert "saved by the guard" in " ".join(game.raw.split())

    assert "pending" not in saved(home)
    verdict = narrator.judge(saved(home))
    assert (verdict["dead"], verdict["winner"]) == ([first, wolf], "village")
    assert verdict["learned"] == {teller: [{"about": wolf, "camp": "werewolves"}, {"about": second, "camp": "village"}]}
    assert re.search(f"{wolf} +0 +1", run("history").out)


def test_real_cards_that_do_not_match_are_asked_for_again(simulate, home):
    def key_in(cards):
        for player, card in zip(NAMES, cards, strict=True):
            take_turn(game, player)
            game.press(re.search(rf"\[(\d)\] {card}", game.text)[1])
            game.sees("Enter confirm")
            game.press("\r")
            end_turn(game)

    game = simulate(*PLAY, "--silent", "--deal", "cards", "--pause", "turn=1")
    game.sees("Press Enter")
    game.press("\r")
    key_in(["Werewolf", "Werewolf", "Knight", "Villager", "Villager"])
    game.sees("do not match")
    cards = ["Villager", "Werewolf", "Knight", "Villager", "Fortune Teller"]
    key_in(cards)
    assert list(see_roles(game).values()) == cards


def night_of_calls(simulate, home, voted_out="Ben"):
    """Start the second night of a game by calls. Ben is the Knight, and Dev and Eli are Villagers."""
    dealt = dict(zip(NAMES, ["werewolf", "knight", "fortune-teller", "villager", "villager"], strict=True))
    setup = {"style": "brief", "pauses": {"default": 4, "knight": 1, "between": 0}}
    days = [{"votes": dict.fromkeys(("Ada", "Cleo", "Dev"), voted_out)}]
    save_game(home, dealt, setup, days=days, pending={"night": "calls", "step": "play"})
    game = simulate("play", "--resume")
    answer(game, ("saved game", "\r"), ("let night fall", "\r"))
    return game


def test_calls_take_the_same_time_whatever_is_pressed_and_whoever_is_dead(simulate, home):
    def times(keys, voted_out):
        game = night_of_calls(simulate, home, voted_out)
        start, found = game.now, []
        for line in (
            "Now the Werewolf",
            "Now the brave Knight",
            "Now the Fortune Teller",
            "Good night to the Fortune Teller",
        ):
            game.sees(line)
            found.append(game.now - start)
            if line.startswith("Now"):
                game.sees(r" \d s")  # the pause in which the role may choose
                game.press(keys)
        game.sees("·  Day")
        found.append(game.now - start)
        game.close()
        return found

    untouched = times("", "Ben")
    assert untouched[1] - untouched[0] > 4 and untouched[3] - untouched[2] > 4
    for keys, voted_out in (("nrv+-4\r", "Ben"), ("4\r", "Eli")):
        assert times(keys, voted_out) == pytest.approx(untouched, abs=0.001)


def test_calls_show_a_result_only_during_the_call_and_a_dead_role_is_still_called(simulate, home):
    game = night_of_calls(simulate, home)
    game.sees(r"Now the Werewolf[\s\S]*\[4\] Dev")
    game.press("nrv1")
    game.sees("cannot attack themselves")
    game.press("4")
    game.sees(r" 1 s[\s\S]*> \[4\] Dev")
    game.sees(r" 4 s[\s\S]*You chose to attack Dev")
    game.sees("Now the brave Knight")
    assert "chose" not in game.text
    game.sees(r"Now the Fortune Teller[\s\S]*\[1\] Ada")
    game.press("14")
    game.sees("Ada is a Werewolf")
    game.sees("Good night to the Fortune Teller")
    assert "is a Werewolf" not in game.text
    game.sees("we lost Dev")
    assert saved(home)["days"][0]["night"] == {"Ada": "Dev", "Cleo": "Ada"}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("village-7", "--night", "calls", "--silent"), "needs sound"),
        (("village-7",), "in a terminal"),
        (("--night", "calls"), "are for Village"),
        (("--resume",), "no unfinished game"),
    ],
)
def test_refusals(run, arguments, expected):
    result = run("play", *arguments)
    assert (result.status, expected in result.err) == (2, True)
