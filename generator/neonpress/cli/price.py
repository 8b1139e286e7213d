"""neonpress price: what an upgrade typed on one line costs."""

from pathlib import Path

import click

from neonpress.cli.shared.options import json_option, lang_option, pack_option
from neonpress.cli.shared.report import echo_json, report


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Click would take "-2 Stealth" or "- attack" for options. A leading space keeps them words.
        return super().parse_args(ctx, [f" {arg}" if _is_text(arg) else arg for arg in args])


def _is_text(arg: str) -> bool:
    return arg.startswith("-") and not arg.startswith("--") and arg != "-h"


@click.command(cls=_Command)
@click.argument("words", nargs=-1, required=True, metavar="LINE")
@json_option
@lang_option
@pack_option
def command(
    words: tuple[str, ...], as_json: bool, lang: str | None, packs: tuple[Path, ...]
) -> None:
    """Price an Edgerunner upgrade typed on one line.

    \b
    neonpress price "+3 to Empathy vs. Deception"
    neonpress price "extra close combat action, only if no cool stress"
    neonpress price "Subdermal weave: new severe consequence vs. Firearms" --json
    """
    from neonpress.core.problems import InputError
    from neonpress.edgerunner.phrase.parsing import parse_upgrade
    from neonpress.edgerunner.services.prices import price_data, price_text
    from neonpress.games import load_content

    # Bytes that the terminal's encoding could not decode would otherwise fail when printed.
    line = " ".join(" ".join(words).encode(errors="replace").decode().split())
    try:
        content = load_content(packs, lang)
        upgrade, warnings = parse_upgrade(line, content.edgerunner)
    except InputError as error:
        if as_json:
            from neonpress.services.checking import problem_data

            echo_json({"problems": [problem_data(problem) for problem in error.problems]})
        raise
    report([*content.warnings, *warnings])
    if as_json:
        echo_json(price_data(upgrade, warnings, content.edgerunner))
        return
    if upgrade.aspect != line:
        click.echo(f"Aspect: {upgrade.aspect}\n")
    click.echo(price_text(upgrade, content.edgerunner))
