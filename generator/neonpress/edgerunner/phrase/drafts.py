"""What a line's words add up to, and whether that is a legal upgrade."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from neonpress.core.caches import cached_in
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import PartKind, Value
from neonpress.edgerunner.rules.upgrade import Clause
from neonpress.edgerunner.rules.validity import Finding, check_constraints, in_order, make_clause

Draft = tuple[PartKind, dict[str, Value]]


@dataclass(slots=True)
class Reading:
    """What a line says. It is sound unless one of the findings is an error."""

    effect: Clause | None = None
    constraints: tuple[Clause, ...] = ()
    stated_stress: int | None = None
    note: str = ""
    findings: list[Finding] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return not self.findings or all(each.severity != "error" for each in self.findings)


def refused(message: str) -> Reading:
    return Reading(findings=[Finding(message)])


def judge(effect: Draft | None, constraints: Sequence[Draft], catalog: Catalog) -> Reading:
    reading = Reading()
    if effect:
        reading.effect, findings = _clause(effect[0], tuple(effect[1].items()), catalog)
        reading.findings += findings
    clauses = []
    for kind, values in constraints:
        clause, findings = _clause(kind, tuple(values.items()), catalog)
        reading.findings += findings
        if clause:
            clauses.append(clause)
    if reading.effect:
        reading.findings += check_constraints(reading.effect, clauses, catalog)
    reading.constraints = in_order(clauses, catalog)
    return reading


def draft_of(clause: Clause, catalog: Catalog, *, effect: bool = False) -> Draft:
    kind = catalog.effects[clause.type] if effect else catalog.constraints[clause.type]
    return kind, dict(clause.values)


@cached_in("catalog", maxsize=1024)
def _clause(
    kind: PartKind, values: tuple[tuple[str, Value], ...], catalog: Catalog
) -> tuple[Clause | None, Sequence[Finding]]:
    """Cached, because the lines of a deck differ mostly in how they combine the same clauses."""
    return make_clause(kind, dict(values), catalog)
