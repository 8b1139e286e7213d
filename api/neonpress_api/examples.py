"""Each route's example: the first in its schema, and the reply that it really gets."""

import json
from typing import Any

from neonpress.core.models import as_data
from neonpress.core.problems import InputError, Refusal
from neonpress.reading.checking.schemas import bundle
from neonpress.reading.document import from_data
from neonpress_api.replies import Reply
from neonpress_api.route import Route, Site, TableRoute

# So that the document is the same from every copy of the server.
_SEED = 7
_SHORT_PAGE = 2


def example_query(route: Route) -> dict[str, Any]:
    schema = bundle(route.query)
    query: dict[str, Any] = schema.get("examples", [{}])[0]
    if "count" in query:
        return {"seed": _SEED} | query
    return {"limit": _SHORT_PAGE} | query if "limit" in schema["properties"] else query


def example_reply(route: Route, site: Site) -> Any:
    """None if it would have to wait for the pool or open a table, or if a pack has outlawed it."""
    if route.pooled or isinstance(route, TableRoute):
        return None
    if route.body:
        schema = bundle(route.body)
        seed = {"seed": _SEED} if "seed" in schema["properties"] else {}
        request = from_data(seed | schema["examples"][0], route.body)
    else:
        request = from_data(example_query(route), route.query)
    try:
        reply = route.answer(site, request, *([route.segment.example] if route.segment else []))
    except (InputError, Refusal):
        return None
    return json.loads(reply.data) if isinstance(reply, Reply) else as_data(reply)
