from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.pieces import Piece, column, row, words, wrapped
from tests.support.pdf import glyphs_by_page


def boxes_of(build, *sizes):
    boxes = []
    whole = build([Piece(*size, lambda pen, box: boxes.append(box)) for size in sizes])
    whole.draw(None, 100, 200)
    return (whole.width, whole.height), boxes


def test_a_row_is_level_about_its_middle():
    size, boxes = boxes_of(lambda pieces: row(pieces, 5), (10, 20), (30, 10))
    assert size == (45, 20)
    assert boxes == [Rect(100, 200, 10, 20), Rect(115, 205, 30, 10)]


def test_a_column_runs_downwards():
    size, boxes = boxes_of(lambda pieces: column(pieces, 2, "right"), (10, 20), (30, 10))
    assert size == (30, 32)
    assert boxes == [Rect(120, 212, 10, 20), Rect(100, 200, 30, 10)]


def test_a_flow_wraps_at_its_width():
    size, boxes = boxes_of(lambda pieces: wrapped(pieces, 45, 5, 1), *[(20, 10)] * 3)
    assert size == (45, 21)
    assert [box[:2] for box in boxes] == [(100, 211), (125, 211), (100, 200)]


def test_a_zoomed_piece_draws_larger_type_inside_its_larger_box(setup):
    piece = words("Zoom", 100, Style(size=10), setup.fonts).zoomed(2.5)
    pdf = Pdf(setup, "Zoom")
    pdf.page()
    piece.draw(pdf, 100, 200)
    (glyphs,) = glyphs_by_page(pdf.finish())
    assert [glyph.size for glyph in glyphs] == [25] * 4
    assert all(100 < g.x < 100 + piece.width and 200 < g.y < 200 + piece.height for g in glyphs)
