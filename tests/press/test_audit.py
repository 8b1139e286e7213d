"""The audit that the documents' tests rely on finds each fault."""

from io import BytesIO

import pytest
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from neonpress.press.type.font_files import bundled_file
from tests.support.pdf import audit


def printed(text="Noise", x=100, y=100, size=10, turn=0, font="audited"):
    """A page with “Signal” at (100, 200), and this."""
    registerFont(TTFont("audited", bundled_file("regular")))
    canvas = Canvas(pdf := BytesIO(), (300, 300), initialFontName="audited", initialFontSize=10)
    canvas.drawString(100, 200, "Signal")
    canvas.translate(x, y)
    canvas.rotate(turn)
    canvas.setFont(font, size)
    canvas.drawString(0, 0, text)
    canvas.save()
    return pdf.getvalue()


@pytest.mark.parametrize(
    ("how", "faults"),
    [
        ({}, []),
        ({"y": 190}, []),
        ({"y": 197}, ["text printed over text"]),
        ({"x": 115, "y": 190, "turn": 90}, ["text printed over text"]),
        ({"size": 6}, ["text under 6.5 pt"]),
        ({"font": "Helvetica"}, ["font not embedded"]),
        ({"text": "漢"}, ["glyph missing from its font"]),
        ({"x": 310}, ["text off the page"]),
    ],
)
def test_a_fault_in_the_text_is_named(how, faults):
    found = audit(printed(**how))
    assert [each.removeprefix("page 1: ").partition(" at (")[0] for each in found] == faults


def test_ink_in_the_margin_is_measured():
    assert audit(printed(x=5)) == ["page 1: ink 2.1 mm from the edge"]
