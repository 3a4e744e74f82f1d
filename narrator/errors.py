"""The errors that reach a user. Each message names the cause and the next step."""


class NarratorError(Exception):
    """Something could not be done, through no fault in the input."""


class InputError(NarratorError):
    """The user's input is wrong. `faults` holds one message for each thing to mend."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


class RuleError(InputError):
    """Well-formed input that the rules of the game forbid, or that cannot be true.

    `about` is the path to the offending part of a record, such as `("night", "Ada")`.
    """

    def __init__(self, *faults: str, about: tuple[str | int, ...] = ()) -> None:
        super().__init__(*faults)
        self.about = about
