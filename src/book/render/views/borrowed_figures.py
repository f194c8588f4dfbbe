"""The chapters' figures on slides: `![](figure:NAME)`, or `figure:NAME/1,2` for some panels."""

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from lxml.html import builder as tag

from book.project import Project
from book.render.trees import parsed

_WRITTEN = re.compile(r"!\[[^\]]*\]\(figure:([\w-]+)")


def lenders(project: Project, borrowers: Iterable[str], pages: Iterable[str]) -> list[str]:
    """Return those of `pages` that draw a figure which one of the `borrowers` shows."""
    names = {name for page in borrowers for name in _WRITTEN.findall(project.read(page))}
    return [page for page in pages if names & {*re.findall(r'name="(.*?)"', project.read(page))}]


def place_figures(tree: Any, figures: Mapping[str, str | None]) -> Iterator[tuple[str, str]]:
    """Put the borrowed `figures` in place. Yield each address that cannot be shown, and why."""
    for image in tree.xpath(".//img[starts-with(@src, 'figure:')]"):
        name, _, chosen = image.get("src").partition("/")
        original = parsed(figures.get(name) or "")
        light, dark = (original.find_class(f"only-{theme}") for theme in ("light", "dark"))
        panels = {str(n): pair for n, pair in enumerate(zip(light, dark, strict=True), start=1)}
        wanted = chosen.split(",") if chosen else list(panels)
        if not panels:
            yield image.get("src"), f"there is no {name}"
        elif not {*wanted} <= {*panels}:
            yield image.get("src"), f"{name} has the panels {', '.join(panels)}"
        else:
            alt = image.get("alt") or light[0].get("alt")
            _become_figure(image.getparent(), [panels[n] for n in wanted], alt, name)


def _become_figure(paragraph: Any, panels: list[tuple[Any, Any]], alt: str, name: str) -> None:
    row = tag.DIV(tag.CLASS("panels"))
    for position, themes in enumerate(panels):
        for image in map(deepcopy, themes):
            image.set("alt", "" if position else alt)
            del image.attrib["loading"]
            row.append(image)
    paragraph.tag, paragraph[:] = "figure", [row, tag.FIGCAPTION(tag.A(href=name))]
    paragraph.classes.add("picture")
