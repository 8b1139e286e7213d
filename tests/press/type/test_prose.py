from neonpress.press.flow import stacked
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.type.prose import Measure, paragraphs, prose, tied
from tests.support.pdf import texts


def printed(setup, text, **more):
    pdf = Pdf(setup, "Prose")
    stacked(prose(text, Measure(setup, 400, Style()), **more)).draw(pdf, pdf.page().inset(50))
    return texts(pdf.finish())[0]


def test_paragraphs_and_items():
    text = "One\nline.\n\nList:\n- a\n  goes on\n- b\n\n1. c\n-4 is a number"
    assert list(paragraphs(text)) == [
        ("", "One line."),
        ("", "List:"),
        ("-", "a goes on"),
        ("-", "b"),
        ("1", "c -4 is a number"),
    ]


def test_text_prints_as_typed(setup):
    typed = "R&D <x> <b &amp; Łucja Жанна 2 * 3 †"
    assert printed(setup, f"**Bold** {typed}") == f"Bold {typed}"


def test_a_mark_takes_the_place_of_a_dagger(setup):
    marks = []
    text = printed(setup, "Theirs.\n\nOurs.†", mark=lambda pen, x, y: marks.append(x))
    assert text == "Theirs. Ours."
    assert len(marks) == 1


def test_no_first_or_last_line_is_left_alone(setup):
    lines = prose("word " * 10, Measure(setup, 45, Style()))
    assert [line.keep for line in lines] == [True, False, False, True, False]


def test_no_first_or_last_item_is_left_alone(setup):
    items = prose("- a\n- b\n- c\n- d\n- e\n\nAfter.", Measure(setup, 400, Style()))
    assert [item.keep for item in items] == [True, False, False, True, False, False]


def test_what_belongs_together_is_tied():
    typed = "Pay 2 tokens for Poor (-1), a **!** and well-meant -4 of it."
    expected = "Pay 2~tokens for Poor~(−1), a~**!** and well-meant -4~of~it."
    assert tied(typed).replace("\u00a0", "~") == expected
