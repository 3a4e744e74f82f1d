"""A long history is judged by several processes, with the same result."""

import multiprocessing
import os
import shutil
import signal
import subprocess
import sys
from concurrent import futures
from pathlib import Path

import pytest

import narrator
from narrator.system import cores
from narrator.system.reporter import Reporter
from narrator.userdata import history, saved_games
from tests.userdata.test_result_notes import VILLAGE, finished_game

pytestmark = pytest.mark.platform


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 2)
    monkeypatch.setattr(history, "_WORTH_A_PROCESS", 2)


@pytest.fixture
def games(home):
    """Save two games with a note, four without, and a damaged one."""
    for seed in range(6):
        path = finished_game(narrator.load_role_set(VILLAGE), seed)
        if seed % 3:
            path.write_bytes(path.read_bytes().rpartition(b"\n# index: ")[0])
    (home / "games" / "damaged.yaml").write_text("players: [")


def test_helpers_give_the_same_history_in_the_users_language(run, home, games, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(cores, "usable_cores", lambda: 1)
        alone = run("history", "--language", "de")
    shutil.rmtree(home / "cache")
    monkeypatch.setattr(saved_games, "read", lambda path: pytest.fail("judged by the main process"))
    shared = run("history", "--language", "de")
    assert (shared.status, shared.out, shared.err) == (0, alone.out, alone.err) and "Zeile" in shared.err
    assert not multiprocessing.active_children()


def test_only_the_command_starts_helpers(games, monkeypatch):
    monkeypatch.setattr(futures, "ProcessPoolExecutor", lambda *_: pytest.fail("a helper was started"))
    assert len(list(history.newest_first(Reporter()))) == 7


@pytest.mark.parametrize("error", [NotImplementedError, PermissionError, ImportError])
def test_the_work_is_done_where_no_helper_can_start(monkeypatch, error):
    def refuse(*_):
        raise error

    monkeypatch.setattr(futures, "ProcessPoolExecutor", refuse)
    assert list(cores.shared(str, range(4), 2, int)) == ["0", "1", "2", "3"]


def test_the_work_is_finished_in_order_if_a_helper_dies():
    results = cores.shared(str, range(20_000), 2, int)
    first = next(results)
    os.kill(multiprocessing.active_children()[0].pid, signal.SIGTERM)
    assert [first, *results] == list(map(str, range(20_000)))


def test_no_helper_is_left_if_the_work_is_abandoned():
    results = cores.shared(str, range(20_000), 2, int)
    assert next(results) == "0" and multiprocessing.active_children()
    results.close()
    assert not multiprocessing.active_children()


SCRIPT = """
import os
from narrator.system import cores
cores._cores = lambda: 2
print("started", flush=True)
workers = list(cores.shared(eval, ["__import__('os').getpid()"] * 4, 2, int))
print(os.getpid() in workers)
"""


def test_a_helper_runs_neither_the_main_script_nor_a_module_in_the_current_folder(tmp_path):
    (tmp_path / "bin").mkdir()
    (script := tmp_path / "bin" / "unguarded.py").write_text(SCRIPT)
    (tmp_path / "pickle.py").write_text("print('a stray module ran')")
    environment = os.environ | {"PYTHONPATH": str(Path(narrator.__file__).parent.parent)}
    done = subprocess.run([sys.executable, script], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["started", "False"], "")
