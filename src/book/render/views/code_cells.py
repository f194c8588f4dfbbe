"""A lab's code cells, as mkdocs-jupyter renders them, set into the lab's text."""

from typing import Any

from book.render.trees import parsed, wrap

# The theme has its own button for copying.
_UNWANTED = ("jp-Collapser", "zeroclipboard-container", "clipboard-copy-txt", "celltoolbar")


def place_cells(tree: Any, rendered: str) -> None:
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
