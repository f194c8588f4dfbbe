"""The division of an exam question's marks, written once for the question and its solution."""

from book.faults import CheckError
from book.page_tools.names import table
from perceptron.tables.words import counted


class Scheme:
    """For each part of a question, what earns marks and how many. They must add up to `total`."""

    def __init__(self, total: int, **parts: dict[str, int]):
        self.parts = parts
        given = sum(sum(part.values()) for part in parts.values())
        if given != total:
            raise CheckError(f"the parts have {counted(given, 'mark')}, not {total}")

    def __getitem__(self, part: str) -> str:
        """Return what follows a part in the question."""
        count = counted(sum(self.parts[part].values()), "mark")
        return f"[{count}]".replace(" ", "\N{NO-BREAK SPACE}")

    def show(self) -> None:
        """Print the table that ends the solution."""
        rows = [(f"({name})", *item) for name, part in self.parts.items() for item in part.items()]
        table(["Part", "Awarded for", "Marks"], rows)
