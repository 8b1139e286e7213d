"""Verge's full rules, on whole sheets or as a booklet."""

from functools import partial

from neonpress.press import symbols
from neonpress.press.setup import PrintSetup
from neonpress.publishing.book import reference
from neonpress.publishing.book.chapters import Figure
from neonpress.publishing.book.cover import Cover
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import dice_figures, effects_table, network_figures, play_figures
from neonpress.verge.reading.catalog import catalog_of

_COVER = Cover(
    tagline="Draw a world. Buy a life in it. Find the signal in the noise.",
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
    return reference.render_sheets(_reference(content), setup)


def render_booklet(content: Content, setup: PrintSetup) -> bytes:
    return reference.render_booklet(_reference(content), setup)


def figures(content: Content) -> dict[str, Figure]:
    return {
        "phases": Figure(play_figures.phases),
        "network": Figure(network_figures.sample_network, wide=True),
        "marks": Figure(network_figures.marks),
        "steps": Figure(partial(play_figures.steps, catalog_of(content)), wide=True),
        "turn-order": Figure(play_figures.turn_order),
        "complication": Figure(network_figures.complication),
        "signal": Figure(dice_figures.signal),
        "pool": Figure(partial(network_figures.pool, catalog_of(content).options)),
        "opposing-dice": Figure(partial(effects_table.effects, content), wide=True),
        "amplify": Figure(dice_figures.amplify),
        "conflict": Figure(dice_figures.conflict),
    }


def _reference(content: Content) -> reference.Reference:
    book = content.rulebook("verge")
    return reference.Reference(book, "Rules reference", _COVER, figures(content))
