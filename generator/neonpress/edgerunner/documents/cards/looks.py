"""How each category of upgrade looks."""

from neonpress.cards import motifs
from neonpress.cards.frame import CardFrame, Look
from neonpress.core.text import fold
from neonpress.reading.packs.content import Content


class Looks(dict[str, Look]):
    """By category. One that content does not list has the theme's accent, and the plain motif."""

    def __init__(self, content: Content, frame: CardFrame) -> None:
        entries = [entry.data for entry in content.entries("categories")]
        self._known = {fold(a): e for e in entries for a in e.get("aliases", ())}
        self._known |= {fold(e[key]): e for key in ("id", "name") for e in entries}
        self._frame = frame

    def __missing__(self, category: str) -> Look:
        known = self._known.get(fold(category), {})
        name = known["name"] if fold(category) == known.get("id") else category
        look = self._frame.look(name, known.get("motif", motifs.PLAIN), known.get("accent", ""))
        picture = dict(look.theme.motifs).get(known.get("id", ""))
        return self.setdefault(category, look._replace(picture=picture))
