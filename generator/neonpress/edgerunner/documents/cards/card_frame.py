"""What every card of one size shares: its measures, its head, its credit and its back."""

from dataclasses import dataclass

from neonpress.core.rulebook import Credit
from neonpress.edgerunner.documents.cards.card_text import CAPTION
from neonpress.edgerunner.documents.cards.glyphs import circuit
from neonpress.press.geometry import Rect, chamfered, polyline
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.sheets.card_sizes import BACK_INSET, CARD_SIZES, TEXT_INSET
from neonpress.press.type.fonts import Fonts
from neonpress.press.type.text import Block, wrap
from neonpress.press.units import Size
from neonpress.publishing import frame

# The head's lower edge steps up by this much on its way across.
STEP = 4.0


@dataclass(frozen=True, slots=True)
class CardFrame:
    size: Size
    bleed: float
    game: str
    scale: float
    safe: Rect
    credit: Block

    @classmethod
    def of(cls, size: Size, bleed: float, credit: Credit, muted: str, fonts: Fonts) -> "CardFrame":
        scale = max(1, size.width / CARD_SIZES["poker"].width)
        safe = Rect(0, 0, *size).inset((TEXT_INSET + 1.5) * scale)
        line = wrap(credit.line, safe.width, Style("narrow", CAPTION, muted, leading=1.1), fonts)
        return cls(size, bleed, credit.title, scale, safe, line)

    @property
    def above_credit(self) -> Rect:
        return self.safe.cut_bottom(self.credit.height, 2.5)[1]

    def draw_credit(self, pen: Pen) -> None:
        self.credit.draw(pen, self.safe.cut_bottom(self.credit.height)[0], "centre")

    def draw_head(self, pen: Pen, y: float) -> None:
        """A pale ground from the top of the card down to y, where a trace runs along its edge."""
        left, right = -self.bleed, self.size.width + self.bleed
        top, bend = self.size.height + self.bleed, self.safe.x + self.safe.width * 0.3
        edge = [(left, y), (bend, y), (bend + STEP, y + STEP), (right, y + STEP)]
        ground = polyline([*edge, (right, top), (left, top)], closed=True)
        pen.shape(ground, fill=pen.theme.accent_tint)
        pen.line(edge, pen.theme.accent, 0.8)
        pen.rect(Rect(self.safe.x, y - 1.8, 26, 2), fill=pen.theme.accent)

    @property
    def _back(self) -> Rect:
        return Rect(0, 0, *self.size).inset(BACK_INSET + 1)

    @property
    def name_plate(self) -> Rect:
        """Where a back says whose back it is."""
        return self._back.cut_bottom(self._back.height * 0.24)[0].inset(2, 0)

    def draw_back(self, pen: Pen, effect: str) -> None:
        """Nothing here follows the cut, so a back that drifts does not show it."""
        theme, box = pen.theme, self._back
        head, rest = box.cut_top(box.height * 0.22, 6)
        name = self.game.upper()
        natural = Style("display", 1, tracking=0.08).width(name, pen.fonts)
        size = max(CAPTION, min(20 * self.scale, head.width * 0.94 / natural))
        pen.text(head.cx, head.cy - 4, name, Style("display", size, tracking=size * 0.08), "centre")
        plate = Rect.around(
            head.cx, head.cy - 4 - 12 * self.scale, 70 * self.scale, 12 * self.scale
        )
        pen.shape(chamfered(plate, 3.5), fill=theme.accent)
        name = pen.words("edgerunner.card.upgrade").upper()
        pen.label(plate, name, Style("display", 8 * self.scale, WHITE, tracking=2.4))
        art = rest.cut_bottom(self.name_plate.height, 18)[1]
        circuit(pen, art, effect)
        frame.hatch(pen, box.cx - 8.5, self.name_plate.top + 3, 6)
