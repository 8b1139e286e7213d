"""What commands say: results on stdout; problems and progress on stderr."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.core.problems import Problem

if TYPE_CHECKING:
    from neonpress.games import Content

_COLOURS = {"error": "red", "advice": "cyan"}


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.secho(str(problem), fg=_COLOURS[problem.severity], err=True)
        for suggestion in problem.suggestions:
            click.echo(f"  Try: {suggestion}", err=True)


def content_under(packs: Sequence[Path], lang: str | None) -> "Content":
    """The content, once the advice on its packs has been reported."""
    from neonpress.games import load_content

    content = load_content(packs, lang)
    report(content.warnings)
    return content


def echo_seed(seed: int) -> None:
    click.secho(f"Replay with --seed {seed}", dim=True)


def echo_json(value: object) -> None:
    # Bytes, because JSON is UTF-8 whatever the console's code page is. A file's name may not be:
    # its odd bytes come out as JSON's own escapes.
    click.echo(json.dumps(value, indent=2, ensure_ascii=False).encode(errors="backslashreplace"))


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A callback of (done, total) that draws a bar when a person is watching."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
