"""A digest of what a card says, to tell which need printing again."""

from dataclasses import replace
from hashlib import sha256

from neonpress.core.pictures import Picture
from neonpress.edgerunner.documents.cards.deck import CastMember, Dealt
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.recovery import worth_saying
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.services.forms import character_data, upgrade_data


def face_of(card: Dealt, catalog: Catalog) -> str:
    if isinstance(card, CastMember):
        data = character_data(_as_printed(card.character), catalog, computed=False)
    else:
        data = upgrade_data(_bare(card), catalog, computed=False)
    return sha256(repr((sorted(data.items()), _digest(card.picture))).encode()).hexdigest()[:16]


def _as_printed(character: Character) -> Character:
    upgrades = tuple(map(_bare, character.upgrades))
    consequences = tuple(replace(e, waits=worth_saying(e.waits)) for e in character.consequences)
    unseen = replace(character, picture=None, copies=1, secret="", hidden=False, fate_points=0)
    return replace(unseen, upgrades=upgrades, consequences=consequences, defenses={})


def _bare(upgrade: Upgrade) -> Upgrade:
    return replace(upgrade, picture=None, copies=1)


def _digest(picture: Picture | None) -> str:
    """A table's picture is not opened, and has its digest in its name."""
    return (picture.digest or picture.given.rpartition(":")[2]) if picture else ""
