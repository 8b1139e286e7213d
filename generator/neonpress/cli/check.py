"""neonpress check: every problem at once."""

from pathlib import Path

import click

from neonpress.cli.shared.options import FILE, json_option, kind_option, lang_option, pack_option
from neonpress.cli.shared.report import echo_json, report
from neonpress.core.text import counted


@click.command()
@click.argument("files", type=FILE, nargs=-1, metavar="[FILE]...")
@kind_option
@json_option
@lang_option
@pack_option
def command(
    files: tuple[Path, ...],
    kind: str | None,
    as_json: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Find every problem in your files; with no file, in the built-in content.

    Of a translation, or with --lang, list each text that is missing, stale or has other
    placeholders.
    With --json, print one file in its full form, with what the rules compute added.
    """
    from neonpress.services.checking import check_all, full_form, problem_data

    if as_json and len(files) != 1:
        raise click.UsageError("--json takes exactly one file.")
    if kind and not files:
        raise click.UsageError("--kind goes with a FILE of cards.")
    result = check_all(files, packs, lang, kind)
    report(result.problems)
    if as_json and result.failed:
        echo_json({"problems": [problem_data(problem) for problem in result.problems]})
    elif as_json:
        echo_json(full_form(result.loaded[0], result.content))
    else:
        for line in result.passed:
            click.echo(line)
        if result.failed and len(result.problems) > 1:
            errors = sum(problem.severity == "error" for problem in result.problems)
            click.echo(f"Found {counted(errors, 'error')}.", err=True)
    if result.failed:
        raise click.exceptions.Exit(1)
