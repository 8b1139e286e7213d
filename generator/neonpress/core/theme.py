"""The inks of a printed page, as `#rrggbb`. The ground is always the white of the paper."""

from dataclasses import dataclass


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

    @property
    def coloured(self) -> bool:
        """Under a theme of greys, pictures are grey too, and nothing brings a colour of its own."""
        return any(len(set(bytes.fromhex(ink[1:]))) > 1 for ink in (self.accent, self.second))
