"""neonpress ideas: draw from Verge's lists."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from neonpress.cli.shared.options import json_option, lang_option, pack_option, seed_option
from neonpress.cli.shared.report import content_under, echo_json, echo_seed
from neonpress.core.problems import InputError
from neonpress.core.text import did_you_mean, fold, listed, quoted

if TYPE_CHECKING:
    from neonpress.verge.rules.catalog import Idea, Prompt, Verb

_VERBS = ("verb", "stative", "dynamic", "past")
_PROMPTS = ("camera", "complication")
_ALSO = {"people": "person", "organisation": "organization", "tech": "technology"}


@click.command()
@click.argument("kind", required=False)
@click.option(
    "-n",
    "--count",
    type=click.IntRange(min=1),
    default=6,
    show_default=True,
    metavar="N",
    help="How many to draw.",
)
@click.option("--all", "whole", is_flag=True, help="List them all, in order.")
@seed_option
@json_option
@lang_option
@pack_option
def command(
    kind: str | None,
    count: int,
    whole: bool,
    seed: int | None,
    as_json: bool,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Draw ideas for a Verge network.

    \b
    KIND is one of:
      nodes    technology, ideology, organization, person, place, thing,
               situation, quality
      edges    verb, or one class: stative, dynamic, past
      prompts  camera, complication
    """
    from neonpress.reading.document import Document
    from neonpress.verge.services import lists

    kind = _kind(kind) if kind else None
    draw = lists.verbs if kind in _VERBS else lists.prompts if kind in _PROMPTS else lists.ideas
    request: dict[str, Any] = {"kind": None if kind == "verb" else kind}
    if not whole:
        request |= {"count": count, "seed": seed}
    reply = draw(content_under(packs, lang), Document("", request))
    if as_json:
        echo_json(reply)
        return
    for item in reply["items"]:
        click.echo(_line(item, show_kind=request["kind"] is None))
    if not whole:
        echo_seed(reply["seed"])


def _kind(typed: str) -> str:
    from neonpress.verge.rules.catalog import IDEA_KINDS

    kinds, word = (*IDEA_KINDS, *_VERBS, *_PROMPTS), fold(typed)
    singular = word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
    if (kind := _ALSO.get(singular, singular)) in kinds:
        return kind
    fix = did_you_mean(typed, kinds) or f" Use {listed(kinds, 'or')}."
    raise InputError(f"There is no list of {quoted(typed)}.{fix}")


def _line(item: "Idea | Verb | Prompt", show_kind: bool) -> str:
    from neonpress.verge.rules.catalog import Idea, Prompt

    if isinstance(item, Prompt):
        return f"- {item.text}"
    name, kind = (item.name, item.kind) if isinstance(item, Idea) else (item.verb, item.verb_class)
    line = click.style(name, bold=True) + show_kind * click.style(f" ({kind})", dim=True)
    return f"{line}: {item.note}" if isinstance(item, Idea) and item.note else line
