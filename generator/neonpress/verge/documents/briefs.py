"""Verge's words that state rules."""

from neonpress.core.words import Words
from neonpress.publishing.briefs import overruled, stating
from neonpress.reading.packs.content import Content


def words(content: Content, page: str) -> Words:
    return stating(content).under(f"verge.{page}")


def caption(content: Content, name: str, *rules: str, **values: object) -> str:
    """A figure's worked example gives way to a rule that it may no longer agree with."""
    text = overruled(content, "words", f"verge.figures.{name}", *rules)
    return (text or words(content, "figures")(name, **values)).strip()
