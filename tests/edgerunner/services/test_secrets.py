from pathlib import Path

import pytest

from tests.support.pdf import texts

PARTY = """
characters:
  - {name: Mara, secret: She is the mole.}
  - {name: Doorman, kind: goon, secret: He saw the mole.}
"""


@pytest.mark.parametrize("command", ["sheet", "cards"])
def test_the_players_print_has_no_secret(run, command):
    Path("a.yaml").write_text(PARTY)
    assert run(command, "a.yaml", "-o", "a.pdf").exit_code == 0
    assert "mole" not in "".join(texts(Path("a.pdf").read_bytes()))


def test_the_gm_has_them_on_her_own_page(run):
    Path("a.yaml").write_text(PARTY)
    run("sheet", "a.yaml", "--gm", "-o", "a.pdf")
    (page,) = (page for page in texts(Path("a.pdf").read_bytes()) if "mole" in page)
    assert "FOR THE GM ONLY" in page.upper() and page.count("mole") == 2
    assert run("sheet", "a.yaml", "--gm", "--no-referee").exit_code == 2
