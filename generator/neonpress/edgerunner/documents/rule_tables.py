"""The reference's tables. They come from the catalog, so a pack's effect is listed too."""

from fractions import Fraction

from neonpress.core.numbers import minus, percent
from neonpress.edgerunner.documents.cards.stress_panel import plus_or_minus, working
from neonpress.edgerunner.rules import dice, pricing, wording
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.publishing.model import Cell, Column, Paragraph, Part, Row, Run, Table, chances

_SNIPER_BOOST = 3
_STRESSES = range(-2, 5)
_HITS = range(1, 6)


def examples(catalog: Catalog) -> tuple[Upgrade, ...]:
    """The first is the running example, with a boost that this table allows."""
    say, name = catalog.words.under("figures"), {id: s.name for id, s in catalog.skills.items()}
    allowed = catalog.effects["boost-skill"].parameters["boost"]
    boost = min(max(_SNIPER_BOOST, allowed.minimum), allowed.maximum)
    eyes = Clause("boost-skill", (("skill", name["firearms"]), ("boost", boost)))
    forearms = Clause("extra-action", (("skill", name["close-combat"]),))
    manner = Clause("replace-skill", (("skill", name["business"]), ("replaces", name["charm"])))
    calm = Clause("stress-level", (("track", "cool"), ("level", "no-stress")))
    return (
        Upgrade(say("eyes"), eyes, (Clause("action", (("action", "attack"),)),)),
        Upgrade(say("forearms"), forearms, (calm, Clause("delayed"))),
        Upgrade(say("manner"), manner, (Clause("stress-track", (("track", "reputation"),)),)),
    )


def effects(catalog: Catalog) -> list[Part]:
    say = catalog.words.under("figures")

    def row(kind: EffectKind) -> Row:
        ours = [ruling.about for ruling in kind.rulings if ruling.when is None]
        when = wording.in_use_in_general(kind)
        when = say("ours", when=when, rulings=say.listed(ours)) if ours else when
        example = [Run("\n" + say("example", line=kind.example), "second")] if kind.example else []
        return Row(
            [kind.title, [Run(kind.text), *example], kind.base_stress_text, when], kind.source
        )

    shares = {"effect": 1.15, "does": 2.9, "base-stress": 1.1, "in-use": 1.9}
    columns = [Column(say(id), share) for id, share in shares.items()]
    return [Table(columns, [row(kind) for kind in catalog.effects.values()], wide=True)]


def constraints(catalog: Catalog) -> list[Part]:
    say, shares = catalog.words.under("figures"), {"constraint": 1.25, "means": 3.4, "typed": 1.2}
    columns = [Column(say(id), share) for id, share in shares.items()]
    rows = [
        Row(
            [kind.title, kind.text, kind.example, minus(-pricing.discount(id, catalog))],
            kind.source,
        )
        for id, kind in catalog.constraints.items()
    ]
    return [Table([*columns, Column(say("stress"), 0.6, "centre")], rows, wide=True)]


def prices(catalog: Catalog) -> list[Part]:
    say, rows = catalog.words.under("figures"), []
    for upgrade in examples(catalog):
        words = [Run(upgrade.aspect + "\n", "strong"), Run(wording.sentence(upgrade, catalog))]
        rows.append(Row([words, working(pricing.price(upgrade, catalog))]))
    return [Table([Column(say("examples"), 3.2), Column(say("stress"), 1.1, "right")], rows)]


def hit_odds(catalog: Catalog) -> list[Part]:
    def at_least(stress: int, size: int) -> Fraction:
        odds = dice.hit_odds(stress)
        return sum((odds[each] for each in odds if each >= size), Fraction())

    say = catalog.words.under("figures")
    rows = [(f"{size}+", [at_least(stress, size) for stress in _STRESSES]) for size in _HITS]
    grid = chances(say("odds-corner"), map(minus, _STRESSES), rows)
    return [grid, Paragraph(say("odds"), caption=True)]


def hits(catalog: Catalog) -> Table:
    """The hit on each roll, at every stress where one is possible but not certain."""
    say = catalog.words.under("figures")

    def row(stress: int) -> Row:
        sizes = (dice.hit(stress, total) for total in dice.WAYS)
        cells = [Cell([Run(str(n), "strong" if n else "muted")], tint=n > 0) for n in sizes]
        name = [Run(say("stress-of", stress=minus(stress)))]
        return Row([name, *cells, [Run(percent(dice.hit_chance(stress), 0), "strong")]])

    own = [Column([Run(plus_or_minus(total), "accent")], 1, "centre") for total in dice.WAYS]
    theirs = [say("their-dice"), *(plus_or_minus(-total) for total in dice.WAYS)]
    first, last = Column([Run(say("own-dice"), "accent")], 0), Column("", 0, "right")
    head = Row(
        [*([Run(t, "strong-second")] for t in theirs), [Run(say("chance"), "small")]], head=True
    )
    stresses = range(1 - max(dice.WAYS), 1 - min(dice.WAYS))
    return Table([first, *own, last], [head, *map(row, stresses)], "grid")


def ladder(catalog: Catalog) -> list[Part]:
    """The upper ladder, against each rating that a character can have."""
    say, ratings = catalog.words.under("figures"), sorted({0, *catalog.pyramid})

    def at_least(rating: int, total: int) -> Fraction:
        ways = sum(count for roll, count in dice.WAYS.items() if roll + rating >= total)
        return Fraction(ways, dice.OUTCOMES)

    rows = [
        (f"{plus_or_minus(rung.value)} {rung.name}", [at_least(n, rung.value) for n in ratings])
        for rung in reversed(catalog.ladder)
        if rung.value >= 0
    ]
    grid = chances(say("ladder-corner"), map(plus_or_minus, ratings), rows)
    return [grid, Paragraph(say("ladder"), caption=True)]
