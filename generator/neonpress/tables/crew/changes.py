"""What an edit by hand has done to a character, in words for the log."""

from collections.abc import Iterator

from neonpress.core.data import Data
from neonpress.core.text import listed
from neonpress.edgerunner.rules.catalog import Catalog

_PLAIN = {
    "picture": "portrait",
    "role": "role",
    "notes": "notes",
    "traits": "traits",
    "level": "level",
    "copies": "number",
    "defenses": "defence",
    "kind": "kind",
}


def changes_told(old: Data, new: Data, catalog: Catalog) -> Iterator[tuple[str, bool]]:
    """Each thing that was done, and whether it is a secret. Both are as they are stored."""
    name = new["name"]
    if old.get("secret") != new.get("secret"):
        yield f"changes {name}'s secret", True
    if old.get("hidden") != new.get("hidden"):
        # The rest of an edit that hides or shows her would tell of what she is while hidden.
        yield (f"hides {old['name']}" if new.get("hidden") else f"shows {name}"), False
    elif done := list(_done(old, new, catalog)):
        yield f"changes {old['name']}: {'; '.join(done)}", False


def _done(old: Data, new: Data, catalog: Catalog) -> Iterator[str]:
    def changed(key: str) -> bool:
        return old.get(key) != new.get(key)

    if changed("name"):
        yield f"now called {new['name']}"
    if changed("player"):
        yield f"played by {new.get('player', 'the referee')}"
    if changed("fate_points"):
        yield f"fate points from {old.get('fate_points')} to {new.get('fate_points')}"
    if changed("taken_out"):
        yield "taken out" if new.get("taken_out") else "no longer taken out"
    for track, boxes in new.get("stress", {}).items() if changed("stress") else ():
        if boxes != old.get("stress", {}).get(track) and isinstance(boxes, list):
            marks = listed(list(map(str, boxes))) or "nothing"
            yield f"{catalog.track_names.get(track, track)} has {marks} marked"
    skills = old.get("skills", {}), new.get("skills", {})
    for skill in skills[0] | skills[1]:
        if skills[0].get(skill) != skills[1].get(skill):
            yield f"{skill} {skills[1].get(skill, 'dropped')}"
    for key, noun in (
        ("aspects", "aspect"),
        ("upgrades", "upgrade"),
        ("consequences", "consequence"),
    ):
        was, now = (list(map(_called, each.get(key, ()))) for each in (old, new))
        told = [f"loses the {noun} “{each}”" for each in was if each not in now]
        told += [f"gains the {noun} “{each}”" for each in now if each not in was]
        yield from told or [f"the {key}"] * changed(key)
    yield from (f"the {words}" for key, words in _PLAIN.items() if changed(key))


def _called(entry: str | Data) -> str:
    return entry if isinstance(entry, str) else str(entry.get("aspect") or entry.get("slot"))
