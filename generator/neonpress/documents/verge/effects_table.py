"""The effects of a scene goal, with their dice and prices."""

from neonpress.documents.book.tables import Column, Row, table
from neonpress.press.flow import Strip
from neonpress.press.prose import Measure
from neonpress.verge.catalog import Catalog

_ROOM_FOR_ALL = 420.0


def effects(catalog: Catalog, measure: Measure) -> list[Strip]:
    """Where the measure is narrow, what an effect needs and does is left to its own rule."""
    wide = measure.width >= _ROOM_FOR_ALL
    columns = [
        Column("Effect", 1),
        *([Column("You need", 1.75), Column("On a win", 2.15, source="house")] if wide else []),
        Column("Opposing dice", 1.75, source="house"),
        Column("Price", 1.2, source="house"),
    ]
    rows = [
        Row(
            [
                effect.title,
                *([effect.needs, effect.result] if wide else []),
                effect.opposition_text,
                effect.price_text(catalog.options),
            ]
        )
        for effect in catalog.effects
    ]
    return table(columns, rows, measure)
