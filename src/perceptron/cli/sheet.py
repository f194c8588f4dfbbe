"""`perceptron sheet`: fresh problems, and their key."""

import argparse
import json
import re
import secrets
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import get_args

from perceptron.cli import options
from perceptron.cli.output import say
from perceptron.cli.saving import save_all
from perceptron.core.numbers import InputError
from perceptron.data.class_list import names_in
from perceptron.data.file_kinds import decode
from perceptron.data.files import read_bytes
from perceptron.practice.sheets.bundle import FORMATS, make_bundle
from perceptron.practice.sheets.formats import as_json
from perceptron.practice.sheets.request import USUAL_TOPICS, Frequency, Request, read_request
from perceptron.practice.sheets.sheet import make_sheets
from perceptron.practice.sheets.topics.catalogue import TOPICS
from perceptron.practice.sheets.versions import Version, named, numbered
from perceptron.tables.words import counted

_SEEDS = 10**9


def add_to(commands: options.Commands) -> None:
    """Register the subcommand."""
    parser = commands.add_parser(
        "sheet",
        help="fresh problems and their key",
        description="Write a sheet of problems that can be done by hand, in sheets/, and its "
        "worked key in keys/; or a question bank for Moodle or Canvas. The same seed and options "
        "give the same sheet.",
    )
    _add_problems(parser)
    options.add_rule(parser, for_sheet=True)
    options.add_notation(parser)
    _add_files(parser)
    parser.set_defaults(run=run)


def _add_problems(parser: argparse.ArgumentParser) -> None:
    add, usual = parser.add_argument_group("problems").add_argument, Request()
    add(
        "--seed",
        metavar="N",
        type=options.at_least(0),
        help="the number that fixes the problems (default: a new one, which the key shows)",
    )
    add(
        "--topics",
        metavar="A,B",
        type=lambda text: tuple(re.findall(r"[^,\s]+", text.lower())),
        help=f"the topics, taken in turn, from {', '.join(TOPICS)} "
        f"(default: {USUAL_TOPICS[0]} to {USUAL_TOPICS[-1]})",
    )
    add(
        "--count",
        metavar="N",
        type=options.at_least(1),
        help="the number of problems (default: one for each topic)",
    )
    add(
        "--updates",
        metavar="MIN-MAX",
        type=_range,
        help="how many updates a trace takes, as a range or one number "
        f"(default: {usual.updates[0]}-{usual.updates[1]})",
    )
    add(
        "--rows",
        metavar="N",
        type=options.at_least(1),
        help=f"the number of rows in a trace (default: {usual.rows})",
    )
    add(
        "--ties",
        choices=get_args(Frequency),
        help="how often a forward pass, an update or a trace meets a tie, apart from those that "
        f"open a zero start (default: {usual.ties})",
    )
    add(
        "--non-separable",
        choices=get_args(Frequency),
        help="how often the rows of a trace or a separability problem have no separator "
        "(default: never in a trace, sometimes in the other)",
    )


def _add_files(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("files")
    readers = group.add_mutually_exclusive_group().add_argument
    readers(
        "--versions",
        metavar="N|NAMES",
        help="make a different sheet for each student: a count, or names between commas; "
        "for a bank, the number of versions of each topic",
    )
    readers("--names", metavar="LIST", help="the same, from a text file with a name on each line")
    add = group.add_argument
    add("--title", metavar="TEXT", help="the heading of each sheet")
    add("--out", metavar="FOLDER", type=Path, help="where to put sheets/ and keys/ (default: here)")
    add("--force", action="store_true", help="replace files that already exist")
    form = group.add_mutually_exclusive_group().add_argument
    form("--format", choices=FORMATS, help="the kind of file; qti is for Canvas (default: html)")
    form("--json", action="store_true", help="print the problems and keys, and write no file")


def run(args: argparse.Namespace) -> None:
    """Make every sheet, and only then print or write any."""
    seed = secrets.randbelow(_SEEDS) if args.seed is None else args.seed
    request = read_request({**vars(args), "seed": seed, "versions": _versions(args)})
    if args.json:
        if args.out:
            raise InputError("--json writes no file; leave out --out, and redirect the output")
        print(json.dumps(as_json.record(make_sheets(request)), indent=2))
        return
    folder = args.out or Path()
    bundle = make_bundle(request, args.format or "html")
    save_all(folder, bundle.files, args.force)
    print(bundle.summary)
    width = max(len(str(folder / path)) for path in bundle.guide)
    for path, use in bundle.guide.items():
        print(f"{folder / path!s:{width}}  {use}")
    for note in (*bundle.notes, *_leftovers(folder, bundle.files)):
        say("text", f"note: {note}")


def _versions(args: argparse.Namespace) -> list[Version]:
    if args.names is not None:
        return named(_lines(args.names))
    if args.versions is None:
        return [Version()]
    if not re.fullmatch(r"[-+\d.\s]+", args.versions):
        return named(args.versions.split(","))
    if not re.fullmatch(r"\d{1,9}", args.versions.strip()):
        raise InputError(f"--versions takes a count or names, not '{args.versions}'")
    return numbered(int(args.versions))


def _lines(path: str) -> list[str]:
    content = read_bytes(path)
    try:
        return names_in(decode(content))
    except InputError as error:
        raise InputError(f"'{path}' is not text; save it as text, a name on each line") from error


def _range(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})(?:\s*(?:[-–:,]|\.\.)\s*(\d{1,9}))?", text.strip())
    if not found:
        raise argparse.ArgumentTypeError(f"'{text}' is not a range; write it like 3-6, or 4")
    return int(found[1]), int(found[2] or found[1])


def _leftovers(folder: Path, written: Collection[str]) -> Iterator[str]:
    suffix = Path(next(iter(written))).suffix
    like_these = re.compile(rf"(sheets|keys)/(all-\1|(sheet|key)(-\d{{3}}.*)?)\{suffix}")
    found = {f"{path.parent.name}/{path.name}" for path in folder.glob("*/*")} - {*written}
    if older := list(filter(like_these.fullmatch, found)):
        yield f"the folders also hold {counted(len(older), 'file')} of another set."
