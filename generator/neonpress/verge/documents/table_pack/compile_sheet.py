"""The Compile worksheet: who is playing, and what they agree on before the first node."""

from neonpress.press.geometry import Rect
from neonpress.press.pen import WHITE, Pen
from neonpress.publishing import frame
from neonpress.verge.documents.table_pack import forms
from neonpress.verge.documents.table_pack.forms import SEATS, SPACE, Pack

_MATERIALS = ("A big sheet of paper", "A pen each, no colours alike", "Six-sided dice", "Tokens")
_TONES = (("Bleak", "Playful"), ("Chases", "Intrigue"), ("Street", "Boardroom"), ("Cold", "Tender"))
_LIMITS = (
    ("Never", "Stays out of the story."),
    ("Off screen", "Happens, but we fade out."),
    ("Time out", "How anyone can change course."),
)


def draw(pack: Pack) -> None:
    pen = pack.pdf
    body = pack.page("Compile", "Agree on a little, and let the network decide the rest.")
    top, body = body.cut_top(18, SPACE)
    forms.fields(pen, top, {"Game": 3, "Date": 1})
    seats, middle, themes, limits = body.rows((29, 25, 16, 30), SPACE)
    _seats(pen, forms.part(pen, seats, "The table", number="1"))
    genre, tone = middle.columns(2, frame.GUTTER)
    frame.ruled(pen, forms.part(pen, genre, "Genre", "When and where? A phrase is enough.", "2"))
    _tone(pen, forms.part(pen, tone, "Tone", "Mark a spot on any line you care about.", "3"))
    question = "Is there a question you all want to worry at? If not, leave this blank."
    frame.ruled(pen, forms.part(pen, themes, "Themes", question, "4"))
    promise = "Ask everyone, and ask for no reasons. Add to these whenever play finds a sore place."
    _limits(pen, forms.part(pen, limits, "Limits", promise, "5"))


def _seats(pen: Pen, box: Rect) -> None:
    materials, box = box.cut_bottom(14, 8)
    for side, half in enumerate(box.columns(2, frame.GUTTER)):
        cells = forms.grid(pen, half, {"Name, clockwise": 6, "Pen": 2.6, "GM": 1.1}, SEATS // 2)
        forms.seat_badges(pen, cells, side * SEATS // 2)
        for *_, gm in cells:
            frame.checkbox(pen, Rect.around(gm.cx, gm.cy, 9))
    forms.ticks(pen, materials, _MATERIALS)


def _tone(pen: Pen, box: Rect) -> None:
    for (low, high), row in zip(_TONES, box.rows(len(_TONES)), strict=True):
        left, scale, right = row.columns((34, 120, 50), 6)
        pen.label(left, low, frame.STRONG, "right")
        pen.label(right, high, frame.STRONG, "left")
        stops = scale.columns(5)
        pen.line([(stops[0].cx, row.cy), (stops[-1].cx, row.cy)], pen.theme.second, 0.8)
        for stop in stops:
            pen.circle(stop.cx, stop.cy, 4, WHITE, pen.theme.second, 0.8)


def _limits(pen: Pen, box: Rect) -> None:
    for (title, hint), column in zip(_LIMITS, box.columns(len(_LIMITS), 8), strict=True):
        head, inside = frame.panel(pen, column, stroke=pen.theme.accent).cut_top(10, 2)
        pen.label(head, title.upper(), frame.tag(pen.theme, 9), "left")
        frame.ruled(pen, forms.prose(pen, inside, hint, gap=0))
