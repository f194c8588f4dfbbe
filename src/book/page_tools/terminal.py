"""The command on a page: examples with their real output."""

import io
import shlex
import textwrap
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from markdown_exec import code_block

from book.faults import CheckError
from perceptron.cli.main import main
from perceptron.cli.output import WIDTH


class Terminal:
    """A folder of files, and commands run in it."""

    def __init__(self) -> None:
        self.files: dict[str, str] = {}

    def file(self, name: str, text: str) -> None:
        """Put a file in the folder, and print it."""
        self.files[name] = text
        print(f"\n{code_block('text', text.strip(), title=name)}\n")

    def run(self, line: str, status: int = 0) -> str:
        """Print `perceptron LINE` with its output. Return that on one line, for assertions."""
        with TemporaryDirectory() as folder, chdir(folder), io.StringIO() as screen:
            for name, text in self.files.items():
                Path(name).write_text(text, encoding="utf-8")
            with redirect_stdout(screen), redirect_stderr(screen):
                actual = main(shlex.split(line))
            output = screen.getvalue()
        if actual != status:
            raise CheckError(f"'perceptron {line}' exited with {actual}, not {status}: {output}")
        if status:
            output = textwrap.fill(output, WIDTH, break_on_hyphens=False)
        session = f"$ perceptron {line}\n{output.rstrip()}"
        print(f"\n{code_block('console', session)}\n")
        return " ".join(output.split())
