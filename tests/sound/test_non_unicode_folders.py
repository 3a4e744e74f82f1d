"""Audio is read and written in a folder whose name is not valid UTF-8."""

import os
import sys
from pathlib import Path

import numpy as np
import pytest

from narrator.sound.decode import decode
from narrator.sound.export.formats import FORMATS
from narrator.sound.timing import RATE
from narrator.speech.clips import cache
from tests.sound.helpers import SHORT, tone
from tests.support.speaker import find

pytestmark = [pytest.mark.platform, pytest.mark.filterwarnings("error")]


@pytest.fixture
def latin_1_folder(tmp_path):
    if sys.platform != "linux":
        pytest.skip("only Linux has file names that are not Unicode")
    (folder := tmp_path / os.fsdecode(b"M\xfcller")).mkdir()
    return folder


@pytest.mark.parametrize("ending", FORMATS)
def test_writing_into_a_latin_1_folder(run, latin_1_folder, ending):
    audio, calls = latin_1_folder / f"a{ending}", latin_1_folder / "calls"
    outputs = ("-o", audio, "--subtitles", audio.with_suffix(".vtt"), "--clips", calls)
    assert run("render", *SHORT, "--style", "quick", *outputs).status == 0
    assert len(decode(audio)) > 5 * RATE and len(decode(calls / f"02-werewolf{ending}")) > RATE


def test_reading_from_a_latin_1_folder(run, latin_1_folder, save_take, monkeypatch):
    take = save_take(tone(), RATE)
    take = take.rename(latin_1_folder / f"werewolf-wake-plural{take.suffix}")
    monkeypatch.chdir(latin_1_folder)
    result = run("render", *SHORT, "--ambience", take.name, "--voice", ".", "-o", "a.wav")
    assert result.status == 0 and "cannot read" not in result.err
    assert find(tone()[:RATE], decode(Path("a.wav")))[1] > 0.99


def test_the_cache_works_in_a_latin_1_folder(latin_1_folder, monkeypatch):
    monkeypatch.setenv("NARRATOR_HOME", str(latin_1_folder))
    cache.store("voice", "Hello", tone())
    np.testing.assert_allclose(cache.stored("voice", ["Hello"])["Hello"], tone(), atol=1e-4)
