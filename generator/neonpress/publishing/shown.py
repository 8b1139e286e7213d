"""What a reply shows under a rule's text. It stands apart, so that a look-up needs no press."""

from typing import Annotated, TypedDict

from neonpress.core.rulebook import Source

_CAPTION = "in the Markdown of `text`. It may be empty."


class ShownColumn(TypedDict):
    """A column."""

    title: Annotated[str, "Its head."]
    source: Source


class ShownRow(TypedDict):
    """A row."""

    cells: Annotated[list[str], "One for each column.", "Plain text, which may have several lines."]
    source: Source


class ShownTable(TypedDict):
    """A table. The first cell of a row is its name."""

    columns: Annotated[
        list[ShownColumn], "Its columns. If no title has any text, the table has no head."
    ]
    rows: Annotated[list[ShownRow], "Its rows."]
    caption: Annotated[str, f"How to read it, {_CAPTION}"]


class ShownFigure(TypedDict):
    """A picture."""

    alt: Annotated[str, "What it shows, in words."]
    caption: Annotated[str, f"What stands under it, {_CAPTION}"]
    svg: Annotated[str, "An SVG document, for a light ground. It has no script, and loads nothing."]


class Shown(TypedDict, total=False):
    """It has exactly one of these fields."""

    table: ShownTable
    figure: ShownFigure
    text: Annotated[str, "More text, in the Markdown of a rule's."]
    note: Annotated[str, "Such text set apart in a box, as a worked example is."]
