"""`neonpress serve`: the API, and the page at its root."""

from pathlib import Path

import click

from neonpress.cli.options import lang_option, pack_option
from neonpress.cli.report import report
from neonpress.core.problems import InputError

# By name, because the generator never imports the API.
APP = "neonpress_api.app:create_app"


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. 0.0.0.0 lets in phones on your network.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="N",
    help="0 takes any free port.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, 64),
    default=2,
    show_default=True,
    metavar="N",
    help="Server processes; one for each core is plenty. Windows always has one.",
)
@lang_option
@pack_option
def command(host: str, port: int, workers: int, lang: str | None, packs: tuple[Path, ...]) -> None:
    """Serve the API, and a page for the players' phones."""
    from neonpress.cli.servers import serve
    from neonpress.services.checking import check_all

    checked = check_all((), packs, lang)
    if checked.failed:
        raise InputError(checked.problems)
    report(checked.problems)
    serve(APP, (checked.content,), host, port, workers)
