"""The reference's tables. They come from the catalog, so a pack's effect is listed too."""

from fractions import Fraction

from neonpress.core.text import listed
from neonpress.edgerunner.documents.cards.stress_panel import minus, plus_or_minus
from neonpress.edgerunner.rules import dice, pricing, wording
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, PartKind
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade
from neonpress.press.flow import Strip
from neonpress.press.type.prose import Measure
from neonpress.press.type.text import Span
from neonpress.publishing.book.blocks import caption, kept
from neonpress.publishing.book.grid import chances
from neonpress.publishing.book.tables import Column, Row, cell_style, table

_SNIPER_BOOST = 3
_OTHER_EXAMPLES = (
    Upgrade(
        "Twitch-fibre forearms",
        Clause("extra-action", (("skill", "Close combat"),)),
        (Clause("stress-level", (("track", "cool"), ("level", "no-stress"))), Clause("delayed")),
    ),
    Upgrade(
        "An accountant’s bedside manner",
        Clause("replace-skill", (("skill", "Business"), ("replaces", "Charm"))),
        (Clause("stress-track", (("track", "reputation"),)),),
    ),
)
_STRESSES = range(-2, 5)
_HITS = range(1, 6)


def sniper_eyes(catalog: Catalog) -> Upgrade:
    """The running example, with a boost that this table allows."""
    allowed = catalog.effects["boost-skill"].parameters["boost"]
    boost = min(max(_SNIPER_BOOST, allowed.minimum), allowed.maximum)
    return Upgrade(
        "Eyes repossessed from a sniper",
        Clause("boost-skill", (("skill", "Firearms"), ("boost", boost))),
        (Clause("action", (("action", "attack"),)),),
    )


def examples(catalog: Catalog) -> tuple[Upgrade, ...]:
    return (sniper_eyes(catalog), *_OTHER_EXAMPLES)


def effects(catalog: Catalog, measure: Measure) -> list[Strip]:
    columns = [
        Column("Effect", 1.15),
        Column("What it does", 2.9),
        Column("Base stress", 1.1),
        Column("In use", 1.9),
    ]
    rows = [
        Row(
            [
                kind.title,
                _with_example(kind, measure),
                kind.base_stress_text,
                _in_use(kind),
            ],
            kind.source,
        )
        for kind in catalog.effects.values()
    ]
    return table(columns, rows, measure)


def _in_use(kind: EffectKind) -> str:
    ours = [ruling.about for ruling in kind.rulings if ruling.when is None]
    when = wording.in_use_in_general(kind)
    return f"{when} (house ruling: {listed(ours)})" if ours else when


def constraints(catalog: Catalog, measure: Measure) -> list[Strip]:
    columns = [
        Column("Constraint", 1.25),
        Column("What it means", 3.4),
        Column("Typed as", 1.2),
        Column("Stress", 0.6, "centre"),
    ]
    rows = [
        Row(
            [kind.title, kind.text, kind.example, minus(-pricing.discount(kind.id, catalog))],
            kind.source,
        )
        for kind in catalog.constraints.values()
    ]
    return table(columns, rows, measure)


def prices(catalog: Catalog, measure: Measure) -> list[Strip]:
    body, rows = cell_style(measure), []
    for upgrade in examples(catalog):
        name = Span(upgrade.aspect + "\n", body._replace(face="narrow-bold"))
        working = pricing.price(upgrade, catalog).working.replace("-", "−")
        rows.append(Row([[name, Span(wording.sentence(upgrade, catalog), body)], working]))
    return kept(
        table([Column("Worked examples", 3.2), Column("Stress", 1.1, "right")], rows, measure)
    )


def hit_odds(measure: Measure) -> list[Strip]:
    def at_least(stress: int, size: int) -> Fraction:
        odds = dice.hit_odds(stress)
        return sum((odds[each] for each in odds if each >= size), Fraction())

    rows = [(f"{size}+", [at_least(stress, size) for stress in _STRESSES]) for size in _HITS]
    grid = chances("stress", list(map(minus, _STRESSES)), rows, measure, before=6)
    words = "Per cent chance of a hit this large, whoever rolls."
    return kept([grid, *caption(words, measure)])


def ladder(catalog: Catalog, measure: Measure) -> list[Strip]:
    """The upper ladder, against each rating that a character can have."""
    ratings = sorted({0, *catalog.pyramid})

    def at_least(rating: int, total: int) -> Fraction:
        ways = sum(count for roll, count in dice.WAYS.items() if roll + rating >= total)
        return Fraction(ways, dice.OUTCOMES)

    rows = [
        (f"{plus_or_minus(rung.value)} {rung.name}", [at_least(n, rung.value) for n in ratings])
        for rung in reversed(catalog.ladder)
        if rung.value >= 0
    ]
    grid = chances("with a skill of", list(map(plus_or_minus, ratings)), rows, measure, before=6)
    return kept([grid, *caption("The chance, in per cent, of reaching a rung or better.", measure)])


def _with_example(kind: PartKind, measure: Measure) -> list[Span]:
    body = cell_style(measure)
    example = Span(f"\nTyped as: {kind.example}", body._replace(colour=measure.theme.second))
    return [Span(kind.text, body), *([example] if kind.example else [])]
