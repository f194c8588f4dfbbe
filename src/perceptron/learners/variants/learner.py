"""What the variants with a loop of their own share: training to the end, and showing the steps."""

from collections.abc import Iterator, Sequence

from perceptron.core.orders import epochs_of
from perceptron.core.training import Trainable, Training
from perceptron.learners.patience import Patience
from perceptron.learners.variants.runs import Line, Task, VariantRun


class Learner(Trainable[VariantRun]):
    """A variant's run in progress. It starts `exact`, and a long one may go on in floats."""

    exact = True

    def __init__(self, task: Task):
        self.task, self.patience = task, Patience()
        self._orders = epochs_of(task.rule.order, len(task.labels), task.rule.seed)

    @classmethod
    def train(cls, task: Task) -> VariantRun:
        """Run until there is a reason to stop."""
        return Training(cls, task).until(task.epochs, task.progress)

    @classmethod
    def replay(cls, task: Task, epochs: int) -> Iterator[Line]:
        """Yield every step of this many epochs."""
        learner = cls(task)
        turns = ((epoch, i) for epoch in range(1, epochs + 1) for i in next(learner._orders))
        for presentation, (epoch, i) in enumerate(turns, start=1):
            line = task.opening(presentation, epoch, i)
            yield line | learner.step(line)

    @property
    def can_cycle(self) -> bool:
        return self.exact and self.task.rule.epochs_are_alike

    def epoch(self) -> int:
        return self.present(next(self._orders))

    def present(self, rows: Sequence[int]) -> int:
        """Run the rule on `rows`, and return the number of updates."""
        raise NotImplementedError

    def step(self, line: Line) -> Line:
        """Take the step that `line` opens, and return the columns that a textbook gives it."""
        raise NotImplementedError
