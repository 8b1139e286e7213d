"""neonpress rule: look up a rule or a term."""

import shutil
import textwrap
from pathlib import Path

import click

from neonpress.cli.shared.options import json_option, lang_option, pack_option
from neonpress.cli.shared.report import echo_json, report
from neonpress.core.markdown import chunks, unstressed
from neonpress.core.problems import InputError
from neonpress.core.rulebook import Rule
from neonpress.core.text import quoted
from neonpress.games import GAMES
from neonpress.publishing.shown import Shown, ShownTable

_SOURCES = {"book": "from the book", "author": "from the author", "house": "house ruling"}


@click.command()
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--game", type=click.Choice(GAMES, case_sensitive=False), help="Search only this game."
)
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    default=6,
    show_default=True,
    metavar="N",
    help="How many matches to show.",
)
@json_option
@lang_option
@pack_option
def command(
    query: tuple[str, ...],
    game: str | None,
    limit: int,
    as_json: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Look up a rule, in your own words or by its id.

    \b
    neonpress rule who wins a tie
    neonpress rule verge.signal
    """
    from neonpress.games import load_content
    from neonpress.services.books import shown_with
    from neonpress.services.search import search, search_reply

    content = load_content(packs, lang)
    report(content.warnings)
    words = " ".join(query)
    if as_json:
        echo_json(search_reply(content, words, game, limit))
        return
    found = search(content, words, game)
    if not found:
        raise InputError(f"No rule matches {quoted(words)}. Try another word for it.")
    _show(found[0], shown_with(content, found[0], drawn=False))
    if others := found[1:limit]:
        click.secho("\nOther matches", bold=True)
        width = max(len(rule.id) for rule in others)
        for rule in others:
            click.echo(f"  {rule.id:{width}}  {rule.title}")


def _show(rule: Rule, parts: list[Shown]) -> None:
    click.secho(rule.title, bold=True)
    click.secho(f"{rule.id}, {_SOURCES[rule.source]}", dim=True)
    _prose(rule.text)
    for part in parts:
        if table := part.get("table"):
            _table(table)
            _prose(table["caption"])
        elif figure := part.get("figure"):
            _prose(f"Figure: {figure['alt']} {figure['caption']}")
        else:
            _prose(part.get("text") or part["note"])
    if rule.related:
        _prose(f"See also: {', '.join(rule.related)}")


def _width() -> int:
    return max(20, min(shutil.get_terminal_size().columns, 88))


def _fill(text: str, indent: int) -> str:
    return textwrap.fill(text, _width(), subsequent_indent=" " * indent, break_on_hyphens=False)


def _prose(text: str) -> None:
    in_list = False
    for marker, words in chunks(text):
        if not (marker and in_list):
            click.echo()
        head, in_list = marker and f"{marker} ", bool(marker)
        click.echo(_fill(head + unstressed(words), len(head)))


def _table(table: ShownTable) -> None:
    """In columns if they fit the terminal, and otherwise a row at a time."""

    def marked(text: str, source: str) -> str:
        return text if source == "book" else f"{text} ({_SOURCES[source]})"

    heads = [marked(column["title"], column["source"]) for column in table["columns"]]
    rows = [[marked(r["cells"][0], r["source"]), *r["cells"][1:]] for r in table["rows"]]
    widths = [max(map(len, column)) + 2 for column in zip(heads, *rows, strict=True)]
    if sum(widths) <= _width() and not any("\n" in cell for row in rows for cell in row):
        click.echo()
        for row in [heads] * any(heads) + rows:
            click.secho("".join(map(str.ljust, row, widths)).rstrip(), bold=row is heads)
        return
    for name, *cells in rows:
        click.secho("\n" + "\n".join(_fill(line, 0) for line in name.split("\n")), bold=True)
        for head, cell in zip(heads[1:], cells, strict=True):
            for line in (f"{head}: " * bool(head) + cell).split("\n") if cell else ():
                click.echo(_fill(f"  {line}", 4))
