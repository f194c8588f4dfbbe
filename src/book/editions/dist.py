"""`make dist`: the hosted site, the folder as a zip, and the book as a PDF."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from book.editions.pdf import write_pdf
from book.project import files_under
from book.render.templating import render
from perceptron.practice.sheets.archive import zipped

NAME = "the-perceptron"


def write_editions(out: Path) -> None:
    """Write the three editions into the folder `out`."""
    folder, hosted = out / "folder", out / "site"
    _build(folder, downloads=False)
    write_zip(folder, out / f"{NAME}.zip")
    print("Printing the book", flush=True)
    write_pdf(folder, out / f"{NAME}.pdf")
    shutil.rmtree(folder)
    _build(hosted, downloads=True)
    for edition in out.glob(f"{NAME}.*"):
        shutil.copy(edition, hosted / "downloads")


def write_zip(site: Path, target: Path) -> None:
    """Zip `site` under one start page, with nothing in it that depends on the time."""
    files = {f"course/{p.relative_to(site).as_posix()}": p.read_bytes() for p in files_under(site)}
    files = {"index.html": render("start-page").encode(), **files}
    target.write_bytes(zipped({f"{NAME}/{name}": content for name, content in files.items()}))


def replace_when_done(target: Path, write: Callable[[Path], None]) -> None:
    """Have `write` fill a new folder, which replaces `target` only if it finishes."""
    with tempfile.TemporaryDirectory(prefix=f"{target.name}.", dir=target.parent) as scratch:
        draft = Path(scratch, "new")
        draft.mkdir()
        write(draft)
        if target.exists():
            target.rename(Path(scratch, "old"))
        draft.rename(target)


def _build(site: Path, downloads: bool) -> None:
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", str(site)]
    # The folder must not lean on the hosted site's address.
    settings = (
        {"DOWNLOADS": f"downloads/{NAME}"} if downloads else {"DOWNLOADS": "", "SITE_URL": ""}
    )
    if subprocess.run(command, env={**os.environ, **settings, "ONLY": ""}).returncode:
        raise SystemExit("The build failed, so dist/ is as it was.")


if __name__ == "__main__":
    replace_when_done(Path("dist").resolve(), write_editions)
    print(f"Wrote dist/site/, dist/{NAME}.zip and dist/{NAME}.pdf")
