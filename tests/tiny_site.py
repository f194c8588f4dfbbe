"""A course of a few lines, built by the real pipeline, for planting faults in."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from book.assemble.converted import checked_alone
from book.project import Project

CONFIG = """\
site_name: Tiny
use_directory_urls: false
plugins:
  - mkdocs-jupyter: {include: ["*.ipynb"], no_prompt: true}
  - markdown-exec: {languages: [python]}
hooks: [%s/src/book/hooks.py]
extra: {timeout: %d}
"""
ROOT = Path(__file__).parents[1]
EXTENSIONS = re.search(
    r"(?m)^markdown_extensions:\n(?:  .*\n)+", (ROOT / "mkdocs.yml").read_text()
)[0]
SETUP = "from perceptron import Unit\nz = Unit((2, -1), 0.5).score((1, 3))"
BLOCK = f'```python exec="on"\n{SETUP}\n```\n'


def page(body):
    return f"# Page\n\n{BLOCK}\n{body}\n"


def exercise(body, pin="-1/2", extra=""):
    return (
        "---\ntitle: One\nnumber: 1.1\nlevel: 1\nkind: compute\ntopics: [score]\n"
        f"answers:\n  z: {{label: Score, pin: {pin}}}\n{extra}---\n\n{BLOCK}\n"
        f"Find it.\n\n## Hint\n\nAdd.\n\n## Solution\n\n{body}\n"
    )


def notebook(body, code=SETUP, **metadata):
    cells = [
        {"cell_type": "code", "metadata": metadata, "outputs": [], "execution_count": None},
        {"cell_type": "markdown", "metadata": {}},
    ]
    for number, (cell, text) in enumerate(zip(cells, [code, f"# Lab\n\n{body}"], strict=True)):
        cell.update(id=f"c{number}", source=text.splitlines(keepends=True))
    whole = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False)


def write(root: Path, files, timeout=60):
    checkout = root if (root / "src").exists() else ROOT
    (root / "mkdocs.yml").write_text(CONFIG % (checkout, timeout) + EXTENSIONS)
    for name, text in {"index.md": "# Home\n", **files}.items():
        path = root / "docs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def build(root: Path, *python_flags, **environment):
    command = [sys.executable, *python_flags, "-m", "mkdocs", "build", "-q"]
    env = {**os.environ, **environment}
    return subprocess.run(command, cwd=root, env=env, capture_output=True, text=True)


def contents(folder: Path):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def built(root: Path, source, text):
    """Build one source in this process."""
    path = root / "docs" / source
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return checked_alone(Project(root / "docs", "test"), source)
