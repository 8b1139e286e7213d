"""neonpress rule: look up a rule or a term."""

import re
import shutil
import textwrap
from pathlib import Path

import click

from neonpress.cli.options import json_option, pack_option
from neonpress.cli.report import echo_json, report
from neonpress.core.problems import InputError
from neonpress.core.rulebook import Rule
from neonpress.core.text import quoted
from neonpress.games import GAMES

_SOURCES = {"book": "from the book", "author": "from the author", "house": "house ruling"}
_LIST_ITEM = re.compile(r"(?:- |\d+\. )")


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
@pack_option
def command(
    query: tuple[str, ...], game: str | None, limit: int, as_json: bool, packs: tuple[Path, ...]
) -> None:
    """Look up a rule, in your own words or by its id.

    \b
    neonpress rule who wins a tie
    neonpress rule verge.signal
    """
    from neonpress.games import load_content
    from neonpress.services.search import search, search_reply

    content = load_content(packs)
    report(content.warnings)
    words = " ".join(query)
    if as_json:
        echo_json(search_reply(content, words, game, limit))
        return
    found = search(content, words, game)
    if not found:
        raise InputError(f"No rule matches {quoted(words)}. Try another word for it.")
    _show(found[0])
    if others := found[1:limit]:
        click.secho("\nOther matches", bold=True)
        width = max(len(rule.id) for rule in others)
        for rule in others:
            click.echo(f"  {rule.id:{width}}  {rule.title}")


def _show(rule: Rule) -> None:
    width = min(shutil.get_terminal_size().columns, 88)
    click.secho(rule.title, bold=True)
    click.secho(f"{rule.id}, {_SOURCES[rule.source]}\n", dim=True)
    for line in re.sub(r"(\*\*?)(?=\S)(.+?)\1", r"\2", rule.text).split("\n"):
        item = _LIST_ITEM.match(line)
        click.echo(textwrap.fill(line, width, subsequent_indent=" " * (item.end() if item else 0)))
    if rule.related:
        see_also = f"See also: {', '.join(rule.related)}"
        click.echo("\n" + textwrap.fill(see_also, width, break_on_hyphens=False))
