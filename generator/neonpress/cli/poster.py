"""`neonpress poster`: a Verge network, or a blank sheet, ready to play on."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from neonpress.cli.options import FILE, print_options, seed_option
from neonpress.cli.report import content_under, report
from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import listed

if TYPE_CHECKING:
    from neonpress.services.printing import PrintChoices
    from neonpress.verge.documents.poster.places import Places


class _Job(NamedTuple):
    file: Path | None
    output: Path | None
    size: str | None
    tile: bool
    sheets: str | None
    handout: bool
    seats: int | None
    dpi: int | None
    copy: Path | None
    like: Path | None
    afresh: bool
    seed: int | None
    printing: "PrintChoices"
    watch: bool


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
@click.option("--handout", is_flag=True, help="One page with numbered edges, and its ledger.")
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
def command(**choices: Any) -> None:
    """Print a Verge network as a poster, or a blank one.

    FILE is a network in YAML, JSON or text. Another --seed gives another layout.
    """
    job = _Job(**choices)
    if not job.watch:
        _print(job)
        return
    if not job.file or job.copy:
        raise click.UsageError("--watch needs a network's file, and cannot --save-positions.")

    from neonpress.cli.watching import watch_files

    earlier = None

    def again() -> None:
        nonlocal earlier
        earlier = _print(job, earlier)

    watch_files([job.file, *job.printing.watched], again)


def _print(job: _Job, earlier: "Places | None" = None) -> "Places | None":
    """Gives the places of what it printed."""
    from neonpress.reading.files import load_bytes
    from neonpress.reading.formats.decoding import read_bytes
    from neonpress.services.output import protect, protect_other_json, write_files
    from neonpress.services.printing import locating_unprintable
    from neonpress.verge.documents.poster.places import Places
    from neonpress.verge.reading.room import NETWORK
    from neonpress.verge.services import positions, posters

    file, copy = job.file, job.copy
    options = posters.PosterOptions(
        job.size, job.tile, job.sheets, job.handout, job.seats, job.seed or 0, job.dpi, job.afresh
    )
    output = job.output or _default_output(file, job.handout, job.tile or job.sheets is not None)
    form = next((form for form in posters.FORMATS if output.suffix.lower() == f".{form}"), None)
    if form is None:
        endings = listed([f".{form}" for form in posters.FORMATS], "or")
        raise click.UsageError(f"The output's name must end in {endings}.")
    asked = replace(options, like=Places({}) if job.like else None)
    if misuse := posters.option_problems(asked, form, blank=file is None):
        raise click.UsageError("\n".join(map(str, misuse)))
    if copy:
        _check_copy(copy, output, file, laid_out=bool(file) and not job.handout and form != "dot")
    protect(filter(None, [output, copy]), job.printing.sources([file]))
    if form == "json":
        protect_other_json(output, "page")

    content = content_under(job.printing.packs, job.printing.lang)
    setup = job.printing.setup(content)
    game, source, documents = None, b"", []
    if file:
        source = read_bytes(file, LOCAL)
        loaded = load_bytes(source, str(file), content, NETWORK)
        report(loaded.warnings)
        game, documents = loaded.value, [loaded.document]
    if job.watch and not (earlier or job.afresh or job.seed is not None) and output.is_file():
        earlier = positions.places_if_any(
            output.read_bytes() if form in ("pdf", "json") else None, content
        )
    if job.like:
        options = replace(
            options, like=positions.read_places(read_bytes(job.like, LOCAL), str(job.like), content)
        )

    def located(problems: Iterable[Problem]) -> list[Problem]:
        here = Location(str(file or ""))
        return [
            *dict.fromkeys(p if str(p.location) else replace(p, location=here) for p in problems)
        ]

    try:
        with locating_unprintable(documents, setup):
            printed = posters.print_poster(
                content, setup, game, form, replace(options, earlier=earlier)
            )
    except InputError as error:
        raise InputError(located(error.problems)) from None
    report(located([*printed.warnings, *setup.warnings.values()]))

    files = {output: printed.data}
    if copy and game:
        placed, ending = (source, game, printed.positions, content), copy.suffix.lower()
        as_text = ending == ".txt"
        files[copy] = (
            positions.text_with_positions(*placed)
            if as_text
            else positions.with_positions(*placed, as_json=ending == ".json")
        )
        _spare_other_work(copy, files[copy])
    # Not --like: last week's poster may give way to this week's.
    write_files(files, job.printing.sources([file], content.packs))
    click.echo(f"Wrote {output}: {printed.summary}.")
    if copy:
        click.echo(f"Wrote {copy}: print from this copy, and the nodes keep their places.")
    return printed.places


def _default_output(file: Path | None, handout: bool, tiled: bool) -> Path:
    kind = "handout" if handout else "poster-tiled" if tiled else "poster"
    return Path("output", f"{file.stem if file else 'blank'}-{kind}.pdf")


def _check_copy(copy: Path, output: Path, file: Path | None, laid_out: bool) -> None:
    if not laid_out:
        raise click.UsageError("--save-positions needs a network's poster, not a handout or DOT.")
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
