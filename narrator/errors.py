"""The errors that reach a user. Each message names the cause and the next step."""


class NarratorError(Exception):
    """Something could not be done, through no fault in the input."""


class InputError(NarratorError):
    """The user's input is wrong. `faults` holds one message for each thing to mend."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults
