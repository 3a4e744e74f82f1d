"""Synthesised speech is brightened and evened out, and is made a sentence at a time."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.sound.samples import SPEECH_LUFS, SPEECH_PEAK, loudness, silence
from narrator.sound.timing import frames
from narrator.speech.clarity import clarified
from narrator.speech.sentences import sentences
from narrator.wording import built_in
from tests.sound.helpers import tone

ENGLISH = built_in.english()


def step(clip):
    """Return how many decibels louder the middle of a clip is than its first quarter."""
    first, _, middle, *_ = (np.std(part) for part in np.array_split(clip, 5))
    return 20 * np.log10(middle / first)


def test_a_quiet_consonant_is_raised_but_stays_below_the_vowels():
    vowel = tone(700, 0.4)
    assert step(clarified(np.concatenate([vowel, vowel / 5, vowel]))) == pytest.approx(-7, abs=1)


def test_hiss_between_words_is_not_raised():
    vowel = tone(700, 0.4)
    assert step(clarified(np.concatenate([vowel, vowel / 300, vowel]))) == pytest.approx(-49.5, abs=1)


def test_the_range_of_consonants_is_brightened():
    spectrum = np.abs(np.fft.rfft(clarified(tone(700, 1) + tone(3000, 1)), frames(1)))
    assert 20 * np.log10(spectrum[3000] / spectrum[700]) == pytest.approx(6, abs=0.5)


@pytest.mark.parametrize("seconds", [0.02, 0.04, 0.5])
def test_any_length_of_speech_comes_out_level(seconds):
    clip = clarified(tone(300, seconds) / 10)
    assert loudness(clip) == pytest.approx(SPEECH_LUFS, abs=0.5) and np.abs(clip).max() <= SPEECH_PEAK


@pytest.mark.parametrize("length", [0, 5, 24_000])
def test_silence_comes_out_empty(length):
    assert len(clarified(silence(length))) == 0


@pytest.mark.parametrize(
    "parts",
    [
        ["Now the Seer.", "Open your eyes."],
        ["Is it you?", "¡Vota ya!"],
        ["Ask Mr. Smith, or J. Doe."],
        ["Es ist die 12. Nacht."],
        ["Take 1.5 cards, e.g. these."],
    ],
)
def test_a_phrase_is_split_only_where_a_sentence_ends(parts):
    assert sentences(ENGLISH, " ".join(parts)) == parts


def test_a_full_stop_in_a_respelling_ends_no_sentence():
    assert sentences(ENGLISH, "Now the Aura Seer.") == ["Now the Aura. Seer."]


@given(st.text("abAB1 .!?¿,", max_size=30))
def test_no_word_is_lost_or_repeated(text):
    assert " ".join(sentences(ENGLISH, text)).split() == text.split()
