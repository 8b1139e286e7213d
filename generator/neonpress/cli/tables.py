"""neonpress tables: a server's tables, for its host, who needs no key."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.cli.shared.options import FILE, database_option, json_option, pack_option
from neonpress.cli.shared.report import content_under, echo_json
from neonpress.core.limits import LOCAL, TABLES, TableLimits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.core.text import counted, quoted

if TYPE_CHECKING:
    from neonpress.tables.service import Tables

_at_option = click.option(
    "--at",
    "site",
    default="http://127.0.0.1:8000",
    show_default=True,
    metavar="ADDRESS",
    help="The server's address, for the link.",
)


@contextmanager
def opened(database: str | None, limits: TableLimits = TABLES) -> Iterator["Tables"]:
    from neonpress.tables.errors import TableError
    from neonpress.tables.service import Tables

    with closing(Tables(database, limits)) as tables:
        try:
            yield tables
        except TableError as error:
            raise InputError(f"{tables.where}: {error}") from None


@click.group(invoke_without_command=True, short_help="List, save and get back a server's tables.")
@database_option
@click.pass_context
def command(ctx: click.Context, database: str | None) -> None:
    """The tables that `neonpress serve` keeps. It may be running meanwhile.

    \b
      neonpress tables                         list them
      neonpress tables link ID                 a lost GM's link, again
      neonpress tables export ID -o night.json
    """
    # So that the option may stand before the subcommand, or after it.
    ctx.default_map = {name: {"database": database} for name in command.commands}
    if ctx.invoked_subcommand is None:
        ctx.invoke(list_tables, database=database)


@command.command("list")
@database_option
@json_option
def list_tables(database: str | None, as_json: bool) -> None:
    """List the tables, with their ids."""
    with opened(database) as tables:
        listed = tables.listed()
    if as_json:
        echo_json({"items": listed, "total": len(listed)})
        return
    for each in listed:
        seats, cards = ", ".join(each["seats"]) or "no seats", counted(each["upgrades"], "card")
        title = each["title"] or "Untitled"
        click.echo(f"{each['id']}  {each['changed'][:10]}  {title}  ({seats}; {cards})")
    click.echo(f"{counted(len(listed), 'table')} in {tables.where}")


@command.command()
@click.argument("id")
@click.option("--end-others", is_flag=True, help="End the GM's other keys, as after a theft.")
@_at_option
@database_option
def link(id: str, end_others: bool, site: str, database: str | None) -> None:
    """Make a new link for a table's GM."""
    with opened(database) as tables:
        _echo_link(site, id, tables.new_gm_key(id, end_others))


@command.command()
@click.argument("id")
@click.option("-o", "--output", type=FILE, required=True, metavar="OUT", help="A new .json file.")
@database_option
def export(id: str, output: Path, database: str | None) -> None:
    """Save a table whole: its secrets and its log too, but no key."""
    from neonpress.services.output import write_new_file
    from neonpress.tables.access import HOST

    with opened(database) as tables:
        write_new_file(output, json.dumps(tables.export(id, HOST), ensure_ascii=False).encode())
    click.echo(f"Wrote {output}.")


@command.command("import")
@click.argument("file", type=FILE)
@_at_option
@database_option
@pack_option
def import_table(file: Path, site: str, database: str | None, packs: tuple[Path, ...]) -> None:
    """Make a new table from an exported one."""
    from neonpress.reading.document import parse_json
    from neonpress.reading.formats.decoding import decode, read_bytes

    content = content_under(packs, None)
    limits = replace(LOCAL, file_bytes=TABLES.export_bytes, with_pictures_bytes=TABLES.export_bytes)
    text = decode(read_bytes(file, limits), str(file))
    with opened(database) as tables:
        try:
            request = parse_json(text.encode(), "table-requests.json#/$defs/table", limits)
            made = tables.create(content, request, by_host=True)
        except InputError as error:
            raise InputError(_in_file(each, file) for each in error.problems) from None
    _echo_link(site, made["id"], made["key"])


@command.command()
@click.argument("id")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def delete(id: str, yes: bool, database: str | None) -> None:
    """Delete a table for good."""
    from neonpress.tables.access import HOST

    with opened(database) as tables:
        for each in tables.listed():
            if each["id"] == id and not yes:
                click.confirm(f"Delete {quoted(each['title'] or id)} for good?", abort=True)
        tables.delete(id, HOST)
    click.echo(f"Deleted {id}.")


def _in_file(problem: Problem, file: Path) -> Problem:
    message = ": ".join(filter(None, [str(problem.location), problem.message]))
    return Problem(message, Location(str(file)), problem.severity)


def _echo_link(site: str, id: str, key: str) -> None:
    from neonpress.services.addresses import join_link

    click.echo("Open this while the server runs. Whoever has it is the table's GM:", err=True)
    click.echo(join_link(site.rstrip("/"), id, key))
