"""A campaign's name and logo, on all that prints. test_kit.py has the kit with both."""

from pathlib import Path

import pytest
from PIL import Image

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.services.printing import print_setup
from tests.support.pdf import texts


@pytest.fixture
def logo(tmp_path):
    Image.new("RGBA", (900, 300), (255, 0, 0, 200)).save(tmp_path / "logo.png")
    return tmp_path / "logo.png"


def test_a_pack_holds_both_and_an_option_wins(logo):
    (pack := logo.with_name("ours.yaml")).write_text("campaign: Tidewall\nlogo: logo.png\n")
    content = load_content([pack])
    ours = print_setup(content).campaign
    assert (ours.name, ours.logo.width) == ("Tidewall", 900)
    assert print_setup(content, campaign="Other").campaign.name == "Other"
    assert print_setup(content, campaign="").campaign.name == ""
    logo.unlink()
    with pytest.raises(InputError, match=r"ours.yaml:2:7: There is no picture"):
        load_content([pack])


@pytest.mark.parametrize(("name", "message"), [("x" * 61, "at most 60"), ("שלום", "right-to-left")])
def test_a_name_that_cannot_print_is_refused(content, name, message):
    with pytest.raises(InputError, match=f"--campaign: .*{message}"):
        print_setup(content, campaign=name)


def test_each_command_takes_both_and_never_replaces_the_logo(run, logo):
    Path("party.yaml").write_text("characters: [{name: Mara}, {name: Guard, kind: goon}]")
    ours = ("--campaign", "Tidewall", "--logo", str(logo))
    for job in (("cards", "party.yaml", "--layout", "duplex"), ("sheet", "party.yaml"), ["poster"]):
        assert run(*job, *ours, "-o", "out.pdf").exit_code == 0
        pdf = Path("out.pdf").read_bytes()
        assert all("Tidewall" in page for page in texts(pdf))
        assert b"/Subtype /Image" in pdf
    assert run("poster", *ours, "-o", "out.svg").exit_code == 0
    assert "<image " in Path("out.svg").read_text("utf-8")
    for job in (("cards", "party.yaml"), ("poster", "--dpi", "10")):
        assert "your own source file" in run(*job, *ours, "-o", str(logo)).stderr
