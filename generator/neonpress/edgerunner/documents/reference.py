"""Edgerunner's upgrade rules, and what they lean on from the rest of the game."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from neonpress.edgerunner.documents import example, rule_figures, rule_tables
from neonpress.edgerunner.documents.book_art import ARTIST
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.press.setup import PrintSetup
from neonpress.publishing.book import reference, web
from neonpress.publishing.book.contents import Reference
from neonpress.publishing.model import Part
from neonpress.reading.packs.content import Content


class _Later(Sequence[Part]):
    """Made when first read: looking up one rule should not wait for the example to be played."""

    def __init__(self, make: Callable[[], list[Part]]) -> None:
        self._made = cache(make)

    def __getitem__(self, index: Any) -> Any:
        return self._made()[index]

    def __len__(self) -> int:
        return len(self._made())


def render(content: Content, setup: PrintSetup) -> bytes:
    return reference.render_sheets(book(content), setup)


def render_web(content: Content, setup: PrintSetup) -> bytes:
    return web.render(book(content), setup)


def book(content: Content) -> Reference:
    return Reference(content.rulebook("edgerunner"), ARTIST, figures(content), content.words)


def figures(content: Content) -> dict[str, Sequence[Part]]:
    catalog = catalog_of(content)
    return {
        "anatomy": rule_figures.anatomy(catalog),
        "card": rule_figures.card(content),
        "effects": rule_tables.effects(catalog),
        "constraints": rule_tables.constraints(catalog),
        "prices": rule_tables.prices(catalog),
        "hit": rule_figures.hit(catalog, "self"),
        "opponent-hit": rule_figures.hit(catalog, "opponent"),
        "hit-odds": rule_tables.hit_odds(catalog),
        "absorb": rule_figures.absorbing(catalog),
        "marking": rule_figures.marking(catalog),
        "fate-dice": rule_figures.dice_totals(catalog),
        "ladder": rule_tables.ladder(catalog),
        "example": _Later(lambda: example.parts(content)),
    }
