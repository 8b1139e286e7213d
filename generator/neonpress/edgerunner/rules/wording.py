"""Putting an effect or a constraint into words, from the sentences that its kind declares."""

import re
from collections.abc import Iterable
from functools import lru_cache

from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Parameter, PartKind, Value
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")

# What may follow a dot in a placeholder, by the parameter's type. `{skill.track}` has a value
# only if the skill is a stress track, and `{action.scene}` only for an action outside conflicts.
FACETS = {"skill": ("track",), "action": ("scene",), "slot": ("shifts", "recovery", "faster")}
_FACET_WORDS = {"faster": "a step sooner", "recovery": "as usual"}


@lru_cache(maxsize=1024)
def split_template(template: str) -> tuple[str, ...]:
    """Plain text and placeholders, turn about, with plain text at both ends."""
    return tuple(_PLACEHOLDER.split(template))


def effect_sentence(effect: Clause, catalog: Catalog) -> str:
    kind = catalog.effects[effect.type]
    return fill(kind.sentences, effect, kind, catalog)


def constraint_sentence(constraint: Clause, catalog: Catalog) -> str:
    kind = catalog.constraints[constraint.type]
    return fill(kind.sentences, constraint, kind, catalog)


def in_use(effect: Clause, catalog: Catalog) -> str:
    kind = catalog.effects[effect.type]
    return fill(kind.in_use, effect, kind, catalog)


def sentence(upgrade: Upgrade, catalog: Catalog) -> str:
    """The effect and its constraints on one line, which the one-line form reads back."""
    effect = effect_sentence(upgrade.effect, catalog)
    limits = conditions(upgrade, catalog)
    return f"{effect.rstrip('.')}, {limits}" if limits else effect


def conditions(upgrade: Upgrade, catalog: Catalog) -> str:
    """All the constraints, to follow other words in a sentence; empty if there are none."""
    lines = (constraint_sentence(each, catalog).rstrip(".") for each in upgrade.constraints)
    return ", ".join(line[:1].lower() + line[1:] for line in lines)


def fill(templates: Iterable[str], clause: Clause, kind: PartKind, catalog: Catalog) -> str:
    """The first template whose placeholders all have values; failing that, the kind's title."""
    for template in templates:
        parts = list(split_template(template))
        for index in range(1, len(parts), 2):
            shown = placeholder(parts[index], clause, kind, catalog)
            if shown is None:
                break
            parts[index] = shown
            if parts[index - 1].endswith(" a ") and shown[:1].lower() in "aeiou":
                parts[index - 1] = parts[index - 1][:-1] + "n "
        else:
            return "".join(parts)
    return kind.title


def placeholder(path: str, clause: Clause, kind: PartKind, catalog: Catalog) -> str | None:
    """The words for `skill` or `skill.track` in this clause, or None if there are none."""
    name, _, facet = path.partition(".")
    value = clause.get(name)
    if value is None:
        return None
    if not facet:
        return label(value, kind.parameters[name], catalog)
    if facet == "track":
        track = catalog.track_of(str(value))
        return track.name if track else None
    if facet == "scene":
        action = catalog.actions[str(value)]
        return None if action.conflict else action.name
    slot = catalog.slots[str(value)]
    if facet == "shifts":
        return str(slot.shifts)
    return slot.faster.text if facet == "faster" else slot.recovery.text


def label(value: Value, parameter: Parameter, catalog: Catalog) -> str:
    """A value as it is printed: in quotes where the one-line form would need them."""
    text = str(value)
    if parameter.type == "skill":
        bare = catalog.skill(text) or catalog.grammar().is_free_word(text)
        return text if bare else f"“{text}”"
    if parameter.type == "name":
        return f"“{text}”"
    return parameter.choices.get(text, text)


def in_use_in_general(kind: EffectKind) -> str:
    """When an effect is in use, with each parameter's title standing in for its value."""

    def title(match: re.Match[str]) -> str:
        name, _, facet = match[1].partition(".")
        return _FACET_WORDS.get(facet) or f"the {kind.parameters[name].title.lower()}"

    return _PLACEHOLDER.sub(title, kind.in_use[-1]).replace("the the ", "the ")
