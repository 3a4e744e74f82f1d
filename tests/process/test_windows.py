"""The program in a real Windows console, and through Windows' pipes."""

import subprocess
import sys

import pytest

from tests.process.fast_clock import FAST_NARRATOR
from tests.process.windows_console import SPECIAL_KEYS, WindowsConsole
from tests.support.environment import wait_until
from tests.support.programs import NARRATOR, Server

pytestmark = [
    pytest.mark.platform,
    pytest.mark.skipif(sys.platform != "win32", reason="needs Windows: .ci/wine runs it"),
]

VILLAGE = ("play", "village-5", "--players", "Ada,Łucja,Cleo,Dev,Eli", "--style", "brief", "--silent")
LINE_INPUT, QUICK_EDIT, VIRTUAL_TERMINAL = 0x2, 0x40, 0x4


@pytest.fixture
def console():
    started = []
    yield lambda *command: started.append(WindowsConsole(command)) or started[-1]
    for each in started:
        each.close()


def test_a_handover_and_an_exit_leave_no_secret_behind(console):
    game = console(*FAST_NARRATOR, *VILLAGE)
    game.sees("Press Enter")
    game.press("\r")
    for player in ("Ada", "Łucja"):
        game.sees(f"Pass the computer to {player}[\\s\\S]*Enter show")
        assert "you are" not in game.text and "\x1b" not in game.text
        game.press("\r")
        game.sees(f"{player}, you are the [\\s\\S]*Enter hide")
        game.scroll()
        game.press("\r" if player == "Ada" else "q")
    assert game.ends() == 0
    assert "you are" not in game.text


def test_the_console_is_set_up_for_the_game_and_put_back(console):
    game = console(*NARRATOR, "play", "starter-5", "--silent")
    game.sees("Press Enter")
    keyboard, screen = game.look()["modes"]
    assert screen & VIRTUAL_TERMINAL and not keyboard & (LINE_INPUT | QUICK_EDIT)
    game.press("q")
    assert game.ends() == 0
    assert game.look()["modes"] == game.look()["modes before"]


def test_the_lobby_takes_keys_and_starts_a_round(console):
    game = console(*NARRATOR, "play", "--silent")
    game.sees("Troublemaker")  # Wine prints the lobby's escape sequences, which break up longer texts
    wait_until(lambda: game.press("\r") or "Opening" in game.text, "the round to start")
    game.press("q")
    assert game.ends() == 0
    assert game.look()["modes"] == game.look()["modes before"]


def test_special_keys_are_not_letters_and_swallow_none(console):
    code = """
from narrator.terminal.device.computer import Computer
from narrator.terminal.device.keyboard import Keyboard
keyboard, typed = Keyboard(Computer()), ""
with keyboard.listening():
    print("listening")
    while not typed.endswith("."):
        typed += keyboard.key(0.04)
print("typed", ascii(typed))
"""
    reader = console(sys.executable, "-c", code)
    reader.sees("listening")
    reader.press(*SPECIAL_KEYS, "à", "N", "Page Down", "1", "\r", ".")
    assert reader.sees("typed ('.*')")[1] == ascii("àn1\n.")


def test_nul_is_not_taken_for_a_keyboard(console):
    code = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], stdin=subprocess.DEVNULL))"
    game = console(sys.executable, "-c", code, *NARRATOR, *VILLAGE)
    assert game.ends() == 2
    assert "in a terminal" in game.text


@pytest.fixture
def usual_encoding(monkeypatch):
    for name in ("PYTHONUTF8", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)


def test_a_name_comes_through_a_pipe(usual_encoding, write):
    name = write("roles: 2 werewolves, 4 villagers\nlines: {nudge: Łucja jiggles the cards.}")
    assert "Łucja jiggles" in subprocess.run([*NARRATOR, "script", name], capture_output=True).stdout.decode()


def test_the_qr_code_comes_through_a_pipe(usual_encoding):
    with Server() as server:
        assert set(server.process.stdout.read(200)) == set("█▀▄ \n")
