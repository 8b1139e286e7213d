import pytest

from neonpress.verge.documents.poster import news, retelling
from neonpress.verge.documents.poster.inks import Inked
from tests.support.verge import typed

START = """
@Ada plays Pim, 12 tokens
@Bo plays Juno, holds Marrow
@Cy is the GM
Pim!! [person] -owes!!-> Halcyon!!! [organization]
Marrow [person] -informs on-> Juno [person]
evening: 12 March
"""


@pytest.fixture
def inked(content, setup):
    return lambda lines, lang="en": Inked(
        typed(content, START + lines), setup, content.speaking(lang)
    )


@pytest.mark.parametrize(
    "lines",
    [
        "new: Vex\nVex -robs-> Pim\nVex is destroyed",
        "Halcyon gains ??\nHalcyon is now !!!",
        "Ada takes Halcyon\nHalcyon goes back to the GM",
        "Halcyon is renamed Bank\nBank is renamed Halcyon",
        "Pim no longer owes Halcyon\nPim -owes!!-> Halcyon",
        "Dee joins\nDee leaves",
        "Ada has 8 tokens\nBo is next",
    ],
)
def test_slips_and_bookkeeping_are_neither_told_nor_flagged(inked, lines):
    assert retelling.changes(inked(lines)) == ["Nothing on the map changed."]
    assert news.flags(inked(lines)) == {}


@pytest.mark.parametrize(
    ("lines", "told", "flags"),
    [
        ('new: Vxe\nVxe is renamed "Vex"\nVex gains !', "Vex came into the story.", ["New"]),
        ("Halcyon gains ??", "Halcyon grew weaker, from power 3 to 1.", ["Weaker"]),
        ("Halcyon gains !?", "Halcyon came through a struggle, still at power 3.", ["Changed"]),
        (
            "Halcyon gains ?\nPim no longer owes Halcyon\nHalcyon is destroyed",
            "It was the end for Halcyon.",
            [],
        ),
        ("Pim no longer owes Halcyon", "The edge “Pim owes Halcyon” no longer holds.", []),
        (
            "Pim -owes-> Halcyon gains !\nPim is renamed Okoro",
            "Pim became Okoro. The edge “Okoro owes Halcyon” grew stronger, from power 2 to 3.",
            ["Stronger", "Renamed"],
        ),
        ('Halcyon is renamed "Kessler, Inc."', "Halcyon became Kessler, Inc.", ["Renamed"]),
        ("Ada takes Marrow", "Ada took Marrow from Bo.", ["Taken"]),
        ("Bo leaves", "Marrow passed from Bo back to the GM. Bo left the table.", ["Lost"]),
        ("Bo plays Marrow", "Bo now plays Marrow.", ["Played"]),
    ],
)
def test_net_changes_are_told_and_flagged(inked, lines, told, flags):
    assert " ".join(retelling.changes(inked(lines))) == told
    assert list(news.flags(inked(lines)).values()) == flags


def test_the_story_comes_first_and_german_follows(inked):
    lines = "Halcyon gains ??\nopening shot: Rain.\nloose end: Who paid?\nrecap: It *fell*."
    assert [(part.title, part.text) for part in retelling.previously(inked(lines, "de"))] == [
        ("12 March", "It *fell*."),
        ("Offener Faden", "Who paid?"),
        ("Erste Einstellung", "Rain."),
        ("Was sich änderte", "Die Macht von Halcyon sank von 3 auf 1."),
    ]
