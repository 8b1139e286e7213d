"""The choices that every printed thing obeys."""

from dataclasses import dataclass, field

from neonpress.core.pictures import Picture
from neonpress.core.problems import Location, Problem
from neonpress.core.theme import Theme
from neonpress.core.words import Words
from neonpress.press.geometry import Rect
from neonpress.press.paper import Paper
from neonpress.press.type.fonts import Fonts
from neonpress.press.units import MM, Size

DEFAULT_MARGIN = 6.35 * MM
LARGEST_MARGIN = 20 * MM
LONGEST_CAMPAIGN = 60  # letters


@dataclass(frozen=True, slots=True)
class Campaign:
    """What makes a print the table's own."""

    name: str = ""
    logo: Picture | None = None

    def __bool__(self) -> bool:
        return bool(self.name or self.logo)


@dataclass(frozen=True, slots=True)
class PrintSetup:
    paper: Paper
    theme: Theme
    words: Words
    margin: float = DEFAULT_MARGIN
    fonts: Fonts = field(default_factory=Fonts)
    campaign: Campaign = field(default_factory=Campaign)
    # What only printing can find out, such as that a picture is too coarse: one for each place.
    warnings: dict[Location, Problem] = field(default_factory=dict, compare=False)

    def printable(self, size: Size | None = None, at_least: float = 0) -> Rect:
        """Where ink may go on a page (the paper, unless a size is given)."""
        return Rect(0, 0, *(size or self.paper.size)).inset(max(self.margin, at_least))
