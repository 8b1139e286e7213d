"""Time passing for a file of characters."""

from typing import NamedTuple

from neonpress.core.data import Data
from neonpress.core.text import listed, quoted
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.scene.state import Member, Scene
from neonpress.edgerunner.rules.scene.turns import pass_time
from neonpress.edgerunner.rules.terms import Period
from neonpress.edgerunner.services.cards import deck_of
from neonpress.edgerunner.services.forms import with_harm
from neonpress.reading.files import Loaded
from neonpress.reading.packs.content import Content


class Advanced(NamedTuple):
    """`data` is the file as it was written, but for its harm. `cards` need printing again."""

    data: Data
    told: list[str]
    cards: list[str]


def advanced(loaded: Loaded[tuple[Character, ...]], period: Period, content: Content) -> Advanced:
    before, file, catalog = loaded.value, loaded.document.data, catalog_of(content)
    scene, events = pass_time(Scene({e.name: Member(e) for e in before}), period, catalog)
    after = [each.character for each in scene.members.values()]
    stale = deck_of(content, after).lacking(deck_of(content, before).faces())
    cards = [quoted(each.name) for each in stale.items]
    told = [each.text for each in events]
    if sheets := [each.name for each in after if each not in before and not each.kind]:
        told.append(f"Sheets that have changed: {listed(sheets)}.")
    told.append(f"Cards to print again: {listed(cards)}." if cards else "No card has changed.")
    entries = zip(file["characters"], after, strict=True)
    characters = [with_harm(entry, each, catalog) for entry, each in entries]
    return Advanced(file | {"characters": characters}, told, cards)
