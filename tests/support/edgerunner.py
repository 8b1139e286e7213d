"""Edgerunner's catalog, and short ways to make upgrades and characters."""

from dataclasses import replace

from hypothesis import assume
from hypothesis import strategies as st

from neonpress.edgerunner.phrase.parsing import parse_upgrade
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.validity import check_constraints, in_order, make_clause
from neonpress.games import load_content

CATALOG = load_content().edgerunner
UNLISTED = [
    "Tactics",
    "Lock picking",
    "Range",
    "Close",
    "Жонглирование",
    "C++",
    "Not",
    "R2",
    "It's",
]


def upgrade(line, aspect=None):
    parsed, _ = parse_upgrade(line, CATALOG)
    return replace(parsed, aspect=aspect or line)


def character(*lines, **skills):
    """Each upgrade's aspect is its line."""
    return Character(
        "Mara",
        aspects=("Owes the wrong people",),
        skills={name.replace("_", " "): rating for name, rating in skills.items()},
        upgrades=tuple(map(upgrade, lines)),
        fate_points=CATALOG.options.fate_points,
    )


def _values(parameter):
    if parameter.type == "number":
        return st.integers(parameter.minimum, parameter.maximum)
    if parameter.choices:
        return st.sampled_from(list(parameter.choices))
    tracks = [track.name for track in CATALOG.tracks.values()]
    names = [skill.name for skill in CATALOG.skills.values()]
    return st.sampled_from(tracks) | st.sampled_from(names) | st.sampled_from(UNLISTED)


@st.composite
def _clauses(draw, kind):
    given = {}
    for name, parameter in kind.parameters.items():
        wanted = all(given.get(other) == value for other, value in parameter.only_when.items())
        if wanted and (not (parameter.optional or parameter.instead_of) or draw(st.booleans())):
            given.pop(parameter.instead_of, None)
            given[name] = draw(_values(parameter))
    clause, _ = make_clause(kind, given, CATALOG)
    assume(clause)
    return clause


@st.composite
def upgrades(draw, most_constraints=8):
    """Any legal upgrade but a custom one."""
    kinds = [kind for kind in CATALOG.effects.values() if kind.id != "custom"]
    effect = draw(_clauses(draw(st.sampled_from(kinds))))
    ids = st.lists(
        st.sampled_from(list(CATALOG.constraints)), unique=True, max_size=most_constraints
    )
    drawn = [draw(_clauses(CATALOG.constraints[each])) for each in draw(ids)]
    legal = [each for each in drawn if not check_constraints(effect, [each], CATALOG)]
    return Upgrade("Test upgrade", effect, in_order(legal, CATALOG))
