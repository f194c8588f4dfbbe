import numpy as np
import pytest

from perceptron import Examples
from perceptron.figures.learners.losses import descent_path, fit_along_line, graphs, progress


def line_called(axes, name):
    return next(line for line in axes.lines if line.get_label() == name)


def test_a_jump_is_a_gap_and_a_steep_curve_is_not():
    axes = graphs({"step": lambda z: z >= 0, "ramp": lambda z: 5 * z}, (-3, 3), (0, 1))
    assert np.isnan(line_called(axes, "step").get_ydata()).sum() == 1
    assert not np.isnan(line_called(axes, "ramp").get_ydata()).any()


def test_rows_on_the_wrong_side_of_the_cut_are_ringed():
    rows = Examples([(1,), (3,), (4,)], [0, 1, 1])
    axes = fit_along_line(rows, "fit", lambda x: x / 7, 3.5, (0, 5))
    assert line_called(axes, "wrong").get_xydata().tolist() == [[3, 1]]


def test_contours_have_the_bias_across_and_the_weight_up():
    axes = descent_path(
        lambda p: (p[:, 0] - 1) ** 2 + p[:, 1] ** 2, [(0, 1)], (1, 0), (-2, 2), (-2, 2), ""
    )
    innermost = axes.collections[0].get_paths()[0].vertices
    assert innermost.mean(axis=0) == pytest.approx([1, 0], abs=0.02)


def test_progress_counts_steps_and_not_samples():
    axes = progress({"run": [3, 2, 1]}, every=10)
    assert line_called(axes, "run").get_xydata().tolist() == [[0, 3], [10, 2], [20, 1]]
