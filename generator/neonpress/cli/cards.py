"""`neonpress cards`: upgrades, or cards of any kind, to a deck."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from neonpress.cli.shared.options import FILE, kind_option, print_options
from neonpress.core.text import counted
from neonpress.press.sheets.card_sizes import CARD_SIZES

if TYPE_CHECKING:
    from neonpress.services.printing import PrintChoices


def _choice(*choices: str) -> "click.Choice[str]":
    return click.Choice(choices, case_sensitive=False)


@click.command(short_help="Print upgrades, or any sheet, as cards.")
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
@kind_option
@click.option(
    "--layout",
    type=_choice("grid", "duplex", "fold", "single"),
    help="Fronts only; backs on the other side; backs to fold over; or one card a page, "
    "for a copy shop.  [default: grid, or duplex for cards with backs of their own]",
)
@click.option(
    "--size",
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
    help="Only the card with this name, or with these words in it. May be repeated.",
)
@click.option(
    "--since",
    type=FILE,
    metavar="OLD",
    help="Only the cards that are new or changed since this earlier file.",
)
@click.option("--skip-bad", is_flag=True, help="Print the sound rows, and list the others.")
@click.option(
    "--url",
    metavar="ADDRESS",
    help="Tabletop Simulator: the web folder you will put the pictures in.  [default: this disk]",
)
@print_options
def command(
    files: tuple[Path, ...],
    output: Path,
    back: Path | None,
    since: Path | None,
    printing: "PrintChoices",
    **choices: Any,
) -> None:
    """Print each FILE as cards.

    A FILE holds upgrades (YAML, JSON or a spreadsheet) or characters. Each of the supporting cast
    gets a card of its own. With --kind, it is any sheet or list: plain makes the first column the
    title, and the others labelled lines.

    \b
      neonpress cards party.yaml -o cards.pdf
      neonpress cards party.yaml -o cards.pdf --layout duplex --owner Mara
      neonpress cards spells.xlsx --kind plain
    """
    from neonpress.cli.shared.printing import print_to
    from neonpress.prints.cards import CardChoices, faces_in, print_cards
    from neonpress.prints.job import Job, Printed
    from neonpress.reading.pictures import load_picture
    from neonpress.services.output import protect, protect_other_json

    ending = output.suffix.lower()
    if ending not in (".pdf", ".png", ".json"):
        raise click.UsageError(
            "End the output's name with .pdf, with .png for pictures, "
            "or with .json for Tabletop Simulator."
        )
    if not files and not choices["calibration"]:
        raise click.UsageError("Give a FILE of upgrades. For a starter: neonpress new upgrades")
    if ending == ".json":
        protect([output], files)
        protect_other_json(output, "ObjectStates")
    chosen = CardChoices(**choices, back=load_picture(back) if back else None)

    def make(job: Job) -> Printed:
        old = faces_in(job, since, chosen.kind) if since else None
        return print_cards(job, files, output, replace(chosen, since=old))

    printed = print_to(output, [*files, back, since], printing, make)
    if ending != ".pdf":
        _name_left_over(output, printed.files)


def _name_left_over(output: Path, made: dict[Path, bytes]) -> None:
    """They are not deleted: a saved game may still use them, or the user may have retouched one."""
    from neonpress.cards.decks.images import left_over

    if old := left_over(output, made):
        what = f"{counted(len(old), 'picture')} of an earlier export"
        click.echo("\n  ".join([f"Not in this deck, but still in the folder: {what}.", *old]))
