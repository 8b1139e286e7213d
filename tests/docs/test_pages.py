"""What holds for every page of the manual."""

import re
import shlex
from doctest import ELLIPSIS, OutputChecker
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


@pytest.mark.parametrize("name", ["commands", "kinds", "languages", "networks", "upgrades"])
def test_each_command_prints_what_the_page_shows(run, name):
    page = PAGES[ROOT / "docs" / f"{name}.md"]
    files = r"^```\w+ (\+?)(\S+)\n(.*?)^```"
    commands = r"^\$ neonpress ([^\n]*)\n(.*?)(?=^\$ |^```)"
    steps = re.findall(f"{files}|{commands}", page, re.M | re.S)
    assert sum(bool(step[3]) for step in steps) == page.count("$ neonpress") > 0
    for more, file, text, command, shown in steps:
        if file:
            with Path(file).open("a" if more else "w", encoding="utf-8") as opened:
                opened.write(text)
        else:
            output = run(*shlex.split(command)).output
            assert OutputChecker().check_output(shown, output, ELLIPSIS), f"{command}\n{output}"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target], re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme, *pages = PAGES
    assert [page.name for page in pages if f"(docs/{page.name})" not in PAGES[readme]] == []
