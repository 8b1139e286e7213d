"""What commands say: results on stdout; problems and progress on stderr."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.core.problems import Problem
from neonpress.core.progress import Progress, quietly

if TYPE_CHECKING:
    from neonpress.games import Content

_COLOURS = {"error": "red", "advice": "cyan"}
# A shorter job is done before its progress bar could be loaded and drawn.
_LONG_SECONDS = 0.3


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
    from neonpress.core.models import as_data

    # Bytes, because JSON is UTF-8 whatever the console's code page is. A file's name may not be:
    # its odd bytes come out as JSON's own escapes.
    text = json.dumps(value, indent=2, ensure_ascii=False, default=as_data)
    click.echo(text.encode(errors="backslashreplace"))


@contextmanager
def progress(label: str) -> Iterator[Progress]:
    """Draws a bar, once a person has been kept waiting."""
    start = time.monotonic()

    @cache
    def bar() -> Progress:
        import rich.console
        import rich.progress

        shown = rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True)
        task = stack.enter_context(shown).add_task(label, total=None)
        return lambda done, total: shown.update(task, completed=done, total=total)

    def step(done: int, total: int) -> None:
        if time.monotonic() - start > _LONG_SECONDS:
            bar()(done, total)

    with ExitStack() as stack:
        yield step if sys.stderr.isatty() else quietly
