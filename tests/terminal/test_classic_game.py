"""The classic roles in each way of playing at one computer, in virtual time."""

import yaml

import narrator
from tests.terminal.village_keys import answer, kill, save_game, saved

SIXTEEN = "Ada, Ben, Cleo, Dev, Eli, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max, Nia, Oz, Pia"
ROLES = "4 werewolves, seer, doctor, hunter, cupid, witch, 2 masons, 5 villagers"


def test_sixteen_with_a_moderator_and_real_cards(simulate, home, write):
    rules = "rules: {first_night_kill: true, reveal_roles: true, sheriff: true}"
    path = write(f"game: village\nplayers: [{SIXTEEN}]\nroles: {ROLES}\n{rules}\ndiscussion: 1h\nstyle: brief")
    game = simulate("play", path, "--night", "moderator", "--deal", "cards", "--silent")
    answer(
        game,
        ("Press Enter when everyone has a card", "\r"),
        ("everyone has looked", "\r"),
        ("Who was dealt the Hunter", "11"),  # one seat, and not two
        (r"\[11\] Kit Hunter[\s\S]*go on", "\r"),
        ("Who was dealt Cupid", "11"),
        ("Kit already has a card", "1"),
        ("Typed: 1. Press Enter", "\r"),
        ("first lover", "11"),
        ("second lover", "5"),
        ("tap Eli and Kit on the shoulder", "\r"),
        (r"Awake: Eli and Kit[\s\S]*Lovers: Eli and Kit", "\r"),
        (r"Mason card\? \(1 of 2\)", "67"),
        ("Awake: Fay and Gus", "\r"),
        (r"Werewolf card\? \(1 of 4\)", "13141516"),
        ("Who is attacked", "13"),
        ("cannot attack", "8"),
        (r"Awake: Max[\s\S]*Go on when", "\r"),
        ("Who was dealt the Doctor", "2"),
        ("Who is guarded", "u"),
        ("Who was dealt the Doctor", "u"),
        (r"Awake: Max[\s\S]*> \[8\] Hal", "u"),
        ("Who is attacked", "5"),
        (r"Awake: Max[\s\S]*Go on when", "\r"),
        ("Who was dealt the Doctor", "29"),
        (r"Awake: Ben[\s\S]*Go on when", "\r"),
        ("Who was dealt the Witch", "3"),
        (r"Point at Eli, who was attacked[\s\S]*healed", "n"),
    )
    game.sees("Who is poisoned")
    assert "Wait until eyes are shut" in game.raw
    kill(game, home)
    game = simulate("play", "--resume", "--silent")
    answer(
        game,
        ("saved game", "\r"),
        ("Who is poisoned", "13"),
        (r"Awake: Cleo[\s\S]*Go on when", "\r"),
        ("Who was dealt the Seer", "414"),
        ("Nod: Nia is a Werewolf", "\r"),
        (r"Eli is killed. Max dies of the poison. Kit dies of grief[\s\S]*\[12\] Lou Villager", "\r"),
        ("Whom does Kit shoot", "14"),
        ("Is this right", "\r"),
        ("Whom did Ada point at", "o"),
        ("Who is elected Sheriff", "4"),
        ("Is this right", "\r"),
    )
    assert "Seer" not in game.sees(r"[\s\S]*Dev \(4\): Sheriff[\s\S]*Kit: Hunter")[0]
    answer(
        game,
        ("m show roles", "m"),
        (r"Dev Seer, Sheriff[\s\S]*Cleo has the healing", "h"),
        ("Who is going home", "10\r"),
        ("Jo Villager, gone home", "v"),
        ("Who is voted out", "t"),
        ("Name a player who got votes", "157"),
        ("Who else got votes", "s"),
        ("Whom did the Sheriff, Dev", "15"),
        ("Is this right", "\r"),
        ("ready for the night", "\r"),
        ("Who is attacked", "4"),
        (r"Awake: Pia[\s\S]*Go on when", "\r"),
        ("Who is guarded", "4"),
        (r"Awake: Ben[\s\S]*Go on when", "\r"),
        ("healed", "n"),
        (r"Awake: Cleo[\s\S]*Go on when", "\r"),
        ("Who is checked", "16"),
        ("Nod: Pia", "\r"),
        ("saved by the guard", "\r"),
        (r"Day 2[\s\S]*vote now", "v"),
        ("Name a player", "o16"),
        ("Is this right", "\r"),
        (r"The village wins[\s\S]*\* Ada: Cupid", "\r"),
    )
    assert game.ends() == 0
    assert narrator.judge(saved(home))["dead"] == ["Eli", "Kit", "Max", "Nia", "Jo", "Oz", "Pia"]


DEALT = {"Ada": "witch", "Ben": "werewolf", "Cleo": "cupid", "Dev": "hunter", "Eli": "werewolf", "Fay": "villager"}


def first_night(home, mode, **setup):
    """Save a game that has just been dealt."""
    save_game(home, DEALT, {"style": "brief", **setup}, rules={"first_night_kill": True}, pending={"night": mode})


def test_the_computer_goes_round_twice(simulate, home):
    first_night(home, "round")
    game = simulate("play", "--resume", "--silent")
    answer(game, ("saved game", "\r"), ("let night fall", "\r"))

    def turn(player, *steps, result="nothing to learn"):
        answer(game, (f"Pass the computer to {player}", "\r"))
        game.sees(f"{player}, you are")
        for prompt, typed in steps:
            answer(game, (prompt, typed))
            game.sees("Enter confirm")
            game.press("\r")
            game.sees(r"\A(?![\s\S]*Enter confirm)")
        game.sees(rf"({result})[\s\S]*Enter hide")
        game.press("\r")

    show = "only for show"
    turn("Ada", ("real choice comes later", "2"), ("real choice comes later", "3"))
    turn("Ben", ("Eli chooses last", "6"), (show, "1"), result="You chose to attack Fay")
    turn("Cleo", ("first of two lovers", "1"), ("second lover", "2"), result="lover of Ben")
    turn("Dev", (show, "1"), (show, "2"))
    turn("Eli", (r"you decide for all. Ben suggests\s+Fay", "4"), (show, "1"), result="You chose to attack Dev")
    turn("Fay", (show, "1"), (show, "2"))
    turn(
        "Ada",
        (r"heal[\s\S]*Dev was attacked", "n"),
        ("to poison", "2"),
        result=r"poison Ben[\s\S]*You and Ben are lovers",
    )
    turn("Ben", ("Then you will", "y"), ("Then you will", "s"), result="You and Ada are lovers")
    turn("Cleo", (show, "y"), (show, "s"), result="You made Ada and Ben lovers")
    for player in ("Dev", "Eli", "Fay"):
        turn(player, (show, "y"), (show, "s"))
    answer(game, ("Whom does Dev shoot", "5"), ("Is this right", "\r"), ("The village wins. The winners", "\r"))
    assert game.ends() == 0
    assert saved(home)["first_night"] == {"Ada": {"poison": "Ben"}, "Ben": "Dev", "Cleo": ["Ada", "Ben"], "Eli": "Dev"}
    assert narrator.judge(saved(home))["winners"] == ["Cleo", "Dev", "Fay"]


def test_the_keys_that_end_a_villagers_turn_end_that_of_a_werewolf_who_names_another(simulate, home):
    first_night(home, "round")
    game = simulate("play", "--resume", "--silent")
    answer(game, ("saved game", "\r"), ("let night fall", "\r"))
    for player, warning in (("Ada", ""), ("Ben", "You cannot attack Eli, so that choice does nothing")):
        answer(game, (f"Pass the computer to {player}", "\r"), (f"{player}, you are", "5"))
        answer(game, (rf"{warning}[\s\S]*Enter confirm", "\r6\r"), (rf"{warning}[\s\S]*Enter hide", "\r"))
    game.sees("Pass the computer to Cleo")


def test_a_moderator_can_take_over_by_day_but_not_at_night(simulate, home, run):
    first_night(home, "round")
    assert "only by day" in run("play", "--resume", "--night", "moderator").err
    record = saved(home) | {"first_night": {"Ben": "Fay", "Ada": {"heal": True}}}
    (home / "games" / "a.yaml").write_text(yaml.safe_dump(record))
    game = simulate("play", "--resume", "--night", "moderator", "--silent")
    answer(game, ("saved game", "\r"), ("m show roles", "m"), (r"Ada Witch[\s\S]*Ada has the poison", ""))


def test_twenty_long_names_fit_under_the_clock(simulate, home):
    names = [f"Wolfeschlegelstein {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    cards = narrator.load_role_set("village-20").deck.cards
    dealt = dict(zip(names, cards, strict=True))
    save_game(home, dealt, {"discussion": "1h"}, days=[{"left": names[-2:]}], pending={"scene": "day"})
    game = simulate("play", "--resume", "--silent")
    answer(game, ("saved game", "\r"), (r"█[\s\S]*\(18\)\s+Dead: .*gone home, .*gone home", ""))


def test_calls(simulate, home):
    first_night(home, "calls", pauses={"default": 6, "between": 0}, style="quick", discussion="1h")
    game = simulate("play", "--resume")
    answer(
        game,
        ("saved game", "\r"),
        ("let night fall", "\r"),
        ("the two lovers", "26"),
        ("Ben and Fay are lovers", ""),
        (r"to attack[\s\S]*Awake: Ben and Eli", "4"),
        (r"Press y to heal[\s\S]*Dev was attacked", "y5"),
        ("You use the healing. You chose to poison Eli", ""),
        ("vote now", "v"),
        ("Whom did Ada point at", "o6\n"),
    )
    assert "Is this right" in game.text  # the Enter that came straight after the number did not confirm it
    answer(game, ("Is this right", "\r"))
    answer(game, ("The village wins. The winners", "\r"))
    assert "A broken heart has killed" in game.raw
    assert (game.ends(), narrator.judge(saved(home))["dead"]) == (0, ["Eli", "Ben", "Fay"])
