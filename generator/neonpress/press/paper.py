"""The paper in a home printer."""

import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass

from neonpress.press.units import INCH, MM, Size


@dataclass(frozen=True, slots=True)
class Paper:
    id: str
    name: str
    size: Size


A4 = Paper("a4", "A4", Size(210 * MM, 297 * MM))
LETTER = Paper("letter", "Letter", Size(8.5 * INCH, 11 * INCH))
PAPERS = {paper.id: paper for paper in (A4, LETTER)}

# From Unicode CLDR's paper sizes.
_LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def local_paper(environment: Mapping[str, str] = os.environ) -> Paper:
    """Letter where the user's locale says so, and A4 everywhere else."""
    names = (environment.get(key) for key in ("LC_ALL", "LC_PAPER", "LANG"))
    region = re.search(r"[_-]([A-Z]{2})\b", next(filter(None, names), None) or _windows_locale())
    return LETTER if region and region[1] in _LETTER_REGIONS.split() else A4


def _windows_locale() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
