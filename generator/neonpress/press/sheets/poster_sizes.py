"""The sizes that a poster comes in, by name, by measure or in sheets of paper."""

import re
from typing import NamedTuple

from neonpress.core.problems import NOWHERE, InputError, Location, Problem
from neonpress.core.text import did_you_mean, fold, quoted
from neonpress.press.paper import PAPERS
from neonpress.press.units import INCH, MM, UNITS, Size

SHORTEST_SIDE = 150 * MM
LONGEST_SIDE = 200 * INCH  # the most that a PDF page can be
_ROUNDING = 0.01


class PosterSize(NamedTuple):
    name: str
    size: Size


class Sheets(NamedTuple):
    across: int
    down: int


_A_SERIES = {
    "a3": Size(420 * MM, 297 * MM),
    "a2": Size(594 * MM, 420 * MM),
    "a1": Size(841 * MM, 594 * MM),
    "a0": Size(1189 * MM, 841 * MM),
}
_NAMED = (
    _A_SERIES
    | {"poster-board": Size(28 * INCH, 22 * INCH), "easel": Size(30 * INCH, 25 * INCH)}
    | {name: paper.size.landscape for name, paper in PAPERS.items()}
)
A1 = _A_SERIES["a1"]

# What to offer when a network needs more room, smallest first.
LARGER_SIZES = (
    *_A_SERIES,
    "48x36in",
    *(f"{inches}x{inches * 2 // 3}in" for inches in (60, 72, 84, 96, 120, 144, 168, 198)),
    "200x200in",
)

_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,6})?) ?"
_MEASURE = re.compile(rf'{_NUMBER}([a-z"]*?) ?(?:[x×*]|by) ?{_NUMBER}([a-z"]*)')
_TURNED = re.compile(r"(.+?)[ ,-]{0,2}(landscape|portrait)")
_SHEETS = re.compile(r"([0-9]{1,4}) ?(?:[x×*]|by) ?([0-9]{1,4})")


def parse_size(text: str, where: Location = NOWHERE) -> PosterSize:
    """`a1`, `a2-portrait` or `24x36in`. A name is landscape; a measure is width by height."""
    typed = fold(text[:100])
    turned = _TURNED.fullmatch(typed)
    name = turned[1] if turned else typed
    size = _NAMED.get(name.replace(" ", "-")) or _measured(name, text, where)
    if turned:
        size = size.portrait if turned[2] == "portrait" else size.landscape
    return PosterSize(typed, within_limits(size, quoted(text), where))


def _measured(name: str, text: str, where: Location) -> Size:
    match = _MEASURE.fullmatch(name)
    if match is None:
        message = (
            f"There is no poster size {quoted(text)}.{did_you_mean(name, _NAMED)} "
            "Choose a3, a2, a1 or a0, or give width x height and a unit, such as 36x24in."
        )
        raise InputError(Problem(message, where))
    units = (match[2] or match[4], match[4] or match[2])
    if not all(unit in UNITS for unit in units):
        message = (
            f"The size {quoted(text)} needs a unit: mm, cm, in or pt, "
            f"as in {match[1]}x{match[3]}in or {match[1]}x{match[3]}cm."
        )
        raise InputError(Problem(message, where))
    width, height = (float(number.replace(",", ".")) for number in (match[1], match[3]))
    return Size(width * UNITS[units[0]], height * UNITS[units[1]])


def within_limits(size: Size, what: str, where: Location = NOWHERE) -> Size:
    if max(size) > LONGEST_SIDE + _ROUNDING:
        fault = f"too large: the limit is {LONGEST_SIDE / INCH:.0f} in a side"
    elif min(size) < SHORTEST_SIDE - _ROUNDING:
        fault = f"too small: each side must be at least {SHORTEST_SIDE / MM:.0f} mm"
    else:
        return size
    raise InputError(Problem(f"A poster of {what} is {fault}.", where))


def parse_sheets(text: str, where: Location = NOWHERE) -> Sheets:
    match = _SHEETS.fullmatch(fold(text[:100]))
    if match is None or not int(match[1]) * int(match[2]):
        message = (
            f"Cannot read {quoted(text)} as sheets. Write how many across and down, as in 3x3."
        )
        raise InputError(Problem(message, where))
    return Sheets(int(match[1]), int(match[2]))


def name_of(size: Size) -> str:
    """What to type for this size, to the nearest millimetre."""
    named = (name for name, known in _NAMED.items() if measure(known) == measure(size))
    return next(named, measure(size).replace("×", "x").replace(" ", ""))


def measure(size: Size) -> str:
    """`841 × 594 mm`, or in inches if those are whole."""
    inches = [side / INCH for side in size]
    if all(abs(side - round(side)) < 1e-6 for side in inches):
        return "{:.0f} × {:.0f} in".format(*inches)
    return f"{size.width / MM:.0f} × {size.height / MM:.0f} mm"
