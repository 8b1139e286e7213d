"""Printed words: texts from content/, with their placeholders filled.

    {income}                 3
    {income:token}           3 tokens; {pool:die/dice} where the plural is not just an s
    {count|card is/cards are}         the form alone; # in a form stands for the value
    {limit|0=never/1=once/# times}    a form for one value, as in {weaken|on=may/off=may not}

Forms go in the order of the language's plurals (of zero, one, two, few, many and other, those that
it has), and the last stands for any left out. They may hold placeholders of the first two kinds.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING
from unicodedata import normalize

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
_NAME = r"[A-Za-z][\w.-]*"
PLACEHOLDER = re.compile(
    rf"\{{({_NAME})(?::([^{{}}/\n]+(?:/[^{{}}/\n]+)*)|\|((?:[^{{}}]|\{{[^{{}}|]*\}})+))?\}}"
)
_FORM = re.compile(r"((?:[^{}/]|\{[^{}]*\})*)/")
_PLURALS = ("zero", "one", "two", "few", "many", "other")
_DOTTED = ("tr", "az", "crh")
_GREEK_ACCENT = re.compile("([\u0391-\u03c9]\u0308?)\u0301")
_NOUN = re.compile(r"^(\d+=)?")
_FOR_VALUE = re.compile(r"(\w+)=(.*)", re.S)


def names_in(text: str) -> Iterator[str]:
    for name, _, forms in PLACEHOLDER.findall(text):
        yield name
        yield from names_in(forms)


def counting_in_english(text: str) -> str:
    """The English text, such that its plurals come out alike amid any language."""

    def pinned(found: re.Match[str]) -> str:
        name, nouns, forms = found.groups()
        parts = _both(nouns) if nouns else _FORM.findall(f"{counting_in_english(forms or '')}/")
        plurals = [part for part in parts if not _FOR_VALUE.fullmatch(part)]
        if len(plurals) > 1:
            parts.remove(plurals[0])
            parts.append(f"1={plurals[0]}")
        return f"{{{name}{':' if nouns else '|'}{'/'.join(parts)}}}" if nouns or forms else found[0]

    return PLACEHOLDER.sub(pinned, text)


def _both(nouns: str) -> list[str]:
    return nouns.split("/") if "/" in nouns else [nouns, f"{nouns}s"]


def spoken(value: object) -> str:
    """A value as a placeholder's forms know it."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


@dataclass(frozen=True, slots=True)
class Words:
    """`words("guide.pages", count=3)`. An id that starts with a game's knows its options too."""

    text: Callable[[str], str]
    fact: Callable[[str, str], str | None]
    prefix: str = ""
    language: str = ENGLISH

    def __call__(self, id: str, /, **values: object) -> str:
        whole = self.prefix + id
        return self.fill(whole.partition(".")[0], self.text(whole), **values).strip("\n")

    def under(self, prefix: str) -> "Words":
        """The same words, for ids that all start alike."""
        return replace(self, prefix=f"{self.prefix}{prefix}.")

    def upper(self, text: str) -> str:
        """In capitals. Turkish and its kin keep the dot on an i, and Greek drops its accents."""
        spoken = self.language.partition("-")[0]
        if spoken in _DOTTED:
            return text.replace("i", "İ").upper()
        if spoken == "el":
            return normalize("NFC", _GREEK_ACCENT.sub(r"\1", normalize("NFD", text))).upper()
        return text.upper()

    def capitalised(self, text: str) -> str:
        return self.upper(text[:1]) + text[1:]

    def run_on(self, sentence: str) -> str:
        """A sentence as a clause of another, without its capital."""
        first = sentence[:1]
        if self.language.partition("-")[0] in _DOTTED:
            first = first.replace("İ", "i").replace("I", "ı")
        return first.lower() + sentence[1:]

    def listed(self, items: Sequence[str], joint: str = "and") -> str:
        """`a, b and c`; the joint may be `or`."""
        if len(items) < 2:
            return "".join(items)
        first = self.text("common.comma").join(items[:-1])
        return self.fill("", self.text(f"common.{joint}"), first=first, last=items[-1])

    def fill(self, game: str, text: str, /, **values: object) -> str:
        """A value is never read as a placeholder, so a user's braces print as typed."""

        def filled(found: re.Match[str]) -> str:
            name, nouns, forms = found.groups()
            value = spoken(values[name]) if name in values else self.fact(game, name)
            if value is None:
                return found[0]
            if nouns:
                forms = "/".join(_NOUN.sub(r"\1# ", noun, 1) for noun in _both(nouns))
            if not forms:
                return value
            shown = _number(int(value), self.language) if value.isdecimal() else value
            parts = _chosen(_FORM.findall(f"{forms}/"), value, self.language).split("#")
            return shown.join(PLACEHOLDER.sub(filled, part) for part in parts)

        return PLACEHOLDER.sub(filled, text) if "{" in text else text


def _chosen(forms: Sequence[str], value: str, language: str) -> str:
    plurals = []
    for form in forms:
        if not (exact := _FOR_VALUE.fullmatch(form)):
            plurals.append(form)
        elif exact[1] == value:
            return exact[2]
    if language == ENGLISH or not value.isdecimal():
        index = 0 if value == "1" else len(plurals)
    else:
        index = _plural(int(value), language)
    return plurals[min(index, len(plurals) - 1)] if plurals else ""


@cache
def _locale(language: str) -> "Locale":
    """A language that Babel does not know counts as English does."""
    from babel import Locale, UnknownLocaleError

    for code in (language, language.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(code, sep="-")
    return Locale(ENGLISH)


def _plural(count: int, language: str) -> int:
    rule = _locale(language).plural_form
    return [each for each in _PLURALS if each in (*rule.tags, "other")].index(rule(count))


def _number(number: int, language: str) -> str:
    if language == ENGLISH or number < 1000:
        return f"{number:,}"
    from babel.numbers import format_decimal

    return format_decimal(number, locale=_locale(language))
