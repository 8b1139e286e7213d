"""Kinds of effect and of constraint. Content declares them, so a pack's needs no code."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from neonpress.core.rulebook import Source

Value = int | str
ParameterType = Literal[
    "number", "skill", "track", "slot", "entity", "action", "choice", "name", "text", "any-skill"
]
WordingRole = Literal[
    "words",
    "ignored",
    "abbreviation",
    "number",
    "opener",
    "joiner",
    "lead",
    "clause",
    "detail",
    "stated-stress",
    "note",
    "refusal",
    "harmless",
    "condition",
    "preposition",
    "giver",
    "taker",
    "source",
    "everyday",
    "weighty",
    "pronoun",
    "antecedent",
    "plain",
    "form",
]


@dataclass(frozen=True, slots=True)
class Parameter:
    """A blank in an effect or a constraint.

    `choices` holds the label of each allowed value, for the types that have a closed list.
    With `only_when`, the parameter is required if the others have those values, else refused.
    """

    name: str
    type: ParameterType
    title: str
    question: str
    optional: bool = False
    minimum: int = 0
    maximum: int = 10
    choices: Mapping[str, str] = field(default_factory=dict)
    only_when: Mapping[str, Value] = field(default_factory=dict)
    instead_of: str | None = None
    differs_from: str | None = None
    example: str = ""


@dataclass(frozen=True, slots=True)
class Forbidden:
    """A constraint that would restrict nothing, or never hold."""

    constraint: Annotated[str, "The constraint's id."]
    reason: Annotated[str, "Why."]
    when: Annotated[
        str | None,
        "Only in this case: skill.track if the skill is a stress track, action.scene if the "
        "action is only taken outside conflicts.",
    ] = None


@dataclass(frozen=True, slots=True)
class Ruling:
    """A part of an author's effect that is a house ruling, if `when` has a value."""

    about: str
    when: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class PartKind:
    """What effects and constraints share. Of the `sentences`, the first that fills is used."""

    id: str
    title: str
    explain: Callable[[], str]
    source: Source
    rule: str | None
    parameters: Mapping[str, Parameter]
    sentences: tuple[str, ...]
    example: str = ""
    wordings: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """What it does: its own words or, read only when they are wanted, its rule's."""
        return self.explain()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class EffectKind(PartKind):
    """`base_stress` is a constant, or parameters of which the first with a value counts."""

    base_stress: int | tuple[str, ...]
    base_stress_text: str
    in_use: tuple[str, ...]
    in_use_limited: tuple[str, ...]
    trigger: tuple[str, ...]
    forbids: tuple[Forbidden, ...] = ()
    rulings: tuple[Ruling, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class ConstraintKind(PartKind):
    """With no `discount` of its own, a constraint earns the table's."""

    discount: int | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Wordings:
    """An entry of the one-line form's vocabulary: patterns, and what matching one means.

    A clause with a `refusal` is only ever suggested. Everyday words have the id of their `skill`.
    With `beside`, the patterns count only in a line that has one of those effects.
    """

    id: str
    role: WordingRole
    patterns: tuple[str, ...]
    effect: str | None = None
    constraints: tuple[str, ...] = ()
    refusal: str = ""
    skill: str = ""
    beside: tuple[str, ...] = ()
