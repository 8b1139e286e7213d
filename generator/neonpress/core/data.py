"""Where content/ and schemas/ are: inside an installed package, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# An editable install leaves a stale copy in site-packages, so look only beside this file.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

CONTENT = _ROOT / "content"
SCHEMAS = _ROOT / "schemas"
