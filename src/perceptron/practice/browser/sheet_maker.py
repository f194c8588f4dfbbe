"""What the lecturers' page calls to make a set of sheets."""

from base64 import b64encode
from dataclasses import replace

from perceptron.core.numbers import InputError
from perceptron.data.class_list import names_in
from perceptron.practice.sheets.archive import zipped
from perceptron.practice.sheets.bundle import make_bundle
from perceptron.practice.sheets.formats import as_html
from perceptron.practice.sheets.request import read_request
from perceptron.practice.sheets.sheet import make_sheets
from perceptron.practice.sheets.versions import MAX_VERSIONS, Version, named, numbered
from perceptron.practice.solving.setting import Fields, typed_count
from perceptron.tables.records import Record


def make(form: Fields) -> Record:
    """Return the download in base64, what it holds, and the first sheet and key to look at."""
    if not form["topics"]:
        raise InputError("tick at least one topic")
    typed = {
        "count": typed_count(form["count"], "the number of problems"),
        "seed": typed_count(form["seed"], "the seed"),
        "versions": _versions(form["students"]),
        "title": form["title"].strip() or None,
        "non_separable": form["non_separable"] or None,
    }
    request = read_request({**form, **typed})
    bundle = make_bundle(request, form["format"])
    # A bank is one file, which a platform wants as it is.
    lone = len(bundle.files) == 1
    name, content = (
        next(iter(bundle.files.items())) if lone else ("sheets.zip", zipped(bundle.files))
    )
    result = {
        "name": name.removeprefix("keys/"),
        "content": b64encode(content.encode() if isinstance(content, str) else content).decode(),
        "summary": bundle.summary,
        "guide": {path.removeprefix("keys/" * lone): use for path, use in bundle.guide.items()},
        "notes": bundle.notes,
    }
    if lone:
        return result
    (first,) = make_sheets(replace(request, versions=request.versions[:1]))
    pages = {"sheet": first.questions(), "key": first.key()}
    return result | {"pages": {kind: as_html.write(page) for kind, page in pages.items()}}


def _versions(students: str) -> list[Version]:
    """A short number alone is a count. A longer one is a student's number."""
    typed = students.strip()
    if typed.isdecimal() and len(typed) <= len(str(MAX_VERSIONS)) + 1:
        return numbered(int(typed))
    return named(names_in(students)) if typed else [Version()]
