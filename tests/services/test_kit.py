"""The kit as a whole. Each document has tests of its own under tests/documents."""

import os
import re
import subprocess
import sys

import pytest
from PIL import Image

from neonpress.publishing import guide
from neonpress.services.kit import GUIDE, build_kit, kit_items
from neonpress.services.printing import print_setup
from tests.support.pdf import audit, sizes, texts

LONGEST = "Tidewall & the <Wide> Women Who Walk Between Midnight Markets"[:60]


@pytest.fixture(scope="module")
def choices(tmp_path_factory):
    """None of them the default."""
    logo = tmp_path_factory.mktemp("campaign") / "logo.png"
    Image.new("RGBA", (900, 300), (255, 0, 0, 200)).save(logo)
    return {"paper": "letter", "theme": "mono", "campaign": LONGEST, "logo": logo}


@pytest.fixture(scope="module")
def chosen(content, choices):
    setup = print_setup(content, **choices)
    return setup, build_kit(content, setup)


@pytest.fixture
def usual(setup, kit):
    return setup, kit


@pytest.mark.parametrize("which", ["usual", "chosen"])
def test_the_kit_is_fit_to_print(request, which):
    setup, kit = request.getfixturevalue(which)
    listed = texts(kit[GUIDE])
    assert len(listed) == 1
    first = [kit[f"edgerunner-{name}.pdf"] for name in ("player-aid", "starter-deck", "sheet")]
    assert f"3 files with a filled box: {sum(len(sizes(pdf)) for pdf in first)} pages" in listed[0]
    assert "Mono saves ink" in listed[0]
    pdfs = {name: file for name, file in kit.items() if name.endswith(".pdf")}
    assert kit.keys() - pdfs.keys() == {"verge-rules.html", "edgerunner-rules.html"}
    assert all(name in listed[0] for name in kit.keys() - {GUIDE})
    for name, pdf in pdfs.items():
        assert audit(pdf, tiled="tiled" in name) == [], name
        assert b"/PrintScaling /None" in pdf, name
        assert "nofficial" in " ".join(texts(pdf)), name
        assert name == GUIDE or f"{name} {len(sizes(pdf))} " in listed[0]
        if name.replace(".pdf", "-tiled.pdf") not in kit:
            assert all(sorted(s) == pytest.approx(setup.paper.size, abs=0.01) for s in sizes(pdf))


def test_every_file_has_the_campaigns_name_and_logo(chosen):
    for name, file in chosen[1].items():
        if name.endswith(".html"):
            assert b"Tidewall &amp; the &lt;Wide&gt;" in file
            assert file.count(b'<img alt="" src="data:image/png') == 1
            continue
        pages = texts(file)[: 1 if "tiled" in name else None]
        assert all("Tidewall & the <Wide>" in page for page in pages), name
        assert len(re.findall(rb"/SMask \d+ 0 R", file)) == 1, name


def test_it_comes_out_the_same_from_another_process(chosen, choices, tmp_path):
    _, kit = chosen
    options = [f"--{name}={value}" for name, value in choices.items()]
    command = [sys.executable, "-m", "neonpress", "build", *options]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True)
    again = {path.name: path.read_bytes() for path in (tmp_path / "output").iterdir()}
    assert [name for name in kit | again if kit.get(name) != again.get(name)] == []


def test_the_guide_fits_the_least_room_it_can_have(content):
    entries = [guide.Entry(item, 10) for item in kit_items(content)]
    sections = [(content.credit("verge"), entries[:9]), (content.credit("edgerunner"), entries[9:])]
    assert (
        audit(guide.render(sections, print_setup(content, "letter", margin="20")), margin=19.5)
        == []
    )


def test_a_shipped_network_is_laid_out_again_on_a_sheet_of_another_shape(content, setup):
    items = {item.name: item for item in kit_items(content, "18x24in")}
    assert sizes(items["verge-dead-hand"].render(content, setup)) == [(18 * 72, 24 * 72)]


def test_a_ready_game_that_does_not_fit_gets_its_smallest_size_and_says_so(content):
    setup = print_setup(content, "a4")
    item = next(each for each in kit_items(content, "a3") if each.name == "verge-dead-hand")
    assert sizes(item.render(content, setup)) == [pytest.approx((1683.78, 1190.55), abs=0.01)]
    amended = item.amended(content, setup)
    assert (amended.form, amended.how) == ("In one piece (needs A2)", "At a print shop: A2")
    (warning,) = setup.warnings.values()
    assert warning.message.startswith("The Dead Hand does not fit a3, so its poster is a2")


def test_no_two_files_have_one_title(content):
    titles = [(item.game, item.title) for item in kit_items(content)]
    assert len(set(titles)) == len(titles)


def test_a_first_evening_of_verge_needs_ideas_and_no_poster(content):
    first = [item.name for item in kit_items(content) if item.essential]
    assert "verge-idea-tables" in first
    assert [name for name in first if "poster" in name] == []
