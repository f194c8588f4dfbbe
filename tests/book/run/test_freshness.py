"""Nothing is ever stale, and a change to the rule cannot slip past the real course."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
import tiny_site
from tiny_site import exercise, notebook, page

from book.assemble.head_start import WORTH_A_HEAD_START

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
FACTS = "n: {value: %d, source: a, standing: primary}\n"
FILES = {
    "a.md": page("Score «z», fact «facts.n», data «open('docs/n.txt').read()»."),
    "n.txt": "old",
    "facts/bibliography.yml": 'a: {authors: ["A, B."], year: 1950, title: T}\n',
    "facts/more.yml": FACTS % 7,
    "chapters/01-a.md": "# A\n\n<!-- exercises -->\n\n<!-- ledger -->\n",
    "exercises/01/one.md": exercise("First wording."),
    "lab.ipynb": notebook("Score «z»."),
}


@pytest.fixture
def checkout(tmp_path):
    """A copy of the package that a test may edit, and the environment that selects it."""
    for folder in "src", "web":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__py*"))
    for name in "package-lock.json", "constraints.txt", "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return {"PYTHONPATH": str(tmp_path / "src"), "PYTHONDONTWRITEBYTECODE": "1"}


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def test_a_cached_build_equals_a_cold_one_after_each_kind_of_edit(tmp_path, checkout):
    def built():
        result = tiny_site.build(tmp_path, **checkout)
        assert result.returncode == 0, result.stderr
        return (tmp_path / "site/a.html").read_text()

    tiny_site.write(tmp_path, FILES)
    docs = tmp_path / "docs"
    assert "Score −0.5, fact 7, data old" in built()
    edit(docs / "facts/more.yml", "7", "8")
    assert "fact 8" in built()
    edit(docs / "n.txt", "old", "new")
    assert "data new" in built()
    edit(tmp_path / "src/perceptron/tables/values.py", '.replace("-", "−")', '.replace("-", "~")')
    assert "Score ~0.5" in built()
    assert "Score ~0.5" in (tmp_path / "site/lab.html").read_text()
    caches = set((tmp_path / ".cache/course").iterdir())
    (tmp_path / "constraints.txt").write_text("numpy==1\n")
    built()
    assert set((tmp_path / ".cache/course").iterdir()) > caches
    edit(docs / "exercises/01/one.md", "First", "Second")
    edit(docs / "a.md", "Score «z»", "Points «z»")
    assert "Points ~0.5" in built()
    assert "Second wording" in (tmp_path / "site/chapters/01-a.html").read_text()

    cached = tiny_site.contents(tmp_path / "site")
    shutil.rmtree(tmp_path / ".cache")
    built()
    cold = tiny_site.contents(tmp_path / "site")
    dated = {Path("index.html"), Path("sitemap.xml.gz")}  # The stock theme stamps these.
    assert {p for p in {*cold, *cached} if cold.get(p) != cached.get(p)} <= dated


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@contextmanager
def served(root, *options, **environment):
    """Yield a test of whether a page shows some text. The server's messages go to `root/log`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def shows(text, name="a.html"):
        try:
            with urllib.request.urlopen(f"http://{address}/{name}", timeout=5) as response:
                return text in response.read().decode()
        except OSError:
            return False

    command = [sys.executable, "-m", "mkdocs", "serve", "-a", address, *options]
    with (root / "log").open("w") as output:
        server = subprocess.Popen(command, cwd=root, env=os.environ | environment, stderr=output)
    try:
        yield shows
    finally:
        server.terminate()
        server.wait()


def test_serve_shows_a_fault_recovers_and_follows_the_package(tmp_path, checkout):
    tiny_site.write(tmp_path, {"a.md": page("Score «z».")})
    with served(tmp_path, "-w", "src", **checkout) as shows:
        wait_until(lambda: shows("Score −0.5"))
        edit(tmp_path / "docs/a.md", "Score «z»", "Score 42")
        wait_until(lambda: "docs/a.md:8: typed numeral '42'" in (tmp_path / "log").read_text())
        edit(tmp_path / "docs/a.md", "Score 42", "Mended «z»")
        wait_until(lambda: shows("Mended −0.5"))
        edit(tmp_path / "src/perceptron/core/unit.py", ") + self.bias)", ") - self.bias)")
        wait_until(lambda: shows("Mended −1.5"))


def test_serve_keeps_what_plugins_and_extensions_add_to_pages_that_are_not_edited(tmp_path):
    files = {
        "a.md": "---\ntags: [Geometry]\n---\n\n# A\n\nA TLU.\n",
        "tags.md": "# Tags\n\n<!-- material/tags -->\n",
    }
    tiny_site.write(tmp_path, files)
    (tmp_path / "abbr.txt").write_text("*[TLU]: Old")
    config = tmp_path / "mkdocs.yml"
    config.write_text(
        config.read_text().replace("plugins:\n", "theme: material\nplugins:\n  - tags\n")
        + "  - abbr\n  - pymdownx.snippets: {auto_append: [abbr.txt]}\n"
    )
    with served(tmp_path, "-w", "abbr.txt") as shows:
        wait_until(lambda: shows('title="Old"'))
        edit(tmp_path / "docs/index.md", "Home", "Start")
        wait_until(lambda: shows("Start", "index.html"))
        assert shows('id="tag:geometry"', "tags.html")
        edit(tmp_path / "abbr.txt", "Old", "New")
        wait_until(lambda: shows('title="New"'))


def test_serve_shows_the_home_page_first_and_still_checks_the_rest(tmp_path):
    # Like an import, this writes in a watched folder. It then holds the build up.
    held = (
        "import pathlib, time\npathlib.Path('code/bytecode').touch()\ntime.sleep(2)\n"
        "pathlib.Path('held').touch()\nwhile not pathlib.Path('go').exists(): time.sleep(0.1)"
    )
    (tmp_path / "code").mkdir()
    others = {f"other-{n}.md": "# Other\n" for n in range(WORTH_A_HEAD_START)}
    slow = page(f'```python exec="on"\n{held}\n```\n\nScore «z».')
    tiny_site.write(tmp_path, {"a.md": slow, "b.md": page("Score 42."), **others})
    with served(tmp_path, "-w", "code") as shows:
        wait_until((tmp_path / "held").exists)
        assert shows("on its way")
        assert shows("Home", "index.html") and not shows("on its way", "index.html")
        (tmp_path / "go").touch()
        wait_until(lambda: "docs/b.md:8: typed numeral '42'" in (tmp_path / "log").read_text())
        edit(tmp_path / "docs/b.md", "Score 42", "Mended «z»")
        wait_until(lambda: shows("Score −0.5"))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("unit.py", '{"one": 1, "zero": 0', '{"one": 0, "zero": 0'),
        ("conventions.py", 'self.tie != "zero", banded or self.tie != "one"', "False, True"),
        ("rule.py", "new_w[j] += rate", "new_w[j] -= rate"),
    ],
)
def test_changing_the_rule_fails_the_real_course(tmp_path, checkout, file, old, new):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    edit(tmp_path / "src/perceptron/core" / file, old, new)
    result = tiny_site.build(tmp_path, ONLY="practice/workout.md", **checkout)
    assert result.returncode != 0
    assert "docs/exercises/" in result.stderr
