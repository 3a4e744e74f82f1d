"""Time every feature through every interface, on inputs drawn from a seed, and print one Markdown table."""

import argparse
import compileall
import os
import random
import statistics
import sys
import tempfile
import time
import traceback
import warnings
from pathlib import Path

from benchmarks import machine, table, timing
from benchmarks.features import advice, history, judging, picker, playback, reading, rooms, sound, speech, web_app
from benchmarks.rows import Case, Row, Trial, Unavailable
from tests.support.environment import ROOT

_FEATURES = (reading, sound, playback, speech, judging, advice, history, picker, rooms, web_app)
_ROWS = [row for module in _FEATURES for row in module.ROWS]
_FAILED = "**failed**"


def _result(row: Row, case: Case, seed: int, shared: Path, repeat: int) -> table.Result:
    chance = random.Random(f"{seed} {row.feature} {case.label}")
    try:
        with machine.scratch():
            return case.measure(Trial(seed, shared, chance, repeat))
    except Unavailable as missing:
        return f"needs {missing}"
    except Exception:  # the other rows are still worth having
        traceback.print_exc()
        return _FAILED


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), metavar="N", help="random by default")
    parser.add_argument("--only", nargs="+", metavar="WORD", help="the rows with one of these in feature or interface")
    parser.add_argument("--repeat", type=int, default=3, metavar="N", help="inputs for a cell, and runs of the slowest")
    options = parser.parse_args()
    words = [word.lower() for word in options.only or [""]]
    rows = [row for row in _ROWS if any(word in f"{row.feature} {row.interface}".lower() for word in words)]
    if not rows:
        parser.error(f"no row has such a word. The features are: {'; '.join(sorted({row.feature for row in _ROWS}))}")

    os.environ["PYTHONPATH"] = str(ROOT)  # so that it is this checkout that is timed
    compileall.compile_dir(ROOT / "narrator", quiet=1)  # as installing the package does
    warnings.simplefilter("ignore", UserWarning)  # the notices of the API, while inputs are made
    started, has_failed = time.monotonic(), False
    timing.baseline()
    print(f"Seed {options.seed}.\n\n{table.heading()}", flush=True)
    with tempfile.TemporaryDirectory() as shared:
        for row in rows:
            results = [case and _result(row, case, options.seed, Path(shared), options.repeat) for case in row.cases]
            print(table.line(row, results), flush=True)
            has_failed |= _FAILED in results
    imports, minutes = statistics.median(timing.baselines), (time.monotonic() - started) / 60
    print(f"\n× is a multiple of the bare imports, which took {imports:.3f} s. The run took {minutes:.1f} minutes.")
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
