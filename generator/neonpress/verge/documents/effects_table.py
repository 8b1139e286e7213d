"""The effects of a scene goal, with their dice and prices."""

from neonpress.press.flow import Strip
from neonpress.press.type.prose import Measure, curled, tied
from neonpress.publishing.book.tables import Column, Row, table
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of

_ROOM_FOR_ALL = 420.0


def effects(content: Content, measure: Measure) -> list[Strip]:
    """Where the measure is narrow, what an effect needs and does is left to its own rule."""
    options = catalog_of(content).options
    wide = measure.width >= _ROOM_FOR_ALL
    columns = [
        Column("Effect", 1.15),
        *([Column("You need", 1.75), Column("On a win", 2.2, source="house")] if wide else []),
        Column("Opposing dice", 1.55, source="house"),
        Column("Price", 1.32, source="house"),
    ]
    rows = []
    for effect in catalog_of(content).effects:
        free = effect.id == "weaken" and options.weaken_uncontrolled
        about = ["Any node or edge." if free else effect.needs, effect.result] if wide else []
        said = [tied(content.fill("verge", text)) for text in about]
        price = curled(effect.price_text(options)) if effect.rate(options) else "Free"
        rows.append(Row([effect.title, *said, curled(effect.opposition_text), price]))
    return table(columns, rows, measure)
