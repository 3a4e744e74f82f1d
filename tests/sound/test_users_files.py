"""A render replaces or removes only what an earlier one wrote, or the very file that the user named."""

import os
from pathlib import Path

import pytest
import soundfile

from narrator.sound.timing import RATE
from narrator.system import atomic
from tests.sound.helpers import tone

pytestmark = pytest.mark.platform

WITH_SEER, WITHOUT_SEER = "2 werewolves, seer, 3 villagers", "2 werewolves, tanner, 3 villagers"
BRISK = ("--style", "quick", "--pause", "default=0", "--discussion", "0", "--ambience", "none")
PLAYLIST, SEER = Path("calls/playlist.m3u"), Path("calls/03-seer.wav")


@pytest.fixture
def render(run):
    def render(cards, *more, ending=".wav"):
        return run("render", "--roles", cards, *BRISK, "-o", f"all{ending}", "--clips", "calls", *more)

    return render


def listed():
    return [line for line in PLAYLIST.read_text("utf-8", "replace").splitlines() if line[0] != "#"]


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def as_release_1_0_0():
    """Take the checksums out of the playlist, which is all that the release wrote differently."""
    lines = PLAYLIST.read_bytes().splitlines(keepends=True)
    PLAYLIST.write_bytes(b"".join(line for line in lines if not line.startswith(b"#NARRATOR")))


@pytest.fixture(params=["this release", "release 1.0.0"])
def earlier(request, render):
    assert render(WITH_SEER).status == 0
    if request.param == "release 1.0.0":
        as_release_1_0_0()


def test_the_users_clips_and_their_places_in_the_playlist_are_kept(earlier, render):
    own = {Path("calls", name): b"mine" for name in ("00-my-intro.mp3", "03-howl.wav")}
    for path, content in own.items():
        path.write_bytes(content)
    text = PLAYLIST.read_bytes().replace(b"#EXTINF", b"00-my-intro.mp3\n#EXTINF", 1)
    text = text.replace(b"03-seer.wav\n", b"03-seer.wav\n#EXTINF:3,H\xf6wl\n03-howl.wav\n", 1)
    PLAYLIST.write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))  # as an editor on Windows might save it
    for _ in range(2):
        assert render(WITHOUT_SEER).status == 0
        assert listed() == ["00-my-intro.mp3", "01-nightfall.wav", "02-werewolf.wav", "03-howl.wav", "03-dawn.wav"]
        assert {path.name for path in contents("calls")} == {*listed(), PLAYLIST.name}
        assert own.items() <= contents("calls").items() and b"#EXTINF:3,H\xf6wl\n03-howl" in PLAYLIST.read_bytes()


def test_a_clip_that_the_user_has_edited_is_neither_replaced_nor_removed(earlier, render):
    later = SEER.stat().st_mtime + 600
    soundfile.write(SEER, soundfile.read(SEER)[0] / 2, RATE)
    os.utime(SEER, (later, later))
    before = contents()
    refused = render(WITH_SEER)
    assert (refused.status, SEER.name in refused.err, contents()) == (2, True, before)
    assert render(WITHOUT_SEER).status == 0 and SEER.read_bytes() == before[SEER]


@pytest.mark.parametrize("ending", [".mp3", ".flac", ".ogg"])
def test_a_folder_from_the_release_is_brought_up_to_date(render, ending):
    assert render(WITH_SEER, ending=ending).status == 0
    as_release_1_0_0()
    Path(f"calls/02-werewolf{ending}").unlink()
    soundfile.write(own := Path(f"calls/04-dawn{ending}"), tone(), RATE)
    assert render(WITHOUT_SEER).status == 0
    ours = {"01-nightfall.wav", "02-werewolf.wav", "03-dawn.wav"}
    assert {path.name for path in contents("calls")} == {*ours, own.name, PLAYLIST.name}


@pytest.mark.parametrize("path", [PLAYLIST, SEER])
def test_a_users_file_with_a_name_that_is_needed_stops_the_render(render, path):
    path.parent.mkdir()
    path.write_text("#EXTM3U\n01-song.mp3\n")
    before = contents()
    refused = render(WITH_SEER)
    assert (refused.status, path.name in refused.err, contents()) == (2, True, before)


@pytest.mark.parametrize("renamed", [0, 1, 2])
def test_a_render_that_is_stopped_among_its_renames_can_be_run_again(render, monkeypatch, renamed):
    def replace(draft, target):
        if next(left) == 0:
            raise KeyboardInterrupt
        draft.replace(target)

    assert render(WITH_SEER).status == 0
    left = iter(range(renamed, -1, -1))
    with monkeypatch.context() as patch:
        patch.setattr(atomic, "_replace", replace)
        assert render(WITHOUT_SEER, "--pause", "werewolf=1").status == 130
    assert render(WITH_SEER).status == 0
    assert {path.name for path in contents("calls")} == {*listed(), PLAYLIST.name}


@pytest.mark.parametrize(("option", "name"), [("-o", "v.wav"), ("-o", "v.mp3"), ("--subtitles", "v.vtt")])
def test_villages_parts_replace_their_own_files_only(run, option, name):
    command = ("render", "village-5", *BRISK, "--discussion", "1s", option, name)
    assert (run(*command).status, run(*command).status) == (0, 0)
    own = Path(name).with_stem("v-day")
    if option == "-o":
        soundfile.write(own, tone(seconds=3, rate=44_100), 44_100)
    else:
        own.write_text("WEBVTT\n\n00:00:01.000 --> 00:00:04.000\nMine\n")
    before = contents()
    refused = run(*command)
    assert (refused.status, own.name in refused.err, contents()) == (2, True, before)


@pytest.mark.parametrize(
    "command",
    [
        "render set.yaml --ambience me/nudge.wav -o me/../me/nudge.wav",
        "render set.yaml --voice me -o me/nudge.wav",
        "recording-list set.yaml -o set.yaml",
        "recording-list set.yaml --language own.yaml -o own.yaml",
    ],
)
def test_no_command_writes_over_a_file_that_it_reads(run, write, command):
    write(f"roles: {WITH_SEER}")
    write("code: de", "own.yaml")
    Path("me").mkdir()
    soundfile.write("me/nudge.wav", tone(), RATE)
    before = contents()
    assert (run(*command.split()).status, contents()) == (2, before)


def test_another_programs_temporary_file_is_left_alone():
    (other := Path(".0123456789ab.part")).touch()
    os.utime(other, (1, 1))
    atomic.write_text(Path("a.txt"), "a")
    assert other.exists()
