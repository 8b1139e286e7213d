"""neonpress ideas: draw from Verge's lists."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from neonpress.cli.shared.options import json_option, lang_option, pack_option, seed_option
from neonpress.cli.shared.report import content_under, echo_json, echo_seed
from neonpress.core.problems import InputError
from neonpress.core.text import did_you_mean, fold, listed, quoted, slug

if TYPE_CHECKING:
    from neonpress.verge.rules.catalog import Idea, OwnList, Prompt, Verb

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
      or the name of a pack's own list
    """
    from neonpress.reading.document import Document
    from neonpress.verge.reading.catalog import own_lists
    from neonpress.verge.rules.catalog import PROMPT_KINDS, VERB_LISTS
    from neonpress.verge.services import lists

    content = content_under(packs, lang)
    own = {
        slug(word) or word: each.id for each in own_lists(content) for word in (each.name, each.id)
    }
    kind = _kind(kind, own) if kind else None
    draws: dict[str | None, Callable[..., Any]] = {
        **dict.fromkeys(VERB_LISTS, lists.verbs),
        **dict.fromkeys(PROMPT_KINDS, lists.prompts),
        **dict.fromkeys(own.values(), lists.own),
    }
    request: dict[str, Any] = {"kind": None if kind == "verb" else kind, "id": kind}
    if not whole:
        request |= {"count": count, "seed": seed}
    reply = draws.get(kind, lists.ideas)(content, Document("", request))
    if as_json:
        echo_json(reply)
        return
    for item in reply["items"]:
        click.echo(_line(item, show_kind=request["kind"] is None))
    if not whole:
        echo_seed(reply["seed"])


def _kind(typed: str, own: Mapping[str, str]) -> str:
    from neonpress.verge.rules.catalog import IDEA_KINDS, PROMPT_KINDS, VERB_LISTS

    kinds, word = (*IDEA_KINDS, *VERB_LISTS, *PROMPT_KINDS), fold(typed)
    if word not in kinds and (found := own.get(slug(typed) or typed)):
        return found
    kinds = (*kinds, *dict.fromkeys(own.values()))
    singular = word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
    if (kind := _ALSO.get(singular, singular)) in kinds:
        return kind
    fix = did_you_mean(typed, kinds) or f" Use {listed(kinds, 'or')}."
    raise InputError(f"There is no list of {quoted(typed)}.{fix}")


def _line(item: "Idea | Verb | Prompt | OwnList", show_kind: bool) -> str:
    from neonpress.verge.rules.catalog import Idea, OwnList, Prompt

    if isinstance(item, OwnList):
        return "\n".join(f"- {entry}" for entry in item.entries)
    if isinstance(item, Prompt):
        return f"- {item.text}"
    name, kind = (item.name, item.kind) if isinstance(item, Idea) else (item.verb, item.verb_class)
    line = click.style(name, bold=True) + show_kind * click.style(f" ({kind})", dim=True)
    return f"{line}: {item.note}" if isinstance(item, Idea) and item.note else line
