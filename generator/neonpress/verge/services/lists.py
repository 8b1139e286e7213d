"""The steps of Load, and the idea, verb and prompt lists, whole or drawn from at random."""

from collections.abc import Sequence
from typing import NotRequired

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.replies import Entry, Page, Seed, page_of
from neonpress.core.seeds import seeded
from neonpress.core.text import counted
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.catalog import Idea, Prompt, Step, Verb

# A seed with no count still asks for a draw.
DRAWN = 6


class Draw(Page[Entry]):
    seed: NotRequired[Seed]


def ideas(content: Content, request: Document, limits: Limits = LOCAL) -> Draw[Idea]:
    """GET /v1/verge/ideas."""
    kind = request.data.get("kind")
    found = [idea for idea in catalog_of(content).ideas if kind in (None, idea.kind)]
    return _listing(found, request, "idea", "name")


def verbs(content: Content, request: Document, limits: Limits = LOCAL) -> Draw[Verb]:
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


def prompts(content: Content, request: Document, limits: Limits = LOCAL) -> Draw[Prompt]:
    """GET /v1/verge/prompts."""
    kind = request.data.get("kind")
    found = [prompt for prompt in catalog_of(content).prompts if kind in (None, prompt.kind)]
    return _listing(found, request, "prompt", "text")


def steps(content: Content, request: Document, limits: Limits = LOCAL) -> Page[Step]:
    """GET /v1/verge/steps."""
    return _listing(catalog_of(content).steps, request, "step", "title")


def _listing(found: Sequence[Entry], request: Document, noun: str, label: str) -> Draw[Entry]:
    data, total = request.data, len(found)
    if "count" not in data and "seed" not in data:
        summary = f"{counted(total, noun)}."
        return {"items": page_of(found, data), "total": total, "summary": summary}
    seed, rng = seeded(data.get("seed"))
    items = rng.sample(found, min(data.get("count", DRAWN), total))
    names = [getattr(item, label) for item in items[:DRAWN]]
    if len(items) > DRAWN:
        names.append(f"and {len(items) - DRAWN} more")
    summary = safe("; ".join(names)) or f"No {noun} fits."
    return {"items": items, "total": total, "seed": seed, "summary": summary}
