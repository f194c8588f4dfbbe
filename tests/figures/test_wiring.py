import pytest

from perceptron.figures.style import canvas
from perceptron.figures.wiring import draw_wire, unit_diagram


def test_each_weight_lies_on_its_own_wire():
    axes = unit_diagram(["p", "q", "r"], ["2", "1", "5"], "")
    heights = {text.get_text(): text.get_position()[1] for text in axes.texts}
    assert heights["p"] > heights["2"] > heights["1"] == heights["q"] > heights["5"] > heights["r"]


def test_an_arrow_stops_short_and_an_inhibitory_wire_ends_in_a_ring():
    axes = canvas((0, 3), (0, 4))
    draw_wire(axes, (0, 0), (3, 4), gaps=(0, 1))
    assert axes.texts[0].xy == pytest.approx((2.4, 3.2))
    assert not axes.patches
    draw_wire(axes, (0, 0), (3, 4), inhibits=True)
    assert (len(axes.texts), len(axes.patches)) == (1, 1)
