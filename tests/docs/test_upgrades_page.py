import re
from pathlib import Path

import pytest

from neonpress import InputError
from tests.support.edgerunner import CATALOG, upgrade

PAGE = (Path(__file__).parents[2] / "docs" / "upgrades.md").read_text(encoding="utf-8")


def table(heading):
    """The code spans in each cell of each row."""
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.M)[1].splitlines()
    return [[re.findall("`(.*?)`", cell) for cell in row.split("|")[1:-1]] for row in rows]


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
