"""From a user's print options to a checked set-up."""

from collections.abc import Iterable
from pathlib import Path

from neonpress.core.problems import InputError, Problem
from neonpress.core.text import quoted
from neonpress.loading.content import Content
from neonpress.loading.document import Document
from neonpress.press.fonts import Fonts
from neonpress.press.paper import PAPERS, local_paper
from neonpress.press.setup import DEFAULT_MARGIN, LARGEST_MARGIN, PrintSetup
from neonpress.press.units import MM, parse_length


def print_setup(
    content: Content,
    paper: str | None = None,
    theme: str = "neon",
    margin: str | None = None,
    fonts: Iterable[Path] = (),
) -> PrintSetup:
    if paper is not None and paper not in PAPERS:
        raise InputError(f"There is no paper {quoted(paper)}. Choose {' or '.join(PAPERS)}.")
    edge = DEFAULT_MARGIN if margin is None else parse_length(margin, "margin")
    if not 0 <= edge <= LARGEST_MARGIN + 1e-6:
        raise InputError(
            f"A margin of {edge / MM:.4g} mm is outside the limit: "
            f"0 to {LARGEST_MARGIN / MM:.0f} mm."
        )
    chosen = PAPERS[paper] if paper else local_paper()
    return PrintSetup(chosen, content.theme(theme), edge, Fonts(fonts))


def unprintable(document: Document, setup: PrintSetup) -> list[Problem]:
    """A located error for each text in the document that no font can print."""
    faults = ((setup.fonts.fault(text), location) for text, location in document.texts())
    return [Problem(fault, location) for fault, location in faults if fault]
