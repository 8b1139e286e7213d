"""A rule's tables and figures as plain data, for the API, the page and the terminal."""

from collections.abc import Sequence
from typing import Literal

from neonpress.press.flow import stacked
from neonpress.press.geometry import Rect
from neonpress.press.pen import Style
from neonpress.press.setup import PrintSetup
from neonpress.press.svg import Svg
from neonpress.press.type.prose import Measure
from neonpress.press.units import Size
from neonpress.publishing.model import (
    Beside,
    Cell,
    Figure,
    List,
    Panel,
    Paragraph,
    Part,
    Section,
    Table,
    cells_of,
    runs_of,
)
from neonpress.publishing.shown import Shown, ShownTable

# In points. At these widths a figure's type is still legible on a phone.
_WIDTH, _WIDE = 240.0, 300.0
_EDGE = 2.0


def picture(figure: Figure, setup: PrintSetup) -> Svg:
    width = _WIDE if figure.wide else _WIDTH
    whole = stacked(figure.make(Measure(setup, width, Style("regular", 9.5))))
    svg = Svg(setup, figure.alt, Size(width + 2 * _EDGE, whole.height + 2 * _EDGE))
    whole.draw(svg, Rect(_EDGE, _EDGE, width, whole.height))
    return svg


def shown(
    parts: Sequence[Part], setup: PrintSetup | None, key: Literal["text", "note"] = "text"
) -> list[Shown]:
    """Each is a `text`, `note`, `table` or `figure`. With no set-up, no figure is drawn."""
    found: list[Shown] = []
    for part in parts:
        if isinstance(part, Table):
            found.append({"table": _table(part)})
        elif isinstance(part, Figure) and part.holds:
            found += shown(part.as_parts(), setup, key)
        elif isinstance(part, Figure):
            svg = picture(part, setup).inline() if setup else ""
            found.append({"figure": {"alt": part.alt, "caption": _prose(part.caption), "svg": svg}})
        elif isinstance(part, Panel):
            found += shown(part.parts, setup, "note")
        elif isinstance(part, Section | Beside):
            found += shown(part.parts, setup, key)
        elif isinstance(part, Paragraph) and part.caption and found and "table" in found[-1]:
            found[-1]["table"]["caption"] = _said(part)
        elif found and key in found[-1]:
            found[-1][key] += f"\n\n{_said(part)}"
        else:
            found.append({"note": _said(part)} if key == "note" else {"text": _said(part)})
    return found


def _table(table: Table) -> ShownTable:
    def text(cell: Cell) -> str:
        said = f"{cell.alt} {''.join(run.text for run in runs_of(cell.text))}"
        return said.replace("\u00a0", " ").strip()

    return {
        "columns": [{"title": text(Cell(c.title)), "source": c.source} for c in table.columns],
        "rows": [
            {"cells": [text(cell) for cell in cells_of(row, table)], "source": row.source}
            for row in table.rows
        ],
        "caption": "",
    }


def _said(part: Paragraph | List) -> str:
    if isinstance(part, Paragraph):
        return _prose(f"**{part.title}.** " * bool(part.title) + part.text)
    numbered = enumerate(part.items, part.start or 0)
    return "\n".join(f"{f'{n}.' if part.start else '-'} {_said(item)}" for n, item in numbered)


def _prose(text: str) -> str:
    return text.replace("†", "").replace("\u00a0", " ")
