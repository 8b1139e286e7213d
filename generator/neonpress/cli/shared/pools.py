"""A pool of dice as typed on the command line."""

import re

import click

from neonpress.core.limits import LOCAL
from neonpress.core.problems import InputError
from neonpress.core.text import quoted


class PoolCommand(click.Command):
    """Refuses -3 as a pool, where click would call it an unknown option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        negative = [arg for arg in args if re.match("-[0-9]", arg)]
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption:
            for text in negative:
                read_pool(text)
            raise


def read_pool(text: str) -> int:
    """`8`, or `8d6`. A bad pool is bad input, not bad usage, and the refusal states the limit."""
    number = re.fullmatch(r"0*([0-9]{1,9})(?:d6?)?", text.strip().lower())
    if number and 1 <= int(number[1]) <= LOCAL.dice:
        return int(number[1])
    raise InputError(
        f"A pool is a whole number of dice from 1 to {LOCAL.dice}, not {quoted(text, 20)}."
    )


def read_faces(text: str) -> str:
    """Dice thrown at the table, as `11222346` or `1, 1, 2`."""
    faces = re.sub(r"[\s,]", "", text)
    if not re.fullmatch("[1-6]+", faces) or len(faces) > LOCAL.dice:
        raise InputError(
            f"Give up to {LOCAL.dice} faces from 1 to 6, such as 11222346, not {quoted(text, 20)}."
        )
    return faces
