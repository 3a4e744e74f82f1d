"""The recordings in `audio/` cover every English line, and are trimmed and levelled."""

import numpy as np
import pytest
import soundfile
from hypothesis import given

import narrator
from narrator.engine.cues import SPARE_LINES, says
from narrator.engine.scenes import Arrangement, Mode
from narrator.formats.presets import presets
from narrator.sound.samples import loudness
from narrator.sound.timing import RATE
from narrator.speech import record, synthesiser
from narrator.speech.announcer import Announcer
from narrator.speech.clips import cache, vorbis_decoder
from narrator.system.reporter import Reporter
from narrator.wording import built_in
from tests.games.village.boxes import BOXES
from tests.sound.helpers import sample_of
from tests.support.random_decks import role_sets
from tests.support.repertoire import english_phrases, wanted_recordings

ENGLISH = built_in.language("en")


def unrecorded(sections):
    """Return the phrases of these sections, and of the spare lines, that have no recording."""
    lines = (ENGLISH.line(say) for say in (*says(sections), *SPARE_LINES))
    return {phrase.text for line in lines for phrase in line.phrases} - english_phrases()


@pytest.mark.platform
def test_no_recording_is_missing_and_none_is_stale():
    files = set(cache.recorded_folder().iterdir())
    assert files == set(wanted_recordings()), "run python -m narrator.speech.record"
    assert sum(path.stat().st_size for path in files) < 40_000_000


@given(role_sets())
def test_any_deck_style_and_timer_needs_only_recordings(role_set):
    assert not unrecorded((*role_set.scripts()[""], *role_set.deck.repertoire(role_set.pacing, Arrangement())))


@pytest.mark.parametrize("rules", [{}, {"random_white": True, "madman_knows_wolves": True}])
@pytest.mark.parametrize(
    "roles",
    [
        "werewolf, madman, knight, medium, fortune teller",
        "3 wolves, 2 madmen, 4 knights, 4 mediums, 4 fortune tellers, 3 villagers",
    ],
)
def test_village_needs_only_recordings(roles, rules):
    role_set = narrator.load_role_set({"game": "village", "roles": roles, "rules": rules})
    assert not unrecorded(section for script in role_set.scripts().values() for section in script)
    for mode in (Mode.ROUND, Mode.CALLS, Mode.PHONES):
        assert not unrecorded(role_set.deck.repertoire(role_set.pacing, Arrangement(mode)))


@pytest.mark.sampled
@pytest.mark.parametrize("name", sample_of(name for name in presets() if name.startswith(tuple(BOXES))))
def test_the_sets_for_the_classic_boxes_need_only_recordings(name):
    role_set = narrator.load_role_set(name)
    ways = (role_set.repertoire(Arrangement(mode)) for mode in (Mode.ROUND, Mode.CALLS, Mode.MODERATOR, Mode.PHONES))
    cues = (say for script in (*ways, *role_set.scripts().values()) for say in says(script))
    assert {phrase.text for say in cues for phrase in role_set.language.line(say).phrases} <= english_phrases()


@pytest.mark.sampled
@pytest.mark.slow
def test_recordings_are_trimmed_and_even():
    for path in sample_of(wanted_recordings()):
        samples, rate = soundfile.read(path, dtype="float32")
        audible = np.flatnonzero(np.abs(samples) > 0.003)
        assert rate == RATE
        assert audible[0] < 0.15 * RATE and len(samples) - audible[-1] < 0.2 * RATE, path.name
        assert abs(loudness(samples) + 16) < 1 and np.abs(samples).max() < record.HIGHEST_PEAK, path.name


@pytest.mark.platform
def test_a_recording_is_decoded_as_libsndfile_would_and_a_damaged_one_is_not():
    for path in sorted(cache.recorded_folder().glob("*.ogg"))[::200]:
        data, expected = path.read_bytes(), soundfile.read(path, dtype="float32")[0]
        np.testing.assert_allclose(vorbis_decoder.decode(data), expected, atol=1e-5)
        cut = (b"", b"text", data[:100], data[:-100], data[: data.rfind(b"OggS")])
        for damaged in (*cut, data[:-300] + bytes(200) + data[-100:], data[:999] + bytes(200) + data[1199:]):
            assert vorbis_decoder.length(damaged) == 0


def test_a_timeline_is_laid_out_before_any_recording_is_decoded(monkeypatch):
    monkeypatch.setattr(synthesiser, "make_ahead", lambda _: None)
    role_set = narrator.load_role_set({"roles": "2 werewolves, seer, robber, 2 villagers", "speed": 1.25})
    with monkeypatch.context() as patched:
        patched.setattr(vorbis_decoder, "decode", lambda _: pytest.fail("a recording was decoded"))
        Announcer.aloud(role_set, Reporter()).timeline(role_set.scripts()[""])
    clips = [clip for _, clip in Announcer.aloud(role_set, Reporter()).timeline(role_set.scripts()[""]).clips[:5]]
    assert [len(clip) for clip in clips] == [len(clip[:]) for clip in clips] and all(clip[:].any() for clip in clips)
