"""The command line. Each command parses its arguments, calls the rest of the package, and prints.

Slow imports are done inside the commands. This module imports only `sys` at the top, so that `main` is ready to catch
an early Ctrl-C.
"""

import sys


def main() -> None:
    try:
        from narrator.cli import process

        sys.exit(process.run())
    except KeyboardInterrupt:
        sys.exit(130)
