"""Verge's full rules, on whole sheets or as a booklet."""

from collections.abc import Sequence
from functools import partial

from neonpress.press import symbols
from neonpress.press.setup import PrintSetup
from neonpress.publishing.book import reference
from neonpress.publishing.book.contents import Reference
from neonpress.publishing.book.cover import Cover
from neonpress.publishing.model import Figure, Part
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import dice_figures, effects_table, network_figures, play_figures
from neonpress.verge.reading.catalog import catalog_of

_COVER = Cover(
    pattern=(
        "..#.......#..",
        "..##.....##..",
        "...#.....#...",
        "...##...##...",
        "....#...#....",
        "....##.##....",
        ".....#.#.....",
        ".....###.....",
        "......#......",
    ),
    die=symbols.die,
    lit_face=5,
    other_faces=(1, 2, 3, 4, 6),
)


def render(content: Content, setup: PrintSetup) -> bytes:
    return reference.render_sheets(book(content), setup)


def render_booklet(content: Content, setup: PrintSetup) -> bytes:
    return reference.render_booklet(book(content), setup)


def figures(content: Content) -> dict[str, Sequence[Part]]:
    return {
        "phases": _old(play_figures.phases),
        "network": _old(network_figures.sample_network, wide=True),
        "marks": _old(network_figures.marks),
        "steps": _old(partial(play_figures.steps, catalog_of(content)), wide=True),
        "turn-order": _old(play_figures.turn_order),
        "complication": _old(network_figures.complication),
        "signal": _old(dice_figures.signal),
        "pool": _old(partial(network_figures.pool, catalog_of(content).options)),
        "opposing-dice": _old(partial(effects_table.effects, content), wide=True),
        "amplify": _old(dice_figures.amplify),
        "conflict": _old(dice_figures.conflict),
    }


def book(content: Content) -> Reference:
    return Reference(content.rulebook("verge"), _COVER, figures(content), content.words)


def _old(make, wide=False):  # type: ignore[no-untyped-def]
    return [Figure("", make, framed=False, wide=wide)]
