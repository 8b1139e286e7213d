"""`neonpress build`: the whole kit, or everything for the files given."""

from typing import TYPE_CHECKING, Any

import click

from neonpress.cli.shared.options import FILE, print_options
from neonpress.cli.shared.report import progress, report
from neonpress.core.limits import LOCAL
from neonpress.core.text import counted, listed

if TYPE_CHECKING:
    from neonpress.services.building import Job


@click.command(short_help="Make the whole kit, or all the documents for your files.")
@click.argument("files", nargs=-1, type=FILE, metavar="[FILE]...")
@click.option(
    "-o",
    "--output",
    type=FILE,
    default="output",
    show_default=True,
    metavar="DIR",
    help="The folder for the files, or one archive of them, such as kit.zip.",
)
@click.option(
    "--only",
    multiple=True,
    metavar="NAME",
    help="Only the file of this name, such as verge-player-aid. May be repeated.",
)
@click.option("--watch", is_flag=True, help="Build again at every save. Maps stay put.")
@click.option("--size", metavar="SIZE", help="The posters', such as a2 or 24x36in.  [default: a1]")
@click.option(
    "--seats",
    type=click.IntRange(1, LOCAL.seats),
    metavar="N",
    help="Seat keys on the kit's blank poster.  [default: 6]",
)
@print_options
def command(**choices: Any) -> None:
    """Make the whole print kit, or all the documents for each FILE.

    Upgrades become cards; characters, sheets and cards; a network, a poster (whole and tiled),
    a handout, and any chronicle and briefs. If anything is wrong, the files already in DIR are
    left as they are.
    """
    from neonpress.services.building import Job

    job = Job(**choices)
    if not job.watch:
        _build(job)
        return

    from neonpress.cli.shared.printing import watch_files

    watch_files([*job.files, *job.printing.watched], lambda: _build(job))


def _build(job: "Job") -> None:
    from neonpress.services.building import build
    from neonpress.services.kit import GUIDE

    with progress("Building") as step:
        built = build(job, step)
    report(built.warnings)
    count, paper = counted(len(built.names), "file"), built.setup.paper.name
    if GUIDE in built.names and not job.only:
        click.echo(f"Wrote the kit, for {paper} paper: {count} in {job.output}.")
        click.echo(f"Start with {GUIDE if job.zipped else job.output / GUIDE}.")
    elif job.zipped:
        click.echo(f"Wrote {job.output}: {listed(built.names)}.")
    else:
        click.echo("\n".join(f"Wrote {job.output / name}" for name in built.names))
