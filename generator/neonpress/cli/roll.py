"""neonpress roll: dice for either game."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from neonpress.cli.shared.options import json_option, lang_option, pack_option, seed_option
from neonpress.cli.shared.pools import PoolCommand, read_faces, read_pool
from neonpress.cli.shared.report import content_under, echo_json, echo_seed

if TYPE_CHECKING:
    from neonpress.verge.services.dice import SideRoll

_BONUS = click.IntRange(-20, 20)


@click.group()
def command() -> None:
    """Roll the dice of either game.

    \b
    neonpress roll verge 8 --against 6
    neonpress roll edgerunner --skill 3 --stress 2
    """


@command.command(cls=PoolCommand)
@click.argument("pool", required=False)
@click.option("--dice", metavar="FACES", help="Read dice thrown at the table, such as 11222346.")
@click.option(
    "--frequency",
    type=click.IntRange(1, 6),
    metavar="FACE",
    help="Choose this face as the signal.  [default: the commonest]",
)
@click.option(
    "--amplify",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Reroll the noise N times.",
)
@click.option("--against", metavar="POOL", help="Roll the opponent's pool too, and say who wins.")
@seed_option
@json_option
@lang_option
@pack_option
def verge(
    pool: str | None,
    dice: str | None,
    frequency: int | None,
    amplify: int,
    against: str | None,
    seed: int | None,
    as_json: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Roll POOL dice, and part the signal from the noise."""
    from neonpress.reading.document import Document
    from neonpress.verge.services import dice as verge_dice

    if (pool is None) == (dice is None):
        raise click.UsageError("Give a POOL to roll, or the --dice that you threw.")
    side: dict[str, object] = {"amplify": amplify, "frequency": frequency}
    side |= {"dice": read_faces(dice or "")} if pool is None else {"pool": read_pool(pool)}
    content = content_under(packs, lang)
    reply: verge_dice.Rolled | verge_dice.Settled
    if against is None:
        reply = verge_dice.roll(content, Document("", side | {"seed": seed}))
        sides: dict[str, SideRoll] = {"": reply}
    else:
        both = {"player": side, "opponent": {"pool": read_pool(against)}, "seed": seed}
        reply = verge_dice.conflict(content, Document("", both))
        sides = {"Player": reply["player"], "Opponent": reply["opponent"]}
    if as_json:
        echo_json(reply)
        return
    for name, rolled in sides.items():
        _show(name, rolled)
    if against is not None:
        click.secho(reply["summary"], bold=True)
    if pool or amplify or against:
        echo_seed(reply["seed"])


@command.command()
@click.option("--skill", type=_BONUS, default=0, metavar="N", help="Add this rank or bonus.")
@click.option("--stress", type=_BONUS, metavar="N", help="Show the hit from an upgrade's stress.")
@seed_option
@json_option
@lang_option
@pack_option
def edgerunner(
    skill: int,
    stress: int | None,
    seed: int | None,
    as_json: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Roll the Fate dice, and read the total on the ladder."""
    from neonpress.edgerunner.services.rolls import plain_roll

    reply = plain_roll(content_under(packs, lang), skill, stress, seed)
    if as_json:
        echo_json(reply)
    else:
        click.echo(reply["summary"])
        echo_seed(reply["seed"])


def _show(name: str, side: "SideRoll") -> None:
    def faces(dice: Sequence[int]) -> str:
        return " ".join(map(str, dice)) or "none"

    scores = f"(strength {side['strength']}, frequency {side['frequency']})"
    throws = enumerate([*side["earlier"], side["dice"]])
    rows = [("Amplified" if number else "Dice", faces(dice)) for number, dice in throws]
    rows.append(("Signal", f"{click.style(faces(side['signal']), fg='cyan', bold=True)}  {scores}"))
    rows.append(("Noise", faces(side["noise"])))
    if name:
        click.secho(name, bold=True)
    for label, text in rows:
        click.echo(f"{'  ' if name else ''}{label:11}{text}")
