"""`neonpress serve`: the API, and the page at its root."""

import re
from dataclasses import replace
from pathlib import Path

import click

from neonpress.cli.shared.options import database_option, lang_option, pack_option
from neonpress.cli.shared.report import report
from neonpress.core.limits import TABLES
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
@database_option
@click.option(
    "--origin",
    "origins",
    multiple=True,
    callback=lambda ctx, option, given: tuple(map(_origin, given)),
    metavar="ADDRESS",
    help="Let pages at this address make tables, as https://bot.example. May be repeated.",
)
@click.option(
    "--tables-an-hour",
    type=click.IntRange(0),
    default=TABLES.tables_an_hour,
    show_default=True,
    metavar="N",
    help="How fast tables may be made, by everyone together.",
)
@lang_option
@pack_option
def command(
    host: str,
    port: int,
    workers: int,
    database: str | None,
    origins: tuple[str, ...],
    tables_an_hour: int,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Serve the API, and a page for the players' phones."""
    from neonpress.cli.shared.servers import STOPPING, WAITING, serve
    from neonpress.cli.tables import opened
    from neonpress.services.checking import check_all
    from neonpress.tables.storage.database import default_file

    checked = check_all((), packs, lang)
    if checked.failed:
        raise InputError(checked.problems)
    report(checked.problems)
    # It is closed again, since no connection may cross a fork. The default is made on first use.
    with opened(database, replace(TABLES, tables_an_hour=tables_an_hour)) as tables:
        if tables.where != str(default_file()):
            tables.check()
    given = {"tables": tables, "origins": origins, "waiting": WAITING, "stopping": STOPPING}
    serve(APP, {"content": checked.content, **given}, host, port, workers)


def _origin(typed: str) -> str:
    """As a browser would send it."""
    if not re.fullmatch(r"\*|https?://[^/\s]+/?", typed, re.I):
        raise click.BadParameter(
            "Give a scheme and a host, as in https://bot.example, or * for all."
        )
    return typed.lower().rstrip("/")
