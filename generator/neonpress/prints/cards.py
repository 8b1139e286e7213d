"""Files to a deck: a PDF, pictures, or a file for Tabletop Simulator.

A PDF does not wait for the libraries that make pictures, so those are imported late.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from neonpress.cards.decks import choosing, printing
from neonpress.cards.decks.deck import Deck
from neonpress.cards.kinds.room import CARDS, form_of
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import counted
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.prints.job import Job, Printed, Source, index_of, refuse_unused
from neonpress.reading.files import Loaded, holds
from neonpress.reading.packs.content import FileKind

_FOR_PAPER = ("layout", "flip", "offset", "calibration", "bleed", "copies")


@dataclass(frozen=True, slots=True)
class CardChoices(printing.CardOptions):
    """With a `number`, a PNG shows one side of that card. A tabletop finds pictures at `url`.

    `since` has the faces of the cards that are printed already, and how many of each.
    """

    kind: str | None = None
    owners: Sequence[str] = ()
    names: Sequence[str] = ()
    copies: int | None = None
    skip_bad: bool = False
    number: int | None = None
    side: str | None = None
    dpi: int | None = None
    url: str | None = None
    since: Mapping[str, int] | None = None


def print_cards(job: Job, files: Sequence[Source], output: Path, choices: CardChoices) -> Printed:
    """The ending of `output` chooses the form: .pdf, .png or .json."""
    form, used, draw = {
        ".pdf": ("a PDF", _FOR_PAPER, _pdf),
        ".png": ("one card's picture", ("number", "side", "dpi"), _picture)
        if choices.number
        else ("pictures", ("bleed", "copies"), _pictures),
        ".json": ("a deck for Tabletop Simulator", ("copies", "url"), _tabletop),
    }[output.suffix.lower()]
    given = {name: getattr(choices, name) for name in (*_FOR_PAPER, "number", "side", "dpi", "url")}
    refuse_unused(given, used, form)
    _ = choices.imposition  # so that a bad size or offset is refused before any file is read

    loaded = _read(job, files, choices.kind, choices.skip_bad)
    deck = choosing.choose(_deck(job, loaded, choices.kind), choices.owners, choices.names)
    if choices.since is not None:
        deck = deck.lacking(choices.since)
        if not deck.items:
            raise InputError("No card is new or changed, so there is nothing to print.")
    deck = choosing.choose(deck, copies=choices.copies)
    choices = replace(choices, back=choices.back or printing.back_in(loaded, job.limits))
    if choices.back and deck.items and all(getattr(each, "back", None) for each in deck.items):
        message = "Each of these cards has a back of its own, so this picture would not print."
        raise InputError(Problem(message, choices.back.where))
    with job.drawing():
        return draw(job, deck, output, choices)


def faces_in(job: Job, file: Source, kind: str | None = None) -> Mapping[str, int]:
    """For `since`. What is said of that file is no part of this job."""
    return _deck(job, _read(replace(job), [file], kind), kind).faces()


def _read(
    job: Job, files: Sequence[Source], kind: str | None, skip_bad: bool = False
) -> list[Loaded[Any]]:
    form = form_of(job.content, kind) if kind else None
    if skip_bad:
        return job.read_sound(files, form)
    kinds: list[FileKind[Any]] = [form] if form else [UPGRADES, CHARACTERS, CARDS]
    return job.read(files, *kinds)


def _deck(job: Job, loaded: Sequence[Loaded[object]], kind: str | None) -> Deck[Any]:
    if not (own := [each for each in loaded if holds(each, CARDS)]) and not kind:
        from neonpress.edgerunner.services.cards import UpgradeDeck, upgrades_in

        return UpgradeDeck(job.content, [card for each in loaded for card in upgrades_in(each)])
    from neonpress.cards.decks.own import OwnDeck

    for other in (each for each in loaded if not holds(each, CARDS)):
        message = f"This is {other.kind.noun}, and {own[0].document.name} has cards of a kind."
        raise InputError(Problem(f"{message} Print each by itself.", Location(other.document.name)))
    return OwnDeck(job.content, [card for each in own for card in each.value])


def _pdf(job: Job, deck: Deck[Any], output: Path, choices: CardChoices) -> Printed:
    made = printing.cards_pdf(deck, job.setup, choices, job.limits, job.progress)
    return Printed({output: made.pdf}, made.summary, made.advice)


def _picture(job: Job, deck: Deck[Any], output: Path, choices: CardChoices) -> Printed:
    from neonpress.cards.decks.images import DPI, card_png

    printing.check_count(deck, job.limits)
    index, back = index_of("card", choices.number, len(deck.items)), choices.side == "back"
    png = card_png(deck, job.setup, choices, job.limits, choices.dpi or DPI, index, back)
    return Printed({output: png}, "", among=len(deck.items))


def _pictures(job: Job, deck: Deck[Any], output: Path, choices: CardChoices) -> Printed:
    from neonpress.cards.decks.images import DPI, card_pngs

    pngs = card_pngs(deck, job.setup, choices, job.limits, job.progress, output.stem)
    made = {output.with_name(name): data for name, data in pngs.items()}
    *fronts, back = made
    if deck.two_sided:
        cards = counted(len(made) // 2, "card")
        return Printed(made, f"{cards} at {DPI} dpi, each with its back, from {fronts[0]} on")
    summary = f"{counted(len(fronts), 'card')} at {DPI} dpi"
    if len(fronts) == 1:
        return Printed({output: made[fronts[0]]}, summary)
    return Printed(made, f"{summary}, from {fronts[0]} on, and a back: {back}")


def _tabletop(job: Job, deck: Deck[Any], output: Path, choices: CardChoices) -> Printed:
    from neonpress.cards.decks.images import tabletop_deck, web_address

    def address(name: str) -> str:
        if choices.url:
            return web_address(choices.url, name)
        return output.with_name(name).absolute().as_uri()

    *pictures, (_, saved) = tabletop_deck(
        deck, job.setup, choices, job.limits, job.progress, output.stem, address
    ).items()
    beside = {output.with_name(name): data for name, data in pictures}
    where = f"Put the pictures at {choices.url}" if choices.url else "Leave the pictures there"
    return Printed(
        beside | {output: saved},
        f"a deck, with {counted(len(beside), 'picture')} beside it",
        f"{where}, and copy {output.name} to Tabletop Simulator's Saves/Saved Objects folder.",
    )
