"""Plain data, and where content/ and schemas/ are: in an installed package, or in a checkout."""

from pathlib import Path
from typing import Any

# An object as JSON holds it, whose shape is a hand-written schema's.
Data = dict[str, Any]

_PACKAGE = Path(__file__).resolve().parents[1]
# An editable install leaves a stale copy in site-packages, so look only beside this file.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

CONTENT = _ROOT / "content"
SCHEMAS = _ROOT / "schemas"
