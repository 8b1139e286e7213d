import re
from io import BytesIO

import pypdfium2
import pytest
from pdfminer.pdfpage import PDFPage

from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.press.sheets import booklet
from neonpress.press.type.prose import paragraphs, tied
from neonpress.services.printing import print_setup
from neonpress.verge.documents import reference as verge
from tests.support.packs import with_pack
from tests.support.pdf import audit, texts


@pytest.fixture(scope="module", params=["verge", "edgerunner"])
def printed(request, content, setup):
    render = {"verge": verge.render, "edgerunner": edgerunner.render}[request.param]
    return content.rulebook(request.param), render(content, setup)


def test_every_rule_and_term_is_printed(printed):
    book, pdf = printed
    # Each page starts with its running head and foot.
    whole = " ".join(re.sub(r"^.*?not the author’s\. \d+ ", "", page) for page in texts(pdf))
    for entry in book.rules + book.glossary:
        words = re.sub(r"(?m)^\s*(?:-|(\d+)\.) ", r"\1 ", tied(entry.text)).replace("*", "").split()
        # A term's first line ends in the number of its page.
        joint = r" (?:\d+ )?" if entry in book.glossary else " "
        assert re.search(joint.join(map(re.escape, words)), whole), entry.id
    assert book.credit.text in whole


def test_contents_bookmarks_and_links_lead_to_the_rule(printed):
    book, pdf = printed
    pages, document = texts(pdf), pypdfium2.PdfDocument(pdf)
    marks = [mark for mark in document.get_toc() if mark.level == 1]
    assert [mark.get_title() for mark in marks] == [rule.title for rule in book.rules]
    read = list(PDFPage.get_pages(BytesIO(pdf)))
    numbers = {page.pageid: number for number, page in enumerate(read, 1)}
    links = [numbers[link.resolve()["Dest"][0].objid] for link in read[1].annots]
    for rule, mark in zip(book.rules, marks, strict=True):
        number = mark.get_dest().get_index() + 1
        marker, text = next(paragraphs(rule.text))
        opening = f"{rule.title} {marker.strip('-')} {text.replace('*', '')[:12]}"
        assert " ".join(opening.split()) in pages[number - 1]
        assert f"{rule.title} {number}" in pages[1]
        assert number in links
        links.remove(number)


@pytest.mark.parametrize(("paper", "margin"), [("a4", None), ("letter", None), ("letter", "20")])
def test_the_booklet_folds_into_order(content, paper, margin):
    document = pypdfium2.PdfDocument(
        verge.render_booklet(content, print_setup(content, paper, margin=margin))
    )
    assert len(document) % 2 == 0
    for side, numbers in zip(document, booklet.sides(2 * len(document)), strict=True):
        half, text = side.get_width() / 2, side.get_textpage()
        foot = 42 if margin is None else 68
        feet = [text.get_text_bounded(x, 0, x + half, foot).split()[-1] for x in (0, half)]
        assert feet == ["NEONPRESS" if number == 1 else str(number) for number in numbers]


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
