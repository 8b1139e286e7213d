"""A cell's value as Excel shows it under its number format. Neither Excel reader does this."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from neonpress.reading.formats.books.sheets import Shown

_LONGEST_FORMAT = 255
_PIECE = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<figure>General|@|(?:[#0?]+[ \\]+)?[#0?]+/[#?\d]+|"
    r"[#0?.][#0?,.]*(?:E[-+]0+)?)|(?P<sign>.)",
    re.IGNORECASE,
)
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
# What a spreadsheet takes for a sum, though it was typed as words: +2 Stealth.
_TYPED_WORDS = re.compile(r"=\+?\d+ +[^\W\d]|=\+[^\W\d]+ ")


def typed_as_words(formula: str) -> str | None:
    return "+" + formula.lstrip("=+") if _TYPED_WORDS.match(formula) else None


def shown(column: int, value: Any, style: str) -> Shown:
    if isinstance(value, bool):
        return Shown(column, str(value).upper())
    if isinstance(value, int | float):
        plain = f"{value:.15g}"
        return Shown(column, _formatted(value, style[:_LONGEST_FORMAT]) or plain, plain)
    is_date = isinstance(value, datetime.date) and not style.lower().startswith("yyyy")
    return Shown(column, _as_typed(value), made_a_date=is_date)


def _as_typed(value: Any) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
    return str(value)


def _formatted(value: float, style: str) -> str:
    """Empty for a format that is beyond this, such as a telephone number's."""
    sections: list[list[re.Match[str]]] = [[]]
    for piece in _PIECE.finditer(style):
        if piece["sign"] == ";":
            sections.append([])
        else:
            sections[-1].append(piece)
    # A format has sections for positive numbers, negative ones and zero.
    which = 1 if value < 0 else 2 if value == 0 else 0
    own = which < len(sections)
    pieces = sections[which if own else 0]
    if sum(piece["figure"] is not None for piece in pieces) > 1:
        return ""
    size = abs(Decimal(f"{value:.15g}")) * 100 ** sum(piece["sign"] == "%" for piece in pieces)
    words = (
        _figure(size, piece[0]) if piece["figure"] else piece[piece.lastgroup]
        for piece in pieces
        if piece.lastgroup
    )
    return ("-" if value < 0 and not own else "") + "".join(words).strip()


def _figure(size: Decimal, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return f"{float(size):.15g}"
    if "/" in pattern:
        return _fraction(Fraction(size), pattern)
    digits, exponent, _ = pattern.upper().partition("E")
    scale = len(digits) - len(digits := digits.rstrip(","))
    whole, _, places = digits.partition(".")
    if exponent:
        return f"{float(size):.{len(places)}E}"
    rounded = _EXACT.quantize(size.scaleb(-3 * scale), Decimal(1).scaleb(-len(places)))
    before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.lstrip("0").zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(size: Fraction, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    if below.isdigit() and int(below):
        parts, count = int(below), round(size * int(below))
    else:
        count, parts = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, rest = divmod(count, parts) if " " in above else (0, count)
    return f"{whole or ''} {rest}/{parts}".lstrip() if rest else str(whole)
