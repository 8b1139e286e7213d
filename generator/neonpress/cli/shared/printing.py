"""What the commands that print share: a job from start to finish, and `--watch`."""

import gc
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from neonpress.cli.shared.report import content_under, progress, report
from neonpress.core.problems import InputError, Misuse
from neonpress.prints.job import Job, Printed
from neonpress.reading.document import Document
from neonpress.services.output import protect, write_files
from neonpress.services.printing import PrintChoices
from neonpress.services.skipping import skipped_text


def print_to(
    output: Path,
    sources: Sequence[Path | None],
    printing: PrintChoices,
    flow: Callable[[Job], Printed],
) -> Printed:
    """Write what the flow makes, and say so. No source is replaced, nor a picture it names."""
    protect([output], printing.sources(sources))
    content = content_under(printing.packs, printing.lang)
    job = Job(content, printing.setup(content))
    try:
        with progress("Printing") as job.progress:
            printed = flow(job)
    except Misuse as error:
        raise click.UsageError(str(error)) from None
    finally:
        report(problem for each in job.skipped for problem in each.problems)
        report(job.advice)
    skipped = (Document(each.location.file or "", [each.typed]) for each in job.skipped)
    write_files(printed.files, printing.sources(sources, [*job.documents, *skipped]))
    named = f"{output}: " if output in printed.files else ""
    click.echo(f"Wrote {named}{printed.summary}.\n{printed.how}".rstrip())
    if job.skipped:
        click.echo(skipped_text(job.skipped))
    return printed


def watch_files(sources: Sequence[Path], job: Callable[[], object]) -> None:
    """A save with a mistake in it is reported, and the watch goes on."""
    from neonpress.services.watching import saves

    with suppress(KeyboardInterrupt):
        for _ in saves(sources):
            try:
                job()
            except InputError as error:
                report(error.problems)
                click.echo("Nothing was replaced.", err=True)
            gc.collect()  # this save's content, while nobody is waiting
            click.echo("Watching for a save. Ctrl-C stops.", err=True)
