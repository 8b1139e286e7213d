"""Text that YAML takes for syntax: reading it as typed, or showing the line with its quotes."""

import json
import re

# Each sign is hidden from the parser as one Unicode noncharacter, which no file may hold. Columns
# stay true, and a sign hidden inside a longer text comes back unharmed.
_SIGNS = "!?:,#[]{}"
_MASKS = "".join(chr(0xFDD0 + n) for n in range(len(_SIGNS)))
_HIDE = str.maketrans(_SIGNS, _MASKS)
_SHOW = str.maketrans(_MASKS, _SIGNS)

_MARKS = re.compile(r"""(\bmarks["']? *: +)([!?](?: ?[!?Xx])*+)(?= *(?:$|[,}#]))""", re.M)
# A straight quote may end a real quoted text, so no span is hidden across one.
_CURLY = r"""[“„][^“„”"\n]*+[”“]|‘(?:[^‘’'"\n]|’(?=\w))*+’"""
_CURLY_VALUE = re.compile(rf"(?<![^\s\[{{,])()({_CURLY})(?= *(?:$|[,:}}\]#]))", re.M)
_WHOLLY_CURLY = re.compile(_CURLY)
_LEAD = re.compile(r"( *(?:- +)*)([a-z][\w-]*: +)?")


def hide_signs(text: str) -> str:
    for pattern, needs in ((_MARKS, ["marks"]), (_CURLY_VALUE, "“„‘")):
        if any(each in text for each in needs):
            text = pattern.sub(lambda found: found[1] + found[2].translate(_HIDE), text)
    return text


def show_signs(text: str) -> str:
    return text.translate(_SHOW)


def in_curly_quotes(text: str) -> bool:
    """Whether a word processor curled the quotes round a whole value, which makes them syntax."""
    return _WHOLLY_CURLY.fullmatch(text) is not None


def value_column(line: str) -> int:
    """Where the line's value starts, after its indent, dashes and field name."""
    lead = _LEAD.match(line)
    return (lead.end() if lead else 0) + 1


def with_quotes(line: str, column: int) -> str:
    """The line as it should be typed, with the value that starts at `column` in quotes."""
    head, value, tail = line[max(column - 500, 0) : column - 1], line[column - 1 : column + 500], ""
    if head.count("{") > head.count("}"):
        end = re.search(r", *[\w-]+:|\} *,? *\]?\s*$|\}, *\{", value)
    elif head.count("[") > head.count("]"):
        end = re.search(r"[,\]]", value)
    else:
        end = re.search(r"  # | # (?! *\d)", value)
    if end:
        value, tail = value[: end.start()], value[end.start() :]
    value = value.strip()
    if len(value) > 120:
        value = value[:119] + "…"
    if '"' in value or "\\" in value:
        value = "'" + value.replace("'", "''") + "'"
    else:
        value = json.dumps(value, ensure_ascii=False)
    return f"{head.lstrip()[-120:]}{value}{tail.rstrip()[:120]}"
