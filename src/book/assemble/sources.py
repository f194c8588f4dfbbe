"""Running every source that some pages need, before MkDocs reads one."""

import re
from collections import Counter
from typing import Any

from book.assemble.workers import Workers
from book.records import Draft, Exercise, Rendered
from book.render.views.borrowed_figures import lenders
from book.source.placement import Placed, hosts, place

_LISTS_ALL_EXERCISES = re.compile("<!-- (whole-ledger|exercise-index)")
_USES_TOTALS = re.compile(r"\btotals\[")


def run_sources(workers: Workers, only: list[str]) -> tuple[dict[str, Draft], dict[str, Placed]]:
    """Return the pages by source and the exercises by id: all of them, or those for `only`."""
    project = workers.project
    pages = project.pages()
    host = hosts(project, pages, sorted({*project.sources()} - {*pages}))
    only = only and [*only, *lenders(project, {*only} & {*pages}, pages)]
    wanted = {page: project.read(page) for page in pages if not only or page in only}
    lists_all = any(map(_LISTS_ALL_EXERCISES.search, wanted.values()))
    last = [page for page, text in wanted.items() if _USES_TOTALS.search(text)]
    built = workers.build(
        [page for page in wanted if page not in last]
        + [source for source, page in host.items() if lists_all or page in wanted]
    )
    built += workers.build(last, totals=_totals(built))
    drafts = {each.source: each for each in built if isinstance(each, Draft)}
    return drafts, place(project, [each for each in built if isinstance(each, Exercise)], host)


def _totals(built: list[Rendered]) -> dict[str, Any]:
    counts = sum((each.record.counts for each in built), Counter[str]())
    exercises = [each for each in built if isinstance(each, Exercise)]
    kinds = ("values", "formulas", "relations", "facts", "figures", "pins")
    return {
        **{kind: counts[kind] for kind in kinds},
        "assertions": sum(name.startswith("assert ") for name in counts),
        "exercises": len(exercises),
        "variants": sum(len(exercise.versions) - 1 for exercise in exercises),
        "algebra": sum(not reason for each in built for _, reason in each.record.algebra),
        "unchecked": [
            (each.source, reason) for each in built for _, reason in each.record.algebra if reason
        ],
        "escapes": [(each.source, *escape) for each in built for escape in each.record.escapes],
    }
