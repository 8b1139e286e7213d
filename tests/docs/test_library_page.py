import doctest
import re
from pathlib import Path

import pytest

import neonpress
from neonpress import edgerunner, verge
from neonpress.verge.rules.actions import ACTIONS

PAGE = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_examples_give_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"^```\w+ (\S+)\n(.*?)^```", PAGE, re.M | re.S):
        Path(name).write_text(text, encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(
        PAGE.replace("```", "   "), {}, "library.md", "docs/library.md", 0
    )
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (result.failed, result.attempted) == (0, PAGE.count("\n>>> "))


@pytest.mark.parametrize("package", [neonpress, verge, edgerunner])
def test_every_public_name_is_on_the_page(package):
    assert [name for name in package.__all__ if not re.search(rf"[`.]{name}\b", PAGE)] == []


def test_every_action_is_on_the_page():
    assert [kind for kind in ACTIONS.values() if f"`{kind.__name__}" not in PAGE] == []
