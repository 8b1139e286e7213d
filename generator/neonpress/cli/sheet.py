"""`neonpress sheet`: characters to sheets."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.cli.options import FILE, print_options
from neonpress.cli.report import content_under, progress, report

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
@print_options
def command(
    files: tuple[Path, ...],
    output: Path,
    names: tuple[str, ...],
    referee: bool,
    printing: "PrintChoices",
) -> None:
    """Print a sheet for each character in each FILE, and a page for the referee.

    Extras, goons and mobs follow, as cards.

    \b
      neonpress sheet party.yaml -o sheets.pdf
    """
    from neonpress.edgerunner.reading.room import CHARACTERS
    from neonpress.edgerunner.services.sheets import SheetOptions, sheets_pdf
    from neonpress.services.output import protect, write_files
    from neonpress.services.printing import load_all, locating_unprintable

    protect([output], printing.sources(files))
    if output.suffix.lower() != ".pdf":
        raise click.UsageError("End the output's name with .pdf.")
    content = content_under(printing.packs, printing.lang)
    setup = printing.setup(content)
    loaded = load_all(files, content, CHARACTERS)
    report(warning for each in loaded for warning in each.warnings)
    party = [character for each in loaded for character in each.value]
    documents = [*(each.document for each in loaded), *content.packs]
    with locating_unprintable(documents, setup), progress("Sheets") as step:
        sheets = sheets_pdf(content, setup, party, SheetOptions(names, referee), progress=step)
    report(setup.warnings.values())
    write_files({output: sheets.pdf}, printing.sources(files, documents))
    click.echo(f"Wrote {output}: {sheets.summary}.\nPrint at 100% on one side.")
