"""`--plot`: checking the path before a long run, and saving the picture after it."""

import argparse
import os
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from perceptron.cli.progress import working
from perceptron.cli.saving import check_free, save_all
from perceptron.core.numbers import InputError
from perceptron.data.reading import Reading
from perceptron.learners.variants.runs import AnyRun, VariantRun
from perceptron.practice.solving.repeats import Repeats

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SUFFIXES = (".png", ".svg", ".pdf")


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add the picture's path, and leave to replace a file there."""
    parser.add_argument(
        "--plot",
        metavar="OUT",
        type=Path,
        help="draw the boundary and the mistakes in each epoch, or with --repeat a histogram of "
        "the updates, to a .png, .svg or .pdf file",
    )
    parser.add_argument("--force", action="store_true", help="let --plot replace a file")


def check(args: argparse.Namespace) -> None:
    """Refuse a path that no picture can be written to, or that is taken."""
    if (path := args.plot) is None:
        return
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"the name for --plot must end in {', '.join(SUFFIXES)}")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (`is_dir` raises on an overlong name)
        raise InputError(f"there is no folder '{path.parent}'")
    check_free(path.parent, [path.name], args.force, "--plot")


def save(args: argparse.Namespace, reading: Reading, result: AnyRun | Repeats) -> None:
    """Draw a run, or how many runs took each number of updates."""
    path, picture = args.plot, BytesIO()
    try:
        with working("drawing"):
            figure = _figure(reading, result)
            figure.savefig(picture, format=path.suffix[1:].lower(), dpi=200, facecolor="white")
    except OverflowError as error:
        raise InputError("the numbers are too large to draw; scale the columns down") from error
    save_all(path.parent, {path.name: picture.getvalue()}, args.force, "--plot")


def _figure(reading: Reading, run: AnyRun | Repeats) -> "Figure":
    from perceptron.figures.run_report import histogram, run_report

    if isinstance(run, Repeats):
        return histogram(run.bars(), float(run.mean))
    rows, unit, predict = reading.examples, run.unit, None
    classes: Sequence[str] = reading.classes
    labels: Sequence[str] = [classes[y] for y in rows.labels]
    if isinstance(run, VariantRun):
        predict = run.predict
        if len(run.units) > 2:
            labels, classes = reading.labels, list(dict.fromkeys(reading.labels))
        # With targets of 0 and 1, the classes do not part where ADALINE's score is zero.
        if run.task.name == "adaline" and not run.task.signed:
            unit = None
    return run_report(rows, reading.features, labels, classes, run.updates_per_epoch, unit, predict)
