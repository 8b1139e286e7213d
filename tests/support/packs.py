"""The built-in content with a pack laid over it."""

import json

from neonpress.games import load_content


def with_pack(folder, **sections):
    path = folder / "pack.json"
    path.write_text(json.dumps(sections), encoding="utf-8")
    return load_content([path])


def with_options(folder, values):
    return with_pack(folder, options=[{"id": key, "value": value} for key, value in values.items()])
