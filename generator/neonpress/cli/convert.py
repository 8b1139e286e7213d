"""neonpress convert: a file in another of its forms."""

from pathlib import Path

import click

from neonpress.cli.shared.options import FILE, lang_option, pack_option
from neonpress.cli.shared.report import report


@click.command(short_help="Write a network as text or as YAML.")
@click.argument("file", type=FILE)
@click.option(
    "-o",
    "--output",
    type=FILE,
    required=True,
    metavar="OUT",
    help="A .yaml or .json file, or .txt for the text form.",
)
@lang_option
@pack_option
def command(file: Path, output: Path, lang: str | None, packs: tuple[Path, ...]) -> None:
    """Write the network in FILE in another form, and name whatever that form cannot hold.

    No file is ever replaced.

    \b
      neonpress convert world.txt -o world.yaml
      neonpress convert world.yaml -o world.txt
    """
    from neonpress.core.limits import LOCAL
    from neonpress.games import load_content
    from neonpress.reading.files import load
    from neonpress.reading.formats.decoding import read_bytes
    from neonpress.saving import save_network
    from neonpress.verge.reading.room import NETWORK
    from neonpress.verge.services.text_form import lost_comments

    content = load_content(packs, lang)
    loaded = load(file, content, NETWORK)
    report((*content.warnings, *loaded.warnings))
    lost = lost_comments(read_bytes(file, LOCAL))
    report(save_network(loaded.value, content, output, f"Converted from {file.name!r}", lost))
    click.echo(f"Wrote {output}.")
