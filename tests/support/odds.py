"""Running the odds to their end."""

from narrator import advice
from narrator.system.reporter import Reporter


def finished(work):
    return advice.finished(work, Reporter(), "")
