"""The steps of Load, and the idea, verb and prompt lists, whole or drawn from at random."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NotRequired

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem
from neonpress.core.replies import Entry, Page, Seed, page_of
from neonpress.core.seeds import seeded
from neonpress.core.text import counted, did_you_mean, quoted
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.catalog import catalog_of, own_lists
from neonpress.verge.rules.catalog import Idea, OwnList, Prompt, Step, Verb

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


def own(content: Content, request: Document, limits: Limits = LOCAL) -> Draw[OwnList]:
    """GET /v1/verge/lists. A draw is from each list."""
    data, found = request.data, own_lists(content)
    if (id := data.get("id")) is not None:
        known = [each.id for each in found]
        if id not in known:
            message = f"There is no list {quoted(id)}.{did_you_mean(id, known)}"
            raise InputError(Problem(message, request.at("id")))
        found = [found[known.index(id)]]
    summary = f"{counted(len(found), 'list')}."
    if "count" not in data and "seed" not in data:
        return {"items": found, "total": len(found), "summary": summary}
    seed, rng = seeded(data.get("seed"))
    count = data.get("count", DRAWN)
    drawn = [
        replace(each, entries=(*rng.sample(each.entries, min(count, len(each.entries))),))
        for each in found
    ]
    summary = safe(f"{drawn[0].name}: {drawn[0].entries[0]}") if drawn else summary
    return {"items": drawn, "total": len(found), "seed": seed, "summary": summary}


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
