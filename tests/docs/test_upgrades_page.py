import re
import shlex
from doctest import ELLIPSIS, OutputChecker
from pathlib import Path

import pytest

from neonpress import InputError
from tests.support.edgerunner import CATALOG, upgrade

PAGE = (Path(__file__).parents[2] / "docs" / "upgrades.md").read_text(encoding="utf-8")


def table(heading):
    """The code spans in each cell of each row."""
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.M)[1].splitlines()
    return [[re.findall("`(.*?)`", cell) for cell in row.split("|")[1:-1]] for row in rows]


def test_each_command_prints_what_the_page_shows(run):
    for name, text in re.findall(r"^```\w+ (\S+)\n(.*?)^```", PAGE, re.M | re.S):
        Path(name).write_text(text, encoding="utf-8")
    examples = re.findall(r"^\$ neonpress ([^\n]*)\n(.*?)^```", PAGE, re.M | re.S)
    assert len(examples) == PAGE.count("$ neonpress") > 0
    for command, shown in examples:
        output = run(*shlex.split(command)).output
        assert OutputChecker().check_output(shown, output, ELLIPSIS), f"{command}\n{output}"


def test_the_tables_give_every_kind_with_its_lines_and_parameters():
    for heading, kinds in (("Effect", CATALOG.effects), ("Constraint", CATALOG.constraints)):
        listed = {kind: parameters for [kind], _, parameters in table(heading)}
        assert listed == {kind.id: list(kind.parameters) for kind in kinds.values()}
    for [kind], lines, _ in table("Effect"):
        assert {upgrade(line).effect.type for line in lines} == {kind}
    for [kind], lines, _ in table("Constraint"):
        assert {
            each.type for line in lines for each in upgrade(f"+2 Charm {line}").constraints
        } == {kind}


def test_the_refused_lines_are_refused_and_their_fixes_are_not():
    for [bad], _, [good] in table("Refused"):
        assert upgrade(good)
        with pytest.raises(InputError):
            upgrade(bad)
