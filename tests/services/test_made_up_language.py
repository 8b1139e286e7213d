"""All that prints, in a language 40% longer than English: none of it is English, and all fits."""

import json
import re
from html import unescape

import pypdfium2
import pytest

from neonpress.games import load_content
from neonpress.reading.packs.translating import units_by_file
from neonpress.services.building import Job, build
from neonpress.services.checking import check_content
from neonpress.services.kit import build_kit
from neonpress.services.printing import PrintChoices, print_setup
from tests.support import pdf, structure
from tests.support.languages import made_up, made_up_language

# Names, and units of measure.
NOT_ENGLISH = {"verge", "edgerunner", "neonpress", "adam", "dray", "mert", "torun", "mm", "cm"}
NOT_ENGLISH |= {"matt", "gandy", "merttorun", "neon"}
UPGRADES = [
    {
        "aspect": f"Ké {number}",
        "effect": effect,
        "owner": "Má",
        "flavor": "Fé",
        "category": "Bionics",
    }
    for number, effect in enumerate(
        (
            "+2 Humanity, stress goes to Cool",
            '+3 Empathy vs. Deception, when attacking, range 2, on others, delayed, note "né"',
            "+1 to the moderate consequence, cool track only",
            "new severe consequence, if no cool stress",
            "severe heals faster",
            "use Charm instead of Composition, for allies",
            "extra close combat action",
            "control a mob of level 3",
            '+2 Charm against "wömen"',
        )
    )
]
FILES = {
    "deck": {"upgrades": UPGRADES},
    "party": {
        "characters": [
            {
                "name": "Má",
                "player": "Ná",
                "aspects": ["Pé"],
                "skills": {"Empathy": 4, "Close combat": 3, "Cool": 2},
                "upgrades": UPGRADES,
                "stress": {"cool": [1]},
                "consequences": [{"slot": "mild", "aspect": "Ré"}],
            },
            {"name": "Bé", "kind": "goon"},
            {"name": "Cé", "kind": "mob", "level": 3},
            {"name": "Dé", "kind": "extra"},
        ]
    },
    "map": {
        "title": "Té",
        "players": [{"name": "Ná", "character": "Má", "tokens": 3}, {"name": "Sé", "gm": True}],
        "nodes": [
            {"name": "Má", "kind": "person", "marks": "!!?", "by": "Ná"},
            {"name": "Bé", "kind": "organization", "marks": "!!!", "controller": "Ná"},
            {"name": "Cé", "kind": "technology", "marks": "!??", "by": "Sé", "note": "Né"},
        ],
        "edges": [{"from": "Má", "verb": "vé", "to": "Bé", "by": "Ná", "complication": True}],
    },
}


@pytest.fixture(scope="module")
def language(content, tmp_path_factory):
    return made_up_language(content, tmp_path_factory.mktemp("language"))


@pytest.fixture(scope="module")
def printed(language):
    folder, content = language.parent, load_content([language])
    for name, data in FILES.items():
        (folder / f"{name}.json").write_text(json.dumps(data))
    choices = PrintChoices("a4", "neon", None, (), None, None, [language])
    build(Job([folder / f"{name}.json" for name in FILES], folder / "own", None, choices))
    own = {path.name: path.read_bytes() for path in (folder / "own").iterdir()}
    return build_kit(content, print_setup(content, "a4")) | own


def english_in(text):
    """Every word of the made-up language has an accent."""
    text = re.sub(r"\S+\.(?:pdf|html)|\d+dF|[\d.]+ in\b", "", text)
    plain = {word.lower() for word in re.findall(r"[^\W\d_]{2,}", text) if word.isascii()}
    return plain - NOT_ENGLISH


def said_by(node):
    yield node.alt
    for kid in node.kids:
        yield from [kid] if isinstance(kid, str) else said_by(kid)


def test_it_is_whole_and_40_percent_longer(content, language):
    assert check_content(load_content([language])) == ()
    units = [unit for units in units_by_file(content).values() for unit in units]
    english = [unit.english for unit in units if unit.manner == "text" and "{" not in unit.english]
    assert sum(len(made_up(text)) for text in english) >= 1.39 * sum(map(len, english))


def test_no_english_is_printed_or_read_out(printed):
    found = {}
    for name, data in printed.items():
        if name.endswith(".html"):
            page = re.sub(r"(?s)<style>.*?</style>", "", data.decode())
            assert '<html lang="qps">' in page
            labels = re.findall(r'(?:aria-label|alt|title|data-label)="([^"]*)"', page)
            texts = [unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *labels]))]
        else:
            assert b"/Lang (qps)" in data
            about = pypdfium2.PdfDocument(data).get_metadata_dict()
            texts = [*pdf.texts(data), *map(str, pdf.bookmarks(data))]
            texts += [about["Title"], about["Subject"]]
            if b"/StructTreeRoot" in data:
                texts += said_by(structure.read(data)[0])
        if words := english_in(" ".join(texts)):
            found[name] = sorted(words)
    assert found == {}


def test_nothing_is_clipped_overprinted_or_too_small(printed):
    # Tiles and the booklet are other files' pages again.
    names = [name for name in printed if not re.search(r"tiled|booklet|\.html", name)]
    assert len(names) > 18
    assert [f"{name} {fault}" for name in names for fault in pdf.audit(printed[name])] == []
