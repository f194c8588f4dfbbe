"""A lab's page: its text, with the code cells as mkdocs-jupyter renders them."""

from typing import Any
from urllib.parse import unquote

from book.render.markdown_engine import anchor
from book.render.trees import parsed, wrap

# The theme has its own button for copying.
_UNWANTED = ("jp-Collapser", "zeroclipboard-container", "clipboard-copy-txt", "celltoolbar")


def lay_out_lab(tree: Any, rendered_cells: str) -> None:
    """Put the buttons under the title, the cells in their places, and the links in our form."""
    for title, buttons in zip(tree.findall("h1"), tree.find_class("lab-start"), strict=False):
        title.addnext(buttons)
    ids = set(tree.xpath(".//@id"))
    for link in tree.xpath(".//a[starts-with(@href, '#')]"):
        if (heading := unquote(link.get("href")[1:])) not in ids and anchor(heading) in ids:
            link.set("href", f"#{anchor(heading)}")  # Jupyter's ids keep their capitals.
    _place_cells(tree, rendered_cells)


def _place_cells(tree: Any, rendered: str) -> None:
    """Put each cell of `rendered` in its place in `tree`.

    The rest of `rendered` is left out: it is 600 KB of styles, and scripts from the network.
    """
    for cell in parsed(rendered).xpath(".//div[starts-with(@id, 'cell-id=')]"):
        for element in [each for name in _UNWANTED for each in cell.find_class(name)]:
            element.drop_tree()
        for element in cell.xpath(".//*[@tabindex]"):
            del element.attrib["tabindex"]
        for pre in cell.xpath(".//pre"):
            is_input = "highlight-ipynb" in pre.getparent().classes
            pre.tag, pre.text = "code", (pre.text or "").removeprefix("\n")
            wrap(wrap(pre, "pre", ""), "div", "highlight" if is_input else "highlight printed")
            if not pre.text_content().strip():
                pre.getparent().getparent().drop_tree()
        for output in cell.find_class("jp-RenderedHTML"):
            output.set("class", "scroll displayed")
        (place,) = tree.xpath(".//div[@data-cell=$id]", id=cell.get("id").removeprefix("cell-id="))
        place.attrib.clear()
        place.classes.add("cell")
        place.extend(cell)
