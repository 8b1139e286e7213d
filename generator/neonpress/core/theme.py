"""The look of a printed page. Inks are `#rrggbb`, and the ground is the white of the paper."""

from dataclasses import dataclass

from neonpress.core.pictures import Picture

# A theme's font is a file if its name ends so, and otherwise a family. Not all can be embedded.
FONT_FILES = (".ttf", ".ttc", ".otf", ".woff", ".woff2")


@dataclass(frozen=True, slots=True)
class Theme:
    id: str
    ink: str  # body text and strong lines
    muted: str  # captions
    line: str  # hairlines, dots and lines to write on
    accent: str  # the lead colour: headings and signal
    accent_tint: str  # a pale ground under ink or accent
    second: str  # the answering colour: labels, the opponent
    second_tint: str
    seats: tuple[str, ...]
    motifs: tuple[tuple[str, Picture], ...] = ()  # by the id of a category of cards

    @property
    def coloured(self) -> bool:
        """Under a theme of greys, pictures are grey too, and nothing brings a colour of its own."""
        return any(len(set(bytes.fromhex(ink[1:]))) > 1 for ink in (self.accent, self.second))
