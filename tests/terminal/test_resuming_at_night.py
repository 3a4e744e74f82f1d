"""A night that was paused at the terminal goes on with everyone's eyes closed again."""


def test_space_closes_the_eyes_again_and_repeats_the_call(simulate):
    game = simulate("play", "starter-5", "--style", "brief", "--pause", "default=9m")
    game.press("\r")
    game.sees(r"█+░* +\d+ s[\s\S]*> Werewolf")
    game.press(" ")
    game.sees("PAUSED")
    game.press(" ")
    game.sees("Sorry for the break. Everyone, close your eyes.")
    game.sees("Now the Werewolves. Open your eyes.")
