"""Converting text to phonemes with eSpeak, and finding a folder from which eSpeak can load its data."""

import os
import shutil
import subprocess
import sys

import pytest

from narrator.speech import espeak, phonemes
from narrator.speech.errors import EngineError
from narrator.wording import built_in
from tests.support.environment import ROOT
from tests.support.repertoire import wanted_recordings


@pytest.mark.model
def test_close_is_pronounced_as_the_verb(neural):
    assert (
        phonemes.phonemes(built_in.english().respell("Minion, close your eyes."), "en-us") == "mˈɪnjən, klˈOz jʊɹ ˈIz."
    )
    assert not any("klˈOs" in phonemes.phonemes(text, "en-us") for text in wanted_recordings().values())


@pytest.mark.parametrize("folder", ["Łucja é", "long"])
@pytest.mark.model
@pytest.mark.platform
def test_espeak_works_wherever_it_is_installed(neural, tmp_path, folder):
    import espeakng_loader

    user = tmp_path / (folder if folder != "long" else "x" * max(1, 175 - len(str(tmp_path))))
    shutil.copytree(espeakng_loader.__path__[0], user / "espeakng_loader")
    (user / "tmp").mkdir()
    code = "from narrator.speech.phonemes import phonemes; print(ascii(phonemes('your eyes', 'en-us')))"
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (user, ROOT))), "TMPDIR": str(user / "tmp")}
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | paths, capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, ascii("jʊɹ ˈIz")), done.stderr
    assert not list((user / "tmp").iterdir())


@pytest.mark.platform
def test_with_no_folder_that_suits_espeak_it_is_not_started(tmp_path, monkeypatch):
    (data := tmp_path / "Łucja" / "data").mkdir(parents=True)
    monkeypatch.setattr(espeak, "_temporary_folders", lambda: [str(data.parent), str(tmp_path / "absent")])
    with pytest.raises(EngineError, match="short path and no accents"):
        espeak.usable_espeak_data(data)


@pytest.mark.model
def test_a_dialect_that_espeak_lacks_is_read_as_its_language(neural):
    assert phonemes.phonemes("Chiudete gli occhi", "it-it") == phonemes.phonemes("Chiudete gli occhi", "it")


@pytest.mark.model
def test_a_language_that_espeak_lacks_is_an_error_and_spoils_no_other(neural):
    before = phonemes.phonemes("Cierra los ojos", "es")
    with pytest.raises(EngineError, match="cannot read 'nonesuch'"):
        phonemes.phonemes("Hello", "nonesuch")
    assert phonemes.phonemes("Cierra los ojos", "es") == before


@pytest.mark.model
@pytest.mark.platform
@pytest.mark.parametrize(
    ("language", "text", "letters"),
    [
        ("en-us", "It costs 1,5 or 19.99 at 10:30.", "ɪt kˈɔsts wˈʌn fˈIv ɔɹ nˈIntin pYnt nˈIn nˈIn æt tˈɛn:θˈɜɹTi."),
        ("en-gb", "Wait — what?! No; yes: ok…", "wˈAt — wˌɒt?! nˈQ; jˈɛs: ˌQkˈA…"),
        ("es", "«Les amis» ¿qué? ¡Sí!", "«les ˈamis» ¿kˈe? ¡sˈi!"),
        ("fr-fr", "The weekend football team.", "ðə wiːkˈɛnd fˈʊtbɔːl tˈiːm."),
    ],
)
def test_kokoro_is_given_the_letters_that_phonemizer_gives(neural, language, text, letters):
    assert phonemes.phonemes(text, language) == letters


@pytest.mark.model
def test_piper_is_given_sentences_with_their_marks_and_with_accents_apart(neural):
    assert phonemes.piper_phonemes("Licht an, bitte! Wer — du?", "de") == ["lˈɪc\u0327t ˈan, bˈɪtə!", "vˈeːɾ; duː?"]
