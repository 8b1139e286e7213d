"""Files of distinct upgrades, to print beside the baselines’ deck."""

from random import Random

import yaml
from PIL import Image

from neonpress.reading.formats.writing import to_yaml

_CONSTRAINTS = (
    ("when attacking", "when defending", "when maneuvering"),
    ("Cool track only", "Reputation track only"),
    ("at range 1", "at range 2", "at range 3"),
    ("if no Cool stress", "if Reputation is overstressed"),
    ("delayed",),
)


def upgrades_file(count, content):
    """No two cards share an aspect, an effect line or a flavor text."""
    random = Random(1)
    skills = [
        s.name for s in content.edgerunner.skills.values() if s.id not in content.edgerunner.tracks
    ]
    words = [word for idea in content.verge.ideas for word in idea.name.lower().split()]
    words = [word for word in words if word.isascii() and word.isalpha() and len(word) < 9]
    lines = {}
    while len(lines) < count:
        limits = [random.choice(kind) for kind in random.sample(_CONSTRAINTS, random.randint(0, 2))]
        limits += [f"vs. {random.choice(skills)}"] * (random.random() < 0.5)
        lines[", ".join([f"+{random.randint(1, 4)} to {random.choice(skills)}", *limits])] = None

    def phrase(length):
        return " ".join(random.choices(words, k=length)).capitalize()

    upgrades = [
        {"aspect": f"{phrase(2)} {number}", "effect": line, "flavor": f"{phrase(16)}."}
        for number, line in enumerate(lines, 1)
    ]
    return to_yaml({"upgrades": upgrades})


def own_cards(upgrades):
    """A pack and a file that print the words of a file of upgrades as a user's own kind."""
    grades = ["street", "corporate", "military"]
    fields = [{"name": "aspect"}, {"name": "effect"}, {"name": "flavor"}]
    fields += [{"name": "cost", "type": "number"}, {"name": "grade", "choices": grades}]
    body = [{"property": ["Effect", "{effect}"]}, {"flavor": "{flavor}"}]
    face = {"title": "{aspect}", "badge": ["Cost", "{cost}"], "band": "{grade}", "body": body}
    kind = {"id": "loot", "title": "Loot", "fields": fields, "accent": {"by": "grade"}}
    cards = [
        each | {"cost": number % 9, "grade": grades[number % 3]}
        for number, each in enumerate(yaml.safe_load(upgrades)["upgrades"])
    ]
    pack = {"card-kinds": [kind | {"face": face}]}
    return to_yaml(pack), to_yaml({"kind": "loot", "cards": cards})


def photo_deck(count, folder):
    """A file of upgrades, each with a 12-megapixel photo of its own, as grainy as a phone's."""
    channels = [Image.effect_noise((1000, 750), 60 + n).resize((4000, 3000)) for n in range(3)]
    photo, upgrades = Image.merge("RGB", channels), []
    for number in range(count):
        photo.paste((number, 0, 255 - number), (1800, 1300, 2200, 1700))
        photo.save(folder / f"photo-{number}.jpg", quality=92)
        upgrade = {"aspect": f"Photo {number}", "effect": "+2 to Firearms at range 2"}
        upgrades.append(upgrade | {"picture": f"photo-{number}.jpg"})
    (folder / "photos.yaml").write_text(to_yaml({"upgrades": upgrades}), encoding="utf-8")
    return "photos.yaml"
