"""Words that state rules. Whichever rule a pack replaces, every page that states it follows.

In an aid's words, `{brief.price}` stands for the brief of its game's rule `price`, and
`{text.price}` for the whole of it.
"""

from dataclasses import replace

from neonpress.core.markdown import unstressed
from neonpress.core.words import Words
from neonpress.reading.packs.content import Content

HOUSE = "†"  # printed as the house mark


def stating(content: Content) -> Words:
    def fact(game: str, name: str) -> str | None:
        kind, _, rule = name.partition(".")
        if kind in ("brief", "text"):
            return brief(content, f"{game}.{rule}", whole=kind == "text")
        return content.fact(game, name)

    return replace(content.words, fact=fact)


def brief(content: Content, id: str, whole: bool = False) -> str:
    rule = content.rulebook(id.partition(".")[0]).rule(id)
    text = (rule.text if whole else rule.brief) + HOUSE * (rule.source == "house")
    # A list, or several paragraphs, cannot run on from the sentence before.
    return f"\n\n{text}\n\n" if "\n" in text or text.startswith(("- ", "1. ")) else text


def overruled(content: Content, section: str, id: str, *rules: str) -> str:
    """The briefs of the rules that a pack has replaced since this entry restated or showed them."""

    def layer(section: str, id: str) -> int:
        for number, pack in reversed([*enumerate(content.packs)]):
            held = pack.data.get(section, ())
            if id in (held if section == "words" else [entry.get("id") for entry in held]):
                return number
        return -1

    own = layer(section, id)
    return " ".join(brief(content, rule) for rule in rules if layer("rules", rule) > own)


def plain(text: str) -> str:
    """For a place that has one style: a table's cell, or a text alternative."""
    return unstressed(text.replace(HOUSE, "")).strip()
