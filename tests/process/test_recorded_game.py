"""The recorded English game needs no engine, although one is installed."""

import subprocess
import sys

import pytest

WATCHED = """
import sys
from narrator import cli
from narrator.speech.engines import kokoro
kokoro.installed = lambda: True
def watch(event, arguments):
    libraries = ("onnxruntime", "espeakng_loader", "huggingface_hub", "narrator.speech.engines.worker")
    if event == "import" and arguments[0] in libraries or event == "subprocess.Popen" and "-P" in arguments[1]:
        print("ENGINE", arguments[0], flush=True)
sys.addaudithook(watch)
cli.main()
"""


@pytest.mark.parametrize(("option", "uses_engine"), [("--speed=1.2", False), ("--voice=bm_george", True)])
def test_no_engine_is_loaded_and_no_worker_is_started(option, uses_engine):
    command = ["render", "starter-3", "--discussion=0", "--style=quick", option, "-o", "night.wav"]
    done = subprocess.run([sys.executable, "-c", WATCHED, *command], capture_output=True, text=True, timeout=120)
    assert ("ENGINE" in done.stdout, done.returncode != 0) == (uses_engine, uses_engine), done.stdout + done.stderr


def test_a_program_that_a_quick_test_starts_finds_no_engine():
    code = "from importlib.util import find_spec; print(find_spec('onnxruntime'))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "None"
