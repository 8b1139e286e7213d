"""Cards for a screen: a picture of each, or sheets and a deck file for Tabletop Simulator."""

import math
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, urlsplit

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem, flag
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import quoted, slug
from neonpress.edgerunner.documents.cards import deck
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence, with_note
from neonpress.edgerunner.services.cards import DEFAULTS, CardOptions, Tally, check_count
from neonpress.press import raster
from neonpress.press.pdf import Pdf
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets import tabletop
from neonpress.press.sheets.card_sheets import Artist, Card, lone_page
from neonpress.press.sheets.card_sizes import BLEED
from neonpress.press.units import INCH, Size
from neonpress.reading.packs.content import Content

DPI = 300
_LONGEST_SLUG = 40
_PREVIEW_GAP = 6.0
_PREVIEW_COLUMNS = 4
_HASH_DIGITS = 10
_LONE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


def card_png(
    content: Content,
    setup: PrintSetup,
    upgrade: deck.Dealt,
    options: CardOptions = DEFAULTS,
    limits: Limits = LOCAL,
    dpi: float = DPI,
) -> bytes:
    """One upgrade as one picture. Any cards that its text runs on to stand beside the first."""
    size = options.card
    cards = list(Tally(limits)(options.design(content, setup).cards(upgrade)))
    columns, rows = min(len(cards), _PREVIEW_COLUMNS), math.ceil(len(cards) / _PREVIEW_COLUMNS)
    gap, pdf = _PREVIEW_GAP, Pdf(setup, upgrade.aspect, tagged=False)
    page = pdf.page(size=Size(columns * (size.width + gap) - gap, rows * (size.height + gap) - gap))
    cells = (cell for row in page.rows(rows, gap) for cell in row.columns(columns, gap))
    for cell, card in zip(cells, cards, strict=False):
        with pdf.moved(cell.x, cell.y):
            card.front(pdf)
    finest = INCH * math.sqrt(0.99 * limits.pixels / (page.width * page.height))
    return raster.page_png(pdf.finish(), min(dpi, finest))


def card_pngs(
    content: Content,
    setup: PrintSetup,
    upgrades: Sequence[deck.Dealt],
    options: CardOptions = DEFAULTS,
    limits: Limits = LOCAL,
    progress: Progress = quietly,
    stem: str = "card",
) -> dict[str, bytes]:
    """By file name: each different card once, and last a back that suits them all."""
    check_count(upgrades, limits)
    size, bleed = options.card, BLEED * bool(options.bleed)
    design = options.design(content, setup, bleed)
    once = [replace(upgrade, copies=1) for upgrade in upgrades]
    cards = list(Tally(limits)(deck.dealt(design, once)))
    pdf, digits, names = Pdf(setup, stem, tagged=False), len(str(len(cards))), []
    for number, card in enumerate(cards, 1):
        lone_page(pdf, size, bleed, card.front)
        name = f"{stem}-{number:0{digits}}-{slug(card.name)[:_LONGEST_SLUG]}"
        names.append(f"{name.rstrip('-')}.png")
    lone_page(pdf, size, bleed, design.common_back)
    names.append(f"{stem}-back.png")
    files: dict[str, bytes] = {}
    for name, image in zip(names, raster.page_images(pdf.finish(), DPI), strict=True):
        progress(len(files), len(names))
        files[name] = raster.png(image, DPI)
    return files


def tabletop_deck(
    content: Content,
    setup: PrintSetup,
    upgrades: Sequence[deck.Dealt],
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
    check_count(upgrades, limits)
    size, tally = options.card, Tally(limits)
    design = options.design(content, setup)
    faces: list[Card] = []
    entries: list[tabletop.Entry] = []
    catalog = catalog_of(content)
    for upgrade in upgrades:
        said = (
            with_note(sentence(upgrade, catalog), upgrade, catalog)
            if isinstance(upgrade, Upgrade)
            else "\n".join(upgrade.character.aspects)
        )
        places: dict[Artist, int] = {}  # copies that are alike share a face
        for card in tally(deck.dealt(design, [upgrade])):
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

    for number, start in enumerate(range(0, len(faces), tabletop.CARDS_A_SHEET), 1):
        progress(start, len(faces))
        fronts: list[Artist] = [
            card.front for card in faces[start : start + tabletop.CARDS_A_SHEET]
        ]
        sheet, pdf = tabletop.plan_sheet(len(fronts), size), Pdf(setup, stem, tagged=False)
        dpi = tabletop.sheet_page(pdf, sheet, size, fronts, design.common_back)
        sheets.append((kept(f"sheet-{number}", raster.page_png(pdf.finish(), dpi)), sheet))
    pdf = Pdf(setup, stem, tagged=False)
    lone_page(pdf, size, 0, design.common_back)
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
        kinds = rf"(sheet-\d+|back)-[0-9a-f]{{{_HASH_DIGITS}}}|sheet-\d+"
    ours = re.compile(rf"{re.escape(output.stem)}-({kinds})\.png")
    beside = output.parent.glob("*.png")
    return sorted(path.name for path in beside if ours.fullmatch(path.name) and path not in made)
