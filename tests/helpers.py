"""What tests in several folders need."""

import subprocess
import sys
from fractions import Fraction
from unittest.mock import patch

import numpy as np

from perceptron import Examples, train


def random_examples(seed, tenths, shape):
    """Return randomly labelled points, whose inputs are tenths drawn from the range `tenths`."""
    random = np.random.default_rng(seed)
    numerators = random.integers(tenths.start, tenths.stop, shape).tolist()
    points = [[Fraction(n, 10) for n in row] for row in numerators]
    return Examples(points, random.integers(0, 2, len(points)))


def train_in_python(examples, convention, max_epochs):
    """Train as a browser does, with nothing compiled."""
    with patch("perceptron.learners.patience.can_compile", lambda: False):
        return train(examples, convention, max_epochs=max_epochs)


def run_python(code):
    """Run `code` in a fresh interpreter, which must succeed."""
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
