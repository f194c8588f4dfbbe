"""Dates and figures from the literature, each with its source."""

import datetime
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, model_validator

from book.faults import CheckError, located
from book.project import Project
from book.run.recording import current_project, current_record
from book.source.yaml_files import Strict, Yaml
from perceptron.core.numbers import InputError, exact
from perceptron.tables.values import Year
from perceptron.tables.words import listed

BIBLIOGRAPHY_PAGE = "reference/bibliography.md"
_BIBLIOGRAPHY = "facts/bibliography.yml"


def _exactly(written: Any) -> Any:
    if isinstance(written, list):
        return tuple(map(_exactly, written))
    if isinstance(written, dict):
        return {_exactly(key): _exactly(entry) for key, entry in written.items()}
    try:
        return exact(written)
    except InputError:
        return written


class Work(Strict):
    """An entry of the bibliography. An author is written as "Surname, A."."""

    authors: tuple[str, ...]
    title: str
    year: str = ""
    venue: str = ""
    doi: str = ""
    url: str = ""


class Fact(Strict):
    """A number, a list, a name, a year or a date, and how well it is founded."""

    value: Annotated[Any, AfterValidator(_exactly)] = None
    year: Annotated[int, AfterValidator(Year)] | None = None
    date: datetime.date | None = None
    source: str
    standing: Literal["primary", "secondary", "reported"]
    where: str = ""
    event: str = ""

    @property
    def stated(self) -> Any:
        """Whichever of the value, the year and the date it has."""
        return self.year or self.date or self.value

    @model_validator(mode="after")
    def _states_one_thing(self) -> Self:
        if len(self.model_fields_set & {"value", "year", "date"}) != 1:
            raise ValueError("a fact needs exactly one of value, year and date")
        if self.event and "value" in self.model_fields_set:
            raise ValueError("a fact with an event needs a year or a date")
        return self


@cache
def bibliography(project: Project) -> dict[str, Work]:
    """Return every work by its key."""
    if not (project.docs / _BIBLIOGRAPHY).exists():
        return {}
    return Yaml(project.shown(_BIBLIOGRAPHY), project.read(_BIBLIOGRAPHY)).validated(
        dict[str, Work]
    )


@cache
def all_facts(project: Project) -> dict[str, Fact]:
    """Return every fact by its name."""
    found: dict[str, Fact] = {}
    for source in sorted(
        {f"facts/{p.name}" for p in project.docs.glob("facts/*.yml")} - {_BIBLIOGRAPHY}
    ):
        file = Yaml(project.shown(source), project.read(source))
        for name, fact in file.validated(dict[str, Fact]).items():
            with located(file.file, file.line(name)):
                if name in found:
                    raise CheckError(f"the fact '{name}' is stated twice")
                if fact.source not in bibliography(project):
                    raise CheckError(f"the source '{fact.source}' is not in the bibliography")
            found[name] = fact
    return found


class Facts:
    """The facts' values, as attributes."""

    def __getattr__(self, name: str) -> Any:
        known = all_facts(current_project())
        if name not in known:
            raise CheckError(f"there is no fact called '{name}'")
        current_record().counts["facts"] += 1
        return known[name].stated


def year(key: str) -> Year:
    """Return the year of a work."""
    return Year(_work(key).year)


def cite(key: str) -> str:
    """Return "Cover (1965)", linked to the bibliography."""
    return _citation(key, " ({})")


def citep(*keys: str) -> str:
    """Return "(Block 1962; Novikoff 1962)", linked to the bibliography."""
    return f"({'; '.join(_citation(key, ' {}') for key in keys)})"


def _citation(key: str, dated: str) -> str:
    work = _work(key)
    surnames = [author.split(",")[0] for author in work.authors]
    names = listed(surnames) if len(surnames) <= 3 else f"{surnames[0]} et al."
    when = dated.format(work.year) if work.year else ""
    return f"[{names}{when}](/{BIBLIOGRAPHY_PAGE}#{key})"


def _work(key: str) -> Work:
    works = bibliography(current_project())
    if key not in works:
        raise CheckError(f"'{key}' is not in the bibliography")
    return works[key]
