"""Running slow work, such as the odds, until it gives its result."""

from narrator import advice
from narrator.system.reporter import Reporter


def finished(work):
    return advice.finished(work, Reporter(), "")
