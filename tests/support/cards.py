"""Upgrades for printing tests, built without reading a file."""

from neonpress.edgerunner.rules.upgrade import Clause, Upgrade


def clause(type, **values):
    return Clause(type, tuple(values.items()))


def upgrade(aspect="Lie-sniffing cochlea", **more):
    effect = clause("boost-skill", skill="Empathy", boost=3)
    limits = (clause("opposing-skill", skill="Deception"),)
    return Upgrade(**{"aspect": aspect, "effect": effect, "constraints": limits, **more})


def numbered_words(length):
    """A text of this length in which every word differs, so that none can go missing unseen."""
    return " ".join(f"w{number:04}" for number in range(length // 6 + 1))[:length]


EVERY_CONSTRAINT = (
    clause("action", action="attack"),
    clause("opposing-skill", skill="Firearms"),
    clause("stress-track", track="reputation"),
    clause("range", zones=2),
    clause("target", target="another"),
    clause("stress-level", track="reputation", level="overstressed"),
    clause("external"),
    clause("delayed"),
)
