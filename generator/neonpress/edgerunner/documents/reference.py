"""Edgerunner's upgrade rules, and what they lean on from the rest of the game."""

from functools import partial

from neonpress.edgerunner.documents import rule_figures, rule_tables
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.press import symbols
from neonpress.press.setup import PrintSetup
from neonpress.publishing.book import reference
from neonpress.publishing.book.chapters import Figure
from neonpress.publishing.book.cover import Cover
from neonpress.reading.packs.content import Content

_COVER = Cover(
    tagline="Faster, sharper, harder to kill. Now roll to see what it cost you.",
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
    book = content.rulebook("edgerunner")
    whole = reference.Reference(book, "Upgrade rules", _COVER, figures(content))
    return reference.render_sheets(whole, setup)


def figures(content: Content) -> dict[str, Figure]:
    catalog = catalog_of(content)
    return {
        "anatomy": Figure(partial(rule_figures.anatomy, catalog)),
        "card": Figure(partial(rule_figures.card, content)),
        "effects": Figure(partial(rule_tables.effects, catalog), wide=True),
        "constraints": Figure(partial(rule_tables.constraints, catalog), wide=True),
        "prices": Figure(partial(rule_tables.prices, catalog)),
        "hit": Figure(partial(rule_figures.hit, catalog, "self")),
        "opponent-hit": Figure(partial(rule_figures.hit, catalog, "opponent")),
        "hit-odds": Figure(rule_tables.hit_odds),
        "absorb": Figure(partial(rule_figures.absorbing, catalog)),
        "marking": Figure(rule_figures.marking),
        "fate-dice": Figure(rule_figures.dice_totals),
        "ladder": Figure(partial(rule_tables.ladder, catalog)),
    }
