"""Time as a count of samples. Laying out a script needs only this, and so does not wait for NumPy to be imported."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 24_000  # samples a second


class Clip(Protocol):
    """Samples, or something that has their length and gives them when it is sliced."""

    def __len__(self) -> int: ...

    def __getitem__(self, part: slice, /) -> "NDArray[np.float32]": ...


def frames(seconds: float) -> int:
    """Convert seconds to a number of samples."""
    return round(seconds * RATE)
