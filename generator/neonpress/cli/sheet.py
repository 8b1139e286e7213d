"""`neonpress sheet`: characters to sheets."""

from pathlib import Path

import click

from neonpress.cli.options import FILE, print_options
from neonpress.cli.report import progress, report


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
    paper: str | None,
    theme: str,
    margin: str | None,
    fonts: tuple[Path, ...],
    campaign: str | None,
    logo: Path | None,
    packs: tuple[Path, ...],
) -> None:
    """Print a sheet for each character in each FILE, and a page for the referee.

    Extras, goons and mobs follow, as cards.

    \b
      neonpress sheet party.yaml -o sheets.pdf
    """
    from neonpress.edgerunner.reading.room import CHARACTERS
    from neonpress.edgerunner.services.sheets import SheetOptions, sheets_pdf
    from neonpress.games import load_content
    from neonpress.services.output import protect, write_files
    from neonpress.services.printing import load_all, locating_unprintable, print_setup

    sources = (*files, *packs, *fonts)
    protect([output], sources)
    if output.suffix.lower() != ".pdf":
        raise click.UsageError("End the output's name with .pdf.")
    content = load_content(packs)
    report(content.warnings)
    setup = print_setup(content, paper, theme, margin, fonts, campaign, logo)
    loaded = load_all(files, content, CHARACTERS)
    report(warning for each in loaded for warning in each.warnings)
    party = [character for each in loaded for character in each.value]
    documents = [*(each.document for each in loaded), *content.packs]
    with locating_unprintable(documents, setup), progress("Sheets") as step:
        sheets = sheets_pdf(content, setup, party, SheetOptions(names, referee), progress=step)
    report(setup.warnings.values())
    write_files({output: sheets.pdf}, sources)
    click.echo(f"Wrote {output}: {sheets.summary}.\nPrint at 100% on one side.")
