"""What Edgerunner adds to the content. Its readers are imported on first use."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from neonpress.core.limits import Limits
from neonpress.core.problems import Problem
from neonpress.reading.document import Document
from neonpress.reading.kinds import RowForm
from neonpress.reading.packs.content import Content, FileKind, Room

if TYPE_CHECKING:
    from neonpress.edgerunner.rules.character import Character
    from neonpress.edgerunner.rules.upgrade import Upgrade

_SECTIONS = (
    "effects",
    "constraints",
    "skills",
    "tracks",
    "actions",
    "ladder",
    "slots",
    "time-track",
    "entities",
    "categories",
    "vocabulary",
    "cues",
)
_TERM_TEXTS = ("name", "aliases+")
_KIND_TEXTS = (
    "title",
    "text",
    "sentence",
    "example",
    "parameters/*/title",
    "parameters/*/labels/*",
)
_ROWS = RowForm(
    "upgrades",
    needed=("aspect", "effect"),
    lists=("constraints",),
    spellings={"flavour": "flavor", "constraint": "constraints", "copy": "copies"},
    synonyms={
        "aspect": "upgrade_name card_name upgrade card name title item implant cyberware",
        "effect": "what_it_does does game_effect mechanics mechanic rules rule bonus benefit "
        "ability description",
        "constraints": "limits limit limitations limitation restrictions restriction",
        "copies": "qty quantity count number_of_copies no_of_copies how_many amount",
        "owner": "player character pc belongs_to owned_by whose who",
        "flavor": "fluff quote description desc text lore",
        "picture": "image art artwork img pic photo portrait illustration icon image_file "
        "picture_file image_path picture_path card_art",
        "category": "type categories",
    },
    # A referee's own notes are not for the card.
    strangers=("notes",),
    unsure={
        "constraints": "condition drawback downside requirement caveat when einschrankungen",
        "copies": "amount anzahl",
    },
    switch="copies",
)


def _facts(content: Content) -> Mapping[str, str]:
    from neonpress.edgerunner.reading.catalog import catalog_of

    return catalog_of(content).facts


def _upgrades(
    file: Document, content: Content, limits: Limits
) -> tuple[tuple["Upgrade", ...], tuple[Problem, ...]]:
    from neonpress.edgerunner.reading.upgrades import read_upgrades

    return read_upgrades(file, content, limits)


def _characters(
    file: Document, content: Content, limits: Limits
) -> tuple[tuple["Character", ...], tuple[Problem, ...]]:
    from neonpress.edgerunner.reading.characters import read_characters

    return read_characters(file, content, limits)


def _checks(content: Content, changed: Collection[str]) -> Iterator[Callable[[], object]]:
    from neonpress.edgerunner.reading.catalog import catalog_of

    if "options" in changed:
        yield lambda: catalog_of(content)
    # The one-line form is built from every section of this game's own, and is slow to build.
    if {*_SECTIONS} & {*changed}:
        yield lambda: catalog_of(content).grammar()


CHARACTERS = FileKind(
    "characters",
    "a list of characters",
    ("characters",),
    use="Print it with: neonpress sheet",
    separable=(("characters", "name"), ("upgrades", "aspect")),
    read=_characters,
    samples="edgerunner/crew.yaml",
    texts=("name", "role", "notes", "secret", "aspects", "aspect", "note", "flavor", "category"),
)
UPGRADES = FileKind(
    "upgrades",
    "a list of upgrades",
    ("upgrades",),
    use="Print it with: neonpress cards",
    rows=_ROWS,
    separable=(("upgrades", "aspect"),),
    read=_upgrades,
    samples="edgerunner/upgrades.yaml",
    starters="upgrades",
    texts=("aspect", "flavor", "text", "category"),
)
ROOM = Room(
    "edgerunner",
    _SECTIONS,
    (CHARACTERS, UPGRADES),
    _facts,
    _checks,
    removable={
        "categories": (),
        "skills": (
            # The player aid and the example conflict roll these, and effects' examples name those.
            *("hacking", "stealth", "firearms", "electronics", "close-combat", "combat"),
            *("charm", "composition", "deception"),
        ),
    },
    texts={
        "effects": (
            *_KIND_TEXTS,
            *("base_stress_text", "in_use", "in_use_limited", "trigger", "rulings/*/about"),
        ),
        "constraints": _KIND_TEXTS,
        **dict.fromkeys(("skills", "tracks", "actions", "entities", "categories"), _TERM_TEXTS),
        "slots": (*_TERM_TEXTS, "recovery/text", "faster/text"),
        "ladder": ("name",),
        "time-track": ("name",),
        "vocabulary": ("wordings+",),
        "cues": ("wordings+",),
    },
)
