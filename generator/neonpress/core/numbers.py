"""Numbers and exact chances, as a reply gives them and as people read them."""

from fractions import Fraction
from typing import Annotated, TypedDict

from neonpress.core.models import as_data


class Chance(TypedDict):
    """An exact chance."""

    fraction: Annotated[str, "The exact chance, in lowest terms.", {"pattern": "^[0-9]+/[0-9]+$"}]
    probability: Annotated[float, "The same as a number.", {"minimum": 0, "maximum": 1}]


@as_data.register
def chance_data(chance: Fraction) -> Chance:
    return {"fraction": f"{chance.numerator}/{chance.denominator}", "probability": float(chance)}


def minus(number: int) -> str:
    """With a true minus sign, which is as wide as a plus."""
    return str(number).replace("-", "−")


def percent(chance: Fraction, places: int = 1, sign: str = "%") -> str:
    """Rounding never passes off a long shot as impossible, or a near thing as certain."""
    least = Fraction(1, 10**places)
    rounded = round(chance * 100, places)
    shown = rounded if chance in (0, 1) else min(max(rounded, least), 100 - least)
    bound = "<" if shown > rounded else ">" if shown < rounded else ""
    return f"{bound}{float(shown):.{places}f}{sign}"
