"""A small Edgerunner crew, and a table that has them."""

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
