"""The child process in which the engines run."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock

from narrator.speech.engines import worker
from narrator.speech.engines.worker import CrashedError, HungError, Worker, call_shared
from narrator.speech.errors import NotDownloadedError
from tests.speech import jobs
from tests.support.environment import wait_until

pytestmark = [pytest.mark.platform, pytest.mark.usefixtures("new_worker")]

# A user's script with no `__main__` guard.
SCRIPT = """
import signal
from functools import partial
from narrator.speech.engines.worker import Worker
from tests.speech import jobs
print("started", flush=True)
signal.signal(signal.SIGINT, lambda *_: open("interrupted", "w").close())
with Worker() as worker:
    print(worker.call({job}, progress=lambda _: print("working", flush=True)))
"""


@pytest.fixture
def child():
    with Worker() as child:
        yield child


def start_script(job):
    Path("script.py").write_text(SCRIPT.format(job=job))
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen([sys.executable, "script.py"], start_new_session=True, **output)


def test_one_child_gives_results_progress_and_errors_and_prints_nothing(child, capfd):
    first, counted = child.call(os.getpid), []
    assert (child.call(partial(jobs.count_to, 3), progress=counted.append), counted) == ("done", [1, 2, 3])
    with pytest.raises(NotDownloadedError, match="voices --download ef_dora"):
        child.call(jobs.refuse)
    assert child.call(jobs.make_noise) == ""
    assert child.call(os.getpid) == first != os.getpid()
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("job", "limit", "error", "words"),
    [
        (jobs.crash, 60, CrashedError, r"stopped \(9\)"),
        (partial(int, "x"), 60, CrashedError, "ValueError"),
        (jobs.hang, 0.1, HungError, "no answer"),
    ],
)
def test_a_child_that_fails_is_an_error_and_is_replaced(child, job, limit, error, words):
    first = child.call(os.getpid)
    with pytest.raises(error, match=words):
        child.call(job, limit)
    assert child.call(os.getpid) != first


def test_a_python_that_cannot_be_started_is_an_error(child, monkeypatch):
    monkeypatch.setattr(sys, "executable", "absent")
    with pytest.raises(CrashedError):
        child.call(os.getpid)


def test_the_answer_to_an_abandoned_call_is_not_given_to_the_next(child):
    with pytest.raises(ZeroDivisionError):
        child.call(partial(jobs.count_to, 2), progress=lambda _: 1 / 0)
    assert child.call(partial(abs, -5)) == 5


def test_the_shared_child_is_kept_until_it_is_idle(monkeypatch):
    started, start = [], worker._start
    monkeypatch.setattr(worker, "_start", lambda: started.append(start()) or started[-1])
    assert call_shared(os.getpid) == call_shared(os.getpid)
    monkeypatch.setattr(worker, "IDLE_TIME", 0)
    call_shared(os.getpid)
    wait_until(lambda: started[-1].poll() == 0, "the idle child to end")
    assert call_shared(partial(abs, -5)) == 5


def test_threads_take_turns():
    def many():
        call_shared(partial(jobs.wait_for, "go"))
        return call_shared(partial(os.path.exists, "other"))

    with ThreadPoolExecutor(2) as threads:
        first = threads.submit(many)
        wait_until(Path("waiting").exists, "the first thread")
        threads.submit(call_shared, partial(os.mkdir, "other"))
        wait_until(worker._shared_queue(os.getpid()).qsize, "the second thread")
        Path("go").touch()
        assert first.result()


def test_a_busy_child_ends_when_its_parent_is_killed():
    with start_script("partial(jobs.hold, 'lock')") as parent:
        assert [parent.stdout.readline(), parent.stdout.readline()] == ["started\n", "working\n"]
        parent.kill()
        assert parent.stdout.read() == ""
    FileLock("lock").acquire(timeout=60)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_the_terminals_ctrl_c_does_not_reach_the_child():
    with start_script("partial(jobs.wait_for, 'interrupted')") as parent:
        assert parent.stdout.readline() == "started\n"
        assert parent.stdout.readline() == "working\n"
        os.killpg(parent.pid, signal.SIGINT)
        assert parent.stdout.read() == "None\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs niceness")
def test_the_child_gives_way_to_the_sound(child):
    assert child.call(partial(os.nice, 0)) == min(19, os.nice(0) + 2)
