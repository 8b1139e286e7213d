"""Edgerunner's lists, with enough about each parameter to build a form from."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.replies import Entry, Page, page_of
from neonpress.core.rulebook import Source
from neonpress.core.text import counted
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.room import UPGRADES
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import Forbidden, Parameter, PartKind, Value
from neonpress.edgerunner.rules.pricing import discount
from neonpress.edgerunner.rules.terms import SkillGroup
from neonpress.edgerunner.rules.wording import in_use_in_general
from neonpress.edgerunner.services.forms import UpgradeData, upgrade_data
from neonpress.reading.document import Document
from neonpress.reading.files import load_sample
from neonpress.reading.packs.content import Content


class Choice(TypedDict):
    """A choice."""

    value: Annotated[str, "What to send."]
    label: Annotated[str, "What to show."]


class Blank(TypedDict):
    """A blank to fill in: one field of a form."""

    name: Annotated[str, "Its key in the effect or constraint."]
    type: Annotated[str, "What fills it.", {"$ref": "common.json#/$defs/parameter_type"}]
    title: Annotated[str, "Its label."]
    question: Annotated[str, "What to ask for it."]
    required: Annotated[
        bool, "It is needed, as long as `only_when` holds and no parameter stands in for it."
    ]
    minimum: Annotated[NotRequired[int], "A number's least value."]
    maximum: Annotated[NotRequired[int], "A number's greatest value."]
    choices: Annotated[
        NotRequired[list[Choice]],
        "The values to offer. For a skill they are suggestions: any other is accepted with advice.",
    ]
    only_when: Annotated[
        NotRequired[dict[str, Value]],
        "Show and send it only when these other parameters have these values.",
        "The value.",
    ]
    instead_of: Annotated[NotRequired[str], "Send either this or the parameter named, not both."]
    differs_from: Annotated[NotRequired[str], "A parameter that must have another value."]


class ListedKind(TypedDict):
    id: Annotated[str, "The `type` to send."]
    title: Annotated[str, "Its name."]
    text: Annotated[str, "What it does."]
    source: Source
    rule: Annotated[NotRequired[str], "The id of the rule that explains it."]
    example: Annotated[NotRequired[str], "An example in the one-line form."]
    parameters: Annotated[list[Blank], "The blanks to fill in."]


class ListedEffect(ListedKind):
    """A kind of effect."""

    base_stress: Annotated[str, "Its base stress, in words."]
    in_use: Annotated[str, "When it deals its hit."]
    forbids: Annotated[Sequence[Forbidden], "Constraints that it cannot have."]


class ListedConstraint(ListedKind):
    """A kind of constraint."""

    discount: Annotated[int, "What it takes off the stress."]


class ListedSkill(TypedDict):
    """Something that can be boosted."""

    id: Annotated[str, "What a pack replaces it by."]
    name: Annotated[str, "Its name."]
    group: Annotated[
        SkillGroup,
        "A character's skill or stress track, a category of goons and mooks, a faction's "
        "competency or a tech capability.",
    ]
    source: Source


Starter = Annotated[UpgradeData, "A starter upgrade, with its price."]


def effects(content: Content, request: Document, limits: Limits = LOCAL) -> Page[ListedEffect]:
    """GET /v1/edgerunner/effects."""
    catalog = catalog_of(content)
    items: list[ListedEffect] = [
        {
            **_listed(kind, catalog),
            "base_stress": kind.base_stress_text,
            "in_use": in_use_in_general(kind),
            "forbids": kind.forbids,
        }
        for kind in catalog.effects.values()
    ]
    return _page(items, "effect", request)


def constraints(
    content: Content, request: Document, limits: Limits = LOCAL
) -> Page[ListedConstraint]:
    """GET /v1/edgerunner/constraints."""
    catalog = catalog_of(content)
    items: list[ListedConstraint] = [
        {**_listed(kind, catalog), "discount": discount(kind.id, catalog)}
        for kind in catalog.constraints.values()
    ]
    return _page(items, "constraint", request)


def skills(content: Content, request: Document, limits: Limits = LOCAL) -> Page[ListedSkill]:
    """GET /v1/edgerunner/skills."""
    items: list[ListedSkill] = [
        {"id": skill.id, "name": skill.name, "group": skill.group, "source": skill.source}
        for skill in catalog_of(content).skills.values()
    ]
    return _page(items, "skill", request)


def upgrades(content: Content, request: Document, limits: Limits = LOCAL) -> Page[Starter]:
    """GET /v1/edgerunner/upgrades."""
    starters = load_sample(content.samples(UPGRADES)[0], content, UPGRADES).value
    items = [upgrade_data(each, catalog_of(content)) for each in starters]
    return _page(items, "starter upgrade", request)


def _page(items: Sequence[Entry], noun: str, request: Document) -> Page[Entry]:
    page = page_of(items, request.data)
    part = f"{len(page)} of " if len(page) < len(items) else ""
    return {"items": page, "total": len(items), "summary": f"{part}{counted(len(items), noun)}."}


def _listed(kind: PartKind, catalog: Catalog) -> ListedKind:
    listed: ListedKind = {
        "id": kind.id,
        "title": kind.title,
        "text": kind.text,
        "source": kind.source,
        "parameters": [_blank(each, catalog) for each in kind.parameters.values()],
    }
    if kind.rule:
        listed["rule"] = kind.rule
    if kind.example:
        listed["example"] = kind.example
    return listed


def _blank(parameter: Parameter, catalog: Catalog) -> Blank:
    choices = parameter.choices
    if parameter.type == "skill":
        choices = {catalog.saved(skill.name): skill.name for skill in catalog.skills.values()}
    blank: Blank = {
        "name": parameter.name,
        "type": parameter.type,
        "title": parameter.title,
        "question": parameter.question,
        "required": not (parameter.optional or parameter.instead_of),
    }
    if parameter.type == "number":
        blank |= {"minimum": parameter.minimum, "maximum": parameter.maximum}
    if choices:
        blank["choices"] = [{"value": value, "label": label} for value, label in choices.items()]
    if parameter.only_when:
        blank["only_when"] = {k: catalog.saved(str(v)) for k, v in parameter.only_when.items()}
    if parameter.instead_of:
        blank["instead_of"] = parameter.instead_of
    if parameter.differs_from:
        blank["differs_from"] = parameter.differs_from
    return blank
