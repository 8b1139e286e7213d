import re
from io import BytesIO

import pypdfium2
import pytest
from pdfminer.pdfpage import PDFPage

from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.press.sheets import booklet
from neonpress.services.printing import print_setup
from neonpress.verge.documents import reference as verge
from tests.support.packs import with_pack
from tests.support.pdf import audit, texts
from tests.support.structure import read


@pytest.fixture(scope="module", params=["verge", "edgerunner"])
def printed(request, content, setup):
    render = {"verge": verge.render, "edgerunner": edgerunner.render}[request.param]
    return content.rulebook(request.param), render(content, setup)


def plain(text):
    """A rule's text as it is read out: no emphasis or bullets, and a list's numbers bare."""
    text = re.sub(r"^\s*(?:-|(\d+)\.) ", r"\1 ", text.replace("*", ""), flags=re.M)
    return " ".join(text.replace("(-", "(−").split())


def test_every_rule_and_term_is_printed_whole(printed):
    book, pdf = printed
    tree, _ = read(pdf)
    whole = tree.text
    assert [rule.id for rule in book.rules if f"{rule.title} {plain(rule.text)}" not in whole] == []
    assert [t.id for t in book.glossary if f"{t.title}. {plain(t.text)}" not in whole] == []
    assert plain(book.credit.text) in whole


def test_the_book_has_its_true_structure(printed):
    book, pdf = printed
    tree, _ = read(pdf)
    assert [each.text for each in tree.all("H1")] == [book.credit.title.upper()]
    chapters = [f"{n} {chapter.title.upper()}" for n, chapter in enumerate(book.chapters, 1)]
    assert [each.text for each in tree.all("H2")][1 : len(chapters) + 1] == chapters
    assert [each.text for each in tree.all("H3")][2:] == [rule.title for rule in book.rules]
    assert len(tree.all("TOC")[0].all("Link")) == len(chapters) + 2
    options = tree.all("Table")[-1]
    assert [row[0] for row in options.rows] == ["OPTION", *(o.title for o in book.options)]
    assert len(options.all("Link")) == len(book.options)


def test_contents_bookmarks_and_links_lead_to_the_rule(printed):
    book, pdf = printed
    pages, document = texts(pdf), pypdfium2.PdfDocument(pdf)
    marks = [mark for mark in document.get_toc() if mark.level == 1]
    assert [mark.get_title() for mark in marks] == [rule.title for rule in book.rules]
    for rule, mark in zip(book.rules, marks, strict=True):
        assert f"{rule.title} {plain(rule.text)[:12]}" in pages[mark.get_dest().get_index()]
    leaves = list(PDFPage.get_pages(BytesIO(pdf)))
    numbers = {page.pageid: number for number, page in enumerate(leaves, 1)}
    links = [numbers[link.resolve()["Dest"][0].objid] for link in leaves[1].annots]
    for chapter, number in zip(book.chapters, links[:-2], strict=True):
        opening = f"{chapter.title.upper()} {chapter.text}"
        assert opening in pages[number - 1]
        assert f"{opening} {number}" in pages[1]


def test_the_book_speaks_to_players(printed):
    words = r"\b(?:software(?!, awake)|typed|typing|files?|a pack|warnings?(?! signs)|default)\b"
    assert re.findall(words, " ".join(texts(printed[1])), re.IGNORECASE) == []


def test_the_small_print_is_ours_and_comes_last(printed):
    chapter, rules = printed[0].by_chapter()[-1]
    assert chapter.title == "Small print"
    assert {rule.source for rule in rules} == {"house"}


@pytest.mark.parametrize(("paper", "margin"), [("a4", None), ("letter", None), ("letter", "20")])
def test_the_booklet_folds_into_order(content, paper, margin):
    document = pypdfium2.PdfDocument(
        verge.render_booklet(content, print_setup(content, paper, margin=margin))
    )
    assert len(document) % 2 == 0
    for side, numbers in zip(document, booklet.sides(2 * len(document)), strict=True):
        half, text = side.get_width() / 2, side.get_textpage()
        foot = 42 if margin is None else 68
        feet = [text.get_text_bounded(x, 0, x + half, foot).strip() for x in (0, half)]
        folios = [re.search(r"\w+$", each)[0] for each in feet]
        assert folios == ["NEONPRESS" if number == 1 else str(number) for number in numbers]


def test_a_packs_effect_and_constraint_are_listed(tmp_path, setup):
    effect = {
        "id": "ghost",
        "title": "Ghost <R&D>",
        "text": "Walk through one wall. " * 50,
        "sentence": "Walk through a wall",
        "base_stress": 7,
        "in_use": "Whenever Жанна meets a wall",
    }
    constraint = {"id": "wet", "title": "In the rain", "text": "Wet.", "sentence": "Only in rain"}
    pdf = edgerunner.render(with_pack(tmp_path, effects=[effect], constraints=[constraint]), setup)
    whole = " ".join(texts(pdf))
    assert "Ghost <R&D>" in whole
    assert "7 Whenever Жанна meets a wall" in whole
    assert whole.count("Walk") == 50
    assert "In the rain Wet. −1" in whole
    assert audit(pdf) == []


def test_a_packs_long_rule_is_never_clipped(tmp_path, setup):
    text = "Zebra crossing. " * 240 + "x" * 60
    rule = {"id": "verge.ours", "title": "Ours", "text": text, "source": "house", "figure": "none"}
    rule["chapter"] = "verge.chapter.run"
    pdf = verge.render_booklet(with_pack(tmp_path, rules=[rule]), setup)
    whole = " ".join(texts(pdf))
    assert whole.count("Zebra") == 240
    assert "x" * 60 in whole.replace(" ", "")
    assert audit(pdf) == []
