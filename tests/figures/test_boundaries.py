import numpy as np
import pytest

from perceptron import Convention, Examples, Unit, gate
from perceptron.core.runs import steps
from perceptron.figures import boundaries
from perceptron.figures.plane import draw_boundary, plane

UNIT, SPAN = Unit((1, 2), -4), (-1.5, 5.5)


def arrows(axes):
    marks = (text for text in axes.texts if getattr(text, "arrow_patch", None))
    return [(tuple(mark.xyann), tuple(mark.xy)) for mark in marks]


@pytest.mark.parametrize("unit", [UNIT, UNIT.scaled(-1), Unit((2, 0), -6), Unit((0, -1), 1)])
def test_the_line_scores_zero_and_the_tint_is_class_one(unit):
    axes = plane(SPAN)
    draw_boundary(axes, unit)
    w, b = np.array(unit.weights), unit.bias
    assert axes.lines[0].get_xydata() @ w + b == pytest.approx([0, 0])
    tint = axes.patches[0].get_path()
    for point in np.random.default_rng(0).uniform(*SPAN, (50, 2)):
        assert tint.contains_point(point) == (point @ w + b > 0)


@pytest.mark.parametrize(("bias", "tints"), [(0, 1), (-1, 0)])
def test_zero_weights_draw_no_line(bias, tints):
    axes = plane(SPAN)
    draw_boundary(axes, Unit((0, 0), bias))
    assert (len(axes.lines), len(axes.patches)) == (0, tints)


def test_a_boundary_is_drawn_where_float_scores_would_overflow():
    axes = plane((0, 2e200))
    draw_boundary(axes, Unit((1e200, 1e200), "-1e400"))
    assert axes.lines[0].get_xydata().tolist() == [[0, 1e200], [1e200, 0]]


def test_only_the_wrong_row_is_ringed():
    axes = boundaries.classified(gate("xor"), Unit((1, 1), -0.5))
    (rings,) = (line for line in axes.lines if line.get_label() == "wrong")
    assert rings.get_xydata().tolist() == [[1, 1]]


def test_the_normal_stands_on_the_boundary_at_equal_scales():
    axes = boundaries.named_points(UNIT, SPAN, {})
    boundaries.draw_normal(axes, UNIT, (3, 3))
    assert arrows(axes) == [((2, 1), (3, 3))]
    assert axes.get_aspect() == 1


def test_the_perpendicular_ends_at_the_nearest_point():
    axes = plane(SPAN)
    boundaries.draw_distance(axes, UNIT, (4, 4))
    assert axes.lines[0].get_xydata().tolist() == [[2.4, 0.8], [4, 4]]


def test_each_parallel_has_the_value_that_its_label_gives():
    axes = plane(SPAN)
    boundaries.draw_levels(axes, UNIT, [4], (2, 0))
    boundaries.draw_biases(axes, UNIT, [-2], (2, 0))
    assert [text.get_text() for text in axes.texts] == ["$z = 4$", "$b = -2$"]
    sums = [line.get_xydata() @ (1, 2) for line in axes.lines]
    assert np.concatenate(sums) == pytest.approx([8, 8, 2, 2])


def test_an_update_is_drawn_as_a_sum_of_arrows():
    step = next(steps(Examples([(3, 1)], [1]), Convention(weights=(-2, 2), use_bias=False), 1))
    drawn = arrows(boundaries.update_picture(step, (-4, 4)))
    assert drawn == [((0, 0), (-2, 2)), ((-2, 2), (1, 3)), ((0, 0), (1, 3))]
