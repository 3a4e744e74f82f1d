"""The command line: each command parses, calls and prints. Heavy imports wait inside the commands.

This module imports nothing at first, so that an early Ctrl-C finds `main` ready for it.
"""

import sys


def main() -> None:
    try:
        from narrator.cli import process

        sys.exit(process.run())
    except KeyboardInterrupt:
        sys.exit(130)
