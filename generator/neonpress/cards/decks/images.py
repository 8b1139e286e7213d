"""Cards for a screen: a picture of each, or sheets and a deck file for Tabletop Simulator."""

import math
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, urlsplit

from neonpress.cards.decks.counting import Tally
from neonpress.cards.decks.deck import Deck, Item
from neonpress.cards.decks.printing import DEFAULTS, CardOptions, check_count
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem, flag
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import quoted, slug
from neonpress.press import raster
from neonpress.press.pdf import Pdf
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets import tabletop
from neonpress.press.sheets.card_sheets import Artist, Card, lone_page
from neonpress.press.sheets.card_sizes import BLEED
from neonpress.press.units import INCH, Size

DPI = 300
_LONGEST_SLUG = 40
_PREVIEW_GAP = 6.0
_PREVIEW_COLUMNS = 4
_HASH_DIGITS = 10
_LONE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


def card_png(
    deck: Deck[Item],
    setup: PrintSetup,
    options: CardOptions = DEFAULTS,
    limits: Limits = LOCAL,
    dpi: float = DPI,
    index: int = 0,
    back: bool = False,
) -> bytes:
    """One side of one item. Any cards that its text runs on to stand beside the first."""
    size, item = options.card, deck.items[index]
    cards = list(Tally(limits)(deck.design(setup, size, 0, options.back).cards(item)))
    columns, rows = min(len(cards), _PREVIEW_COLUMNS), math.ceil(len(cards) / _PREVIEW_COLUMNS)
    gap, pdf = _PREVIEW_GAP, Pdf(setup, item.name, tagged=False)
    page = pdf.page(size=Size(columns * (size.width + gap) - gap, rows * (size.height + gap) - gap))
    cells = (cell for row in page.rows(rows, gap) for cell in row.columns(columns, gap))
    for cell, card in zip(cells, cards, strict=False):
        with pdf.moved(cell.x, cell.y):
            (card.back if back else card.front)(pdf)
    finest = INCH * math.sqrt(0.99 * limits.pixels / (page.width * page.height))
    return raster.page_png(pdf.finish(), min(dpi, finest))


def card_pngs(
    deck: Deck[Item],
    setup: PrintSetup,
    options: CardOptions = DEFAULTS,
    limits: Limits = LOCAL,
    progress: Progress = quietly,
    stem: str = "card",
) -> dict[str, bytes]:
    """By file name: each different card once, and a back for all, or else one after each."""
    check_count(deck, limits)
    size, bleed = options.card, BLEED * bool(options.bleed)
    design = deck.design(setup, size, bleed, options.back)
    once = deck.holding([replace(item, copies=1) for item in deck.items])
    cards = list(Tally(limits)(once.dealt(design)))
    pdf, digits, names = Pdf(setup, stem, tagged=False), len(str(len(cards))), []
    for number, card in enumerate(cards, 1):
        lone_page(pdf, size, bleed, card.front)
        name = f"{stem}-{number:0{digits}}-{slug(card.name)[:_LONGEST_SLUG]}".rstrip("-")
        names.append(f"{name}.png")
        if deck.two_sided:
            lone_page(pdf, size, bleed, card.back)
            names.append(f"{name}-back.png")
    if not deck.two_sided:
        lone_page(pdf, size, bleed, partial(design.common_back, deck.items[0]))
        names.append(f"{stem}-back.png")
    files: dict[str, bytes] = {}
    for name, image in zip(names, raster.page_images(pdf.finish(), DPI), strict=True):
        progress(len(files), len(names))
        files[name] = raster.png(image, DPI)
    return files


def tabletop_deck(
    deck: Deck[Item],
    setup: PrintSetup,
    options: CardOptions = DEFAULTS,
    limits: Limits = LOCAL,
    progress: Progress = quietly,
    stem: str = "deck",
    address: Callable[[str], str] = str,
) -> dict[str, bytes]:
    """By file name: the sheets, the back, and last the deck file.

    `address` says where the game will find the picture of a given name. The game keeps what it
    first found at an address, so a picture's name changes with its content.
    """
    check_count(deck, limits)
    size, tally = options.card, Tally(limits)
    design = deck.design(setup, size, 0, options.back)
    common = partial(design.common_back, deck.items[0])
    faces: list[Card] = []
    entries: list[tabletop.Entry] = []
    for item in deck.items:
        said = deck.said(item)
        places: dict[Artist, int] = {}  # copies that are alike share a face
        for card in tally(deck.holding([item]).dealt(design)):
            if card.front not in places:
                places[card.front] = len(faces)
                faces.append(card)
            entries.append(tabletop.Entry(card.name, said, places[card.front]))
    files: dict[str, bytes] = {}
    sheets = []

    def kept(part: str, png: bytes) -> str:
        name = f"{stem}-{part}-{sha256(png).hexdigest()[:_HASH_DIGITS]}.png"
        files[name] = png
        return address(name)

    def sheet_of(part: str, sheet: tabletop.Sheet, sides: list[Artist]) -> str:
        pdf = Pdf(setup, stem, tagged=False)
        dpi = tabletop.sheet_page(pdf, sheet, size, sides, common)
        return kept(part, raster.page_png(pdf.finish(), dpi))

    for number, start in enumerate(range(0, len(faces), tabletop.CARDS_A_SHEET), 1):
        progress(start, len(faces))
        cards = faces[start : start + tabletop.CARDS_A_SHEET]
        sheet = tabletop.plan_sheet(len(cards), size)
        fronts = sheet_of(f"sheet-{number}", sheet, [card.front for card in cards])
        backs = (
            sheet_of(f"backs-{number}", sheet, [c.back for c in cards]) if deck.two_sided else ""
        )
        sheets.append((fronts, backs, sheet))
    pdf = Pdf(setup, stem, tagged=False)
    lone_page(pdf, size, 0, common)
    back = kept("back", raster.page_png(pdf.finish(), DPI))
    return files | {f"{stem}.json": tabletop.deck_file(stem, sheets, back, entries)}


def web_address(folder: str, name: str) -> str:
    """A picture's address in a web folder, which may be typed with spaces or already encoded."""
    try:
        parts = urlsplit(folder.strip())
    except ValueError:
        message = f"{quoted(folder)} is not a web address. Start it with https://"
        raise InputError(Problem(message, flag("url"))) from None
    path, query = (
        quote(_LONE_PERCENT.sub("%25", part), safe="%/:@!$&'()*+,;=?") for part in parts[2:4]
    )
    whole = parts._replace(path=f"{path.rstrip('/')}/{quote(name)}", query=query, fragment="")
    return whole.geturl()


def left_over(output: Path, made: Collection[Path]) -> list[str]:
    """The pictures beside `output` that an earlier export named, and this one has not written."""
    kinds = r"\d+(-.+)?|back"
    if output.suffix.lower() == ".json":
        kinds = rf"((sheet|backs)-\d+|back)-[0-9a-f]{{{_HASH_DIGITS}}}|sheet-\d+"
    ours = re.compile(rf"{re.escape(output.stem)}-({kinds})\.png")
    beside = output.parent.glob("*.png")
    return sorted(path.name for path in beside if ours.fullmatch(path.name) and path not in made)
