"""The scratch copy on which one request's actions work."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from neonpress.core.data import Data
from neonpress.core.limits import TableLimits
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.tables.access import Holder
from neonpress.tables.errors import Stale
from neonpress.tables.pictures import Album
from neonpress.tables.places import LayOut
from neonpress.tables.state import Part


@dataclass(repr=False)
class Draft:
    """An error throws it away. `unseen` are the topics that others have touched since its revision.

    An action puts new `parts` in place of old ones. What changed is worked out afterwards.
    """

    content: Content
    holder: Holder
    request: Document
    parts: dict[str, Part]
    album: Album
    limits: TableLimits
    lay_out: LayOut
    unseen: Collection[str] = ()
    events: list[Data] = field(default_factory=list)
    # Each seat's old name and its new one.
    renamed: list[list[str]] = field(default_factory=list)
    # False while more actions of a batch are to come.
    last: bool = True

    def tell(self, type: str, did: str, **more: object) -> None:
        given = {key: each for key, each in more.items() if each}
        self.events.append({"type": type, "text": f"{self.holder} {did}.", **given})

    def unless_changed(self, matters: Callable[[str], bool], message: str) -> None:
        if any(map(matters, self.unseen)):
            raise Stale(message)


Handler = Callable[[Draft, Document], None]
