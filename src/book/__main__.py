"""`python -m book FILE...` runs and checks pages, exercises and labs."""

import argparse
import time
from pathlib import Path

from book.assemble.converted import checked_alone
from book.faults import FaultsFound
from book.project import Project, fingerprint
from book.render.assets import install_packages


def main() -> int:
    """Check each file named on the command line. Links are left to the site's build."""
    parser = argparse.ArgumentParser(prog="python -m book", description=main.__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    docs = Path("docs").resolve()
    paths = [path.resolve() for path in parser.parse_args().files]
    for path in paths:
        if not (path.is_file() and path.is_relative_to(docs)):
            parser.error(f"{path} is not a file under docs/")
    install_packages()
    project, status = Project(docs, fingerprint(docs)), 0
    for path in paths:
        source, start = path.relative_to(docs).as_posix(), time.process_time()
        try:
            checked_alone(project, source)
            print(f"{project.shown(source)}: ok in {time.process_time() - start:.1f} s")
        except FaultsFound as found:
            print(found)
            status = 1
    return status


if __name__ == "__main__":
    raise SystemExit(main())
