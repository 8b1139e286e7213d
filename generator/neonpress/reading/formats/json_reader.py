"""JSON files. The json module judges them, and the YAML reader gives each value its place."""

import json
import re

from neonpress.core.limits import Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.tidying import unprintable
from neonpress.reading.formats.decoding import place_of
from neonpress.reading.formats.yaml_reader import read_yaml
from neonpress.reading.tree import Tree

_SURROGATES = re.compile(
    r"\\\\|(\\u[dD][89a-fA-F][0-9a-fA-F]{2}(?:\\u[dD][c-fC-F][0-9a-fA-F]{2})?)"
)
_LATE_COLON = re.compile(r'"( *+\n\s*+):')
_LONG_KEY = re.compile(r'([{,]\s*+)("(?:[^"\\\n]|\\.){1000}(?:[^"\\\n]++|\\.)*+":)')


def read_json(text: str, name: str, limits: Limits) -> Tree:
    if not text.strip():
        return Tree(name)
    try:
        text = _valid(text)
    except json.JSONDecodeError as error:
        place = Location(name, error.lineno, error.colno)
        raise InputError(Problem(why_not_json(error), place)) from None
    except RecursionError:
        pass  # valid as far as it was read, which is past the depth at which the reader stops

    def letter(found: re.Match[str]) -> str:
        whole: str = json.loads(f'"{found[0]}"')
        if found[1] and ord(whole[0]) <= 0xFFFF:
            place = place_of(found.string, found.start(), name)
            raise InputError(Problem(unprintable(whole[0]), place))
        return f"\\U{ord(whole):08X}" if found[1] else found[0]

    # What JSON allows and YAML does not: a letter in two halves, tabs, a late colon, a long key.
    text = _LATE_COLON.sub(r'":\1', _SURROGATES.sub(letter, text).replace("\t", " "))
    return read_yaml(_LONG_KEY.sub(r"\1?\2", text), name, limits, is_json=True)


def _valid(text: str) -> str:
    """The text, with curly quotes made straight only if they stand where JSON needs quotes."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str)
    try:
        decoder.decode(text)
    except json.JSONDecodeError as error:
        if text[error.pos : error.pos + 1] not in ("“", "”", "„"):
            raise
        text = _CURLY_STRING.sub(lambda found: f'"{found[1]}"' if found[2] else found[0], text)
        try:
            decoder.decode(text)
        except RecursionError:
            return text
    return text


_CURLY_STRING = re.compile(
    r'"(?:[^"\\\n]++|\\.)*+"?|[“„”]([^\n]*?)(?:([”“])(?=\s*[:,\]}])|$)', re.M
)


def why_not_json(error: json.JSONDecodeError) -> str:
    before, here = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :].lstrip()
    if not here:
        return "The JSON ends too soon. Close every bracket and brace."
    if (before == "," and here[0] in "]}") or re.match(r",\s*[\]}]", here):
        return "JSON allows no comma after the last item. Remove it."
    if here[0] in "#/":
        return "JSON allows no comments. Remove this one, or use YAML."
    return "This is not valid JSON. Check the commas, colons, brackets and double quotes here."
