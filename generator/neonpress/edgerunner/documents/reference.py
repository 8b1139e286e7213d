"""Edgerunner's upgrade rules, and what they lean on from the rest of the game."""

from collections.abc import Sequence
from functools import partial

from neonpress.edgerunner.documents import rule_figures, rule_tables
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.press import symbols
from neonpress.press.setup import PrintSetup
from neonpress.publishing.book import reference
from neonpress.publishing.book.contents import Reference
from neonpress.publishing.book.cover import Cover
from neonpress.publishing.model import Figure, Part
from neonpress.reading.packs.content import Content

_COVER = Cover(
    pattern=(
        "......#......",
        ".....###.....",
        "....##.##....",
        "...##...##...",
        "..##..#..##..",
        ".....###.....",
        "....##.##....",
        "...##...##...",
        "..##.....##..",
    ),
    die=symbols.fate_die,
    lit_face=1,
    other_faces=(-1, 0),
)


def render(content: Content, setup: PrintSetup) -> bytes:
    return reference.render_sheets(book(content), setup)


def book(content: Content) -> Reference:
    return Reference(content.rulebook("edgerunner"), _COVER, figures(content), content.words)


def figures(content: Content) -> dict[str, Sequence[Part]]:
    catalog = catalog_of(content)
    return {
        "anatomy": _old(partial(rule_figures.anatomy, catalog)),
        "card": _old(partial(rule_figures.card, content)),
        "effects": _old(partial(rule_tables.effects, catalog), wide=True),
        "constraints": _old(partial(rule_tables.constraints, catalog), wide=True),
        "prices": _old(partial(rule_tables.prices, catalog)),
        "hit": _old(partial(rule_figures.hit, catalog, "self")),
        "opponent-hit": _old(partial(rule_figures.hit, catalog, "opponent")),
        "hit-odds": _old(rule_tables.hit_odds),
        "absorb": _old(partial(rule_figures.absorbing, catalog)),
        "marking": _old(rule_figures.marking),
        "fate-dice": _old(rule_figures.dice_totals),
        "ladder": _old(partial(rule_tables.ladder, catalog)),
    }


def _old(make, wide=False):  # type: ignore[no-untyped-def]
    return [Figure("", make, framed=False, wide=wide)]
