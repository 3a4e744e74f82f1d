"""The command line. Each command parses its arguments, calls the rest of the package, and prints.

Slow imports are done inside the commands.
"""

import sys


def main() -> None:
    try:
        from narrator.cli import process

        status = process.run()
    except KeyboardInterrupt:
        status = 130
    # If Ctrl-C came inside an `exec`, which makes every dataclass, `python -m` would end by killing itself with that
    # signal, even though it was caught. Another `exec` makes Python forget it.
    exec("")
    sys.exit(status)
