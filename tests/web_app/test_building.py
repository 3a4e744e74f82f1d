"""`narrator web-app`, with stand-ins for its downloads and its slow steps. The browser tests use a real site."""

import gzip
import json
import sys
from hashlib import sha256

import numpy as np
import pytest

from narrator.cli.reporter import ConsoleReporter
from narrator.errors import NarratorError
from narrator.formats import languages
from narrator.rooms.browser.main import catalogue_of
from narrator.rooms.common import own_languages
from narrator.speech import record
from narrator.speech.engines.system_voice import SystemVoice
from narrator.speech.sentences import sentences
from narrator.system.reporter import SilentReporter
from narrator.web_app import downloads, recordings, runtime, tools
from narrator.wording import built_in


@pytest.fixture
def quick(monkeypatch):
    """Skip the slow steps. The dictionary has the one sentence's recording, which a test may change."""
    pack = {"Hello.": b"one"}
    monkeypatch.setattr(downloads, "fetch", lambda *_: b"")
    monkeypatch.setattr(tools, "node_program", lambda name: name)
    monkeypatch.setattr(
        recordings,
        "packs",
        lambda code, *_: [{f"{code} {text}": recordings.Recording(mp3, 1) for text, mp3 in pack.items()}],
    )
    monkeypatch.setattr(runtime, "python_files", lambda *given: {"packages": json.dumps(given[-1]).encode()})
    monkeypatch.setattr(runtime, "licences", lambda _: {})
    return pack


def listed(folder):
    return json.loads((folder / "site.json").read_text())


def test_a_new_version_replaces_the_old_one_and_leaves_other_files(run, quick, tmp_path):
    site = tmp_path / "new" / "site"
    assert run("web-app", "-o", site).status == 0
    first = listed(site)
    (site / "CNAME").write_text("mine")
    quick["Hello."] = b"two"
    assert "Wrote the app" in run("web-app", "-o", site).out
    second = listed(site)
    there = {path.relative_to(site).as_posix() for path in site.glob("[ad]*/**/*") if path.is_file()}
    assert first["base"] != second["base"] and there == set(second["files"]) and not (site / first["base"]).exists()
    assert all(
        sha256((site / path).read_bytes()).hexdigest() == each["sha256"] for path, each in second["files"].items()
    )
    assert (site / "CNAME").read_text() == "mine" and "://" not in (site / "index.html").read_text()


def test_each_setup_and_each_language_is_offered(run, write, quick, tmp_path):
    write("language: fr\nroles: [werewolf, werewolf, seer, robber, drunk, tanner]", "b.yaml")
    assert run("web-app", "-o", "site", "b.yaml", "--language", "Spanish").status == 0
    site = listed(tmp_path / "site")
    (packed,) = (path for path, each in site["files"].items() if each.get("gzip"))
    contents = json.loads(gzip.decompress((tmp_path / "site" / packed).read_bytes()))
    early = json.loads((tmp_path / "site" / site["base"] / "catalogue-de.json").read_text())
    assert list(contents["recordings"]) == list(early["catalogue"]["languages"]) == ["es", "fr", "en"]
    assert [title for title, _ in contents["sets"]] == [early["view"]["settings"]["preset"]] == ["b"]


def test_a_language_file_is_spoken_and_shown_and_the_site_has_no_path(run, write, quick, tmp_path, monkeypatch):
    roles = "roles: {seer: 'a [Vidente] / as [Videntes]'}"
    write(f"code: pt-BR\nname: Português\n{roles}\ntexts: {{page.home.enter: Entrar}}", "pt.yaml")
    write("language: pt.yaml\nroles: 2 werewolves, Vidente, 3 villagers", "b.yaml")
    assert run("web-app", "-o", "site", "b.yaml", "--language", "pt.yaml").status == 0
    site = listed(tmp_path / "site")
    (packed,) = (path for path, each in site["files"].items() if each.get("gzip"))
    contents = gzip.decompress((tmp_path / "site" / packed).read_bytes()).decode()
    early = (tmp_path / "site" / site["base"] / "catalogue-pt-BR.json").read_text()
    assert tmp_path.name not in contents + early
    assert json.loads(early)["catalogue"]["languages"] == {"pt.yaml": "Português", "en": "English"}
    assert json.loads(early)["catalogue"]["texts"]["page.home.enter"] == "Entrar"

    (built,) = own_languages.every()
    (tmp_path / "pt.yaml").unlink()
    monkeypatch.setattr(own_languages, "_offered", {})
    monkeypatch.setattr(languages, "_held", {})
    on_the_phone = catalogue_of(json.loads(contents))
    assert on_the_phone.own["b"].plain_language == built.language and on_the_phone.spoken == ["pt.yaml", "en"]


def test_the_language_may_stand_before_the_command(run, quick, tmp_path):
    assert run("--language", "de", "web-app", "-o", "site").status == 0
    early = json.loads((tmp_path / "site" / listed(tmp_path / "site")["base"] / "catalogue-en.json").read_text())
    assert list(early["catalogue"]["languages"]) == ["de", "en"]


def test_a_language_whose_code_a_browser_cannot_use_is_refused(run, write, quick):
    result = run("web-app", "-o", "site", "--language", write("code: ../up"))
    assert result.status == 2 and "cannot use '../up' as a language's code" in result.err


def test_a_folder_with_another_front_page_is_refused(run, write, quick, tmp_path):
    write("mine", "index.html")
    result = run("web-app", "-o", ".")
    assert result.status == 2 and "index.html that this command did not write" in result.err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_list_that_names_other_files_deletes_none(run, write, quick, tmp_path):
    write(json.dumps({"files": ["notes.txt", "app/0123456789abcdef/../../notes.txt"]}), "site.json")
    (tmp_path / "app" / "0123456789abcdef").mkdir(parents=True)
    write("mine", "notes.txt")
    assert run("web-app", "-o", ".").status == 0 and (tmp_path / "notes.txt").exists()


def test_a_download_is_no_warning(capsys):
    downloads.fetch(package("open('thing.tgz', 'w').write('right')"), ConsoleReporter())
    assert capsys.readouterr().err == "Downloading Thing 1, which is kept for the next time.\n"


def test_all_that_the_system_voice_speaks_makes_one_warning(monkeypatch, capsys):
    monkeypatch.setattr(SystemVoice, "synthesise", lambda _, texts: (np.sin(np.arange(9000) / 9) / 4 for _ in texts))
    monkeypatch.setattr(recordings, "_BATCH", 2)
    texts = [f"This is new line {number}." for number in range(5)]
    assert len(list(recordings._recorded("en", texts, ConsoleReporter()))) == 5
    (warning,) = capsys.readouterr().err.splitlines()
    assert "the system voice speaks 5 lines with no recording, such as 'This is new line 0.'" in warning


def test_a_missing_npm_is_named(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("web-app", "-o", "site")
    assert result.status == 1 and "needs npm" in result.err and not (tmp_path / "site" / "index.html").exists()


def package(script):
    return downloads.Package(
        "Thing 1", "thing.tgz", sha256(b"right").hexdigest(), lambda: [sys.executable, "-c", script]
    )


def test_a_download_is_checked_and_kept():
    wrong, right = (package(f"open('thing.tgz', 'w').write({text!r})") for text in ("wrong", "right"))
    with pytest.raises(NarratorError, match="not the expected file"):
        downloads.fetch(wrong, SilentReporter())
    assert downloads.fetch(right, SilentReporter()) == downloads.fetch(wrong, SilentReporter()) == b"right"
    downloads.cached("thing.tgz").write_text("damaged")
    with pytest.raises(NarratorError, match=r"(?s)could not be downloaded.*no network"):
        downloads.fetch(package("exit('no network')"), SilentReporter())


def test_a_respelling_with_a_full_stop_in_it_finds_its_recording(monkeypatch):
    monkeypatch.setattr(SystemVoice, "synthesise", lambda *_: pytest.fail("a sentence was synthesised"))
    english = built_in.english()
    texts = [text for text in record.wanted().values() if sentences(english, text) != [text]][:3]
    assert texts and len(list(recordings._recorded("en", texts, SilentReporter()))) == len(texts)
