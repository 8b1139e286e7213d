"""Options that several commands take."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from neonpress.core.seeds import LARGEST_SEED

# Files are not checked here: a missing one is bad input (exit 1), reported with the other problems.
FILE = click.Path(path_type=Path, readable=False)

kind_option = click.option(
    "--kind", metavar="ID", help="The kind of card: plain, or one from a pack's card-kinds."
)
pack_option = click.option(
    "--pack",
    "packs",
    type=FILE,
    multiple=True,
    metavar="FILE",
    help="Add or replace content with your own. May be repeated.",
)
lang_option = click.option(
    "--lang", metavar="CODE", help="The language of the content: en, de, or a pack's translation."
)
seed_option = click.option(
    "--seed", type=click.IntRange(0, LARGEST_SEED), metavar="N", help="Replay an earlier result."
)
database_option = click.option(
    "--database",
    metavar="URL",
    help="Where tables are kept: an SQLite file, or postgresql://USER@HOST/NAME.  "
    "[default: NEONPRESS_DATABASE, or a file in your data folder]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")

_PRINT_OPTIONS = (
    click.option(
        "--paper",
        type=click.Choice(["a4", "letter"], case_sensitive=False),
        help="The paper in your printer.  [default: from your locale, else a4]",
    ),
    click.option(
        "--theme",
        default="neon",
        show_default=True,
        metavar="NAME",
        help="neon, mono to save ink, or a pack's theme.",
    ),
    click.option(
        "--margin",
        metavar="LENGTH",
        help="The edge your printer cannot reach, such as 10mm or 0.4in.  [default: 6.35mm]",
    ),
    click.option(
        "--font",
        "fonts",
        type=FILE,
        multiple=True,
        metavar="FILE",
        help="A TrueType font for letters that the built-in fonts lack. May be repeated.",
    ),
    click.option("--campaign", metavar="NAME", help="Your campaign's name, on all that prints."),
    click.option("--logo", type=FILE, metavar="FILE", help="Its logo, such as a PNG or JPEG."),
    lang_option,
    pack_option,
)


def print_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds these options, which the command takes as one `printing`."""

    @wraps(command)
    def gathered(**given: Any) -> None:
        from neonpress.services.printing import PrintChoices

        printing = PrintChoices(*map(given.pop, PrintChoices._fields))
        command(**given, printing=printing)

    for option in reversed(_PRINT_OPTIONS):
        option(gathered)
    return gathered
