"""Edgerunner's lists, with enough about each parameter to build a form from."""

from collections.abc import Sequence
from dataclasses import asdict

from neonpress.core.data import Data
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.text import counted
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.room import UPGRADES
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import Parameter, PartKind
from neonpress.edgerunner.rules.pricing import discount
from neonpress.edgerunner.rules.wording import in_use_in_general
from neonpress.edgerunner.services.forms import upgrade_data
from neonpress.reading.document import Document
from neonpress.reading.files import load_sample
from neonpress.reading.packs.content import Content


def effects(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/edgerunner/effects."""
    catalog = catalog_of(content)
    items = [
        _kind_data(kind, catalog)
        | {
            "base_stress": kind.base_stress_text,
            "in_use": in_use_in_general(kind),
            "forbids": [_given(asdict(each)) for each in kind.forbids],
        }
        for kind in catalog.effects.values()
    ]
    return _page(items, "effect", request)


def constraints(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/edgerunner/constraints."""
    catalog = catalog_of(content)
    items = [
        _kind_data(kind, catalog) | {"discount": discount(kind.id, catalog)}
        for kind in catalog.constraints.values()
    ]
    return _page(items, "constraint", request)


def skills(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/edgerunner/skills."""
    items = [
        {"id": skill.id, "name": skill.name, "group": skill.group, "source": skill.source}
        for skill in catalog_of(content).skills.values()
    ]
    return _page(items, "skill", request)


def upgrades(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/edgerunner/upgrades."""
    starters = load_sample(content.samples(UPGRADES)[0], content, UPGRADES).value
    items = [upgrade_data(each, catalog_of(content)) for each in starters]
    return _page(items, "starter upgrade", request)


def _page(items: Sequence[Data], noun: str, request: Document) -> Data:
    page = items[request.data.get("offset", 0) :][: request.data.get("limit")]
    part = f"{len(page)} of " if len(page) < len(items) else ""
    return {"items": page, "total": len(items), "summary": f"{part}{counted(len(items), noun)}."}


def _kind_data(kind: PartKind, catalog: Catalog) -> Data:
    return {
        "id": kind.id,
        "title": kind.title,
        "text": kind.text,
        "source": kind.source,
        **_given({"rule": kind.rule, "example": kind.example}),
        "parameters": [_parameter_data(each, catalog) for each in kind.parameters.values()],
    }


def _parameter_data(parameter: Parameter, catalog: Catalog) -> Data:
    choices = parameter.choices
    if parameter.type == "skill":
        choices = {catalog.saved(skill.name): skill.name for skill in catalog.skills.values()}
    bounds = {"minimum": parameter.minimum, "maximum": parameter.maximum}
    return {
        "name": parameter.name,
        "type": parameter.type,
        "title": parameter.title,
        "question": parameter.question,
        "required": not (parameter.optional or parameter.instead_of),
        **(bounds if parameter.type == "number" else {}),
    } | _given(
        {
            "choices": [{"value": value, "label": label} for value, label in choices.items()],
            "only_when": {name: catalog.saved(str(v)) for name, v in parameter.only_when.items()},
            "instead_of": parameter.instead_of,
            "differs_from": parameter.differs_from,
        }
    )


def _given(data: Data) -> Data:
    return {key: value for key, value in data.items() if value}
