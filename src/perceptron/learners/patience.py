"""When a run has spent so long in Python that it pays to load Numba."""

from functools import cache
from importlib.util import find_spec

from perceptron.core.examples import Examples

# Python does this many multiplications in about the time that Numba takes to load.
WORTH_COMPILING = 5_000_000
# Up to this many, counting in Python is quicker than loading NumPy.
WORTH_ARRAYS = 500_000


@cache
def can_compile() -> bool:
    """Return whether Numba is installed. In a browser it is not."""
    return find_spec("numba") is not None


def cost(rows: int, width: int) -> int:
    """Return the multiplications that scoring `rows` rows of this `width` is worth."""
    return rows * (width + 6)  # Starting on a row costs Python about as much as six.


def needs_arrays(examples: Examples, units: int) -> bool:
    """Return whether scoring every row with this many units calls for arrays, and can have them."""
    return units * cost(len(examples), examples.dimension) > WORTH_ARRAYS and can_compile()


class Patience:
    """The multiplications that are `left` to one run before it leaves plain Python."""

    def __init__(self) -> None:
        self.left: float = WORTH_COMPILING

    def runs_out(self, work: int) -> bool:
        """Take `work` from what is left, and return whether it is time for compiled code."""
        self.left -= work
        return self.left < 0 and can_compile()
