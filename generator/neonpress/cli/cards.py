"""`neonpress cards`: upgrades to a deck."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from neonpress.cli.options import FILE, print_options
from neonpress.cli.report import content_under, progress, report
from neonpress.core.problems import InputError
from neonpress.core.text import counted
from neonpress.press.sheets.card_sizes import CARD_SIZES, card_size

if TYPE_CHECKING:
    from neonpress.services.printing import PrintChoices

# Fewer cards than this are done before a progress bar could be drawn.
_LONG_JOB = {".pdf": 300, ".png": 10, ".json": 10}


def _choice(*choices: str) -> "click.Choice[str]":
    return click.Choice(choices, case_sensitive=False)


class _Size(click.ParamType):  # type: ignore[type-arg]  # not generic in click 8.2
    name, choices = "size", tuple(CARD_SIZES)

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            card_size(value)
        except InputError as error:
            self.fail(str(error), param, ctx)
        return value.lower()


@click.command(short_help="Print upgrades as cards.")
@click.argument("files", nargs=-1, type=FILE, metavar="FILE...")
@click.option(
    "-o",
    "--output",
    type=FILE,
    default="cards.pdf",
    show_default=True,
    metavar="OUT",
    help="A .pdf to print, a .png for a picture of each card, or a .json for Tabletop Simulator.",
)
@click.option(
    "--layout",
    type=_choice("grid", "duplex", "fold", "single"),
    help="Fronts only; backs on the other side; backs to fold over; or one card a page, "
    "for a copy shop.  [default: grid]",
)
@click.option(
    "--size",
    type=_Size(),
    default="poker",
    metavar="SIZE",
    help=f"{', '.join(CARD_SIZES)}, or width x height, such as 4x6in.  [default: poker]",
)
@click.option("--back", type=FILE, help="A picture for every back.")
@click.option(
    "--bleed/--no-bleed",
    default=None,
    help="Print 1/8 in past each cut.  [default: only for --layout single]",
)
@click.option(
    "--flip",
    type=_choice("long", "short"),
    help="Duplex: the edge that your printer turns the paper on.  [default: long]",
)
@click.option(
    "--offset", metavar="RIGHT,UP", help="Duplex: move the backs by up to 4 mm, such as 1.5,-2."
)
@click.option(
    "--calibration",
    is_flag=True,
    help="Duplex: start with a sheet that measures the offset. Needs no FILE.",
)
@click.option(
    "--copies",
    type=click.IntRange(1),
    metavar="N",
    help="Print N of each card, whatever the file says.",
)
@click.option(
    "--owner", "owners", multiple=True, metavar="NAME", help="Only this owner's. May be repeated."
)
@click.option(
    "--name",
    "names",
    multiple=True,
    metavar="TEXT",
    help="Only the card with this aspect, or with these words in it. May be repeated.",
)
@click.option("--skip-bad", is_flag=True, help="Print the sound upgrades, and list the others.")
@click.option(
    "--url",
    metavar="ADDRESS",
    help="Tabletop Simulator: the web folder you will put the pictures in.  [default: this disk]",
)
@print_options
def command(
    files: tuple[Path, ...],
    output: Path,
    copies: int | None,
    owners: tuple[str, ...],
    names: tuple[str, ...],
    skip_bad: bool,
    back: Path | None,
    url: str | None,
    printing: "PrintChoices",
    **choices: Any,
) -> None:
    """Print the upgrades in each FILE as cards.

    A FILE holds upgrades (YAML, JSON or a spreadsheet) or characters. An extra, a goon or a mob
    gets a card of its own.

    \b
      neonpress cards party.yaml -o cards.pdf
      neonpress cards party.yaml -o cards.pdf --layout duplex --owner Mara
    """
    from neonpress.core.progress import quietly
    from neonpress.edgerunner.services import cards
    from neonpress.reading.files import Loaded
    from neonpress.reading.pictures import load_picture
    from neonpress.services.output import protect, protect_other_json, write_files
    from neonpress.services.printing import load_all, locating_unprintable
    from neonpress.services.skipping import as_documents, load_sound, skipped_text

    kind = output.suffix.lower()
    _check_usage(kind, bool(files), url, choices)
    protect([output], printing.sources([*files, back]))
    if kind == ".json":
        protect_other_json(output, "ObjectStates")
    content = content_under(printing.packs, printing.lang)
    setup = printing.setup(content)
    loaded: list[Loaded[object]]
    loaded, skipped = (
        load_sound(files, content, setup) if skip_bad else (load_all(files, content), [])
    )
    report(problem for each in skipped for problem in each.problems)
    report(warning for each in loaded for warning in each.warnings)
    found = [upgrade for each in loaded for upgrade in cards.upgrades_in(each)]
    upgrades = cards.choose(found, owners, names, copies)
    options = cards.CardOptions(
        **choices, back=load_picture(back) if back else cards.back_in(loaded)
    )

    long = sum(upgrade.copies for upgrade in upgrades) >= _LONG_JOB[kind]
    documents = [*(each.document for each in loaded), *content.packs]
    with (
        locating_unprintable(documents, setup),
        progress("Cards") if long else nullcontext(quietly) as step,
    ):
        job: dict[str, Any] = {"upgrades": upgrades, "options": options, "progress": step}
        if kind == ".pdf":
            deck = cards.cards_pdf(content, setup, **job)
            made, said = {output: deck.pdf}, f"{output}: {deck.summary}.\n{deck.advice}"
        else:
            made, said = _pictures(output, url, content=content, setup=setup, **job)
    report(setup.warnings.values())
    write_files(made, printing.sources([*files, back], [*documents, *as_documents(skipped)]))
    click.echo(f"Wrote {said}")
    if kind != ".pdf":
        _name_left_over(output, made)
    if skipped:
        click.echo(skipped_text(skipped))


def _name_left_over(output: Path, made: dict[Path, bytes]) -> None:
    """They are not deleted: a saved game may still use them, or the user may have retouched one."""
    from neonpress.edgerunner.services.card_images import left_over

    if old := left_over(output, made):
        what = f"{counted(len(old), 'picture')} of an earlier export"
        click.echo("\n  ".join([f"Not in this deck, but still in the folder: {what}.", *old]))


def _check_usage(kind: str, files: bool, url: str | None, choices: dict[str, Any]) -> None:
    if kind not in _LONG_JOB:
        raise click.UsageError(
            "End the output's name with .pdf, with .png for pictures, "
            "or with .json for Tabletop Simulator."
        )
    if not files and not choices["calibration"]:
        raise click.UsageError("Give a FILE of upgrades. For a starter: neonpress new upgrades")
    for_paper = ["layout", "flip", "offset", "calibration"] + ["bleed"] * (kind == ".json")
    if kind != ".pdf" and (given := [name for name in for_paper if choices[name]]):
        raise click.UsageError(f"--{given[0]} is for printing: it does not apply to a {kind} file.")
    two_sided = [name for name in ("flip", "offset", "calibration") if choices[name]]
    if two_sided and choices["layout"] not in (None, "duplex"):
        raise click.UsageError(f"--{two_sided[0]} is for --layout duplex, not {choices['layout']}.")
    if url and kind != ".json":
        raise click.UsageError("--url is for Tabletop Simulator: end the output's name with .json.")


def _pictures(output: Path, url: str | None, **job: Any) -> tuple[dict[Path, bytes], str]:
    """The files to write beside `output`, and what to say of them."""
    from neonpress.edgerunner.services.card_images import DPI, card_pngs, tabletop_deck, web_address

    def address(name: str) -> str:
        if url:
            return web_address(url, name)
        return output.with_name(name).absolute().as_uri()

    if output.suffix.lower() == ".json":
        *pictures, (_, saved) = tabletop_deck(**job, stem=output.stem, address=address).items()
        beside = {output.with_name(name): data for name, data in pictures}
        where = f"Put the pictures at {url}" if url else "Leave the pictures where they are"
        return beside | {output: saved}, (
            f"{output}, and {counted(len(beside), 'picture')} beside it.\n"
            f"{where}, and copy {output.name} to Tabletop Simulator's Saves/Saved Objects folder."
        )
    made = {
        output.with_name(name): data for name, data in card_pngs(**job, stem=output.stem).items()
    }
    *fronts, back = made
    if len(fronts) == 1:
        return {output: made[fronts[0]]}, f"{output}: 1 card at {DPI} dpi."
    return made, f"{len(fronts):,} cards at {DPI} dpi, from {fronts[0]} on, and a back: {back}."
