"""neonpress odds: the exact chances of a pool of Verge dice."""

from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.cli.shared.options import json_option, lang_option, pack_option
from neonpress.cli.shared.pools import PoolCommand, read_pool
from neonpress.cli.shared.report import content_under, echo_json

if TYPE_CHECKING:
    from neonpress.verge.services.dice import Odds

_BAR = 40
# Rarer strengths than this would print as rows of zeros. --json has them all.
_WORTH_A_ROW = Fraction(1, 2000)
_TIMES = click.IntRange(min=0)


@click.command(cls=PoolCommand)
@click.argument("pool")
@click.option("--against", metavar="POOL", help="The opponent's dice.")
@click.option("--amplify", type=_TIMES, default=0, metavar="N", help="Reroll the noise N times.")
@click.option(
    "--opponent-amplify", type=_TIMES, default=0, metavar="N", help="The same, for the opponent."
)
@json_option
@lang_option
@pack_option
def command(
    pool: str,
    against: str | None,
    amplify: int,
    opponent_amplify: int,
    as_json: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Give the exact odds of POOL dice in Verge.

    \b
    neonpress odds 8
    neonpress odds 8 --against 6 --amplify 1
    """
    from neonpress.reading.document import Document
    from neonpress.verge.services.dice import odds

    if opponent_amplify and against is None:
        raise click.UsageError("--opponent-amplify needs --against.")
    request = {"pool": read_pool(pool), "amplify": amplify, "opponent_amplify": opponent_amplify}
    if against is not None:
        request["against"] = read_pool(against)
    reply = odds(content_under(packs, lang), Document("", request))
    if as_json:
        echo_json(reply)
    else:
        _show(reply)


def _show(reply: "Odds") -> None:
    from neonpress.core.numbers import percent

    click.secho(reply["summary"], bold=True)
    if "win" in reply:
        stronger, tied, win = reply["stronger"], reply["tied"], reply["win"]
        click.echo()
        for label, chance in (
            ("Win on strength", stronger),
            ("Tie, and win on frequency", win - stronger),
            ("Tie, and lose", tied - (win - stronger)),
            ("Lose on strength", 1 - stronger - tied),
        ):
            click.echo(f"{label:26}{percent(chance):>10}")
    chances = {row["strength"]: Fraction(row["fraction"]) for row in reply["strengths"]}
    click.secho(f"\nStrength{'Exactly':>12}{'At least':>12}", dim=True)
    at_least, tallest = Fraction(1), max(chances.values())
    for strength, chance in chances.items():
        if chance >= _WORTH_A_ROW:
            bar = click.style("#" * round(_BAR * chance / tallest), fg="cyan")
            click.echo(f"{strength:8}{percent(chance):>12}{percent(at_least):>12}  {bar}".rstrip())
        at_least -= chance
