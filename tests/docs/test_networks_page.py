import re
import shlex
from doctest import ELLIPSIS, OutputChecker
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "networks.md"


def test_each_command_prints_what_the_page_shows(run):
    page = PAGE.read_text(encoding="utf-8")
    for name, text in re.findall(r"^```\w+ (\S+)\n(.*?)^```", page, re.M | re.S):
        Path(name).write_text(text, encoding="utf-8")
    examples = re.findall(r"^\$ neonpress (.*)\n((?:[^$`].*\n)*)", page, re.M)
    assert len(examples) == page.count("$ neonpress") > 0
    for command, shown in examples:
        output = run(*shlex.split(command)).output
        assert OutputChecker().check_output(shown, output, ELLIPSIS), f"{command}\n{output}"
