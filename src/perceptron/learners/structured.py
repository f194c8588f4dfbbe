"""The structured perceptron, which gives a tag to every item of a sequence.

An item is a list of clues, such as a word and its last letters. There is a weight for each clue
with each tag, and the tag of the item before counts as one more clue.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter

from perceptron.core.numbers import InputError
from perceptron.learners.sweeps import total_held

Items = Sequence[Sequence[str]]
Tags = tuple[str, ...]
Feature = tuple[str, str]
Weights = Mapping[Feature, float]
Paths = dict[str, tuple[float, Tags]]

START = "the start"


def features(items: Items, tags: Tags) -> Counter[Feature]:
    """Return φ(x, y): how often each clue occurs with each tag."""
    counts: Counter[Feature] = Counter()
    previous = (START, *tags)[:-1]
    for clues, before, tag in zip(items, previous, tags, strict=True):
        counts.update((clue, tag) for clue in (*clues, f"after {before}"))
    return counts


def trellis(w: Weights, items: Items, tagset: Sequence[str]) -> Iterator[Paths]:
    """For no items, then one more at a time, yield the best score and path to each tag."""
    best: Paths = {START: (0, ())}
    yield best
    for clues in items:
        earlier, best = best, {}
        for tag in tagset:
            ways = [
                (score + w.get((f"after {before}", tag), 0), path)
                for before, (score, path) in earlier.items()
            ]
            score, path = max(ways, key=itemgetter(0))
            score += sum(w.get((clue, tag), 0) for clue in clues)
            best[tag] = score, (*path, tag)
        yield best


def viterbi(w: Weights, items: Items, tagset: Sequence[str]) -> Tags:
    """Return the tags with the highest score. Each tie goes to the earlier in `tagset`."""
    *_, last = trellis(w, items, tagset)
    return max(last.values(), key=itemgetter(0))[1]


def present(
    w: Counter[Feature], items: Items, tags: Tags, tagset: Sequence[str]
) -> Counter[Feature]:
    """Guess the tags, correct `w` in place, and return the correction."""
    if unknown := set(tags) - set(tagset):
        raise InputError(f"the tag {min(unknown)!r} is not in the tag set")
    guess = viterbi(w, items, tagset)
    change = features(items, tags)
    change.subtract(features(items, guess))
    w.update(change)
    return change


def averaged_weights(rows: Iterable[tuple[Items, Tags]], tagset: Sequence[str]) -> Weights:
    """Present the rows from a zero start, and return the mean of the weights after each."""
    w: Counter[Feature] = Counter()
    missed: Counter[Feature] = Counter()
    seen = 0
    for items, tags in rows:
        for feature, change in present(w, items, tags, tagset).items():
            if change:
                missed[feature] += seen * change
        seen += 1
    return {feature: total_held(w[feature], missed[feature], seen) / seen for feature in missed}
