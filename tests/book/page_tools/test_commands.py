import re

import pytest

from book.faults import CheckError
from book.page_tools.command_reference import reference
from book.page_tools.terminal import Terminal
from perceptron.cli.main import COMMANDS, main


def test_an_example_shows_its_file_and_its_real_output(capsys):
    terminal = Terminal()
    terminal.file("rows.csv", "10,0\n11,1")
    output = terminal.run("train rows.csv --tie mistake")
    page = capsys.readouterr().out
    assert "445 updates in 234 epochs" in output
    assert re.search(r"10,0\n11,1.*\$ perceptron train rows.csv.*bias -21", page, re.DOTALL)


def test_an_example_that_fails_stops_the_build():
    with pytest.raises(CheckError, match="exited with 2, not 0"):
        Terminal().run("train or --no-such-option")


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_has_every_flag_under_its_subcommand(capsys, name):
    main([name, "--help"])
    flags = set(re.findall(r"^  (--[a-z-]+)", capsys.readouterr().out, re.MULTILINE))
    reference()
    page = capsys.readouterr().out
    section = page.split(f"\n## {name}\n")[1].split("\n## ")[0]
    for group in re.findall(r"#(\w+)-options", section):
        section += page.split(f"### {group.capitalize()} options")[1].split("###")[0]
    assert flags
    assert flags <= set(re.findall(r"`(--[a-z-]+)", section))
