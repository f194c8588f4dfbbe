"""Every topic by name, and those that a request calls for."""

from itertools import cycle, islice

from perceptron.core.numbers import InputError
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.topics import (
    bound,
    concepts,
    geometry,
    kernels,
    learning,
    networks,
    separability,
    units,
    variants,
)
from perceptron.practice.sheets.topics.topic import Topic

TOPICS = {
    topic.name: topic
    for topic in (
        units.forward,
        geometry.boundary,
        geometry.distance,
        units.gate,
        learning.update,
        learning.trace,
        separability.separability,
        bound.bound,
        variants.multiclass,
        kernels.dual,
        kernels.kernel,
        variants.adaline,
        networks.backprop,
        concepts.concepts,
    )
}


def planned(request: Request) -> list[Topic]:
    """Return the topic of each problem, or refuse if they cannot give what is asked for."""
    for name in request.topics or [""]:
        if name not in TOPICS:
            raise InputError(f"there is no topic '{name}'; choose from {', '.join(TOPICS)}")
    names = list(islice(cycle(request.topics), request.count or len(request.topics)))
    with_ties = [name for name, topic in TOPICS.items() if topic.has_ties]
    with_no_line = [name for name, topic in TOPICS.items() if topic.non_separable]
    for what, wanted, able in (
        ("ties", request.ties, with_ties),
        ("non-separable rows", request.non_separable, with_no_line),
    ):
        if wanted == "always" and set(able).isdisjoint(names):
            raise InputError(
                f"no problem on this sheet can have {what}; include one of the topics "
                f"{', '.join(able)}"
            )
    return [TOPICS[name] for name in names]
