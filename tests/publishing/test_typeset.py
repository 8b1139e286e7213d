from fractions import Fraction

import pytest

from neonpress.core.problems import InputError
from neonpress.press import flow
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.pieces import Piece
from neonpress.press.type.prose import Measure, tied
from neonpress.publishing import aids, typeset
from neonpress.publishing.model import (
    Beside,
    Cell,
    Column,
    List,
    Paragraph,
    Row,
    Section,
    Table,
    chances,
    prose,
)
from neonpress.publishing.tables import Ruling
from tests.support.pdf import audit, texts
from tests.support.structure import read


def printed(setup, *parts, width=400):
    pdf, area = Pdf(setup, "Parts"), setup.printable().cut_left(width)[0]
    for page in flow.paginate(typeset.bands(parts, Measure(setup, width, Style())), area, 14):
        pdf.page()
        flow.draw_all(pdf, page)
    return pdf.finish()


def test_paragraphs_and_items():
    assert prose("One\nline.\n\nList:\n- a\n  goes on\n- b\n\n3. c\n-4 is a number") == [
        Paragraph("One line."),
        Paragraph("List:"),
        List([Paragraph("a goes on"), Paragraph("b")]),
        List([Paragraph("c -4 is a number")], 3),
    ]


def test_text_prints_as_typed(setup):
    typed = "R&D <x> <b &amp; Łucja Жанна 2 * 3"
    assert texts(printed(setup, *prose(f"**Bold** {typed}"))) == [f"Bold {typed}"]


def test_a_mark_takes_the_place_of_a_dagger(setup):
    tree, _ = read(printed(setup, *prose("Ours.† Theirs.")))
    assert tree.text == "Ours. Theirs."
    assert [mark.alt for mark in tree.all("Figure")] == ["House ruling."]


def test_no_first_or_last_line_or_item_is_left_alone(setup):
    lines = typeset.strips(prose("word " * 10), Measure(setup, 45, Style()))
    assert [line.keep for line in lines] == [True, False, False, True, False]
    items = typeset.strips(prose("- a\n- b\n- c\n- d\n- e\n\nEnd."), Measure(setup, 400, Style()))
    assert [item.keep for item in items] == [True, False, False, True, False, False]


def test_what_belongs_together_is_tied():
    typed = "Pay 2 tokens for Poor (-1), a **!** and well-meant -4 of it."
    expected = "Pay 2~tokens for Poor~(−1), a~**!** and well-meant -4~of~it."
    assert tied(typed).replace("\u00a0", "~") == expected


def test_a_list_is_read_as_one_across_columns_and_pages(setup):
    items = [f"Item {n} runs on " + "and on " * 12 + "to its end." for n in range(1, 71)]
    pdf = printed(setup, Section("Many", [List([Paragraph(i) for i in items], 1)], columns=2))
    tree, outside = read(pdf)
    assert len(texts(pdf)) > 1
    assert ([kid.role for kid in tree.kids], outside) == (["H1", "L"], "")
    assert [item.text for item in tree.all("LBody")] == items
    assert [label.text for label in tree.all("Lbl")] == [str(n) for n in range(1, 71)]


def test_only_a_certainty_prints_as_one(setup):
    odds = chances("of", "abcde", [("x", [Fraction(n, 1000) for n in (0, 1, 453, 999, 1000)])])
    assert read(printed(setup, odds))[0].rows[1] == ["x", "0", "<1", "45", ">99", "100"]


def test_a_narrow_column_keeps_its_words_whole(setup):
    rows = [Row(["Amplifications", "Some words"], "house")]
    table = Table([Column("Name", 1), Column("Text", 9)], rows)
    assert "Amplifications" in texts(printed(setup, table, width=300))[0]


@pytest.mark.parametrize("look", ["book", "grid", "close", "sheet", "form"])
def test_a_tables_head_is_printed_on_each_page_and_read_once(setup, look):
    dot = Piece(6, 6, lambda pen, box: pen.rect(box, pen.theme.ink))
    rows = [[f"Row {n}", "long " * (300 if n == 5 else 1) + "end"] for n in range(70)]
    drawn = [Row([*row, Cell("", dot, "A dot.")]) for row in rows]
    pdf = printed(setup, Table([Column("Name"), Column("Text"), Column("Sign")], drawn, look))
    (table,) = read(pdf)[0].kids
    assert table.rows == [["NAME", "TEXT", "SIGN"], *([*row, ""] for row in rows)]
    assert [head.scope for head in table.all("TH")] == ["Column"] * 3 + ["Row"] * 70
    assert [figure.alt for figure in table.all("Figure")] == ["A dot."] * 70
    assert [page.startswith("NAME") for page in texts(pdf)][:2] == [True, True]
    assert audit(pdf) == []


def test_rows_to_write_in_fill_their_box(setup):
    pdf = Pdf(setup, "Form")
    box, form = pdf.page().inset(100), Table([Column("A", 3), Column("B")], [Row()] * 4, "form")
    cells = Ruling(form, Measure(setup, box.width, Style())).fill(pdf, box)
    assert [len(row) for row in cells] == [2] * 4
    assert cells[0][0].width == pytest.approx(3 * cells[0][1].width)
    assert (cells[-1][-1].right, cells[-1][-1].y) == pytest.approx((box.right, box.y))


def test_an_aid_runs_on_or_says_that_it_will_not_fit(content, setup):
    long, credit = Paragraph("Zebra crossing. " * 700), content.credit("verge")
    pages = texts(aids.render("Aid", [Section("Front", [long])], credit, setup))
    assert (len(pages) > 1, " ".join(pages).count("Zebra")) == (True, 700)
    with pytest.raises(InputError, match=r'"Front" will not fit .* shorter `brief`'):
        aids.render("Aid", [Section("Front", [Beside([long, long])])], credit, setup)
