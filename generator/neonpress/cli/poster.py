"""`neonpress poster`: a Verge network, or a blank sheet, ready to play on."""

from pathlib import Path

import click

from neonpress.cli.options import FILE, print_options, seed_option
from neonpress.cli.report import report
from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import listed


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
@click.option("--afresh", is_flag=True, help="Ignore the positions saved in FILE.")
@seed_option
@print_options
def command(
    file: Path | None,
    output: Path | None,
    size: str | None,
    tile: bool,
    sheets: str | None,
    handout: bool,
    seats: int | None,
    dpi: int | None,
    copy: Path | None,
    afresh: bool,
    seed: int | None,
    paper: str | None,
    theme: str,
    margin: str | None,
    fonts: tuple[Path, ...],
    packs: tuple[Path, ...],
) -> None:
    """Print a Verge network as a poster, or a blank one.

    FILE is a network in YAML, JSON or text. Another --seed gives another layout.
    """
    from neonpress.games import load_content
    from neonpress.reading.files import load_bytes
    from neonpress.reading.formats.decoding import read_bytes
    from neonpress.services.output import protect, protect_other_json, write_files
    from neonpress.services.printing import locating_unprintable, print_setup
    from neonpress.verge.reading.room import NETWORK
    from neonpress.verge.services import posters

    options = posters.PosterOptions(size, tile, sheets, handout, seats, seed or 0, dpi, afresh)
    output = output or _default_output(file, handout, tile or sheets is not None)
    form = next((form for form in posters.FORMATS if output.suffix.lower() == f".{form}"), None)
    if form is None:
        endings = listed([f".{form}" for form in posters.FORMATS], "or")
        raise click.UsageError(f"The output's name must end in {endings}.")
    if misuse := posters.option_problems(options, form, blank=file is None):
        raise click.UsageError("\n".join(map(str, misuse)))
    if copy:
        _check_copy(copy, output, laid_out=bool(file) and not handout and form != "dot")
    sources = [*filter(None, [file]), *packs, *fonts]
    protect(filter(None, [output, copy]), sources)
    if form == "json":
        protect_other_json(output, "page")

    content = load_content(packs)
    report(content.warnings)
    setup = print_setup(content, paper, theme, margin, fonts)
    game, source, documents = None, b"", []
    if file:
        source = read_bytes(file, LOCAL)
        loaded = load_bytes(source, str(file), content, NETWORK)
        report(loaded.warnings)
        game, documents = loaded.value, [loaded.document]
    try:
        with locating_unprintable(documents, setup):
            printed = posters.print_poster(content, setup, game, form, options)
    except InputError as error:
        here = Location(str(file or ""))
        located = (p if str(p.location) else Problem(p.message, here) for p in error.problems)
        raise InputError(dict.fromkeys(located)) from None

    files = {output: printed.data}
    if copy and game:
        from neonpress.verge.services.positions import with_positions

        as_json = copy.suffix.lower() == ".json"
        files[copy] = with_positions(source, game, printed.positions, content, as_json)
        _spare_other_work(copy, files[copy])
    write_files(files, sources)
    click.echo(f"Wrote {output}: {printed.summary}.")
    if copy:
        click.echo(f"Wrote {copy}: print from this copy, and the nodes keep their places.")


def _default_output(file: Path | None, handout: bool, tiled: bool) -> Path:
    kind = "handout" if handout else "poster-tiled" if tiled else "poster"
    return Path("output", f"{file.stem if file else 'blank'}-{kind}.pdf")


def _check_copy(copy: Path, output: Path, laid_out: bool) -> None:
    if not laid_out:
        raise click.UsageError("--save-positions needs a network's poster, not a handout or DOT.")
    if copy.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise click.UsageError("The name after --save-positions must end in .yaml or .json.")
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
