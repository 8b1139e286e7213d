from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.structure import Tag
from neonpress.press.type.text import paragraph
from tests.support.pdf import texts
from tests.support.programs import require
from tests.support.structure import read


def started(setup, **options):
    pdf = Pdf(setup, "Trial", **options)
    pdf.page()
    return pdf


def said(tree):
    return [(kid.role, kid.text) for kid in tree.kids]


def test_no_word_is_decoration_unless_it_is_said_to_be(setup):
    pdf = started(setup)
    pdf.text(50, 700, "Alone", Style())
    paragraph(pdf, Rect(50, 0, 30, 600), "one two three", Style())
    pdf.stamp("words", lambda: pdf.text(50, 400, "Stamped", Style()))
    pdf.stamp("shape", lambda: pdf.rect(Rect(0, 0, 9, 9), "#000000"))
    with pdf.decoration(), pdf.tagged("H1"):
        pdf.text(50, 300, "Again", Style())
    tree, outside = read(pdf.finish())
    assert said(tree) == [("P", "Alone"), ("P", "one two three"), ("P", "Stamped")]
    assert outside.strip() == "Again"


def test_a_tag_gathers_ink_from_several_pages_and_a_foot_is_read_once(setup):
    pdf, tag = Pdf(setup, "Trial"), Tag("P")
    for word in ("first", "second"):
        pdf.page()
        with pdf.tagged("Foot", "By us."):
            pdf.text(50, 50, "By us.", Style())
        with pdf.tagged(tag):
            pdf.text(50, 700, word, Style())
    assert said(read(pdf.finish())[0]) == [("P", "first second"), ("P", "By us.")]


def test_no_heading_level_is_skipped_and_nothing_empty_is_kept(setup):
    pdf = started(setup)
    for y, role in enumerate(("H2", "H3", "H3", "H1", "H3")):
        with pdf.tagged(role):
            pdf.text(50, 700 - 20 * y, "Title", Style())
    with pdf.tagged("L"), pdf.tagged("LI"):
        pass
    assert [kid.role for kid in read(pdf.finish())[0].kids] == ["H1", "H2", "H2", "H1", "H2"]


def test_an_untagged_file_makes_no_claim_to_be_tagged(setup):
    plain, tagged = (started(setup, tagged=each).finish() for each in (False, True))
    assert plain.startswith(b"%PDF-1.7")
    assert (b"pdfuaid" in plain, b"pdfuaid" in tagged) == (False, True)


def test_letters_beyond_the_first_plane_copy_out(setup):
    typed = "A \U0001d538 \U0001f600"
    require(not setup.fonts.fault(typed), "DejaVu Sans")
    pdf = started(setup)
    pdf.text(50, 700, typed, Style())
    file = pdf.finish()
    assert texts(file) == [typed] == [read(file)[0].text]
