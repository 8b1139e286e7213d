"""Decks for Tabletop Simulator: sheets of faces, and the saved object that names them."""

import json
import math
from collections.abc import Sequence
from typing import NamedTuple

from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.sheets.card_sheets import Artist
from neonpress.press.units import INCH, Size

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096
# The last cell is what other players see of a card in someone's hand.
CARDS_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1
_FEWEST = 2  # columns or rows: the game's importer goes no lower
_SHARPEST = 300  # dots an inch


class Sheet(NamedTuple):
    """Its shape in cards, and each card's in whole pixels, so that the game cuts them exactly."""

    columns: int
    rows: int
    cell: tuple[int, int]


def plan_sheet(count: int, card: Size) -> Sheet:
    """The shape that shows so many cards, and the hidden face, most sharply."""

    def dots_a_point(shape: tuple[int, int]) -> float:
        longest = max(shape[0] * card.width, shape[1] * card.height)
        return min(_SHARPEST / INCH, MOST_PIXELS / longest)

    shapes = [
        (columns, rows)
        for columns in range(_FEWEST, MOST_COLUMNS + 1)
        if (rows := max(_FEWEST, math.ceil((count + 1) / columns))) <= MOST_ROWS
    ]
    best = max(shapes, key=lambda shape: (dots_a_point(shape), -shape[0] * shape[1]))
    width, height = (int(side * dots_a_point(best) + 1e-6) for side in card)
    return Sheet(*best, (width, height))


def sheet_page(
    pdf: Pdf, sheet: Sheet, card: Size, faces: Sequence[Artist], hidden: Artist
) -> float:
    """Add the sheet as a page. Returns the dots an inch that give it its size in pixels."""
    scale = max(sheet.cell[0] / card.width, sheet.cell[1] / card.height)
    width, height = (pixels / scale for pixels in sheet.cell)
    page = pdf.page(size=Size(sheet.columns * width, sheet.rows * height))
    cells = [cell for row in page.rows(sheet.rows) for cell in row.columns(sheet.columns)]
    for cell, side in [*zip(cells, faces, strict=False), (cells[-1], hidden)]:
        corner = Rect.around(cell.cx, cell.cy, *card)
        with pdf.clipped(cell), pdf.moved(corner.x, corner.y):
            side(pdf)
    return scale * INCH


class Entry(NamedTuple):
    """A card in the deck. `face` counts from 0 through all the sheets; copies share one."""

    name: str
    description: str
    face: int


def deck_file(
    name: str, sheets: Sequence[tuple[str, str, Sheet]], back: str, entries: Sequence[Entry]
) -> bytes:
    """The saved object. Each sheet has the address of its faces, and of any backs of their own."""
    pictures = {
        str(number): {
            "FaceURL": address,
            "BackURL": backs or back,
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": False,
            "UniqueBack": bool(backs),
        }
        for number, (address, backs, sheet) in enumerate(sheets, 1)
    }
    face_down = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    cards: list[dict[str, object]] = []
    for entry in entries:
        before, cell = divmod(entry.face, CARDS_A_SHEET)
        cards.append(
            {
                "Name": "Card",
                "Nickname": entry.name,
                "Description": entry.description,
                "CardID": 100 * (before + 1) + cell,
                "Transform": transform,
                "CustomDeck": {str(before + 1): pictures[str(before + 1)]},
            }
        )
    deck = {
        "Name": "DeckCustom",
        "Nickname": name,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": pictures,
        "ContainedObjects": cards,
    }
    # The game has no deck of one card.
    saved = {"SaveName": name, "ObjectStates": [deck if len(cards) > 1 else cards[0]]}
    return json.dumps(saved, indent=2, ensure_ascii=False).encode()
