"""JSON files. The json module judges them, and the YAML reader gives each value its place."""

import json
import re

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Problem
from neonpress.core.tidying import unprintable
from neonpress.reading.formats.decoding import place_of
from neonpress.reading.formats.yaml_reader import read_yaml
from neonpress.reading.tree import Tree

_SURROGATES = re.compile(
    r"\\\\|(\\u[dD][89a-fA-F][0-9a-fA-F]{2}(?:\\u[dD][c-fC-F][0-9a-fA-F]{2})?)"
)
_LATE_COLON = re.compile(r'"( *+\n\s*+):')
_LONG_KEY = re.compile(r'([{,]\s*+)("(?:[^"\\\n]|\\.){1000}(?:[^"\\\n]++|\\.)*+":)')
_CURLY = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[“„”]([^\n]*?)(?:([”“])(?=\s*[:,\]}])|$)', re.M)


def read_json(text: str, name: str, limits: Limits) -> Tree:
    # Curly quotes are made straight only if they stand where JSON needs quotes.
    if (error := _fault(text)) and text.startswith(("“", "”", "„"), error.pos):
        text = _CURLY.sub(lambda found: f'"{found[1]}"' if found[2] else found[0], text)
        error = _fault(text)
    if error:
        raise InputError(Problem(why_not_json(error), place_of(text, error.pos, name)))

    def letter(found: re.Match[str]) -> str:
        whole: str = json.loads(f'"{found[0]}"')
        if found[1] and ord(whole[0]) <= 0xFFFF:
            place = place_of(found.string, found.start(), name)
            raise InputError(Problem(unprintable(whole[0]), place))
        return f"\\U{ord(whole):08X}" if found[1] else found[0]

    # What JSON allows and YAML does not: a letter in two halves, tabs, a late colon, a long key.
    text = _LATE_COLON.sub(r'":\1', _SURROGATES.sub(letter, text).replace("\t", " "))
    return read_yaml(_LONG_KEY.sub(r"\1?\2", text), name, limits, is_json=True)


def _fault(text: str) -> json.JSONDecodeError | None:
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        return error
    except RecursionError:
        pass  # valid as far as it was read, which is past the depth at which the reader stops
    return None


def why_not_json(error: json.JSONDecodeError) -> str:
    before, here = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :].lstrip()
    if not here:
        return "The JSON ends too soon. Close every bracket and brace."
    if (before == "," and here[0] in "]}") or re.match(r",\s*[\]}]", here):
        return "JSON allows no comma after the last item. Remove it."
    if here[0] in "#/":
        return "JSON allows no comments. Remove this one, or use YAML."
    return "This is not valid JSON. Check the commas, colons, brackets and double quotes here."
