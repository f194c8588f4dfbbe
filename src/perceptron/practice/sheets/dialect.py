"""A convention in words and symbols, so that every question and key speaks the lecturer's."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.notation import Notation
from perceptron.core.numbers import Number, Vector
from perceptron.core.unit import Unit
from perceptron.practice.sheets.parts import Ask, Value
from perceptron.tables.formulas import linear_form, score_sum, tex_operand
from perceptron.tables.table import LABEL, Table, examples_table
from perceptron.tables.values import tex

T = TypeVar("T")


def squares(values: Vector) -> str:
    """Return a sum of squares in TeX."""
    return " + ".join(f"{tex_operand(value)}^2" for value in values)


def times(*factors: Number | Vector) -> str:
    """Return a product in TeX."""
    return r" \cdot ".join(tex(f) if isinstance(f, tuple) else tex_operand(f) for f in factors)


def by_row(columns: Mapping[object, Iterable[object]]) -> Table:
    """Return a table with these headings and columns, and its rows numbered."""
    rows = enumerate(zip(*columns.values(), strict=True), start=1)
    return Table(["row", *columns], [(number, *row) for number, row in rows])


@dataclass(frozen=True)
class Dialect:
    """How units, classes and the learning rule are written."""

    rule: Convention
    notation: Notation

    @property
    def threshold(self) -> bool:
        """Whether a unit has a threshold in place of a bias."""
        return self.notation.threshold

    @property
    def signed_labels(self) -> bool:
        """Whether the classes are −1 and 1."""
        return self.notation.signed_labels

    @property
    def folded(self) -> bool:
        """Whether the bias or threshold is written as an entry of w."""
        return self.rule.use_bias and self.notation.fold is not None

    @property
    def constant(self) -> str:
        """The symbol for the bias or the threshold, or nothing if there is neither."""
        bias = "w_0" if self.notation.fold == "first" else "b"
        return (r"\theta" if self.threshold else bias) if self.rule.use_bias else ""

    @property
    def constant_input(self) -> int:
        """What the bias or the threshold is the weight of."""
        return -1 if self.threshold else 1

    @property
    def minus(self) -> str:
        """The sign with which the constant enters a score or an update."""
        return " - " if self.threshold else " + "

    @property
    def plus_constant(self) -> str:
        """What follows w·x in a score."""
        return "" if self.folded or not self.constant else self.minus + self.constant

    @property
    def whole_unit(self) -> str:
        """The symbol for all of a unit's numbers."""
        return f"$(w; {self.constant})$" if self.plus_constant else "$w$"

    @property
    def signed(self) -> bool:
        """Whether the rule tests the signed score, and not the output."""
        return self.rule.tie == "mistake" or self.rule.band is not None

    @property
    def edge(self) -> Number:
        """The signed score that lies between updating and not."""
        return self.rule.band or 0

    @property
    def sign(self) -> str:
        """The symbol for a row's class as ±1."""
        return "y" if self.signed_labels else "s"

    @property
    def test(self) -> str:
        """When a row causes an update, in TeX."""
        return rf"{self.sign} z \le {tex(self.edge)}" if self.signed else r"\hat y \ne y"

    @property
    def by_error(self) -> bool:
        """Whether an update is written with y − ŷ, and not with the row's sign."""
        return self.notation.explains(self.rule)

    @property
    def factor(self) -> str:
        """What an update multiplies the point by, in TeX."""
        if self.by_error:
            return r"\eta (y - \hat y)"
        return "2" * self.rule.doubled + rf"\eta {self.sign}"

    def label(self, y: int | None) -> int | None:
        """Return a class as it is written."""
        return None if y is None else self.notation.label(y)

    def class_name(self, y: int | None) -> str:
        """Return `class 1`, or the like."""
        return "neither class" if y is None else f"class ${self.label(y)}$"

    def needs(self, y: int) -> str:
        """Return what the score of a row of class `y` must satisfy, in TeX."""
        if self.rule.undecided:
            return f"> {tex(self.edge)}" if y else f"< {tex(-self.edge)}"
        return self.side(y)

    def side(self, y: int) -> str:
        """Return the sign that the score of a row of class `y` must have, in TeX."""
        if self.rule.output(0) == y:
            return r"\ge 0" if y else r"\le 0"
        return "> 0" if y else "< 0"

    def clearing(self, unit: Unit, rows: Examples) -> Unit:
        """Return a separator, scaled up if that is needed to leave no row undecided."""
        nearest = min(unit.score(x) * (2 * y - 1) for x, y in rows)
        return unit.scaled(self.edge // nearest + 1) if self.rule.undecided else unit

    def value(self, unit: Unit) -> Number:
        """Return the bias or the threshold, whichever is written."""
        return self.notation.constant(unit)

    def augmented(self, point: Vector) -> Vector:
        """Return `point` with the constant input, if there is one."""
        return self._with_constant(point, self.constant_input)

    def entries(self, unit: Unit) -> Vector:
        """Return all of a unit's numbers, in the order in which they are written."""
        return self._with_constant(unit.weights, self.value(unit))

    def _with_constant(self, values: tuple[T, ...], constant: T) -> tuple[T, ...]:
        return self.notation.arranged(values, constant) if self.constant else values

    def point(self, point: Vector) -> Vector:
        """Return `point` as it is multiplied by w."""
        return self.augmented(point) if self.folded else point

    def w(self, unit: Unit) -> Vector:
        """Return what is written as w: the weights, with the constant if it is folded in."""
        return self.entries(unit) if self.folded else unit.weights

    def unit(self, unit: Unit) -> Unit | Vector:
        """Return all of a unit's numbers, for a table."""
        return self.notation.unit(unit) if self.constant else unit.weights

    def in_symbols(self, point: Vector, bias_input: int = 1) -> str:
        """Return the score of a point under unknown weights, in TeX."""
        weights = tuple(f"w_{j}" for j in range(1, len(point) + 1))
        values = self._with_constant(point, bias_input * self.constant_input)
        return linear_form(Unit(values), self._with_constant(weights, self.constant))

    def named(self, unit: Unit) -> dict[str, Value]:
        """Return a unit's numbers by their symbols: w, and the constant if it stands apart."""
        apart = {self.constant: self.value(unit)} if self.plus_constant else {}
        return {"w": self.w(unit), **apart}

    def given(self, unit: Unit) -> str:
        """Return `w = (1, 2) and b = 3`, or the like."""
        return " and ".join(f"${name} = {tex(value)}$" for name, value in self.named(unit).items())

    def asks(self, unit: Unit, which: str = "", slips: Mapping[str, Unit] = {}) -> list[Ask]:
        """Return the parts that ask for `unit`, which may be called "New " or the like."""
        asks = []
        for name, value in self.named(unit).items():
            wrong = {words: self.named(slipped)[name] for words, slipped in slips.items()}
            asks.append(Ask(f"{which}${name}$", value, slips=wrong))
        return asks

    def ask_class(self, label: str, score: Number, slips: Mapping[str, int] = {}) -> Ask:
        """Return the part that asks for the class of a score."""
        names = {y: "neither" if y is None else str(self.label(y)) for y in (0, 1, None)}
        choices = list(names.values())[: 2 + (self.rule.output(0) is None)]
        wrong = {words: names[y] for words, y in slips.items()}
        return Ask(label, names[self.rule.output(score)], choices, wrong)

    def score(self, unit: Unit, point: Vector) -> str:
        """Return the sum behind a score, and its result, in TeX."""
        terms = score_sum(unit, point, self.notation, self.rule.use_bias)
        return f"{terms.tex} = {tex(unit.score(point))}"

    def table(self, examples: Examples, more: Mapping[object, Iterable[object]] = {}) -> Table:
        """Return numbered rows, with any `more` columns."""
        inputs = examples_table(examples).headings[:-1]
        columns = dict(zip(inputs, zip(*examples.points, strict=True), strict=True))
        return by_row({**columns, LABEL: map(self.label, examples.labels), **more})

    def conventions(self, with_rule: bool) -> list[str]:
        """Return the paragraphs that define a unit and, if it is wanted, the learning rule."""
        return [self._the_unit(), self._the_rule()] if with_rule else [self._the_unit()]

    def _the_unit(self) -> str:
        """Return a paragraph that defines the score and the output."""
        words = (
            rf"A unit gives the point $x$ the score $z = w \cdot x{self.plus_constant}$. Its "
            rf"output $\hat y$ is $1$ when $z {self.needs(1)}$, and ${self.label(0)}$ when "
            f"$z {self.needs(0)}$."
        )
        if self.rule.output(0) is None:
            which = "Any other score" if self.rule.undecided else "A score of zero"
            words += f" {which} is in neither class, and is always a mistake."
        if self.folded:
            words += (
                f" The {self.notation.fold} entry of $w$ is ${self.constant}$, and that of $x$ is "
                f"the constant ${self.constant_input}$. Lists of points leave that constant out."
            )
        return words

    def changes(self, factor: str) -> str:
        """Return what an update does, if it multiplies the point by `factor`."""
        words = rf"$w \leftarrow w + {factor} x$"
        if self.constant and self.rule.fixed_bias:
            return f"{words} (${self.constant}$ never changes)"
        if self.plus_constant:
            words += rf" and ${self.constant} \leftarrow {self.constant}{self.minus}{factor}$"
        return words

    def _the_rule(self) -> str:
        """Return a paragraph that defines an update."""
        row = "A row with the label $y$"
        if self.signed and not self.signed_labels:
            row = "A row has the sign $s = 1$ if its label $y$ is $1$, and $s = -1$ otherwise. It"
        return (
            f"{row} causes an update when ${self.test}$. The update is "
            rf"{self.changes(self.factor)}, with the rate $\eta = {tex(self.rule.rate)}$."
        )
