"""The GM's copy of a print: its secrets, and the mark that keeps it from being handed round."""

from collections.abc import Iterable

from neonpress.press.geometry import Rect
from neonpress.press.pen import Pen
from neonpress.publishing.model import Part, Section
from neonpress.verge.documents.poster import news
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.retelling import typed
from neonpress.verge.rules.network import Node

MARK_HEIGHT = 20.0


def listed(inked: Inked, nodes: Iterable[Node]) -> list[Part]:
    if not inked.for_gm:
        return []
    told = [
        typed(line, "" if number else node.name)
        for node in nodes
        for number, line in enumerate((node.secret or "").splitlines())
    ]
    return [Section(inked.handout("secrets"), told or [typed(inked.handout("no-secrets"))])]


def titled(inked: Inked, title: str) -> str:
    return inked.handout("gm-title", title=title) if inked.for_gm else title


def below_mark(inked: Inked, page: Rect) -> Rect:
    return page.cut_top(MARK_HEIGHT)[1] if inked.for_gm else page


def mark(pen: Pen, inked: Inked, page: Rect) -> None:
    """At the head of every page, since pages come apart."""
    if inked.for_gm:
        flag = news.flag(inked, inked.handout("gm-only"), 10)
        with pen.decoration():
            flag.draw(pen, page.cx - flag.width / 2, page.top - flag.height)
