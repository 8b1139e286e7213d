"""Plain data as YAML that a person can edit, and that reads back the same."""

import re
from typing import Any

import yaml

_Base: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NEVER_FOLD = 1_000_000
# Anything else goes in quotes, so that no reader takes it for a number, marks or syntax.
_PLAINLY_TEXT = re.compile(r"[^\W\d_][^?“”„‘\n]*")


class _Dumper(_Base):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    style = None if _PLAINLY_TEXT.fullmatch(text) else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def to_yaml(data: Any) -> str:
    """Fields keep their order. An entry that holds only scalars takes one line."""
    flat = isinstance(data, dict) and not any(isinstance(v, dict | list) for v in data.values())
    text: str = yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=False if flat else None,
        width=_NEVER_FOLD,
    )
    return text
