"""The errors that reach a user. Each message names the cause and the next step."""

TYPE_CHECKING = False  # avoids importing `typing`; see `__init__.py`, which imports this module
if TYPE_CHECKING:
    from narrator.engine.messages import Value
    from narrator.wording.words import Words


class NarratorError(Exception):
    """Something could not be done, although the input may be right.

    `reasons` holds the untranslated messages, so that a room can translate them for each phone. `faults` holds them as
    text, in the language of `words` if that is given, or else in the command's language.
    """

    def __init__(self, *reasons: "Value", words: "Words | None" = None) -> None:
        from narrator.wording import current

        self.reasons, self.words = reasons, words
        self.faults = tuple(map(words or current.words(), reasons))
        super().__init__("\n".join(self.faults))


class InputError(NarratorError):
    """The user's input is wrong. `faults` holds one message for each thing to fix."""
