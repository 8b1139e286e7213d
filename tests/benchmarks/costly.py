"""The costliest requests that we have found, for each route that runs in a worker's thread.

Each maker takes a count, and its request grows with it until the route's own limits stop it.
"""

from urllib.parse import quote

# Folding makes this one sign eighteen.
WIDE = "\ufdfa"
_SKILLS = ("Firearms", "Stealth", "Charm", "Hacking", "Athletics")
_PASSES = ["buy", "signal", "amplify", "bribe"]
_HAND = {"pool": 100, "amplify": 10}
_LOUD = {"options": {"max_amplifies": 10}}


def _unknown_fields(count):
    return {f"{WIDE * 8}{n}": 1 for n in range(count)}


def _unknown_options(count):
    return {"options": {f"{WIDE * 300}{n}": 1 for n in range(min(count, 50))}}


def _game(count, name="N{}".format, marks=lambda n: "!" * (100 - n), turn="G"):
    nodes = max(3, min(100, count))
    edges = range(min(249, nodes * 5 // 2))
    return {
        "players": [
            {"name": "A", "character": name(0), "tokens": 99999},
            {"name": "G", "gm": True, "tokens": 99999},
        ],
        "nodes": [{"name": name(n), "marks": marks(n)} for n in range(nodes)],
        "edges": [
            {"from": name(n % nodes), "verb": f"v{n}", "to": name((n + 1 + n // nodes) % nodes)}
            for n in edges
        ],
        "phase": "run",
        "turn": turn,
        "options": {"weaken_uncontrolled": True, "max_amplifies": 10, "goals_per_scene": 100},
    }


def _wide_names(count):
    return _game(count, lambda n: f"{n}{WIDE * 50}")


def _unknown_nodes(count):
    game = _wide_names(count)
    edges = [edge | {"to": f"x{n}{WIDE * 50}"} for n, edge in enumerate(game["edges"])]
    return game | {"edges": edges}


def long_history(count, change=(("type", "next"), ("player", "A"))):
    changes = [dict(change)] * 100
    return _game(100) | {"evenings": [{"title": "x", "changes": changes}] * (count // 100 + 1)}


def _faulty_history(count):
    return long_history(count, {"type": "marked"})


def _unfinished_history(count):
    return long_history(count, {"type": "marks"})


def _empty_nodes(count):
    return {"nodes": [{}] * count}


def _many_renames(count):
    names = ("N1", "Z")
    actions = [
        {"type": "rename", "node": names[n % 2], "name": names[1 - n % 2]} for n in range(16)
    ]
    return {"game": long_history(count), "actions": actions}


_GAMES = (_game, _wide_names, _unknown_nodes, long_history, _faulty_history)
_GAMES += (_unfinished_history, _empty_nodes)


def _large_goal(count):
    game = _game(count, marks=lambda n: "!" * (1 if n else 90), turn="A")
    effects = [{"type": "weaken", "edge": edge} for edge in game["edges"][-20:]]
    return {"game": game, "goal": {"effects": effects}}


def _large_conflict(count):
    game, goal = _large_goal(count).values()
    actions = [{"type": "declare", "goal": goal}, {"type": "contest"}, *[{"type": "amplify"}] * 14]
    return {"game": game, "actions": actions, "pass_at": _PASSES, "seed": 1}


def _with_games(**more):
    return [_named(make, lambda count, make=make: {"game": make(count), **more}) for make in _GAMES]


def _repeated_constraints(count):
    return {"effect": "+2 Stealth", "constraints": ["delayed " * 62] * min(count, 20)}


def _strange_words(count):
    words = [f"stelth{chr(97 + n % 26)}{chr(97 + n // 26 % 26)}" for n in range(min(count, 270))]
    return {"effect": " ".join(words), "constraints": [" ".join(words[:55])] * min(count, 20)}


def _telling_words(count):
    line = "+2 cool charm extra mild vs move range 2 for others " * min(count, 48)
    return {"effect": line, "constraints": [line[:500]] * min(count, 20)}


_UPGRADES = (_repeated_constraints, _strange_words, _telling_words)


def _many_slots(count):
    """Sharing slots among hits is bin covering."""
    effects = ["+4 Firearms", "new mild slot", "+3 Firearms", "new severe slot", "+2 Cool"]
    effects += ["new moderate slot", "+1 Firearms", "+3 Humanity, stress goes to Cool"]
    upgrades = [{"aspect": f"U{n}", "effect": effects[n % 8]} for n in range(min(count, 100))]
    return {"name": "Mara", "skills": {"Humanity": 4, "Cool": 4}, "upgrades": upgrades}


def _some_slots(count):
    return _many_slots(min(count, 24))


def _unread_upgrades(count):
    lines = (f"+2 {_SKILLS[n % 5]} when zq{n} is near and glorp {n} fizzes" for n in range(count))
    upgrades = [{"aspect": f"U{n}", "effect": line} for n, line in enumerate(lines) if n < 100]
    return {"name": "Mara", "upgrades": upgrades}


def _long_lines(count):
    upgrades = [{"aspect": f"U{n}", **_telling_words(48)} for n in range(min(count // 100 + 1, 80))]
    for n, upgrade in enumerate(upgrades):
        upgrade["constraints"] = [
            f"{n} {m} {line[:480]}" for m, line in enumerate(upgrade["constraints"])
        ]
        upgrade["effect"] = f"{n} {upgrade['effect'][:2400]}"
    return {"name": "Mara", "upgrades": upgrades}


def _searched_lines(count):
    """Each is short enough to be searched, and has many ways to be read."""
    line = "+2 charm when an ally attacks my cool track vs hacking only, mild slot heals, zq{} " * 2
    upgrades = [{"aspect": f"U{n}", "effect": line.format(n, n)} for n in range(min(count, 100))]
    return {"name": "Mara", "upgrades": upgrades}


def _wide_skills(count):
    return {"name": "Mara", "skills": {f"{n}{WIDE * 990}": 1 for n in range(min(count, 100))}}


_CHARACTERS = (
    _many_slots,
    _some_slots,
    _unread_upgrades,
    _long_lines,
    _searched_lines,
    _wide_skills,
)


def _with_characters(**more):
    return [
        _named(make, lambda count, make=make: {"character": make(count), **more})
        for make in _CHARACTERS
    ]


def _named(like, make):
    make.__name__ = like.__name__
    return make


def _largest_hand(count):
    return _HAND | _LOUD


def _largest_hands(count):
    return {"player": _HAND, "opponent": _HAND} | _LOUD


def _wide_skill(count):
    return {"character": {"name": "Mara"}, "situation": {"skill": WIDE * 80}}


def _one_line(count):
    return {"upgrade": _telling_words(count)}


_ANY_BODY = (_unknown_fields, _unknown_options)
_ABSORB = {"type": "list-ways", "hit": 100}
BODIES = {
    name: (*makers, *_ANY_BODY)
    for name, makers in {
        "verge_roll": [_largest_hand],
        "verge_conflict": [_largest_hands],
        "verge_report": _with_games(),
        "verge_quote": [_large_goal],
        "verge_action": [_large_conflict, _many_renames, *_with_games(action={"type": "end-turn"})],
        "verge_goals": _with_games(limit=30),
        "edgerunner_price": _UPGRADES,
        "edgerunner_hit": [_one_line],
        "edgerunner_throw": [],
        "edgerunner_roll": [
            _wide_skill,
            *_with_characters(situation={"skill": "Firearms"}, seed=1),
        ],
        "edgerunner_action": _with_characters(action=_ABSORB),
    }.items()
}

_UNKNOWN = "?" + "&".join(f"{quote(WIDE * 7)}{n}=1" for n in range(100))
_SLIPS = " ".join(f"contrl{chr(97 + n)}" for n in range(24))
# What follows the route's fixed part. Every route is also asked with a hundred unknown parameters.
_ASKED = {
    "rules": ["?limit=500", f"?limit=500&q={quote(_SLIPS)}", f"?q={quote(WIDE * 200)}"],
    "rule": ["verge.example", quote(WIDE * 800)],
    "verge_odds": ["?pool=100&against=99&amplify=10&opponent_amplify=10"],
    "verge_ideas": ["?limit=10000", "?count=1000"],
    "verge_verbs": ["?limit=10000"],
    "verge_prompts": ["?limit=10000"],
    "verge_lists": ["?count=1000"],
    "verge_ready_game": ["dead-hand", quote(WIDE * 800)],
    "verge_random_game": ["?seats=8&seed=1"],
    "edgerunner_odds": ["?stress=20"],
    "schema": ["network.json", quote(WIDE * 800) + ".json"],
}


def addresses(route):
    fixed, tails = route.path.partition("{")[0], _ASKED.get(route.name, [""])
    return [fixed + tail for tail in (*tails, tails[0].partition("?")[0] + _UNKNOWN)]
