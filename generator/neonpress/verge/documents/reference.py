"""Verge's full rules, on whole sheets or as a booklet."""

from collections.abc import Sequence

from neonpress.press.setup import PrintSetup
from neonpress.publishing.book import reference, web
from neonpress.publishing.book.contents import Reference
from neonpress.publishing.model import Part
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import (
    dice_figures,
    effects_table,
    example,
    load_example,
    network_figures,
    play_figures,
)
from neonpress.verge.documents.book_art import ARTIST


def render(content: Content, setup: PrintSetup) -> bytes:
    return reference.render_sheets(book(content), setup)


def render_booklet(content: Content, setup: PrintSetup) -> bytes:
    return reference.render_booklet(book(content), setup)


def figures(content: Content) -> dict[str, Sequence[Part]]:
    return {
        "phases": play_figures.phases(content),
        "network": [network_figures.sample(content)],
        "marks": [network_figures.marks(content)],
        "steps": [play_figures.steps(content)],
        "turn-order": [play_figures.turn_order(content)],
        "complication": [network_figures.complication(content)],
        "signal": [dice_figures.signal(content)],
        "pool": [network_figures.pool(content)],
        "opposing-dice": [effects_table.effects(content)],
        "amplify": [dice_figures.amplify(content)],
        "conflict": [dice_figures.conflict(content)],
        "load-example": load_example.parts(content),
        "example": example.parts(content),
    }


def render_web(content: Content, setup: PrintSetup) -> bytes:
    return web.render(book(content), setup)


def book(content: Content) -> Reference:
    return Reference(content.rulebook("verge"), ARTIST, figures(content), content.words)
