import json
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import soundfile
from mutagen.id3 import ID3

import narrator
from narrator.engine.cues import Cover, Purpose, Wait
from narrator.formats.role_set import BEDS
from narrator.sound.ambience import ambience
from narrator.sound.mixer import Mixer
from narrator.sound.player import Player
from narrator.sound.samples import RATE, frames, loudness
from narrator.sound.timeline import framed
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.support.speaker import find, longest_silence

SHORT = ("--players", "3", "--style", "brief", "--pause", "default=1s", "--discussion", "20s")


def mixer(seed=1, **settings):
    role_set = narrator.load_role_set(
        {"roles": "2 werewolves, minion, seer, robber, drunk", "discussion": 60, **settings}
    )
    timeline = Announcer.aloud(role_set, Reporter()).timeline(framed(role_set.scripts()[""]))
    return Mixer(timeline, ambience(role_set.sound, seed))


def whole(mixer):
    return mixer.mix(0, mixer.timeline.length)


def test_loudness_agrees_with_the_standards_reference_tone():
    tone = np.sin(2 * np.pi * 997 * np.arange(3 * RATE) / RATE).astype(np.float32)
    assert loudness(tone) == pytest.approx(-3.01, abs=0.05)


def test_a_pause_is_exact_to_the_millisecond(run):
    def length(pause):
        assert run("render", *SHORT, "--pause", f"seer={pause}", "--ambience", "none", "-o", "a.wav").status == 0
        return soundfile.info("a.wav").frames

    assert length("0") + 27_123 * RATE // 1000 == length("27.123s")
    samples = soundfile.read("a.wav")[0]
    assert longest_silence(samples) / RATE == pytest.approx(27.123, abs=0.001)


def test_with_no_ambience_there_is_only_speech():
    plain = mixer(ambience="none")
    samples = whole(plain)
    for caption in plain.timeline.captions:
        samples[caption.start : caption.end] = 0
    assert not samples.any()


@pytest.mark.parametrize("bed", ["night", "rain", "fire"])
@pytest.mark.parametrize("volume", [100, 200])
def test_levels(bed, volume):
    mix = mixer(ambience=bed, ambience_volume=volume)
    samples, speech, timeline = whole(mix), whole(mixer(ambience="none")), mix.timeline
    under = samples - speech
    assert np.abs(samples).max() < 0.99
    assert longest_silence(np.rint(samples * 32767)) < frames(0.002)
    assert timeline.captions[0].start >= 1.5 * RATE
    for caption in timeline.captions:
        level = loudness(speech[caption.start : caption.end])
        assert abs(level + 16) < 1.5
        assert level - loudness(under[caption.start : caption.end]) >= 12
    glance = next(s for s in timeline.spans if s.cue == Wait(5, Purpose.ACT))
    day = timeline.countdown().start + 5 * RATE
    night_level = loudness(samples[glance.start : glance.end])
    assert night_level - loudness(samples[day : day + 5 * RATE]) > 10
    assert night_level - loudness(under[glance.end : glance.end + 2 * RATE]) > 4


@pytest.mark.parametrize("bed", ["night", "rain", "fire"])
def test_a_bed_does_not_loop(bed):
    source = ambience(narrator.load_role_set({"roles": "6 werewolves", "ambience": bed}).sound, 5).bed
    assert find(source(0, 3 * RATE), source(3 * RATE, 120 * RATE))[1] < 0.4


@pytest.mark.parametrize("bed", BEDS)
def test_a_beds_level_is_as_stated(bed):
    source = ambience(narrator.load_role_set({"roles": "6 werewolves", "ambience": bed}).sound, 0).bed
    assert loudness(source(0, 5 * RATE)) == pytest.approx(-30, abs=0.05)


def test_rustles_fill_every_pause_in_which_cards_are_touched_and_no_other():
    mix = mixer()
    rustles = whole(mix) - whole(mixer(rustles=False))
    touching = [s for s in mix.timeline.spans if isinstance(s.cue, Wait) and s.cue.cover is Cover.RUSTLES]
    assert [mix.timeline.sections[s.section].name for s in touching] == ["seer", "robber", "drunk", "nudge"]
    for span in touching:
        assert loudness(rustles[span.start : span.end]) > -36
        assert longest_silence(np.abs(rustles[span.start : span.end]) > 1e-5) < 3 * RATE
        rustles[span.start : span.end] = 0
    assert np.abs(rustles).max() < 0.01


def test_the_seed_fixes_the_sound_and_each_game_differs(run):
    def rendered(*seed):
        run("render", *SHORT, *seed, "-o", "a.wav")
        return Path("a.wav").read_bytes()

    assert rendered("--seed", 7) == rendered("--seed", 7) != rendered("--seed", -8)
    assert rendered() != rendered()


def test_a_chime_comes_before_each_warning():
    mix = mixer()
    samples, end = whole(mix), mix.timeline.countdown().end
    warnings = [caption for caption in mix.timeline.captions if end - 60 * RATE <= caption.start < end]
    assert [(end - caption.start) / RATE for caption in warnings] == [30, 10]
    assert all(loudness(samples[caption.start - RATE : caption.start]) > -18 for caption in warnings)


def test_any_stretch_is_the_same_however_it_is_cut():
    mix = mixer()
    start, cuts = 50 * RATE + 7, np.cumsum([0, 1, 47, 1200, 30_000, 100_001, 200_000])
    pieces = [mix.mix(start + int(a), int(b - a)) for a, b in pairwise(cuts)]
    np.testing.assert_allclose(np.concatenate(pieces), mix.mix(start, int(cuts[-1])), atol=1e-6)


def test_pausing_holds_the_speech_exactly_and_lets_the_bed_go_on():
    plain = mixer(ambience="none")
    player = Player(plain.timeline, None, volume=0.5)
    before = player.read(3 * RATE)
    player.paused = True
    assert not player.read(RATE).any()
    player.paused = False
    np.testing.assert_array_equal(np.concatenate([before, player.read(RATE)]), plain.mix(0, 4 * RATE) * 0.5)

    player = Player(plain.timeline, ambience(narrator.load_role_set("starter-3").sound, 1))
    player.paused = True
    first, second = player.read(RATE), player.read(RATE)
    assert first.any() and not np.array_equal(first, second) and player.position == 0


@pytest.mark.platform
def test_a_users_bed_is_levelled_and_loops_without_a_click(run):
    hum = 0.9 * np.sin(2 * np.pi * 220.3 * np.arange(44100 * 2) / 44100)
    soundfile.write("hum.flac", np.stack([hum, hum], axis=1), 44100)
    bed = ambience(narrator.load_role_set({"roles": "6 werewolves", "ambience": "hum.flac"}).sound, 0).bed(0, 9 * RATE)
    assert abs(loudness(bed) + 30) < 1
    assert np.abs(np.diff(bed)).max() < 0.006
    soundfile.write("silent.wav", np.zeros(RATE), RATE)
    Path("text.mp3").write_text("hello")
    assert [run("render", "--ambience", name, "-o", "a.wav").status for name in ("silent.wav", "text.mp3")] == [2, 2]


@pytest.mark.parametrize(("ending", "container"), [("wav", "WAV"), ("flac", "FLAC"), ("ogg", "OGG"), ("MP3", "MP3")])
@pytest.mark.platform
def test_formats(run, ending, container):
    for name in ("same.wav", f"night.{ending}"):
        assert run("render", *SHORT, "--seed", 1, "-o", name).out == f"Wrote {name}\n"
    assert soundfile.info(f"night.{ending}").format == container
    expected, written = soundfile.read("same.wav")[0], soundfile.read(f"night.{ending}")[0]
    at, likeness = find(expected[2 * RATE : 5 * RATE], written)
    assert abs(at - 2 * RATE) < frames(0.05) and likeness > 0.97
    assert abs(len(written) - len(expected)) < frames(0.1)


@pytest.mark.platform
def test_chapters_subtitles_and_clips(run, write):
    name = write("roles: 2 werewolves, seer, 3 villagers\ndiscussion: 20s\npauses: {default: 1}", "Friday.yaml")
    assert run("render", name, "-o", "a.mp3", "--subtitles", "a.vtt", "--clips", "calls").status == 0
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


@pytest.mark.platform
def test_users_text_stays_text_in_subtitles_and_file_names(run, write, system_voice):
    house = "custom_roles: {'../<i>x': {after: seer, says: 'a --> <b> & c'}}"
    name = write(f"roles: [2 werewolves, 3 villagers, '../<i>x']\ndiscussion: 0\nstyle: brief\n{house}")
    assert run("render", name, "-o", "a.wav", "--subtitles", "a.vtt", "--clips", "calls").status == 0
    assert "\na --&gt; &lt;b&gt; &amp; c\n" in Path("a.vtt").read_text()
    assert Path("calls/03-i-x.wav").exists()


@pytest.mark.parametrize(("trouble", "status"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left"), 1)])
@pytest.mark.platform
def test_a_failed_render_leaves_earlier_files_whole(run, monkeypatch, tmp_path, trouble, status):
    Path("a.wav").write_text("earlier")
    mix = Mixer.mix

    def failing(self, position, count):
        if position > 10 * RATE:
            raise trouble
        return mix(self, position, count)

    monkeypatch.setattr(Mixer, "mix", failing)
    assert run("render", *SHORT, "-o", "a.wav", "--subtitles", "a.vtt").status == status
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.wav", "earlier")]


@pytest.mark.platform
def test_village_renders_three_parts(run):
    names = [f"v-{part}.wav" for part in ("first-night", "night", "day")]
    assert run("render", "village-7", "-o", "v.wav").out.split()[1::2] == names
    assert 90 < soundfile.info("v-day.wav").duration < 130
