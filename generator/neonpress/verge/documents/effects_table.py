"""The effects of a scene goal, with their dice and prices."""

from neonpress.press.type.prose import tied
from neonpress.publishing.briefs import overruled, plain
from neonpress.publishing.model import Column, Row, Table
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs
from neonpress.verge.reading.catalog import catalog_of


def effects(content: Content) -> Table:
    """On a narrow page, what an effect needs and does is left to its own rule."""
    say, catalog = briefs.words(content, "effects-table"), catalog_of(content)
    columns = [
        Column(say("effect"), 1.15),
        Column(say("needs"), 1.75, optional=True),
        Column(say("result"), 2.2, source="house", optional=True),
        Column(say("dice"), 1.55, source="house"),
        Column(say("price"), 1.32, source="house"),
    ]
    rows = []
    for effect in catalog.effects:
        free = effect.id == "weaken" and catalog.options.weaken_uncontrolled
        needs = say("anything") if free else content.fill("verge", effect.needs)
        result = content.fill("verge", effect.result)
        if ruled := overruled(content, "goals", effect.id, effect.rule):
            needs, result = "", plain(ruled)
        target = effect.id if effect.id in ("create-node", "create-edge") else "target"
        dice = say(f"dice.{target}", score=effect.opposed_by)
        price = say(f"price.{effect.price_per}", rate=effect.rate(catalog.options))
        rows.append(Row([effect.title, tied(needs), tied(result), dice, price]))
    return Table(columns, rows, wide=True)
