"""What a finished run makes of rows that it was not trained on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from perceptron.core.runs import Run
from perceptron.data.held_out import HeldOut
from perceptron.data.reading import Reading
from perceptron.learners.variants.runs import AnyRun, VariantRun
from perceptron.practice.variants.report import shown
from perceptron.tables.records import Record, strings
from perceptron.tables.table import POINT, SCORE, Table
from perceptron.tables.words import counted

_READABLE_INPUTS = 8
_NO_CLASS = "neither"


@dataclass(frozen=True)
class Predictions:
    """The score, the predicted label and the true label of each row, or `None` if it has none.

    Labels are spelt as in the table that was trained on. With several units, a score is a vector,
    and a label is theirs joined by commas.
    """

    rows: HeldOut
    scores: Sequence[Any]
    predicted: Sequence[str | None]
    labels: Sequence[str | None]

    @cached_property
    def pairs(self) -> Counter[tuple[str, str | None]]:
        """How many labelled rows have each pair of a label and a prediction."""
        both = zip(self.labels, self.predicted, strict=True)
        return Counter((label, guess) for label, guess in both if label is not None)

    @property
    def errors(self) -> int | None:
        """How many of the labelled rows are wrong; `None` if no row has a label."""
        pairs = self.pairs
        return sum(n for (label, guess), n in pairs.items() if label != guess) if pairs else None

    def sentence(self, kind: str) -> str:
        """Return how many rows there are, and how they fared. `kind` is what a row is called."""
        total, labelled = len(self.labels), self.pairs.total()
        if self.errors is None:
            return f"Predictions for {counted(total, kind)}:"
        others = f" {counted(total - labelled, 'more row')} had no label." * (total > labelled)
        return f"The result gets {self.errors:,} of {counted(labelled, kind)} wrong.{others}"

    def table(self) -> Table:
        """Return a line for each row, without the columns that would say nothing."""
        rows = self.rows
        narrow = all(len(point) <= _READABLE_INPUTS for point in rows.points[:1])
        columns: list[tuple[object, Sequence[object]]] = [
            ("row", rows.row_numbers),
            *[(POINT, rows.points)] * narrow,
            *[(SCORE, self.scores)] * (None not in self.scores),
            ("prediction", [guess or _NO_CLASS for guess in self.predicted]),
            *[("label", self.labels)] * bool(self.pairs),
        ]
        headings, cells = zip(*columns, strict=True)
        return Table(headings, zip(*cells, strict=True))

    def confusion(self) -> Table:
        """Return a line for each true label, with a column for each prediction."""
        pairs = self.pairs
        names = sorted({name for pair in pairs for name in pair if name is not None})
        guesses = [*names, *[None] * any(guess is None for _, guess in pairs)]
        return Table(
            ["label", *(f"predicted {guess or _NO_CLASS}" for guess in guesses)],
            [(label, *(pairs[label, guess] for guess in guesses)) for label in names],
        )

    def record(self) -> Record:
        """Return the same for JSON."""
        return {
            "rows": len(self.labels),
            "errors": self.errors,
            "predictions": self.predicted,
            "scores": list(map(_strings, self.scores)),
            "row_numbers": list(self.rows.row_numbers),
            "confusion": [
                {"label": label, "prediction": guess, "rows": n}
                for (label, guess), n in self.pairs.items()
            ],
            "notes": self.rows.notes,
        }


def classify(runs: Sequence[Run | VariantRun], reading: Reading, rows: HeldOut) -> Predictions:
    """Apply the result of each run, one for each column of labels in `reading`, to `rows`."""
    each = [_classify(run, reading, rows, k) for k, run in enumerate(runs)]
    if len(each) == 1:
        return each[0]

    def joined(columns: list[Sequence[str | None]]) -> list[str | None]:
        lines = zip(*columns, strict=True)
        return [None if None in names else ",".join(map(str, names)) for names in lines]

    scores = list(zip(*(one.scores for one in each), strict=True))
    return Predictions(
        rows, scores, joined([one.predicted for one in each]), joined([one.labels for one in each])
    )


def _classify(run: AnyRun, reading: Reading, rows: HeldOut, k: int) -> Predictions:
    name = dict[Any, str](enumerate(reading.outputs[k].classes.names)).get
    labels = list(map(name, rows.classes[k]))
    scores: list[Any] = [run.unit and run.unit.score(x) for x in rows.points]
    if not isinstance(run, VariantRun):
        return Predictions(rows, scores, [name(run.convention.output(z)) for z in scores], labels)
    predicted = run.predict(rows.points) if rows.points else []
    if not run.units:
        return Predictions(
            rows, [shown(run, z) for z in scores], list(map(name, predicted)), labels
        )
    if set(run.units) != set(reading.classes):
        labels = list(rows.labels[k])
    scores = [tuple(shown(run, u.score(x)) for u in run.units.values()) for x in rows.points]
    return Predictions(rows, scores, predicted, labels)


def _strings(score: Any) -> Any:
    if score is None:
        return None
    return strings(score) if isinstance(score, tuple) else str(score)
