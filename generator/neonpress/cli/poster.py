"""`neonpress poster`: a Verge network, or a blank sheet, ready to play on."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from neonpress.cli.shared.options import FILE, print_options, seed_option
from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import listed

if TYPE_CHECKING:
    from neonpress.prints.job import Job, Printed
    from neonpress.services.printing import PrintChoices


@click.command()
@click.argument("file", type=FILE, required=False)
@click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="FILE",
    help="A .pdf, .png, .svg, .dot or .json file to write.  [default: a PDF in output/]",
)
@click.option(
    "--size",
    metavar="SIZE",
    help="a3 to a0, a1-portrait, easel, poster-board, or width x height: 36x24in.  [default: a1]",
)
@click.option("--tile", is_flag=True, help="Split it over sheets from a home printer.")
@click.option(
    "--sheets", metavar="3x3", help="Tile, at the size that fills so many across and down."
)
@click.option("--handout", is_flag=True, help="The story, the seats and the map, to keep in hand.")
@click.option(
    "--chronicle", is_flag=True, help="The whole campaign as a book, a spread an evening."
)
@click.option("--evening", type=int, metavar="N", help="The world after evening N; 0 is the start.")
@click.option("--gm", is_flag=True, help="The GM's handout or chronicle, with the secrets.")
@click.option("--seats", type=int, metavar="N", help="Seat keys on a blank poster.  [default: 6]")
@click.option("--dpi", type=int, metavar="N", help="A PNG's pixels to the inch.  [default: 100]")
@click.option(
    "--save-positions",
    "copy",
    type=FILE,
    metavar="COPY.yaml",
    help="Also write a copy of FILE in which the nodes keep these places.",
)
@click.option(
    "--like",
    type=FILE,
    metavar="FILE",
    help="Keep the map of an earlier poster's PDF, its layout JSON, or a network with positions.",
)
@click.option("--watch", is_flag=True, help="Print again at every save, keeping the map.")
@click.option("--afresh", is_flag=True, help="Ignore the positions saved in FILE.")
@seed_option
@print_options
def command(
    file: Path | None,
    output: Path | None,
    copy: Path | None,
    like: Path | None,
    watch: bool,
    seed: int | None,
    printing: "PrintChoices",
    **choices: Any,
) -> None:
    """Print a Verge network as a poster, or a blank one.

    FILE is a network in YAML, JSON or text. Another --seed gives another layout.
    """
    from neonpress.cli.shared.printing import print_to, watch_files
    from neonpress.prints.posters import print_network
    from neonpress.services.output import protect, protect_other_json
    from neonpress.verge.services.positions import places_if_any
    from neonpress.verge.services.posters import PosterOptions

    options = PosterOptions(**choices, seed=seed or 0)
    target = output or Path("output", f"{file.stem if file else 'blank'}-{options.kind}.pdf")
    ending = target.suffix.lower()
    if watch and (copy or not file):
        raise click.UsageError("--watch needs a network's file, and cannot --save-positions.")
    if copy:
        laid_out = (
            bool(file) and not options.in_hand and options.evening is None and ending != ".dot"
        )
        _check_copy(copy, target, file, laid_out)
    protect(filter(None, [target, copy]), printing.sources([file]))
    if ending == ".json":
        protect_other_json(target, "page")
    resumed = watch and not options.afresh and seed is None and ending in (".pdf", ".json")
    earlier = None

    def flow(job: "Job") -> "Printed":
        nonlocal earlier
        if resumed and not earlier and target.is_file():
            earlier = places_if_any(target.read_bytes(), job.content)
        asked = replace(options, earlier=earlier)
        printed, earlier = print_network(job, file, target, asked, like, copy)
        if copy:
            _spare_other_work(copy, printed.files[copy])
        return printed

    # --like is no source to protect: last week's poster may give way to this week's.
    once = partial(print_to, target, [file], printing, flow)
    if watch and file:
        watch_files([file, *printing.watched], once)
    else:
        once()
    if copy:
        click.echo(f"Wrote {copy}: print from this copy, and the nodes keep their places.")


def _check_copy(copy: Path, output: Path, file: Path | None, laid_out: bool) -> None:
    if not laid_out:
        raise click.UsageError(
            "--save-positions needs a network's poster of today, not a handout or DOT."
        )
    typed = [".txt"] if file and file.suffix.lower() == ".txt" else []
    if copy.suffix.lower() not in (".yaml", ".yml", ".json", *typed):
        endings = listed([".yaml", ".json", *typed], "or")
        raise click.UsageError(f"The name after --save-positions must end in {endings}.")
    if copy.resolve() == output.resolve():
        raise click.UsageError("--save-positions and -o name the same file.")


def _spare_other_work(copy: Path, data: bytes) -> None:
    """Last week's copy is this week's source: only another layout of itself may replace it."""
    from neonpress.reading.formats.decoding import read_bytes
    from neonpress.verge.services.positions import differ_only_in_positions

    if (
        copy.exists()
        and (old := read_bytes(copy, LOCAL))
        and not differ_only_in_positions(old, data)
    ):
        message = "This file exists, and holds more than other positions. Choose another name."
        raise InputError(Problem(message, Location(str(copy))))
