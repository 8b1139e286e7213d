"""What a game gives to a build."""

from collections.abc import Callable
from dataclasses import dataclass

from neonpress.press.setup import PrintSetup
from neonpress.reading.packs.content import Content


@dataclass(frozen=True, slots=True)
class Item:
    """One file of the kit, made on request. Its name starts with its game's id."""

    name: str
    title: str
    render: Callable[[Content, PrintSetup], bytes]
    copies: str
    how: str
    essential: bool = False

    @property
    def file(self) -> str:
        return f"{self.name}.pdf"

    @property
    def game(self) -> str:
        return self.name.partition("-")[0]
