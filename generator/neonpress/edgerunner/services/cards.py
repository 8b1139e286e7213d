"""Upgrades to a printed deck: choosing the cards, laying them out, and saying how to print them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.pictures import Picture
from neonpress.core.problems import (
    InputError,
    Location,
    Misuse,
    Problem,
    blaming,
    flag,
    raise_on_error,
)
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import counted, did_you_mean, fold, listed, quoted
from neonpress.edgerunner.documents.cards import deck
from neonpress.edgerunner.documents.cards.deck import CastMember, Dealt, DeckDesign
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.rules.character import Character
from neonpress.press.geometry import Point
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.calibration import calibration_sheet
from neonpress.press.sheets.card_sheets import Card, Imposition, Layout, impose
from neonpress.press.sheets.card_sizes import BLEED, LARGEST_OFFSET, card_size
from neonpress.press.sheets.imposition import Flip
from neonpress.press.units import INCH, MM, Size, parse_length
from neonpress.reading.files import Loaded, holds
from neonpress.reading.kinds import mistaken
from neonpress.reading.packs.content import Content
from neonpress.reading.pictures import PictureReader

_MOST_LISTED = 8


@dataclass(frozen=True, slots=True)
class CardOptions:
    """None leaves a choice to the others: see `imposition`. `offset` is as typed: `1.5,-2`."""

    layout: Layout | None = None
    size: str = "poker"
    bleed: bool | None = None
    flip: Flip | None = None
    offset: str | None = None
    calibration: bool = False
    back: Picture | None = None

    @property
    def card(self) -> Size:
        try:
            return card_size(self.size)
        except InputError as error:
            raise Misuse(Problem(str(error), flag("size"))) from None

    @property
    def imposition(self) -> Imposition:
        """A back or any two-sided option means duplex, and a print shop's cards have bleed."""
        two_sided = bool(self.flip or self.offset is not None or self.calibration)
        layout = self.layout or ("duplex" if two_sided or self.back else "grid")
        if two_sided and layout != "duplex":
            message = (
                f"A flip edge, an offset and a calibration sheet are for the duplex layout, "
                f"not {layout}. Leave them out, or choose duplex."
            )
            raise Misuse(Problem(message, flag("layout")))
        bleed = BLEED * (layout == "single" if self.bleed is None else self.bleed)
        with blaming(flag("offset")):
            offset = (0, 0) if self.offset is None else parse_offset(self.offset)
        return Imposition(layout, self.card, bleed, self.flip or "long", offset)

    def check_fit(self, setup: PrintSetup) -> None:
        if (plan := self.imposition).fits(setup):
            return
        unit, step, length = ("mm", MM, MM) if "m" in fold(self.size) else ("in", INCH / 20, INCH)
        largest = "x".join(f"{side / length:.4g}" for side in plan.largest(setup, step))
        needs = " beside its back" if plan.layout == "fold" else " with bleed" if plan.bleed else ""
        message = (
            f"A card of {quoted(self.size)} does not fit {setup.paper.name} paper{needs}. The "
            f"largest of that shape that does is {largest}{unit}. One card a page may be any "
            "size; choose --layout single."
        )
        raise InputError(Problem(message, flag("size")))

    def design(self, content: Content, setup: PrintSetup, bleed: float = 0) -> DeckDesign:
        return DeckDesign(content, setup, self.card, bleed, self.back)


DEFAULTS = CardOptions()


@dataclass(frozen=True, slots=True)
class PrintedDeck:
    pdf: bytes
    cards: int
    pages: int
    summary: str
    advice: str


def parse_offset(text: str) -> Point:
    """`1.5,-2` or `1mm 0.05in`: how far right, then how far up."""
    parts = re.split(r"\s*[,;]\s*|\s+(?=[-+.\d])", fold(text)[:100])
    if len(parts) != 2:
        raise InputError(
            f"Cannot read {quoted(text)} as an offset. "
            "Write millimetres to the right, then up, such as 1.5,-2."
        )
    right, up = (parse_length(part, "distance") for part in parts)
    if max(abs(right), abs(up)) > LARGEST_OFFSET + 1e-6:
        raise InputError(
            f"An offset of {quoted(text)} is outside the limit: {LARGEST_OFFSET / MM:.0f} mm "
            "each way. If your printer drifts further, the fold layout needs no lining up."
        )
    return right, up


def upgrades_in(loaded: Loaded[object]) -> tuple[Dealt, ...]:
    """What a file deals: its upgrades, or each character's cards."""
    if holds(loaded, UPGRADES):
        return loaded.value
    if holds(loaded, CHARACTERS):
        return tuple(card for character in loaded.value for card in cards_of(character))
    message = mistaken(loaded.kind, "upgrades or characters")
    raise InputError(Problem(message, Location(loaded.document.name)))


def cards_of(character: Character) -> Iterator[Dealt]:
    """Their own card, if they are of the supporting cast, and their upgrades under their name."""
    if character.kind:
        yield CastMember.of(character)
    for upgrade in character.upgrades:
        yield replace(upgrade, owner=upgrade.owner or character.name)


def back_in(files: Iterable[Loaded[object]], limits: Limits = LOCAL) -> Picture | None:
    """The deck's own back, if a file gives one. Loading has found any fault in it."""
    given = (each.document for each in files if each.document.data.get("back"))
    alone = (replace(each, data={"back": each.data["back"]}) for each in given)
    backs = [back for each in alone if (back := PictureReader(limits).read(each, [], "back"))]
    if other := next((back for back in backs if back.digest != backs[0].digest), None):
        message = (
            f"A deck has one back, and {backs[0].where.file} gives another. "
            "Print each file by itself, or choose one with --back."
        )
        raise InputError(Problem(message, other.where))
    return backs[0] if backs else None


def choose(
    upgrades: Sequence[Dealt],
    owners: Sequence[str] = (),
    names: Sequence[str] = (),
    copies: int | None = None,
) -> tuple[Dealt, ...]:
    """Those of any of the owners whose aspect is one of the names, or else has one in it."""
    problems = []
    if owners:
        known = list(dict.fromkeys(upgrade.owner for upgrade in upgrades if upgrade.owner))
        present, wanted = set(map(fold, known)), set(map(fold, owners))
        problems += [
            Problem(
                f"No upgrade is owned by {quoted(owner)}.{suggestion(owner, known, 'owners')}",
                flag("owner"),
            )
            for owner in owners
            if owner and fold(owner) not in present
        ]
        if not problems:
            upgrades = [upgrade for upgrade in upgrades if fold(upgrade.owner) in wanted]
    if names:
        aspects = list(dict.fromkeys(upgrade.aspect for upgrade in upgrades))
        matches = {name: _matching(name, aspects) for name in names}
        whose = f" of {listed([quoted(owner) for owner in owners], 'or')}" * (not problems)
        problems += [
            Problem(
                f"No upgrade{whose if owners else ''} is called {quoted(name)}."
                f"{suggestion(name, aspects, 'aspects')}",
                flag("name"),
            )
            for name, found in matches.items()
            if not found
        ]
        named = set().union(*matches.values())
        upgrades = [upgrade for upgrade in upgrades if upgrade.aspect in named]
    raise_on_error(problems)
    return tuple(upgrades if copies is None else (replace(u, copies=copies) for u in upgrades))


def _matching(name: str, aspects: Sequence[str]) -> list[str]:
    key = fold(name)
    whole = [aspect for aspect in aspects if fold(aspect) == key]
    return whole or [aspect for aspect in aspects if key and key in fold(aspect)]


def suggestion(word: str, known: Sequence[str], what: str) -> str:
    if not known:
        return f" These upgrades have no {what}."
    shown = [quoted(each) for each in known[:_MOST_LISTED]]
    more = [f"{len(known) - len(shown):,} more"] * (len(known) > len(shown))
    return did_you_mean(word, known) or f" The {what} are {listed(shown + more)}."


def check_count(upgrades: Sequence[Dealt], limits: Limits) -> None:
    count = sum(upgrade.copies for upgrade in upgrades)
    if not count:
        raise InputError("There are no upgrades here, so there is no card to print. Add one.")
    if count > limits.cards:
        raise _too_many(f"{count:,}", limits)


class Tally:
    """Counts cards as they pass, since only setting a text shows how many cards it runs on to."""

    def __init__(self, limits: Limits) -> None:
        self.count, self._limits = 0, limits

    def __call__(self, cards: Iterable[Card]) -> Iterator[Card]:
        for card in cards:
            self.count += 1
            if self.count > self._limits.cards:
                raise _too_many("more", self._limits)
            yield card


def _too_many(count: str, limits: Limits) -> InputError:
    return InputError(
        f"The limit is {counted(limits.cards, 'card')} in one job, copies counted, "
        f"and this has {count}. Print fewer at a time."
    )


def cards_pdf(
    content: Content,
    setup: PrintSetup,
    upgrades: Sequence[Dealt],
    options: CardOptions = DEFAULTS,
    limits: Limits = LOCAL,
    progress: Progress = quietly,
) -> PrintedDeck:
    """The deck, after the calibration sheet if that is asked for. That sheet needs no upgrades."""
    plan = options.imposition
    options.check_fit(setup)
    if upgrades or not options.calibration:
        check_count(upgrades, limits)
    title = content.words("edgerunner.card.document" if upgrades else "edgerunner.card.calibration")
    pdf = deck.new_pdf(content, setup, title)
    if options.calibration:
        calibration_sheet(pdf, setup, plan, content.credit("edgerunner").line)
    design, tally = options.design(content, setup, plan.bleed), Tally(limits)
    impose(pdf, setup, plan, tally(deck.dealt(design, upgrades, progress)))
    things = ["a calibration sheet"] * options.calibration
    if upgrades:
        things.append(counted(tally.count, f"{options.size.lower()} card"))
    pages = counted(pdf.pages, "page" if plan.layout == "single" else f"{setup.paper.name} page")
    summary = f"{listed(things)} on {pages}"
    how = advice(plan, bool(upgrades))
    if options.back and plan.layout == "grid":
        how += " This layout has no backs: any other prints yours."
    return PrintedDeck(pdf.finish(), tally.count, pdf.pages, summary, how)


def advice(plan: Imposition, cards: bool = True) -> str:
    """How to print what was laid out in this way."""
    cut = "cut at the marks" if plan.bleed else "cut along the lines"
    both = f"Print at 100% on both sides, flipping on the {plan.flip} edge, and "
    bleed = "1/8 in of bleed" if plan.bleed else "no bleed"
    return {
        "grid": f"Print at 100% on one side, and {cut}.",
        "duplex": both + (f"{cut} on the fronts." if cards else "follow the steps on the sheet."),
        "fold": f"Print at 100% on one side, fold on the dashed line, glue, and {cut}.",
        "single": f"For a print shop that takes an RGB PDF: each front is followed by its back, "
        f"with {bleed}. If it asks for PDF/X, as DriveThruCards does, upload PNGs with bleed.",
    }[plan.layout]
