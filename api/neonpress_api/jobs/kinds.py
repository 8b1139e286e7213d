"""Kinds of card: the server's own, and those that one request brings."""

from dataclasses import replace

from neonpress.cards.kinds import samples
from neonpress.cards.kinds.declared import SECTION, kinds_of
from neonpress.cards.kinds.kind import PLAIN
from neonpress.core.limits import HTTP
from neonpress.core.problems import InputError, Location, Problem, raise_on_error
from neonpress.games import Content
from neonpress.reading.document import check_tree
from neonpress.reading.formats.decoding import decode
from neonpress.reading.formats.yaml_reader import read_yaml
from neonpress_api.models import CardKind, CardKinds

_PART = "kinds"
_MOST_BYTES = 100_000


def listed_kinds(content: Content) -> CardKinds:
    def sample(id: str) -> str:
        return samples.as_csv(samples.as_rows(samples.examples_of(content, id)))

    title = content.words("kinds.plain")
    items: list[CardKind] = [
        {"id": PLAIN, "title": title, "fields": [], "source": "", "sample": sample(PLAIN)}
    ]
    for id, kind in kinds_of(content).items():
        items.append(
            {
                "id": id,
                "title": kind.title,
                "fields": [
                    {"name": f.name, "type": f.type, "required": f.required, "choices": [*f.labels]}
                    for f in kind.fields
                ],
                "source": samples.source_of(content, id),
                "sample": sample(id),
            }
        )
    return {"items": items, "total": len(items)}


def with_kinds(content: Content, data: bytes) -> tuple[Content, str]:
    """The content with these kinds over it, and the id of the first."""
    if len(data) > _MOST_BYTES:
        message = f"This is larger than the limit of {_MOST_BYTES:,} bytes. Send fewer kinds."
        raise InputError(Problem(message, Location(_PART, 1)))
    try:
        pack = check_tree(read_yaml(decode(data, _PART), _PART, HTTP), SECTION)
        if not pack.data[SECTION]:
            raise InputError(Problem("There is no kind here. Add one.", pack.at(SECTION)))
        own = content.under([pack])
        kinds_of(own)
        raise_on_error(own.clashes)
    except InputError as error:
        lined = (
            replace(p, location=replace(p.location, line=p.location.line or 1))
            for p in error.problems
        )
        raise InputError(lined) from None
    return own, pack.data[SECTION][0]["id"]
