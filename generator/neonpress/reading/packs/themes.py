"""A theme's inks and motifs. Its fonts are opened where there is a press."""

from collections.abc import Iterator, Sequence

from neonpress.core.limits import HTTP, LOCAL
from neonpress.core.pictures import Picture
from neonpress.core.problems import Problem
from neonpress.core.text import did_you_mean, quoted, slug
from neonpress.reading.document import Document
from neonpress.reading.formats.decoding import OnDisk
from neonpress.reading.pictures import PictureReader

# Every print that names no theme has this one.
USUAL = "neon"


def motifs(
    theme: Document, categories: Sequence[Document], problems: list[Problem]
) -> Iterator[tuple[str, Picture]]:
    """By the id of their category, which the theme may give by its name."""
    ids = {slug(each.data[key]): each.data["id"] for key in ("name", "id") for each in categories}
    reader = PictureReader(LOCAL if isinstance(theme.name, OnDisk) else HTTP)
    for name in theme.data.get("motifs", ()):
        picture = reader.read(theme.part("motifs"), problems, name)
        if slug(name) not in ids:
            known = [each.data["id"] for each in categories]
            fix = did_you_mean(name, known) or ' Add it under "categories".'
            message = f"There is no category {quoted(name)}.{fix}"
            problems.append(Problem(message, theme.at("motifs", name)))
        elif picture:
            yield ids[slug(name)], picture
