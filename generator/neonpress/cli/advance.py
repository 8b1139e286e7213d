"""neonpress advance: time passes for a crew."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.cli.shared.options import FILE, lang_option, pack_option
from neonpress.cli.shared.report import report

if TYPE_CHECKING:
    from neonpress.edgerunner.rules.terms import Period


@click.command(short_help="End a scene or a session for a crew.")
@click.argument("file", type=FILE)
@click.option(
    "--period",
    type=click.Choice(("scene", "session", "refresh"), case_sensitive=False),
    required=True,
    help="End the scene, end the session, or open the next one with a refresh.",
)
@click.option(
    "-o", "--output", type=FILE, required=True, metavar="OUT", help="A new .yaml or .json file."
)
@lang_option
@pack_option
def command(
    file: Path, period: "Period", output: Path, lang: str | None, packs: tuple[Path, ...]
) -> None:
    """Write the characters in FILE as they are once time has passed, and say what has cleared.

    No file is ever replaced.

    \b
      neonpress advance crew.yaml --period refresh -o crew-week-2.yaml
    """
    from neonpress.edgerunner.reading.room import CHARACTERS
    from neonpress.edgerunner.services.advancing import advanced
    from neonpress.games import load_content
    from neonpress.reading.files import load
    from neonpress.saving import save_crew

    content = load_content(packs, lang)
    loaded = load(file, content, CHARACTERS)
    report((*content.warnings, *loaded.warnings))
    result = advanced(loaded, period, content)
    report(save_crew(result.data, file, output, f"{file.name!r}, after a {period}"))
    click.echo("\n".join([*result.told, f"Wrote {output}."]))
    if result.cards:
        click.echo(f"Print them with: neonpress cards {output} --since {file} -o cards.pdf")
