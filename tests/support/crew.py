"""A small Edgerunner crew, and a table that has them."""

from neonpress.core.models import as_data
from neonpress.reading.document import from_data
from tests.support.tables import SEATS

MARA = {
    "id": "mara",
    "name": "Mara",
    "player": "Ada",
    "aspects": ["Courier", "Never looks back"],
    "skills": {"Firearms": 3, "Stealth": 2, "Athletics": 1, "Cool": 3, "Humanity": 4},
    "upgrades": [
        {"aspect": "Smartlink", "effect": "+2 Firearms when attacking"},
        {"aspect": "Ghost skin", "effect": "+2 Stealth", "note": "when standing still"},
        {"aspect": "Wired reflexes", "effect": "extra Athletics action"},
    ],
}
JUNO = {
    "id": "juno",
    "name": "Juno",
    "player": "Bo",
    "aspects": ["Fixer"],
    "skills": {"Charm": 3, "Close combat": 2, "Cool": 2, "Humanity": 2},
}
GUARD = {
    "id": "guard",
    "name": "Quillon",
    "kind": "goon",
    "hidden": True,
    "secret": "Paid by Halcyon",
    "aspects": ["Bored"],
    "skills": {"Combat": 3, "Mental": 2, "Social": 1},
    "upgrades": [{"aspect": "Shock glove", "effect": "+1 Combat"}],
}


def seated(new):
    """The devices of the referee, Ada and Bo."""
    gm = new(game=SEATS)
    gm.do("put-characters", characters=[MARA, JUNO, GUARD])
    return gm, gm.invite("Ada"), gm.invite("Bo")


class Table:
    def __init__(self, new):
        self.gm, self.ada, self.bo = seated(new)

    def who(self, id):
        return next(each for each in self.gm.view["characters"] if each["id"] == id)

    def sheet(self, id):
        return self.gm.view["sheets"][id]

    def marks(self, id):
        return {track: boxes for track, boxes in self.who(id)["stress"].items() if boxes}

    def points(self, *ids):
        return [self.who(id)["fate_points"] for id in ids]

    def roll(self, id, skill, dice=0, keep=True, **attempt):
        self.gm.do("roll-skill", character=id, skill=skill, dice=dice, **attempt)
        rolled = self.sheet(id)["roll"]
        if keep:
            self.gm.do("keep-roll", character=id, mark=True)
        return rolled

    def preview(self, device, **attempt):
        asked = from_data(attempt, "crew-requests.json#/$defs/preview")
        return as_data(device.tables.preview(device.content, device.id, device.key, asked))

    def fight(self):
        """Mara misses Juno, who is then yet to act."""
        self.roll("mara", "Athletics", -4, action="attack", at="juno")


def asked(prospect):
    return [each["name"] for each in prospect["questions"] if not each.get("seldom")]
