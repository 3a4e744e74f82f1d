"""How many random examples a test tries: a tenth of its full number, unless `--hypothesis-profile=full` is given."""

import math

from hypothesis import HealthCheck, settings

_FULL = 100
_SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
settings.register_profile("full", _SEEDED, max_examples=_FULL)
settings.register_profile("quick", _SEEDED, max_examples=_FULL // 10)


def examples(full):
    """Scale a full number of examples to this run. A test that is not Hypothesis's also needs the mark `sampled`."""
    return math.ceil(full * settings.default.max_examples / _FULL)
