"""The entry point: parse the arguments, run a subcommand, and turn bad input into a message."""

import argparse
import atexit
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from perceptron.core.numbers import InputError
from perceptron.data.collector import collector_paused

COMMANDS = ("trace", "train", "separable", "match", "sheet")

BAD_INPUT, INTERRUPTED = 2, 130
_NUMBERS = re.compile(r"[-+−]?\.?\d[-+−\d.,/e]*")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Give the message alone: under ten lines of usage, nobody finds it."""
        self.exit(BAD_INPUT, f"{self.prog}: {message}\nSee '{self.prog} --help'.\n")


def build_parser(names: Sequence[str] = COMMANDS) -> argparse.ArgumentParser:
    """Return the parser of the command, with these subcommands."""
    parser = _Parser(
        prog="perceptron",
        description="The perceptron in exact arithmetic.",
        epilog="Try 'perceptron trace or', or 'perceptron COMMAND --help'.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name in names:
        import_module(f"perceptron.cli.{name}").add_to(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status: 0 for any answer, and 2 for bad input."""
    if sys.stdout is None:
        return _fail("standard output is closed")
    _prepare_streams()
    # A last search for cycles among all that was loaded would outlast a small run.
    atexit.register(gc.freeze)
    digits = sys.get_int_max_str_digits()
    # Input has limits of its own, and an exact proof may run to many thousands of digits.
    sys.set_int_max_str_digits(0)
    try:
        _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except SystemExit as stop:
        return int(stop.code or 0)
    except InputError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("out of memory; use fewer rows or columns")
    except KeyboardInterrupt:
        _fail("interrupted")
        return INTERRUPTED
    except OSError as error:
        # Python must not try the same output again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A broken pipe is a reader that has seen enough, as `head` does.
        if not isinstance(error, BrokenPipeError):
            return _fail(f"cannot write the output: {error.strerror}")
    finally:
        sys.set_int_max_str_digits(digits)
    return 0


def _prepare_streams() -> None:
    # Python gives `None` for a closed stream. These stay open until the process ends.
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: PTH123, SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Labels that a console cannot show must still be told apart.
        sys.stdout.reconfigure(errors="backslashreplace")


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"perceptron: {message}", file=sys.stderr)
    return BAD_INPUT


def _run(argv: Sequence[str]) -> None:
    # A subcommand starts sooner if the others are not loaded.
    parser = build_parser([name for name in argv[:1] if name in COMMANDS] or COMMANDS)
    args, strays = parser.parse_known_args(_with_numbers_attached(argv))
    if strays:
        command = " ".join(filter(None, [parser.prog, args.command]))
        raise InputError(f"'{' '.join(strays)}' is not understood; see '{command} --help'")
    if args.version:
        from importlib.metadata import version

        print(f"perceptron {version('perceptron-course')}")
    elif "run" in args:
        if args.format not in ("text", None) and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")  # For a file.
        with collector_paused():
            args.run(args)
    else:
        parser.print_help(sys.stderr)
        parser.exit(BAD_INPUT)


def _with_numbers_attached(argv: Sequence[str]) -> list[str]:
    """Write `--weights -1 2` as `--weights=-1 2`, or argparse would take -1 for a flag."""
    words: list[str] = []
    for word in argv:
        before = words[-1] if words else ""
        if re.match("--(weights|result|order)(=|$)", before) and _NUMBERS.fullmatch(word):
            words[-1] += (" " if "=" in before else "=") + word
        elif re.fullmatch(r"--[a-z-]+", before) and re.match(r"-[\d.]", word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words
