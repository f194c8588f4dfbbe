"""The form that the solver and the tutor share: its table, and the fields beside it."""

from base64 import b64decode

from perceptron.core.numbers import InputError
from perceptron.core.orders import RANDOM_ORDERS
from perceptron.data.file_kinds import decode
from perceptron.data.held_out import HeldOut, for_second_table, held_out
from perceptron.data.reading import Reading, Selection, read_text, text_grid
from perceptron.practice.solving.setting import Fields, filled, typed_count

MAX_CHARACTERS = 50_000
MOST_EPOCHS = 1_000_000


def read_pasted(
    table: str, selection: Fields, convention: Fields, several_classes: bool = False
) -> Reading:
    """Read `table`. `selection` holds the fields of a `Selection`, as they were typed."""
    learner = {"use_bias": convention.get("use_bias", True), "several_classes": several_classes}
    return read_text(bounded(table), _selection({**selection, **learner}))


def read_pasted_test(table: str, reading: Reading, fields: Fields) -> HeldOut:
    """Read rows to classify, with the columns and classes of `reading`."""
    selection = for_second_table(_selection(fields), reading)
    return held_out(text_grid(bounded(table), selection), reading, selection)


def dropped(content: str) -> str:
    """Return the text of a file, given in base 64, or say what the file is instead."""
    text = decode(b64decode(content))
    if not text.strip():
        raise InputError("the file is empty")
    return bounded(text).replace("\r\n", "\n")


def _selection(fields: Fields) -> Selection:
    chosen = filled(fields)
    if "features" in chosen:
        chosen["features"] = [name.strip() for name in chosen["features"].split(",")]
    if "header" in chosen:
        chosen["header"] = chosen["header"] == "yes"
    for name in chosen.keys() & {"skip", "skip_end"}:
        if not (chosen[name].isdecimal() and len(chosen[name]) < 10):
            raise InputError(f"what is left out must be a count, not '{chosen[name]}'")
        chosen[name] = int(chosen[name])
    return Selection(**chosen)


def epoch_limit(typed: str) -> int | None:
    """Return the limit on epochs in the form, if it has one."""
    return bounded_count(typed, "the limit on epochs", MOST_EPOCHS)


def ticked(notation: Fields) -> Fields:
    """Return the boxes that are ticked. Any other leaves things as the rule or table has them."""
    return {name: value for name, value in notation.items() if value}


def typed_fields(convention: Fields) -> Fields:
    """Return the fields as the command has them. One that the form hides has no say."""
    fields = dict(convention)
    if not fields.get("band", "").strip():
        fields["undecided"] = False
    if fields.get("order") not in RANDOM_ORDERS:
        fields["seed"] = ""
    if fields.get("order") == "given":
        fields["order"] = fields["rows"].strip()
        if not fields["order"]:
            raise InputError("give the order of the rows, such as 3, 1, 2")
    return fields


def bounded_count(text: str, meaning: str, most: int) -> int | None:
    """Return the whole number in a field, if it has one, unless it is too large for a page."""
    count = typed_count(text, meaning)
    if count is not None and not 1 <= count <= most:
        raise InputError(f"{meaning} must be from 1 to {most:,} in this page")
    return count


def bounded(text: str) -> str:
    """Return `text`, unless it is too long for a page."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"this page takes up to {MAX_CHARACTERS:,} characters; "
            "paste fewer rows, or use the perceptron command"
        )
    return text
