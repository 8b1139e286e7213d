import pytest

from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.symbols import RULER_LENGTH, die, ruler
from neonpress.press.units import MM
from tests.support.pdf import audit, bookmarks, raster, sizes, texts

AWKWARD = r"Łucja Жанна R&D <x> <b (a\b) **c**"


def two_pages(setup):
    pdf = Pdf(setup, "Trial")
    for name in ("One", "Two"):
        pdf.page(name)
        pdf.stamp("line", lambda: pdf.text(0, 0, AWKWARD, Style()), 100, 400)
    return pdf.finish()


def test_text_prints_as_typed_in_embedded_fonts(setup):
    pdf = two_pages(setup)
    assert texts(pdf) == [AWKWARD] * 2
    assert audit(pdf) == []


def test_a_file_is_set_up_for_printing(setup):
    pdf = two_pages(setup)
    assert sizes(pdf) == [pytest.approx((210 * MM, 297 * MM), abs=0.01)] * 2
    assert bookmarks(pdf) == ["One", "Two"]
    for setting in (b"/PrintScaling /None", b"/Lang (en)", b"/Title (Trial)"):
        assert setting in pdf
    assert pdf == two_pages(setup)


def test_the_audit_sees_what_it_should(setup):
    pdf = Pdf(setup, "Faulty")
    pdf.page()
    for _ in range(2):
        pdf.text(2, 400, "tiny", Style(size=4))
    faults = " ".join(audit(pdf.finish()))
    assert all(fault in faults for fault in ("from the edge", "under 6.5", "over text"))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(setup, face):
    pdf = Pdf(setup, "Die")
    page = pdf.page()
    die(pdf, Rect(0, page.top - 100, 100, 100), face)
    image = raster(pdf.finish()).convert("L")
    assert sum(image.getpixel((x, y)) < 99 for x in (25, 50, 75) for y in (25, 50, 75)) == face


def test_the_ruler_is_true(setup):
    pdf = Pdf(setup, "Ruler")
    page = pdf.page()
    ruler(pdf, 50, page.top - 50)
    strip = (
        raster(pdf.finish(), scale=4).convert("L").crop((0, 0, int(4 * (53 + RULER_LENGTH)), 400))
    )
    left, _, right, _ = strip.point(lambda shade: 255 * (shade < 200)).getbbox()
    assert (right - left) / 4 / MM == pytest.approx(100, abs=0.3)
