"""What every reference and play aid must do on paper."""

import re
from itertools import pairwise

import pypdfium2
import pytest

from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.edgerunner.documents.sheets import worksheet
from neonpress.press import flow
from neonpress.press.geometry import Rect
from neonpress.press.pen import Style
from neonpress.press.type.prose import Measure
from neonpress.publishing.book import chapters
from neonpress.services.printing import print_setup
from neonpress.verge.documents import gm_sheet, idea_tables, player_aid, table_pack
from neonpress.verge.documents import reference as verge
from tests.support.pdf import audit, sizes, texts

RENDERERS = [
    verge.render,
    verge.render_booklet,
    edgerunner.render,
    player_aid.render,
    gm_sheet.render,
]


@pytest.mark.parametrize("render", RENDERERS)
@pytest.mark.parametrize(
    ("paper", "theme", "margin"), [("a4", "neon", 6.35), ("letter", "mono", 20)]
)
def test_prints_cleanly(content, render, paper, theme, margin):
    setup = print_setup(content, paper, theme, f"{margin}mm")
    pdf = render(content, setup)
    assert audit(pdf, margin=margin - 0.3) == []
    expected = setup.paper.size.landscape if render is verge.render_booklet else setup.paper.size
    assert all(size == pytest.approx(expected, abs=0.01) for size in sizes(pdf))
    assert all("unofficial" in text and not re.search("[{†*']", text) for text in texts(pdf))
    assert render(content, setup) == pdf


@pytest.mark.parametrize("render", [player_aid.render, gm_sheet.render])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("margin", ["0", "14", "17", "20"])
def test_an_aid_is_one_sheet(content, render, paper, margin):
    assert (
        len(pypdfium2.PdfDocument(render(content, print_setup(content, paper, margin=margin)))) == 2
    )


@pytest.mark.parametrize("module", [verge, edgerunner])
@pytest.mark.parametrize("size", [(510, 710), (527, 660), (482, 683), (499, 634), (358, 488)])
def test_no_stranded_heading_or_nearly_empty_page(content, setup, module, size):
    area = Rect(0, 0, *size)
    measure = Measure(setup, area.width, Style("regular", 9.5, leading=1.32))
    book = module.book(content)
    bands = chapters.bands(book, chapters.outline(book), measure)
    pages = flow.paginate(bands, area, chapters.GUTTER)
    for page in pages:
        assert not page[-1].strip.anchor
        for (strip, box), (_, after) in pairwise(page):
            assert not strip.anchor or (after.x == box.x and after.top <= box.y + 0.01)
    # The last page is made up with lines for notes.
    assert all(flow.foot(page) < area.height * 0.6 for page in pages[:-1])


@pytest.mark.parametrize("render", [table_pack.render, idea_tables.render, worksheet.render])
def test_our_own_words_have_curly_apostrophes(content, setup, render):
    assert re.findall(r"\S*'\S*", " ".join(texts(render(content, setup)))) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_credits_stay_with_the_contents_and_no_table_is_split(content, paper):
    setup = print_setup(content, paper)
    for module in (verge, edgerunner):
        pages = texts(module.render(content, setup))
        assert "Credits" in pages[1]
        assert "small part of the price" not in pages[1]
        for head in ("WHAT IT DOES", "WHAT IT MEANS", "YOU NEED"):
            assert sum(head in page for page in pages) <= 1
