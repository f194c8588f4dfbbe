"""Perceptrons that read the layers of a network, for chapter 17."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

import numpy as np
from matplotlib.axes import Axes
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from book.run.experiments import cached
from perceptron import AveragedPerceptron
from perceptron.data.datasets import digits
from perceptron.figures.style import BLUE, ORANGE, panel
from perceptron.learners.descent import Array


def _outputs(X: Array, layers: Iterable[tuple[Array, Array]]) -> list[Array]:
    """Return the inputs, and then what each layer of ReLUs makes of them."""
    return list(accumulate(layers, lambda h, unit: np.maximum(0, h @ unit[0] + unit[1]), initial=X))


@cached
def probe_errors(sizes: Sequence[int], held_out: int, seeds: Sequence[int]) -> dict[str, Array]:
    """Return the held-out error of an odd-or-even probe, for each seed and each depth."""
    X, y = digits().X / digits().X.max(), digits().y.astype(int)
    errors: dict[str, list[list[float]]] = {"trained": [], "untrained": []}
    for seed in seeds:
        seen, new = train_test_split(np.arange(len(X)), test_size=held_out, random_state=seed)
        network = MLPClassifier(sizes, learning_rate_init=0.01, max_iter=30, random_state=seed)
        network.fit(X[seen], y[seen])
        chance = np.random.default_rng(seed)
        networks = {
            "trained": list(zip(network.coefs_, network.intercepts_, strict=True))[:-1],
            "untrained": [
                (chance.normal(size=(d, m)), np.zeros(m)) for d, m in pairwise([X.shape[1], *sizes])
            ],
        }
        for name, layers in networks.items():
            errors[name].append([])
            for h in _outputs(X, layers):
                probe = make_pipeline(StandardScaler(), AveragedPerceptron(max_epochs=10))
                probe.fit(h[seen], y[seen] % 2)
                errors[name][-1].append(1 - probe.score(h[new], y[new] % 2))
    return {name: np.array(rows) for name, rows in errors.items()}


@cached
def draw_probes(errors: dict[str, Array]) -> Axes:
    """Draw each seed's errors faintly, and their mean boldly."""
    axes = panel("what the probe reads", "held-out images wrong (%)")
    styles = [(BLUE, "o-"), (ORANGE, "s--")]
    for (name, rows), (colour, line) in zip(errors.items(), styles, strict=True):
        axes.plot(100 * rows.T, color=colour, alpha=0.25, linewidth=1)
        axes.plot(100 * rows.mean(axis=0), line, color=colour, label=f"{name} network")
    depths = range(errors["trained"].shape[1])
    axes.set_xticks(depths, [f"layer {n}" if n else "pixels" for n in depths])
    axes.set_ylim(bottom=0)
    axes.legend(loc="upper left")
    return axes
