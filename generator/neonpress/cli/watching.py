"""`--watch`: a job that runs again at every save."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from neonpress.cli.report import report
from neonpress.core.problems import InputError
from neonpress.reading.packs.merging import built_in
from neonpress.reading.packs.translation import forget_translations
from neonpress.reading.packs.wordlists import forget_words
from neonpress.services.watching import saves


def watch_files(sources: Sequence[Path], job: Callable[[], object]) -> None:
    """A save with a mistake in it is reported, and the watch goes on."""
    with suppress(KeyboardInterrupt):
        for _ in saves(sources):
            built_in.cache_clear()
            forget_words()
            forget_translations()
            try:
                job()
            except InputError as error:
                report(error.problems)
                click.echo("Nothing was replaced.", err=True)
            click.echo("Watching for a save. Ctrl-C stops.", err=True)
