"""A deck's Markdown becomes slides, under the checks of any page."""

from types import SimpleNamespace

import lxml.html
import pytest
from tiny_site import built

from book.assemble.whole_site import Site
from book.faults import FaultsFound, stop_on
from book.project import Project
from book.render.views.borrowed_figures import lenders

DECK, CHAPTER = "slides/talk.md", "chapters/01-axes.md"
TWO_PANELS = """# Axes

```python exec="on"
from perceptron.figures.style import panel
figure(panel("near"), panel("far"), caption="Axes.", alt="Two pairs of axes.", name="axes")
```
"""


def slide(root, body, kind=""):
    page = built(root, DECK, f"# Talk\n\n## One {kind}\n\n{body}\n")
    return lxml.html.fromstring(page.html).get_element_by_id("one")


def presses(section):
    """The words that each press brings."""
    found = {}
    for part in section.find_class("fragment"):
        found.setdefault(int(part.get("data-fragment-index")), []).append(part.text_content())
    return [" ".join(found[press]) for press in sorted(found)]


def test_pauses_and_steps_come_in_the_order_written(tmp_path):
    body = (
        "Seen\n\n- a\n- b\n\n. . .\n\nc\n\nd\n\n---\n\nSeen too\n\n. . .\n\ne\n\n!!! note\n    Say"
    )
    section = slide(tmp_path, body, "{.steps}")
    assert presses(section) == ["a", "b", "c d", "e"]
    assert len(section.find_class("column")) == 2
    assert section.find("aside").text_content().strip() == "Say"


def test_a_table_is_filled_in_beside_what_is_given(tmp_path):
    code = 'fill_in(["x", "y", "z"], ["abc", "def"], given=1)'
    assert presses(slide(tmp_path, f'```python exec="on"\n{code}\n```')) == ["b c", "e f"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [("It takes 17 updates.", "typed numeral"), ("!!! note\n    Say that $1 + 1 = 1$.", "1")],
)
def test_slides_and_notes_are_checked(tmp_path, body, cause):
    with pytest.raises(FaultsFound, match=f"talk.md:[56]: .*{cause}"):
        slide(tmp_path, body)


def borrowed(root, address):
    deck = f"# Talk\n\n## One\n\n![]({address})\n"
    pages = [built(root, CHAPTER, TWO_PANELS), built(root, DECK, deck)]
    site = Site(Project(root / "docs", "test"), pages, {}, SimpleNamespace(site_url=None))
    stop_on(site.faults(None))
    return [lxml.html.fromstring(p.html).find_class("only-light") for p in site.finished.values()]


def test_a_slide_shows_the_chapters_own_panel(tmp_path):
    (_, second), (shown,) = borrowed(tmp_path, "figure:axes/2")
    assert (shown.get("src"), shown.get("alt")) == (second.get("src"), "Two pairs of axes.")
    assert lenders(Project(tmp_path / "docs", "test"), [DECK], [CHAPTER, DECK]) == [CHAPTER]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("figure:axis", "there is no figure:axis"),
        ("figure:{name}", "there is no figure:{name}"),
        ("figure:axes/3", "has the panels 1, 2"),
    ],
)
def test_a_missing_figure_or_panel_stops_the_build(tmp_path, address, cause):
    with pytest.raises(FaultsFound, match=f"talk.md:5: .*{cause}"):
        borrowed(tmp_path, address)
