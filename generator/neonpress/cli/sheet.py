"""`neonpress sheet`: characters to sheets."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.cli.shared.options import FILE, print_options

if TYPE_CHECKING:
    from neonpress.services.printing import PrintChoices


@click.command(short_help="Print character sheets and the referee's page.")
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@click.option(
    "-o",
    "--output",
    type=FILE,
    default="sheets.pdf",
    show_default=True,
    metavar="OUT.pdf",
    help="The PDF to write.",
)
@click.option(
    "--name",
    "names",
    multiple=True,
    metavar="NAME",
    help="Only this character's sheet. May be repeated.",
)
@click.option(
    "--referee/--no-referee",
    default=True,
    help="End with the party's upgrades, by what sets them off.  [default: referee]",
)
@click.option("--gm", is_flag=True, help="Print the characters' secrets too, on that page.")
@print_options
def command(
    files: tuple[Path, ...],
    output: Path,
    names: tuple[str, ...],
    referee: bool,
    gm: bool,
    printing: "PrintChoices",
) -> None:
    """Print a sheet for each character in each FILE, and a page for the referee.

    The supporting cast follow, as cards.

    \b
      neonpress sheet party.yaml -o sheets.pdf
    """
    from neonpress.cli.shared.printing import print_to
    from neonpress.edgerunner.services.sheets import SheetOptions
    from neonpress.prints.sheets import print_sheets

    if output.suffix.lower() != ".pdf":
        raise click.UsageError("End the output's name with .pdf.")
    options = SheetOptions(names, referee, gm)
    print_to(output, files, printing, lambda job: print_sheets(job, files, output, options))
