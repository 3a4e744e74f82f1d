"""The contents of exported files: audio in each format, chapters, subtitles and clips."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile
from mutagen.id3 import ID3
from mutagen.mp3 import MP3, BitrateMode

from narrator.sound.export.encoders import encode
from narrator.sound.export.formats import FORMATS
from narrator.sound.samples import silence
from narrator.sound.timing import RATE, frames
from tests.sound.helpers import NOISE, SHORT
from tests.support.environment import need
from tests.support.speaker import find

pytestmark = pytest.mark.platform


def test_an_mp3_keeps_time_with_the_wav_at_a_constant_bit_rate(run, mp3_encoder):
    assert run("render", *SHORT, "-o", "a.mp3").status == 0
    info = MP3("a.mp3").info
    assert (info.bitrate, info.bitrate_mode) == (64_000, BitrateMode.CBR)
    assert run("render", *SHORT, "-o", "a.wav").status == 0
    expected, written = soundfile.read("a.wav")[0], soundfile.read("a.mp3")[0]
    assert len(written) == len(expected)
    at, likeness = find(expected[2 * RATE : 5 * RATE], written)
    assert at == 2 * RATE and likeness > 0.98


@pytest.mark.parametrize("count", [576 * 20 - 1, 576 * 20, 576 * 20 + 1, RATE])
def test_ffmpeg_finds_every_sample_of_an_mp3_in_its_place(count, mp3_encoder):
    encode(Path("a.mp3"), FORMATS[".mp3"], [NOISE[:100], silence(0), NOISE[100:count]])
    command = [need("ffmpeg"), "-v", "error", "-i", "a.mp3", "-f", "f32le", "-"]
    done = subprocess.run(command, check=True, capture_output=True)
    heard = np.frombuffer(done.stdout, np.float32)
    assert (len(heard), find(NOISE[5000:9000], heard)[0], done.stderr) == (count, 5000, b"")


@pytest.mark.parametrize(("ending", "container"), [("wav", "WAV"), ("flac", "FLAC"), ("ogg", "OGG"), ("MP3", "MP3")])
def test_formats(run, ending, container):
    for name in ("same.wav", f"night.{ending}"):
        assert run("render", *SHORT, "-o", name).out == f"Wrote {name}\n"
    assert soundfile.info(f"night.{ending}").format == container
    expected, written = soundfile.read("same.wav")[0], soundfile.read(f"night.{ending}")[0]
    at, likeness = find(expected[2 * RATE : 5 * RATE], written)
    assert abs(at - 2 * RATE) < frames(0.05) and likeness > 0.97
    assert abs(len(written) - len(expected)) < frames(0.1)
    if container != "WAV":
        with soundfile.SoundFile(f"night.{ending}") as file:
            assert file.title.startswith("One Night: ")


def test_the_help_and_the_refusal_list_every_format(run):
    for text in (run("render", "--help").out, run("render", "-o", "a.unknown").err):
        assert [ending for ending in FORMATS if ending not in text] == []


def test_chapters_subtitles_and_clips(run, write):
    name = write("roles: 2 werewolves, seer, 3 villagers\ndiscussion: 5s\npauses: {default: 1}", "Friday.yaml")
    assert (
        run("render", name, "--ambience", "none", "-o", "a.mp3", "--subtitles", "a.vtt", "--clips", "calls").status == 0
    )
    tags = ID3("a.mp3")
    chapters = tags.getall("CHAP")  # as they are stored
    assert str(tags["TIT2"]) == "One Night: Friday"
    assert [str(c.sub_frames["TIT2"]) for c in chapters] == [
        "Opening",
        "Nightfall",
        "Werewolf",
        "Seer",
        "Dawn",
        "Discussion",
        "Vote",
    ]
    assert [c.end_time for c in chapters[:-1]] == [c.start_time for c in chapters[1:]]

    cues = re.findall(r"00:(\d\d):(\d\d\.\d{3}) --> \S+\n(.+)\n", Path("a.vtt").read_text())
    assert [text for *_, text in cues] == json.loads(run("script", name, "--json").out)["lines"]
    seer = next(60 * int(m) + float(s) for m, s, text in cues if text.startswith("Now the Seer"))
    assert round(seer * 1000) == chapters[3].start_time

    def listed():
        names = [line for line in Path("calls/playlist.m3u").read_text().splitlines() if line[0] != "#"]
        assert names == sorted(path.name for path in Path("calls").glob("0*"))
        return names

    assert listed()[1:4] == ["02-nightfall.mp3", "03-werewolf.mp3", "04-seer.mp3"]
    Path("calls/mine.mp3").touch()
    run("render", "--roles", "6 werewolves", "--discussion", 0, "--style", "brief", "--clips", "calls")
    assert listed() == ["01-nightfall.mp3", "02-werewolf.mp3", "03-dawn.mp3"]
    assert Path("calls/mine.mp3").exists()


def test_users_text_stays_text_in_subtitles_and_file_names(run, write, system_voice):
    house = "custom_roles: {'../<i>x': {after: seer, says: 'a --> <b> & c'}}"
    name = write(f"roles: [2 werewolves, 3 villagers, '../<i>x']\ndiscussion: 0\nstyle: brief\n{house}")
    assert run("render", name, "-o", "a.wav", "--subtitles", "a.vtt", "--clips", "calls").status == 0
    assert "\na --&gt; &lt;b&gt; &amp; c\n" in Path("a.vtt").read_text()
    assert Path("calls/03-i-x.wav").exists()


def test_village_renders_three_parts(run):
    names = [f"v-{part}.wav" for part in ("first-night", "night", "day")]
    assert run("render", "village-7", "--ambience", "none", "-o", "v.wav").out.split()[1::2] == names
    assert 90 < soundfile.info("v-day.wav").duration < 130
