"""The real data of chapter 17: recorded branches, and syllables with their stress."""

from pathlib import Path
from runpy import run_path

EXPERIMENTS = Path(__file__).parents[2] / "docs/experiments/beyond"
recording = run_path(EXPERIMENTS / "branch_traces.py", run_name="experiments.beyond.branch_traces")[
    "recording"
]
tagging = run_path(EXPERIMENTS / "tagging.py", run_name="experiments.beyond.tagging")


def odd_halvings(numbers):
    count = 0
    for n in numbers:
        while n > 1:
            n //= 2
            if n % 2:
                count += 1
    return count


def test_recording_keeps_the_result_and_notes_every_decision():
    trace = []
    assert recording(odd_halvings, trace)([4, 1]) == 1
    names = dict(zip(dict.fromkeys(branch for branch, _ in trace), "fwi", strict=True))
    assert [f"{names[b]}{taken}" for b, taken in trace] == "f1 w1 i0 w1 i1 w0 f1 w0 f0".split()


def test_the_clues_do_not_give_the_stress_away():
    word = tagging["word"]
    noun, verb = (word("import", s.split()) for s in ("IH1 M P AO0 R T", "IH2 M P AO1 R T"))
    assert noun.items == verb.items
    assert (noun.tags, verb.tags) == (("main", "weak"), ("lesser", "main"))


def test_the_dictionary_is_read_without_comments_or_second_pronunciations():
    entries = tagging["entries"]()
    assert entries["photograph"] == "F OW1 T AH0 G R AE2 F".split()
    assert entries["aalborg"] == "AO1 L B AO0 R G".split()
    assert "cat" not in entries and all(map(str.isalpha, entries))
