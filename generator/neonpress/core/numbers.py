"""Exact chances as a reply gives them."""

from fractions import Fraction
from typing import Any


def chance_data(chance: Fraction) -> dict[str, Any]:
    return {"fraction": f"{chance.numerator}/{chance.denominator}", "probability": float(chance)}


def percent(chance: Fraction) -> str:
    """Rounding never passes off a long shot as impossible, or a near thing as certain."""
    text = f"{float(chance):.1%}"
    if text == "0.0%" and chance > 0:
        return "under 0.1%"
    return "over 99.9%" if text == "100.0%" and chance < 1 else text
