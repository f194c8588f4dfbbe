"""The link that opens a lab in Colab, which takes a notebook from GitHub but not from a site."""

import re
from pathlib import PurePosixPath

from book.render.templating import render

COLAB = "https://colab.research.google.com/"
BRANCH = "notebooks"  # The workflow pushes the students' editions there.
_REPOSITORY = re.compile(r"https://github\.com/([\w-]+/[\w.-]+?)(?:\.git)?/?")
_PAGES = re.compile(r"https://(([\w-]+)\.github\.io)/([\w.-]+)?/?")


def colab_link(source: str, site_url: str | None, repository: str | None) -> str:
    """Return a lab's link, if it can have one: Colab installs the package from `site_url`."""
    if not site_url:
        return ""
    name = _on_github(site_url, repository or "")
    notebook = name and f"{name}/blob/{BRANCH}/{PurePosixPath(source).name}"
    return render("lab-colab", colab=COLAB, notebook=notebook)


def _on_github(site_url: str, repository: str) -> str | None:
    """Return the repository as OWNER/NAME. An address on GitHub Pages tells it too."""
    if named := _REPOSITORY.fullmatch(repository):
        return named[1]
    pages = _PAGES.fullmatch(site_url)
    return pages and f"{pages[2]}/{pages[3] or pages[1]}"
