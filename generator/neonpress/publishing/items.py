"""What a game gives to a build."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from neonpress.core.progress import Progress
from neonpress.press.setup import PrintSetup
from neonpress.reading.packs.content import Content

Render = Callable[[Content, PrintSetup], bytes]


@dataclass(frozen=True, slots=True)
class Item:
    """One file of the kit, made on request. Its name starts with its game's id.

    Files that are forms of one thing share a `group`, and each says which `form` it is.
    """

    name: str
    title: str
    copies: str
    how: str
    render: Render
    essential: bool = False
    ending: str = "pdf"
    group: str = ""
    form: str = ""
    # Its description once it has been made, if it could not be made quite as this one says.
    amended: Callable[[Content, PrintSetup], "Item | None"] = lambda content, setup: None

    @property
    def file(self) -> str:
        return f"{self.name}.{self.ending}"

    @property
    def game(self) -> str:
        return self.name.partition("-")[0]


class Order(NamedTuple):
    """How the documents for a user's file are to be made."""

    content: Content
    setup: PrintSetup
    size: str | None
    progress: Progress
    # The last build's document of that name, while the file is being watched.
    earlier: Callable[[str], bytes | None]


def item(
    content: Content,
    name: str,
    render: Render,
    first: bool = False,
    like: str = "",
    ending: str = "pdf",
    group: str = "",
    **facts: object,
) -> Item:
    """Described by the words under `GAME.kit.NAME`, or by those of the item that it is `like`."""
    say = content.words.under((like or name).replace("-", ".kit.", 1))
    title, copies, how = (say(part, **facts) for part in ("title", "copies", "how"))
    form, title = (
        (title, content.words("guide.form", group=group, form=title)) if group else ("", title)
    )
    return Item(name, title, copies, how, render, first, ending, group, form)
