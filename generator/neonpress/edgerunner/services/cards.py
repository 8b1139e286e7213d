"""The cards that a file of upgrades or characters deals."""

from collections.abc import Iterator
from dataclasses import replace

from neonpress.core.problems import InputError, Location, Problem
from neonpress.edgerunner.documents.cards.deck import CastMember, Dealt
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.rules.character import Character
from neonpress.reading.files import Loaded, holds
from neonpress.reading.kinds import mistaken


def upgrades_in(loaded: Loaded[object]) -> tuple[Dealt, ...]:
    """What a file deals: its upgrades, or each character's cards."""
    if holds(loaded, UPGRADES):
        return loaded.value
    if holds(loaded, CHARACTERS):
        return tuple(card for character in loaded.value for card in cards_of(character))
    message = mistaken(loaded.kind, "upgrades or characters")
    raise InputError(Problem(message, Location(loaded.document.name)))


def cards_of(character: Character) -> Iterator[Dealt]:
    """Their own card, if they are of the supporting cast, and their upgrades under their name."""
    if character.kind:
        yield CastMember.of(character)
    for upgrade in character.upgrades:
        yield replace(upgrade, owner=upgrade.owner or character.name)
