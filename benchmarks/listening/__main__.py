from benchmarks.listening.word_errors import main
from narrator.errors import NarratorError

if __name__ == "__main__":
    try:
        main()
    except NarratorError as error:
        raise SystemExit(str(error)) from None
