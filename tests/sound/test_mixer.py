"""Mixing speech, the bed, decoy sounds and chimes: their timing and their levels."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import soundfile

import narrator
from narrator.engine.cues import Cover, Purpose, Wait
from narrator.formats.role_set import BEDS
from narrator.sound.ambience import ambience
from narrator.sound.mixer import Mixer
from narrator.sound.player import Player
from narrator.sound.samples import loudness
from narrator.sound.timeline import framed
from narrator.sound.timing import RATE, frames
from narrator.speech.announcer import Announcer
from narrator.system.reporter import Reporter
from tests.sound.helpers import CARDS, SHORT
from tests.support.speaker import longest_silence

SET = {"roles": "2 werewolves, minion, seer, robber, drunk", "style": "brief", "discussion": 45}


@cache
def spoken_timeline():
    role_set = narrator.load_role_set(SET)
    return Announcer.aloud(role_set, Reporter()).timeline(framed(role_set.scripts()[""]))


def mixer(**sound_settings):
    return Mixer(spoken_timeline(), ambience(narrator.load_role_set(SET | sound_settings).sound, seed=1))


def whole(mixer):
    return mixer.mix(0, mixer.timeline.length)


def test_loudness_agrees_with_the_standards_reference_tone():
    tone = np.sin(2 * np.pi * 997 * np.arange(3 * RATE) / RATE).astype(np.float32)
    assert loudness(tone) == pytest.approx(-3.01, abs=0.05)


def test_a_pause_is_exact_to_the_millisecond(run):
    def length(pause):
        assert run("render", *SHORT, "--pause", f"werewolf={pause}", "--ambience", "none", "-o", "a.wav").status == 0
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


@pytest.mark.parametrize("bed", BEDS)
@pytest.mark.parametrize("volume", [100, 200])
def test_speech_is_even_and_stands_clear_of_a_bed_that_is_louder_at_night(bed, volume):
    mix = mixer(ambience=bed, ambience_volume=volume)
    samples, speech, timeline = whole(mix), whole(mixer(ambience="none")), mix.timeline
    background = samples - speech
    assert np.abs(samples).max() < 0.99
    assert longest_silence(np.rint(samples * 32767)) < frames(0.002)
    assert timeline.captions[0].start >= 1.5 * RATE
    for caption in timeline.captions:
        level = loudness(speech[caption.start : caption.end])
        assert abs(level + 16) < 1.5
        assert level - loudness(background[caption.start : caption.end]) >= 12
    pause = next(s for s in timeline.spans if s.cue == Wait(5, Purpose.ACT))
    day = timeline.countdown().start + 5 * RATE
    night_level = loudness(samples[pause.start : pause.end])
    assert night_level - loudness(samples[day : day + 5 * RATE]) > 10
    assert night_level - loudness(background[pause.end : pause.end + 2 * RATE]) > 4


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
        assert run("render", "--roles", CARDS, "--style", "quick", "--discussion", 0, *seed, "-o", "a.wav").status == 0
        return Path("a.wav").read_bytes()

    assert rendered("--seed", 7) == rendered("--seed", 7) != rendered("--seed", -8)
    assert rendered() != rendered()


def test_a_chime_comes_before_each_warning():
    mix = mixer()
    samples, end = whole(mix), mix.timeline.countdown().end
    warnings = [caption for caption in mix.timeline.captions if end - 45 * RATE <= caption.start < end]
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


@pytest.mark.parametrize(("has_ambience", "waited", "left"), [(True, 0.5, 1.5), (True, 9, 0), (False, 0.5, 2)])
def test_only_ambience_that_was_heard_shortens_the_lead_in(has_ambience, waited, left):
    timeline, sounds = mixer().timeline, ambience(narrator.load_role_set("starter-3").sound, 1)
    player = Player(timeline, sounds if has_ambience else None)
    player.advance(frames(waited))
    assert player.lead_in == left
