"""What parity costs a perceptron that has every mask: in weights, and in updates."""

from sys import maxsize

from perceptron.core.numbers import InputError
from perceptron.core.runs import Run
from perceptron.history.minsky_papert.masks import MaskPerceptron, Retina, mask_examples, subsets
from perceptron.history.minsky_papert.predicates import parity
from perceptron.learners.exact import train

MAX_LEARNED = 7


def parity_perceptron(retina: Retina) -> MaskPerceptron:
    """Return the perceptron that scores 0 on odd figures and −1 on even ones."""
    return MaskPerceptron(
        (mask, (-2) ** (len(mask) - 1) if mask else -1) for mask in subsets(retina)
    )


def learn_parity(retina: Retina) -> tuple[Run, MaskPerceptron]:
    """Run the learning rule from zero on every mask. Return the run, and what it learned."""
    if len(retina) > MAX_LEARNED:
        raise InputError(
            f"parity on {len(retina)} points takes too long; use at most {MAX_LEARNED}"
        )
    empty, *masks = subsets(retina)
    # The convergence theorem promises an end, but six points pass the usual limit on epochs.
    run = train(mask_examples(parity, retina, masks), max_epochs=maxsize)
    return run, MaskPerceptron([(empty, run.bias), *zip(masks, run.weights, strict=True)])
