"""A cell as its sheet shows it, which no Excel reader gives: ordinary formats, or an error."""

import datetime
import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from neonpress.core.text import quoted
from neonpress.reading.formats.headings import Cell

RETYPE = "Type it as it should print, with an apostrophe first"
MADE_A_DATE = f"The spreadsheet made this a date. {RETYPE}, as in '1/2"
NO_RESULT = "This formula has no result yet. Open the workbook and save it again."

_LONGEST_FORMAT = 255
_PIECE = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|[_*].'
    r"|\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]"
    r"|(?P<figure>General|@|(?:[#0?]+[ \\]+)?[#0?]+/[#?\d]+|0(?:\.0+)?E\+00(?!0)"
    r"|(?=\.?[#0?])[#0?,]*(?:\.[#0?]*,*)?)|(?P<rare>[\[bdeghmsy])|(?P<sign>.)",
    re.IGNORECASE,
)
# A date without its whole year may have been typed as 1/2, and a month's name depends on the PC.
_MOMENT = re.compile(
    r"(?P<date>yyyy[-./]mm?[-./]dd?|(?:dd?[-./]mm?|mm?[-./]dd?)[-./]yyyy)? ?"
    r"(?P<time>(?:hh?:mm(?::ss)?|mm:ss)(?P<noon> am/pm)?)?"
)
_HOURS = re.compile(r"\[(hh?)\]:mm(:ss)?")
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
# What a spreadsheet takes for a sum, though it was typed as words: +2 Stealth.
_TYPED_WORDS = re.compile(r"=\+?\d+ +[^\W\d]|=\+[^\W\d]+ ")
# These mean the same on the line, and LibreOffice raises the end of 1st unasked.
_RAISED_FOR_LOOKS = ("st", "nd", "rd", "th", "™", "®", "©")

_Section = list[re.Match[str]]


class Run(NamedTuple):
    """A stretch of a cell's text in one font."""

    text: str
    struck: bool = False
    off_the_line: bool = False


def typed_as_words(formula: str) -> str | None:
    return "+" + formula.lstrip("=+") if _TYPED_WORDS.match(formula) else None


def lettered(cell: Cell, runs: Iterable[Run]) -> Cell:
    """The cell, with an error if its fonts say something that plain text would not."""
    for run in runs:
        if (text := run.text.strip()) and run.struck:
            cell.number = None
            cell.error = f"{quoted(text)} is struck out. Delete it, or take the line off it."
        elif text and run.off_the_line and text not in _RAISED_FOR_LOOKS:
            cell.error = (
                f"{quoted(text)} is raised or lowered, but would print on the line. "
                "Make it plain, or paste signs such as ² ³ ⁶ ₂ in its place."
            )
    return cell


def shown(value: Any, style: str) -> Cell:
    style = style[:_LONGEST_FORMAT]
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, str):
        cell, text = Cell(value), _words(value, _sections(style))
    elif isinstance(value, int | float):
        plain = f"{value:.15g}"
        cell, text = Cell(plain, number=plain), _number(value, _sections(style))
    else:
        cell, text = Cell(str(value)), _moment(value, style)
    if text:
        cell.value = text
    elif isinstance(value, datetime.date):
        cell.error = MADE_A_DATE
    else:
        cell.error = f"The format {quoted(style)} cannot be printed. Clear it. {RETYPE}."
    return cell


@lru_cache(maxsize=256)
def _sections(style: str) -> list[_Section]:
    """A format has sections for positive numbers, negative ones, zero and text."""
    sections: list[_Section] = [[]]
    for piece in _PIECE.finditer(style):
        if piece["sign"] == ";":
            sections.append([])
        elif piece.lastgroup:
            sections[-1].append(piece)
    return sections


def _filled(section: _Section, figure: str) -> str:
    return "".join(figure if each["figure"] else each[each.lastgroup or 0] for each in section)


def _words(text: str, sections: list[_Section]) -> str | None:
    figures = [piece[0] for piece in sections[-1] if piece["figure"] or piece["rare"]]
    if "@" not in figures and len(sections) < 4:
        return text
    return _filled(sections[-1], text) if figures in (["@"], ["General"]) else None


def _number(value: float, sections: list[_Section]) -> str | None:
    which = 1 if value < 0 else 2 if value == 0 else 0
    own = which < len(sections) and all(piece[0] != "@" for piece in sections[which])
    section = sections[which if own else 0]
    patterns = [piece[0] for piece in section if piece["figure"]]
    if patterns == ["@"]:
        return f"{value:.15g}"
    if len(patterns) > 1 or any(piece["rare"] for each in sections for piece in each):
        return None
    size = abs(Decimal(f"{value:.15g}")) * 100 ** sum(piece["sign"] == "%" for piece in section)
    figure = _figure(size, patterns[0]) if patterns else ""
    minus = value < 0 and not own and figure.partition("/")[0].strip("0.,")
    return ("-" if minus else "") + _filled(section, figure).strip()


def _figure(size: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{float(size):.15g}"
    if "/" in pattern:
        return _fraction(Fraction(size), pattern)
    digits, exponent, _ = pattern.upper().partition("E")
    scale = len(digits) - len(digits := digits.rstrip(","))
    whole, _, places = digits.partition(".")
    if exponent:
        return f"{float(size):.{len(places)}E}"
    rounded = _EXACT.quantize(size.scaleb(-3 * scale), Decimal(1).scaleb(-len(places)))
    before, _, after = f"{rounded:f}".partition(".")
    before = before.lstrip("0").zfill(whole.count("0"))
    before = re.sub(r"\B(?=(?:\d{3})+$)", ",", before) if "," in whole else before
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before + (f".{after}" if after else "")


def _fraction(size: Fraction, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    if below.isdigit() and int(below):
        parts, count = int(below), int(size * int(below) + Fraction(1, 2))
    else:
        count, parts = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, rest = divmod(count, parts) if " " in above else (0, count)
    return f"{whole or ''} {rest}/{parts}".lstrip() if rest or " " not in above else str(whole)


def _moment(value: datetime.date | datetime.time | datetime.timedelta, style: str) -> str | None:
    from babel.dates import parse_pattern

    style = re.sub(r'^\[\$-(?:\d\w{2,3}|en-\w+)\]|[\\"]|;@$', "", style.lower())
    if isinstance(value, datetime.timedelta):
        if not (found := _HOURS.fullmatch(style)) or value.days < 0:
            return None
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        hours = f"{minutes // 60:0{len(found[1])}}:{minutes % 60:02}"
        return f"{hours}:{seconds:02}" if found[2] else hours
    found = _MOMENT.fullmatch(style)
    if not found or (found["date"] and isinstance(value, datetime.time)):
        return None
    date, time = (found["date"] or "").replace("m", "M"), found["time"] or ""
    time = time.replace("am/pm", "a") if found["noon"] else time.replace("h", "H")
    return parse_pattern(f"{date} {time}".strip()).apply(value, "en")
