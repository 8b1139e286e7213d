"""The width and type that text is set in, and the spaces at which a line may not break."""

import re
from dataclasses import dataclass, replace

from neonpress.core.theme import Theme
from neonpress.press.pen import Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import Block, Text, wrap

# After a number, and before a rating, a bold mark or a short last word.
_TIED = re.compile(
    r"(?<=\d) (?=[a-z])|(?:(?<=\b\d)|(?<=\b\d\d)) (?=[^\W\d_])"
    r"| (?=\([−+]?\d+\))| (?=\*\*[!?])| (?=\S{1,6}$)"
)
_NEGATIVE_RATING = re.compile(r"(?<= \()-(?=\d+\))")

MARK_ROOM = 12.0


@dataclass(frozen=True, slots=True)
class Measure:
    """A column's width, and the type that it is set in."""

    setup: PrintSetup
    width: float
    body: Style

    @property
    def theme(self) -> Theme:
        return self.setup.theme

    def across(self, width: float) -> "Measure":
        return replace(self, width=width)

    def divided(self, columns: int, gutter: float) -> "Measure":
        return self.across((self.width - gutter * (columns - 1)) / columns)

    def wrap(self, text: Text, style: Style | None = None, less: float = 0) -> Block:
        return wrap(text, self.width - less, style or self.body, self.setup.fonts)


def tied(text: str) -> str:
    """With no-break spaces where a line's end would read badly, and a true minus in `(-2)`."""
    return _TIED.sub("\u00a0", _NEGATIVE_RATING.sub("−", text))
