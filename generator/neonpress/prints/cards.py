"""Upgrades to a deck: a PDF, pictures, or a file for Tabletop Simulator.

A PDF does not wait for the libraries that make pictures, so those are imported late.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from neonpress.core.problems import InputError
from neonpress.core.text import counted
from neonpress.edgerunner.documents.cards.deck import Dealt
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.services import cards
from neonpress.prints.job import Job, Printed, Source, index_of, refuse_unused

_FOR_PAPER = ("layout", "flip", "offset", "calibration", "bleed", "copies")


@dataclass(frozen=True, slots=True)
class CardChoices(cards.CardOptions):
    """With a `number`, a PNG shows just that card. `url` is where a tabletop finds the pictures.

    `since` has the faces of the cards that are printed already, and how many of each.
    """

    owners: Sequence[str] = ()
    names: Sequence[str] = ()
    copies: int | None = None
    skip_bad: bool = False
    number: int | None = None
    dpi: int | None = None
    url: str | None = None
    since: Mapping[str, int] | None = None


def print_cards(job: Job, files: Sequence[Source], output: Path, choices: CardChoices) -> Printed:
    """The ending of `output` chooses the form: .pdf, .png or .json."""
    form, used, draw = {
        ".pdf": ("a PDF", _FOR_PAPER, _pdf),
        ".png": ("one card's picture", ("number", "dpi"), _picture)
        if choices.number
        else ("pictures", ("bleed", "copies"), _pictures),
        ".json": ("a deck for Tabletop Simulator", ("copies", "url"), _tabletop),
    }[output.suffix.lower()]
    given = {name: getattr(choices, name) for name in (*_FOR_PAPER, "number", "dpi", "url")}
    refuse_unused(given, used, form)
    _ = choices.imposition  # so that a bad size or offset is refused before any file is read

    loaded = job.read_sound(files) if choices.skip_bad else job.read(files, UPGRADES, CHARACTERS)
    found = [upgrade for each in loaded for upgrade in cards.upgrades_in(each)]
    upgrades: Sequence[Dealt] = cards.choose(found, choices.owners, choices.names)
    if choices.since is not None:
        from neonpress.edgerunner.services.reprints import lacking

        if not (upgrades := lacking(upgrades, choices.since, job.content.edgerunner)):
            raise InputError("No card is new or changed, so there is nothing to print.")
    upgrades = cards.choose(upgrades, copies=choices.copies)
    choices = replace(choices, back=choices.back or cards.back_in(loaded, job.limits))
    with job.drawing():
        return draw(job, upgrades, output, choices)


def faces_in(job: Job, file: Source) -> Mapping[str, int]:
    """For `since`. What is said of that file is no part of this job."""
    from neonpress.edgerunner.services.reprints import faces

    (loaded,) = replace(job).read([file], UPGRADES, CHARACTERS)
    return faces(cards.upgrades_in(loaded), job.content.edgerunner)


def _pdf(job: Job, upgrades: Sequence[Dealt], output: Path, choices: CardChoices) -> Printed:
    deck = cards.cards_pdf(job.content, job.setup, upgrades, choices, job.limits, job.progress)
    return Printed({output: deck.pdf}, deck.summary, deck.advice)


def _picture(job: Job, upgrades: Sequence[Dealt], output: Path, choices: CardChoices) -> Printed:
    from neonpress.edgerunner.services.card_images import DPI, card_png

    cards.check_count(upgrades, job.limits)
    upgrade = upgrades[index_of("card", choices.number, len(upgrades))]
    png = card_png(job.content, job.setup, upgrade, choices, job.limits, choices.dpi or DPI)
    return Printed({output: png}, "")


def _pictures(job: Job, upgrades: Sequence[Dealt], output: Path, choices: CardChoices) -> Printed:
    from neonpress.edgerunner.services.card_images import DPI, card_pngs

    pngs = card_pngs(
        job.content, job.setup, upgrades, choices, job.limits, job.progress, output.stem
    )
    made = {output.with_name(name): data for name, data in pngs.items()}
    *fronts, back = made
    summary = f"{counted(len(fronts), 'card')} at {DPI} dpi"
    if len(fronts) == 1:
        return Printed({output: made[fronts[0]]}, summary)
    return Printed(made, f"{summary}, from {fronts[0]} on, and a back: {back}")


def _tabletop(job: Job, upgrades: Sequence[Dealt], output: Path, choices: CardChoices) -> Printed:
    from neonpress.edgerunner.services.card_images import tabletop_deck, web_address

    def address(name: str) -> str:
        if choices.url:
            return web_address(choices.url, name)
        return output.with_name(name).absolute().as_uri()

    *pictures, (_, deck) = tabletop_deck(
        job.content, job.setup, upgrades, choices, job.limits, job.progress, output.stem, address
    ).items()
    beside = {output.with_name(name): data for name, data in pictures}
    where = f"Put the pictures at {choices.url}" if choices.url else "Leave the pictures there"
    return Printed(
        beside | {output: deck},
        f"a deck, with {counted(len(beside), 'picture')} beside it",
        f"{where}, and copy {output.name} to Tabletop Simulator's Saves/Saved Objects folder.",
    )
