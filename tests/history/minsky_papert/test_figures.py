from perceptron.history.minsky_papert.figures import count_polynomial, gallery, machine
from perceptron.history.minsky_papert.grids import picture


def test_a_gallery_paints_each_lit_point_where_it_lies():
    axes = gallery({"a": picture("#. .#"), "b": picture(".# ..")}, (2, 2))
    first, second = (p.get_path().to_polygons() for p in axes.patches if p.get_fill())
    assert (len(first), len(second)) == (2, 1)
    side = first[0][1, 0] - first[0][0, 0]
    assert ((first[1][0] - first[0][0]) / side).round(6).tolist() == [1, -1]
    assert [text.get_text() for text in axes.texts] == ["a", "b"]


def test_the_machine_marks_every_point_that_a_test_reads():
    axes = machine(picture("#"), (4, 4), [[(0, 0), (0, 1)], [(3, 3)]])
    assert len(axes.lines) == 3


def test_the_polynomial_is_marked_at_each_count():
    *_, accepted, rejected = count_polynomial(lambda t: t * (2 - t) - 0.5, [0, 1, 0]).lines
    assert accepted.get_xydata().tolist() == [[1, 0.5]]
    assert rejected.get_xydata().tolist() == [[0, -0.5], [2, -0.5]]
