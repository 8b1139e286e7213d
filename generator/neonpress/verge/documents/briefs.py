"""Words that state rules. Whichever rule a pack replaces, every page that states it follows.

In an aid's words, `{brief.price}` stands for the brief of `verge.price`.
"""

from dataclasses import replace

from neonpress.core.markdown import unstressed
from neonpress.core.words import Words
from neonpress.reading.packs.content import Content

HOUSE = "†"  # printed as the house mark


def words(content: Content, page: str) -> Words:
    def fact(game: str, name: str) -> str | None:
        kind, _, rule = name.partition(".")
        return brief(content, f"{game}.{rule}") if kind == "brief" else content.fact(game, name)

    return replace(content.words, fact=fact).under(f"verge.{page}")


def brief(content: Content, id: str) -> str:
    rule = content.rulebook("verge").rule(id)
    text = rule.brief + HOUSE * (rule.source == "house")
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


def caption(content: Content, name: str, *rules: str, **values: object) -> str:
    """A figure's worked example gives way to a rule that it may no longer agree with."""
    text = overruled(content, "words", f"verge.figures.{name}", *rules)
    return (text or words(content, "figures")(name, **values)).strip()


def plain(text: str) -> str:
    """For a place that has one style: a table's cell, or a text alternative."""
    return unstressed(text.replace(HOUSE, "")).strip()
