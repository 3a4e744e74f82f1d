"""An impossible path or value is refused with a plain message, never with an unexpected error."""

import sys

import pytest

import narrator

pytestmark = pytest.mark.platform

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links")
TAKE_A_PATH = [
    "script {}", "script --ambience {}.wav", "script --voice {}", "script --language {}", "judge {}", "judge --set {}",
    "play --resume {}", "new {}", "presets {}", "host {}", "recording-list -o {}", "render -o {}.wav",
    "render --subtitles {}.vtt", "render --discussion 0 --clips {}",
]  # fmt: skip


@pytest.mark.parametrize("command", TAKE_A_PATH)
@pytest.mark.parametrize("path", ["a" * 300, "a" * 300 + "/b", "file/b", pytest.param("loop", marks=posix)], ids=len)
def test_an_impossible_path_is_refused(run, tmp_path, command, path):
    (tmp_path / "file").touch()
    for name in ("loop", "loop.wav", "loop.vtt") if path == "loop" else ():
        (tmp_path / name).symlink_to(name)
    result = run(*command.format(path).split())
    assert result.status == 2 and result.err.startswith("Error: ") and len(result.err) < 600


def test_impossible_values_through_the_api(tmp_path):
    role_set, huge = narrator.load_role_set("starter-3"), 10**5000
    for attempt in (
        lambda: narrator.load_role_set("a\0b"),
        lambda: narrator.load_role_set("~a\0b"),
        lambda: narrator.load_role_set({"roles": "6 wolves", "ambience": "a\0b", "voice": "\0", "language": "\0"}),
        lambda: narrator.judge("a\0b"),
        lambda: narrator.render(role_set, "a\0b.wav"),
        lambda: narrator.load_role_set({"roles": {"werewolf": huge}}),
        lambda: narrator.load_role_set({"roles": "6 wolves", "players": huge}),
        lambda: narrator.load_role_set({"roles": "6 wolves", "players": "9" * 5000}),
        lambda: narrator.load_role_set({"roles": "9" * 5000 + " wolves"}),
        lambda: narrator.judge({huge: 1}),
    ):
        with pytest.raises(narrator.InputError) as refusal:
            attempt()
        assert "\0" not in str(refusal.value)


@pytest.mark.parametrize("arguments", ["script a \x1b]0;x\x07", "--\x1b[2J", "\x1b[2J", "play --night \x1b[2J"])
def test_an_escape_in_an_argument_is_not_echoed(run, arguments):
    result = run(*arguments.split())
    assert result.status == 2 and "Usage" in result.err and "\x1b" not in result.err and "\x07" not in result.err
