"""Putting an effect or a constraint into words, from the sentences that its kind declares."""

import re
from collections.abc import Mapping
from functools import lru_cache

from neonpress.core.caches import cached_in
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Parameter, PartKind, Value
from neonpress.edgerunner.rules.upgrade import Clause, Upgrade

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")

# What may follow a dot in a placeholder, by the parameter's type. `{skill.track}` has a value
# only if the skill is a stress track, and `{action.scene}` only for an action outside conflicts.
FACETS = {"skill": ("track",), "action": ("scene",), "slot": ("shifts", "recovery", "faster")}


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


def in_use(upgrade: Upgrade, catalog: Catalog) -> str:
    """When it deals its hit. Outside its constraints and its note, an upgrade is not in use."""
    kind = catalog.effects[upgrade.effect.type]
    limited = kind.in_use_limited if upgrade.constraints else ()
    when = fill(limited or kind.in_use, upgrade.effect, kind, catalog)
    if upgrade.constraints and not limited:
        when = catalog.words("wording.limited", when=when.rstrip("."))
    return catalog.words("wording.if-noted", when=when.rstrip(".")) if upgrade.note else when


def sentence(upgrade: Upgrade, catalog: Catalog) -> str:
    """The effect and its constraints on one line, which the one-line form reads back."""
    return with_limits(effect_sentence(upgrade.effect, catalog), upgrade, catalog)


def with_limits(opening: str, upgrade: Upgrade, catalog: Catalog, joint: str = "") -> str:
    """The opening, which may be empty, and then each constraint as a clause of the sentence."""
    for each in upgrade.constraints:
        limit = constraint_sentence(each, catalog).rstrip(".")
        # A pack gives a constraint one sentence, to stand alone on a card or to run on here.
        clause = catalog.words.run_on(limit)
        joint = joint or catalog.words.text("common.comma")
        opening, joint = opening.rstrip(".") + joint + clause if opening else limit, ""
    return opening


def with_note(text: str, upgrade: Upgrade, catalog: Catalog) -> str:
    if not upgrade.note:
        return text
    return catalog.words("wording.noted", text=text.rstrip("."), note=upgrade.note)


# A deck has the same few clauses on card after card.
@cached_in("catalog", maxsize=1024)
def fill(templates: tuple[str, ...], clause: Clause, kind: PartKind, catalog: Catalog) -> str:
    """The first template whose placeholders all have values; failing that, the kind's title."""
    for template in templates:
        parts = list(split_template(template))
        for index in range(1, len(parts), 2):
            shown = placeholder(parts[index], clause, kind, catalog)
            if shown is None:
                break
            parts[index] = shown
            if shown[:1].lower() in "aeiou":
                parts[index - 1] = _before_vowel(parts[index - 1], catalog)
        else:
            return "".join(parts)
    return kind.title


def _before_vowel(words: str, catalog: Catalog) -> str:
    """A template cannot know whether the name after its article will start with a vowel."""
    if not words.endswith(article := catalog.words("wording.article")):
        return words
    return words.removesuffix(article) + catalog.words("wording.article-before-vowel")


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
    """A value as it is printed: in quotes if it is on no list, as the one-line form needs it."""
    text = str(value)
    if parameter.type == "name" or (parameter.type == "skill" and not catalog.skill(text)):
        return catalog.words("wording.quoted", text=text)
    return parameter.choices.get(text, text)


def in_use_in_general(kind: EffectKind) -> str:
    """When an effect is in use, whatever its values."""
    return with_blanks(kind.in_use[-1], kind.parameters)


def with_blanks(template: str, parameters: Mapping[str, Parameter]) -> str:
    """`Reroll {dice} dice` as `Reroll (Number) dice`: each parameter's title in its place."""
    titles = {name: f"({parameter.title})" for name, parameter in parameters.items()}
    return _PLACEHOLDER.sub(lambda found: titles.get(found[1].partition(".")[0], ""), template)
