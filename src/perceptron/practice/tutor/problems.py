"""What the tutor's page asks of the package: a fresh problem, or the student's own table."""

from dataclasses import replace
from fractions import Fraction

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.notation import Notation
from perceptron.core.numbers import InputError, Number
from perceptron.core.orders import Order
from perceptron.core.runs import Run
from perceptron.learners.exact import train
from perceptron.practice.browser.form import epoch_limit, read_pasted, ticked, typed_fields
from perceptron.practice.sheets.chance import Chance
from perceptron.practice.sheets.draws import Draw
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.sheet import make_sheets
from perceptron.practice.sheets.topics.catalogue import TOPICS
from perceptron.practice.solving import setting
from perceptron.practice.solving.setting import Fields
from perceptron.practice.tutor.drills import drill
from perceptron.practice.tutor.worksheet import MOST_LINES, worksheet
from perceptron.tables.records import Record

MOST_INPUTS = 12
LONGEST_DRAWN = 16
_RATES: tuple[Number, ...] = (1, 1, Fraction(1, 2), Fraction(1, 10), 2)
_TRIES = 1500
_ONE_CYCLE_IN = 5
# These fields of the solver's form describe its own table's problem, and not the student's book.
_OF_ONE_PROBLEM = ("rate", "weights", "bias", "threshold", "rows")


def fresh(topic: str, number: int, convention: Fields, notation: Fields) -> Record:
    """Return problem `number`, from 0, of a topic, in the convention and notation of a form."""
    order = convention.get("order")
    fields = typed_fields({**convention, "order": "cycle" if order == "given" else order})
    fields = {name: value for name, value in fields.items() if name not in _OF_ONE_PROBLEM}
    rule = Convention(**setting.stated(fields, 2))
    chosen = {**ticked(notation), "threshold": convention.get("threshold")}
    written = setting.notation(chosen, signed=rule.doubled)
    chance = Chance("tutor", topic, number)
    rule = replace(rule, rate=chance.choice(_RATES) if number and topic != "bound" else 1)
    if topic == "trace":
        return worksheet(_drawn_run(rule, chance, number), written)
    return _drill(topic, number, rule, written)


def own(
    table: str, selection: Fields, convention: Fields, notation: Fields, max_epochs: str = ""
) -> Record:
    """Return the trace of a pasted table, read as the solver reads it."""
    reading = read_pasted(table, selection, convention)
    rows = reading.examples
    if len(reading.outputs) > 1:
        raise InputError("the tutor traces one unit; choose one column of labels")
    if rows.dimension > MOST_INPUTS or len(rows) > MOST_LINES:
        raise InputError(
            f"the tutor takes up to {MOST_LINES} rows and {MOST_INPUTS} inputs; "
            "the solver traces larger tables"
        )
    (rule,), written = setting.setting({**typed_fields(convention), **ticked(notation)}, reading)
    epochs = min(epoch_limit(max_epochs) or MOST_LINES + 1, MOST_LINES + 1)
    sheet = worksheet(train(rows, rule, max_epochs=epochs), written)
    return sheet | {"notes": [reading.account, *reading.notes]}


def drill_topics() -> dict[str, str]:
    """Return the title of each topic, apart from a whole run, which is no drill."""
    return {name: topic.title for name, topic in TOPICS.items() if name != "trace"}


def _drill(topic: str, number: int, rule: Convention, written: Notation) -> Record:
    shown = replace(written, threshold=written.threshold and rule.use_bias)
    # The page tests a student's own gate by the sign of each score, with no band.
    worded = replace(_as_a_sheet_words_it(rule), undecided=rule.undecided and topic != "gate")
    try:
        (sheet,) = make_sheets(Request((topic,), convention=worded, notation=shown, seed=number))
    except InputError:
        # A topic that has no form under this rule is set under the course's, which it states.
        (sheet,) = make_sheets(Request((topic,), seed=number))
    return drill(sheet)


def _drawn_run(rule: Convention, chance: Chance, number: int) -> Run:
    """Draw rows as a sheet does, until the student's own rule makes a short run of them."""
    cycles = rule.epochs_are_alike and number % _ONE_CYCLE_IN == _ONE_CYCLE_IN - 1
    from_zero = not rule.fixed_bias and (number == 0 or chance.below(3) == 0)
    for tried in range(_TRIES):
        start = [0 if from_zero else chance.between(-2, 2) * rule.rate for _ in range(3)]
        started = replace(rule, weights=tuple(start[:2]), bias=start[2] * rule.use_bias)
        # Some rules have no short cycle, so the search for one gives way.
        separable = not cycles or tried > _TRIES // 3
        request = Request(
            ("trace",),
            convention=_as_a_sheet_words_it(started),
            updates=(2, 4 if separable else 6),
            rows=4 if number > 1 or not separable else 3,
        )
        if problem := TOPICS["trace"].make(Draw(chance, request, separable)):
            rows = Examples(problem.givens["points"], problem.givens["labels"])
            run = train(rows, started, max_epochs=LONGEST_DRAWN)
            taken = list(run.steps())
            ends = run.status == ("converged" if separable else "cycle") and run.epochs > 1
            # The very first line is worked for the student, so it should show an update.
            if ends and (number or taken[0].error) and len(taken) <= LONGEST_DRAWN:
                return run
    raise InputError("no short run was found under this convention; try a narrower band")


def _as_a_sheet_words_it(rule: Convention) -> Convention:
    order: Order = "batch" if rule.order == "batch" else "restart" if rule.restarts else "cycle"
    return replace(rule, order=order, decay=False)
