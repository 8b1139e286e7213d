"""Plain data as YAML or JSON that a person can edit, and that reads back the same."""

import json
import re
from collections.abc import Sequence
from typing import Any

import yaml

_Base: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NEVER_FOLD = 1_000_000
_LONGEST_ENTRY = 200
# Anything else goes in quotes, so that no reader takes it for a number, marks or syntax.
_PLAINLY_TEXT = re.compile(r"[^\W\d_][^?“”„‘\n]*")


class _Dumper(_Base):  # type: ignore[misc]
    def represent(self, data: Any) -> None:
        self.root = data
        super().represent(data)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    style = None if _PLAINLY_TEXT.fullmatch(text) else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _is_small(value: Any) -> bool:
    return len(repr(value)) <= _LONGEST_ENTRY


def _fields(dumper: Any, fields: dict[str, Any]) -> Any:
    is_root = dumper.root is fields
    flow = not is_root and not any(isinstance(v, list) for v in fields.values())
    return dumper.represent_mapping("tag:yaml.org,2002:map", fields, flow and _is_small(fields))


def _items(dumper: Any, items: Sequence[Any]) -> Any:
    flow = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow and _is_small(items))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(dict, _fields)
_Dumper.add_representer(list, _items)
_Dumper.add_representer(tuple, _items)


def to_yaml(data: Any) -> str:
    """Fields keep their order, and a small entry takes one line."""
    text: str = yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NEVER_FOLD
    )
    return text


def to_json(data: Any) -> str:
    text = json.dumps(data, indent=2, ensure_ascii=False)
    # Left bare, these would be read as line ends, which JSON does not allow inside a string.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029") + "\n"
