"""A deck on paper: laying it out, and saying how to print it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from neonpress.cards.decks.counting import too_many
from neonpress.cards.decks.deck import Deck, Item
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.pictures import Picture
from neonpress.core.problems import InputError, Misuse, Problem, blaming, flag
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import counted, fold, listed, quoted
from neonpress.press.geometry import Point
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.calibration import calibration_sheet
from neonpress.press.sheets.card_sheets import Imposition, Layout
from neonpress.press.sheets.card_sizes import BLEED, LARGEST_OFFSET, card_size
from neonpress.press.sheets.imposition import Flip
from neonpress.press.units import INCH, MM, Size, parse_length
from neonpress.reading.files import Loaded
from neonpress.reading.pictures import PictureReader


@dataclass(frozen=True, slots=True)
class CardOptions:
    """None leaves a choice to the others: see `imposition`. `offset` is as typed: `1.5,-2`."""

    layout: Layout | None = None
    size: str = "poker"
    bleed: bool | None = None
    flip: Flip | None = None
    offset: str | None = None
    calibration: bool = False
    back: Picture | None = None

    @property
    def card(self) -> Size:
        try:
            return card_size(self.size)
        except InputError as error:
            raise Misuse(Problem(str(error), flag("size"))) from None

    @property
    def imposition(self) -> Imposition:
        """A back or any two-sided option means duplex, and a print shop's cards have bleed."""
        two_sided = bool(self.flip or self.offset is not None or self.calibration)
        layout = self.layout or ("duplex" if two_sided or self.back else "grid")
        if two_sided and layout != "duplex":
            message = (
                f"A flip edge, an offset and a calibration sheet are for the duplex layout, "
                f"not {layout}. Leave them out, or choose duplex."
            )
            raise Misuse(Problem(message, flag("layout")))
        bleed = BLEED * (layout == "single" if self.bleed is None else self.bleed)
        with blaming(flag("offset")):
            offset = (0, 0) if self.offset is None else parse_offset(self.offset)
        return Imposition(layout, self.card, bleed, self.flip or "long", offset)

    def check_fit(self, setup: PrintSetup) -> None:
        if (plan := self.imposition).fits(setup):
            return
        unit, step, length = ("mm", MM, MM) if "m" in fold(self.size) else ("in", INCH / 20, INCH)
        largest = "x".join(f"{side / length:.4g}" for side in plan.largest(setup, step))
        needs = " beside its back" if plan.layout == "fold" else " with bleed" if plan.bleed else ""
        message = (
            f"A card of {quoted(self.size)} does not fit {setup.paper.name} paper{needs}. The "
            f"largest of that shape that does is {largest}{unit}. One card a page may be any "
            "size; choose --layout single."
        )
        raise InputError(Problem(message, flag("size")))

    def for_deck(self, deck: Deck[Item]) -> Self:
        """Cards whose backs differ are two-sided, unless a layout is chosen."""
        return replace(self, layout="duplex") if deck.two_sided and not self.layout else self


DEFAULTS = CardOptions()


@dataclass(frozen=True, slots=True)
class PrintedDeck:
    pdf: bytes
    cards: int
    pages: int
    summary: str
    advice: str


def parse_offset(text: str) -> Point:
    """`1.5,-2` or `1mm 0.05in`: how far right, then how far up."""
    parts = re.split(r"\s*[,;]\s*|\s+(?=[-+.\d])", fold(text)[:100])
    if len(parts) != 2:
        raise InputError(
            f"Cannot read {quoted(text)} as an offset. "
            "Write millimetres to the right, then up, such as 1.5,-2."
        )
    right, up = (parse_length(part, "distance") for part in parts)
    if max(abs(right), abs(up)) > LARGEST_OFFSET + 1e-6:
        raise InputError(
            f"An offset of {quoted(text)} is outside the limit: {LARGEST_OFFSET / MM:.0f} mm "
            "each way. If your printer drifts further, the fold layout needs no lining up."
        )
    return right, up


def back_in(files: Iterable[Loaded[object]], limits: Limits = LOCAL) -> Picture | None:
    """The deck's own back, if a file gives one. Loading has found any fault in it."""
    given = (each.document for each in files if each.document.data.get("back"))
    alone = (replace(each, data={"back": each.data["back"]}) for each in given)
    backs = [back for each in alone if (back := PictureReader(limits).read(each, [], "back"))]
    if other := next((back for back in backs if back.digest != backs[0].digest), None):
        message = (
            f"A deck has one back, and {backs[0].where.file} gives another. "
            "Print each file by itself, or choose one with --back."
        )
        raise InputError(Problem(message, other.where))
    return backs[0] if backs else None


def check_count(deck: Deck[Item], limits: Limits) -> None:
    count = sum(item.copies for item in deck.items)
    if not count:
        raise InputError(f"There are no {deck.noun}s here, so there is no card to print. Add one.")
    if count > limits.cards:
        raise too_many(f"{count:,}", limits)


def cards_pdf(
    deck: Deck[Item],
    setup: PrintSetup,
    options: CardOptions = DEFAULTS,
    limits: Limits = LOCAL,
    progress: Progress = quietly,
) -> PrintedDeck:
    """The deck, after the calibration sheet if that is asked for. That sheet needs no cards."""
    options = options.for_deck(deck)
    plan = options.imposition
    options.check_fit(setup)
    if deck.items or not options.calibration:
        check_count(deck, limits)
    pdf = deck.new_pdf(setup, "" if deck.items else setup.words("press.calibration.bookmark"))
    if options.calibration:
        calibration_sheet(pdf, setup, plan, deck.credit)
    count = deck.add_to(pdf, plan, limits, progress, options.back)
    things = ["a calibration sheet"] * options.calibration
    if deck.items:
        things.append(counted(count, f"{options.size.lower()} card"))
    pages = counted(pdf.pages, "page" if plan.layout == "single" else f"{setup.paper.name} page")
    summary = f"{listed(things)} on {pages}"
    how = advice(plan, bool(deck.items))
    if (options.back or deck.two_sided) and plan.layout == "grid":
        how += " This layout has no backs: any other prints yours."
    return PrintedDeck(pdf.finish(), count, pdf.pages, summary, how)


def advice(plan: Imposition, cards: bool = True) -> str:
    """How to print what was laid out in this way."""
    cut = "cut at the marks" if plan.bleed else "cut along the lines"
    both = f"Print at 100% on both sides, flipping on the {plan.flip} edge, and "
    bleed = "1/8 in of bleed" if plan.bleed else "no bleed"
    return {
        "grid": f"Print at 100% on one side, and {cut}.",
        "duplex": both + (f"{cut} on the fronts." if cards else "follow the steps on the sheet."),
        "fold": f"Print at 100% on one side, fold on the dashed line, glue, and {cut}.",
        "single": f"For a print shop that takes an RGB PDF: each front is followed by its back, "
        f"with {bleed}. If it asks for PDF/X, as DriveThruCards does, upload PNGs with bleed.",
    }[plan.layout]
