"""Whatever is printed in reading order passes PDF/UA-1, and reads out what it shows."""

import pytest
from click.testing import CliRunner
from PIL import Image

from neonpress.cli.main import main
from neonpress.reading.files import load
from neonpress.services.kit import GUIDE
from neonpress.verge.reading.room import NETWORK
from tests.support.pdf import texts
from tests.support.posters import NETWORKS
from tests.support.structure import read, ua_faults

COMMANDS = [
    "new characters",
    "new network",
    "build characters.yaml network.yaml -o .",
    "poster campaign.txt --chronicle --gm -o chronicle.pdf",
    "cards characters.yaml -o duplex.pdf --layout duplex --calibration",
    "cards characters.yaml -o fold.pdf --layout fold --size tarot",
    "cards characters.yaml -o single.pdf --layout single",
    "build pictured.yaml -o . --paper letter --theme mono",
    "cards pictured.yaml -o backed.pdf --layout duplex --back art.png",
]
PICTURED = """
characters:
  - name: Жанна <R&D>
    picture: art.png
    upgrades: [{aspect: Łucja’s eyes, effect: +2 to Firearms, picture: art.png}]
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory, kit):
    folder = tmp_path_factory.mktemp("printed")
    Image.new("RGB", (900, 900), "teal").save(folder / "art.png")
    (folder / "pictured.yaml").write_text(PICTURED, "utf-8")
    (folder / "campaign.txt").write_bytes((NETWORKS / "campaign.txt").read_bytes())
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for command in COMMANDS:
            result = CliRunner().invoke(main, command.split())
            assert result.exit_code == 0, result.output
    files = kit | {file.name: file.read_bytes() for file in folder.glob("*.pdf")}
    unread = ("tiled.pdf", "booklet.pdf", ".html")
    return {name: file for name, file in files.items() if not name.endswith(unread)}


def test_verapdf_finds_no_fault(printed, tmp_path):
    assert {GUIDE, "characters-sheets.pdf", "network-poster.pdf", "duplex.pdf"} < printed.keys()
    unmarked = printed[GUIDE].replace(b"/Marked true", b"/Marked null")
    faults = ua_faults(tmp_path, printed | {"unmarked.pdf": unmarked})
    assert faults == {name: [] for name in printed} | {"unmarked.pdf": ["6.2-1"]}


@pytest.mark.parametrize("name", ["verge-player-aid", "characters-sheets", "network-handout"])
def test_little_but_running_heads_is_left_out_of_the_structure(printed, name):
    tree, outside = read(pdf := printed[f"{name}.pdf"])
    assert "H1" in [kid.role for kid in tree.kids[:2]]
    assert all(table.all("TH") for table in tree.all("Table"))
    assert len(outside) < 130 * len(texts(pdf))


def test_a_card_is_a_section_under_its_aspect(printed):
    tree, _ = read(printed["edgerunner-starter-deck.pdf"])
    card = tree.all("Sect")[0]
    assert (card.kids[0].role, card.kids[0].text) == ("H1", "Pawnshop eyes, one previous owner")
    assert "+2 to Firearms" in card.text
    assert "62%" in card.text
    assert "in use" in card.text.lower()
    assert len(read(printed["pictured-cards.pdf"])[0].all("Figure")) == 1


def test_a_poster_is_read_as_its_sentences(printed, content):
    (path,) = (each for each in content.samples(NETWORK) if each.stem == "dead-tired")
    game, (tree, _) = load(path, content, NETWORK).value, read(printed["verge-dead-tired.pdf"])
    nodes, edges = (
        [item.text.partition(": power")[0] for item in each.kids] for each in tree.all("L")
    )
    assert [each.text for each in tree.all("H1")] == [game.title]
    assert nodes == [node.name for node in game.nodes]
    assert edges == [f"{edge.source} {edge.verb} {edge.target}" for edge in game.edges]
