"""The cards of a user's own kind."""

from functools import partial

from neonpress.cards.back import draw_back
from neonpress.cards.frame import HEAD, CardFrame
from neonpress.cards.icons import ICONS
from neonpress.cards.model import OwnCard, Side
from neonpress.core.pictures import Picture
from neonpress.press import flow
from neonpress.press.pen import Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.card_sheets import Card
from neonpress.press.type.text import Block, wrap
from neonpress.press.units import Size
from neonpress.reading.packs.content import Content


class OwnDesign:
    def __init__(
        self,
        content: Content,
        setup: PrintSetup,
        size: Size,
        bleed: float = 0,
        back: Picture | None = None,
    ) -> None:
        self._setup, self._back, self.frame = setup, back, CardFrame(setup, size, bleed)

    def cards(self, card: OwnCard) -> list[Card]:
        """One copy: a single card, unless the text needs more."""
        backs = self._sides(card, card.back) if card.back else []
        fronts, common = self._sides(card, card.face), partial(self.common_back, card)
        return [Card(card.name, front, (backs or [common])[0]) for front in fronts]

    def common_back(self, card: OwnCard, pen: Pen) -> None:
        """A back that gives nothing away."""
        if self._back:
            with pen.decoration():
                self.frame.zoomed(pen).picture(self._back, self.frame.inked)
        else:
            draw_back(pen, self.frame, self.frame.look(), ICONS["chip"], card.sort, None)

    def _sides(self, card: OwnCard, side: Side) -> list[partial[None]]:
        texts = [
            side.title,
            side.subtitle,
            *(f"{b.label} {b.text}" for b in side.badges),
            side.band,
        ]
        texts += [" ".join((line.label, line.text, *line.items)) for line in side.body]
        style, room = Style("regular", 8), self.frame.body.cut_top(HEAD)[1]
        lines = wrap("\n".join([*texts, side.footer]), room.width, style, self._setup.fonts).lines
        strips = [flow.Strip(10, Block((line,), style).draw) for line in lines]
        pages = flow.paginate([flow.Band(strips)], room, 0)
        return [partial(self._draw, card, side, page) for page in pages]

    def _draw(self, card: OwnCard, side: Side, page: flow.Page, pen: Pen) -> None:
        frame, look = self.frame, self.frame.look(accent=card.accent)
        sign, edge = ICONS[card.icon or "chip"], frame.card.top - HEAD
        frame.draw_art(pen, look, sign, edge, side.picture, card.name)
        flow.draw_all(frame.zoomed(pen, look), page)
