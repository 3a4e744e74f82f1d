"""`render --rounds`: an evening of One Night in numbered files."""

from pathlib import Path

import pytest
import soundfile
from mutagen import id3

import narrator
from narrator.engine.cues import says
from narrator.engine.scenes import Arrangement
from narrator.session.session import Session
from narrator.sound.export import files

SHORT = ("--discussion", "0", "--pause", "default=1s", "--ambience", "none", "--no-rustles")
SMALL = ("--roles", "werewolf, 5 villagers", "--style", "quick", *SHORT)


def written():
    return sorted(path.as_posix() for path in Path().rglob("*") if "home" not in path.parts)


def test_each_round_has_the_draws_that_play_gives_it_and_only_the_first_has_the_lesson(run):
    result = run("render", "alien-4", "--rounds", "11", "--seed", "7", "--subtitles", "a.vtt")
    paths = sorted(Path().glob("*.vtt"))
    assert [path.name for path in paths] == [f"a-{number:02}.vtt" for number in range(1, 12)]
    texts = [path.read_text("utf-8") for path in paths]
    assert ["The roles in this game" in text for text in texts] == [True] + [False] * 10
    role_set = narrator.load_role_set("alien-4")
    for number, text in enumerate(texts, 1):
        session = Session.begin(role_set, Arrangement(), 6 + number)
        call = next(section for section in session.scene.whole if section.name == "alien")
        assert all(role_set.language.line(say).text in text for say in says([call]))
        notice = next(line for line in result.err.splitlines() if f"round {number}, with --seed {6 + number}" in line)
        assert f"alien: {session.flow.kept()['drawn']['alien']}" in notice
    assert len(set(texts[1:])) > 1


def test_the_files_have_titles_and_track_numbers_and_a_folder_of_clips_each(run):
    run("render", *SMALL, "--rounds", "2", "--teach", "werewolf", "-o", "a.mp3", "--clips", "calls")
    tags = id3.ID3("a-02.mp3")
    assert str(tags["TRCK"]) == "2" and str(tags["TIT2"]) == f"{tags['TALB']}, round 02"
    assert [min(Path("calls", number).iterdir()).name for number in ("01", "02")] == [
        "01-what-is-new.mp3",
        "01-nightfall.mp3",
    ]
    narrator.render(narrator.load_role_set({"roles": SMALL[1], "style": "quick", "discussion": 0}), "b.flac", rounds=1)
    with soundfile.SoundFile("b-01.flac") as file:
        assert file.tracknumber == "1" and file.title.endswith("round 01")


def test_a_seed_repeats_the_files_which_may_then_be_replaced(run):
    def rendered():
        assert run("render", *SMALL, "--ambience", "rain", "--rounds", "2", "--seed", "3", "-o", "a.wav").status == 0
        return [path.read_bytes() for path in sorted(Path().glob("a-*.wav"))]

    first = rendered()
    assert rendered() == first and first[0] != first[1]


@pytest.mark.platform
@pytest.mark.parametrize("mine", ["a-02.wav", "a-02.vtt", "calls/02/playlist.m3u"])
def test_a_users_file_in_the_way_of_any_round_stops_them_all(run, mine):
    Path(mine).parent.mkdir(parents=True, exist_ok=True)
    Path(mine).write_text("mine")
    before = written()
    result = run("render", *SMALL, "--rounds", "2", "-o", "a.wav", "--subtitles", "a.vtt", "--clips", "calls")
    assert result.status == 2 and "is in the way" in result.err
    assert written() == before and Path(mine).read_text() == "mine"


def test_an_export_raises_a_low_limit_on_open_files():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (64, limits[1]))
    try:
        with files.Export(lambda blocks, *_: iter(blocks)):
            assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 64
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.mark.parametrize(
    ("setup", "rounds", "message"),
    [("village-7", "2", "is for One Night"), ("starter-3", "0", "1 to 99"), ("starter-3", "1" + "0" * 30, "1 to 99")],
)
def test_rounds_that_cannot_be_written_are_refused(run, setup, rounds, message):
    result = run("render", setup, "--rounds", rounds, "-o", "a.mp3")
    assert result.status == 2 and message in result.err and not list(Path().glob("*.mp3"))
