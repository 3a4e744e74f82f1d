"""What `narrator voices` and `narrator doctor` say of downloads. The hub itself is in `test_downloads.py`."""

import pytest

from narrator.speech.engines import kokoro, model_files, neural, piper, worker
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.piper import Piper
from narrator.speech.errors import NotDownloadedError


@pytest.fixture(autouse=True)
def fetched(home, monkeypatch):
    """Make a download write empty files into the cache, and list the voices for which it fetched any."""

    def download(engine, progress):
        for file in (files := model_files.missing(engine.files())):
            path = model_files.hub_cache() / f"models--{file.repository.replace('/', '--')}/snapshots/a/{file.name}"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        fetched.extend([engine.voice] if files else [])

    fetched = []
    monkeypatch.setattr(kokoro, "installed", lambda: True)
    monkeypatch.setattr(kokoro.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(neural.NeuralEngine, "download", download)
    monkeypatch.setattr(worker, "call_shared", lambda _: None)
    monkeypatch.delenv("NARRATOR_VOICES", raising=False)
    return fetched


@pytest.mark.parametrize(
    ("arguments", "voice", "size"),
    [
        ((), "af_heart", "93 MB"),
        (("--language", "es"), "ef_dora", "93 MB"),
        (("--language", "de"), "piper:de_DE-thorsten-medium", "63 MB"),
        (("BM_George",), "bm_george", "93 MB"),
        ((".",), "af_heart", "93 MB"),
    ],
)
def test_the_voice_that_a_game_would_use_is_fetched_once(run, fetched, arguments, voice, size):
    first, second = run("voices", "--download", *arguments), run("voices", "--download", *arguments)
    assert (first.status, second.status, fetched) == (0, 0, [voice])
    assert size in first.out and voice in second.out and "MB" not in second.out


def test_a_second_voice_of_kokoros_shares_the_model(run):
    run("voices", "--download")
    assert "about 1 MB" in run("voices", "--download", "ef_dora").out


def test_a_misspelt_voice_or_a_missing_engine_fetches_nothing(run, fetched, monkeypatch):
    assert "did you mean ef_dora" in run("voices", "--download", "ef_doar").err
    monkeypatch.setattr(kokoro, "installed", lambda: False)
    result = run("voices", "--download")
    assert result.status == 1 and "needs Kokoro" in result.err and not fetched


def test_the_list_and_the_doctor_say_what_is_downloaded(run, monkeypatch):
    for check in ("speaker", "recorded", "system"):
        monkeypatch.setattr(f"narrator.cli.doctor._check_{check}", lambda *_: "")
    assert run("voices").out.count("none yet") == 2
    assert "`narrator voices --download af_heart` fetches its 93 MB" in run("doctor").out
    run("voices", "--download")
    run("voices", "--download", "piper:it_IT-paola-medium")
    rows = [line.split() for line in run("voices").out.splitlines() if "Downloaded" in line]
    assert rows == [["Downloaded", "af_heart"], ["Downloaded", "piper:it_IT-paola-medium"]]
    report = run("doctor").out
    assert report.count("1 voice downloaded") == 2 and "af_heart is already on this computer" in report


def test_a_voice_with_a_file_missing_is_not_downloaded(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_VOICES", str(tmp_path))
    for name in ("af_heart.bin", "en_US-half-low.onnx", "en_US-whole-low.onnx", "en_US-whole-low.onnx.json", "a.onnx"):
        (tmp_path / name).touch()
    assert (kokoro.downloaded_voices(), piper.downloaded_voices()) == ([], ["piper:en_US-whole-low"])


@pytest.mark.parametrize("engine", [Kokoro("ef_dora", "es", 1), Piper("piper:de_DE-thorsten-medium", 1)])
def test_speaking_never_downloads(engine, fetched):
    with pytest.raises(NotDownloadedError, match=f"--download {engine.voice}"):
        next(engine.synthesise(["Hola."]))
    assert not fetched
