"""The table options that a request changes for itself."""

from dataclasses import asdict, replace

from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.text import did_you_mean, quoted
from neonpress.loading.content import Content
from neonpress.loading.document import Document
from neonpress.loading.options import changed_option
from neonpress.verge.catalog import Catalog

_PREFIX = "verge."


def catalog_for(content: Content, request: Document) -> Catalog:
    """The catalog under the request's `options`, named as `amplify_price` or by their ids."""
    catalog = content.verge
    if not (changes := request.data.get("options")):
        return catalog
    values = asdict(catalog.options)
    entries = {entry.data["id"]: entry for entry in content.entries("options")}
    problems: list[Problem] = []
    for key, value in changes.items():
        name, place = key.removeprefix(_PREFIX).replace("-", "_"), request.at("options", key)
        if name not in values:
            message = f"Verge has no option {quoted(key)}.{did_you_mean(name, values)}"
            problems.append(Problem(message, place))
            continue
        misfits: list[Problem] = []
        entry = entries[_PREFIX + name.replace("_", "-")]
        values[name] = changed_option(entry, Document("", {"value": value}), misfits).data["value"]
        problems += (replace(misfit, location=place) for misfit in misfits)
    raise_on_error(problems)
    return replace(catalog, options=replace(catalog.options, **values))
