"""The steps of Load, and the idea, verb and prompt lists, whole or drawn from at random."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from neonpress.core.chat import safe
from neonpress.core.data import Data
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.seeds import seeded
from neonpress.core.text import counted
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of

# A seed with no count still asks for a draw.
DRAWN = 6


def ideas(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/verge/ideas."""
    kind = request.data.get("kind")
    found = [idea for idea in catalog_of(content).ideas if kind in (None, idea.kind)]
    return _listing(found, request, "idea", "name")


def verbs(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/verge/verbs. `kind` is a class of verb; `from` and `to` are kinds of node."""
    data = request.data
    found = [
        verb
        for verb in catalog_of(content).verbs
        if data.get("kind") in (None, verb.verb_class)
        and data.get("from") in (None, *verb.subjects)
        and data.get("to") in (None, *verb.objects)
    ]
    return _listing(found, request, "verb", "verb")


def prompts(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/verge/prompts."""
    kind = request.data.get("kind")
    found = [prompt for prompt in catalog_of(content).prompts if kind in (None, prompt.kind)]
    return _listing(found, request, "prompt", "text")


def steps(content: Content, request: Document, limits: Limits = LOCAL) -> Data:
    """GET /v1/verge/steps."""
    return _listing(catalog_of(content).steps, request, "step", "title")


def _listing(found: Sequence[Any], request: Document, noun: str, label: str) -> Data:
    data = request.data
    if "count" not in data and "seed" not in data:
        start = data.get("offset", 0)
        items = list(map(_item, found[start : start + data.get("limit", len(found))]))
        return {"items": items, "total": len(found), "summary": f"{counted(len(found), noun)}."}
    seed, rng = seeded(data.get("seed"))
    items = list(map(_item, rng.sample(found, min(data.get("count", DRAWN), len(found)))))
    names = [item[label] for item in items[:DRAWN]]
    if len(items) > DRAWN:
        names.append(f"and {len(items) - DRAWN} more")
    summary = safe("; ".join(names)) or f"No {noun} fits."
    return {"items": items, "total": len(found), "seed": seed, "summary": summary}


def _item(entry: Any) -> Data:
    return {
        "class" if key == "verb_class" else key: list(value) if isinstance(value, tuple) else value
        for key, value in asdict(entry).items()
        if value is not None
    }
