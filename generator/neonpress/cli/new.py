"""neonpress new: a file to start from."""

from pathlib import Path

import click

from neonpress.cli.shared.options import FILE, kind_option, lang_option, pack_option, seed_option
from neonpress.cli.shared.report import report
from neonpress.core.limits import LOCAL

_NEXT = {
    "upgrades": "neonpress cards {} -o cards.pdf",
    "characters": "neonpress sheet {} -o party.pdf",
    "network": "neonpress poster {} -o poster.pdf",
    "cards": "neonpress cards {}",
    "kind": "neonpress cards {}",
    "pack": "neonpress build --pack {}",
    "translation": "neonpress check {}",
}
_SEATS = 4


@click.command()
@click.argument("what", type=click.Choice(list(_NEXT), case_sensitive=False))
@click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="FILE",
    help="YAML or JSON; for upgrades, cards or a network also .csv, .tsv or .xlsx; for a "
    "network .txt. Give - to print YAML.  [default: pack.yaml for a pack, and so on]",
)
@click.option(
    "--ready",
    is_flag=False,
    flag_value="",
    metavar="[NAME]",
    help="For characters, the ready crew and its opposition. "
    "For a network, a ready game: dead-hand or dead-tired.",
)
@click.option("--random", is_flag=True, help="Generate a network by playing Load and Link.")
@click.option(
    "--seats",
    type=click.IntRange(2, LOCAL.seats),
    metavar="N",
    help=f"Seats at the generated network's table.  [default: {_SEATS}]",
)
@kind_option
@seed_option
@lang_option
@pack_option
def command(
    what: str,
    kind: str | None,
    output: Path | None,
    ready: str | None,
    random: bool,
    seats: int | None,
    seed: int | None,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Write a commented file to start from. No file is ever replaced.

    A kind is a pack that declares a kind of card, with a sheet for it. Cards are a sheet for the
    kind given by --kind, or else for plain.
    """
    from neonpress.services.starters import starter_text, write_kind, write_starter

    if random and what != "network":
        raise click.UsageError("Only a network can be generated: neonpress new network --random")
    is_ready = ready is not None
    if is_ready and (random or what != ("network" if ready else "characters")):
        raise click.UsageError(
            "A ready game is a network: neonpress new network --ready dead-hand\n"
            "The ready crew takes no name: neonpress new characters --ready"
        )
    translating = what == "translation"
    if kind and what != "cards":
        raise click.UsageError("--kind goes with cards: neonpress new cards --kind plain")
    if not random and (
        seats is not None or seed is not None or (packs and not translating and what != "cards")
    ):
        raise click.UsageError("--seats, --seed and --pack go with --random.")
    if lang is not None and not (random or is_ready or translating):
        raise click.UsageError("--lang goes with --random, --ready or a translation.")
    target = output or Path(f"{what}.yaml")
    to_screen, more = str(target) == "-", ""
    if random:
        _generate(None if to_screen else target, seats or _SEATS, seed, packs, lang)
    elif ready:
        _copy_ready_game(None if to_screen else target, ready, lang)
    elif is_ready:
        _copy_ready_crew(None if to_screen else target, lang)
    elif translating:
        _start_translation(None if to_screen else target, lang, packs)
    elif what == "cards":
        more = _start_cards(None if to_screen else target, kind or "plain", packs)
    elif to_screen:
        click.echo(starter_text(what, f"{what}.yaml").encode(), nl=False)
    elif what == "kind":
        id, sheet = write_kind(target)
        run = _NEXT[what].format(f"{_typed(sheet)} --kind {id} --pack {_typed(target)}")
        click.echo(f"Wrote {target} and {sheet}. Edit them, then run: {run}")
        return
    else:
        write_starter(what, target)
    if not to_screen:
        next_step = "Print it with" if random or is_ready else "Edit it, then run"
        click.echo(f"Wrote {target}. {next_step}: {_NEXT[what].format(_typed(target))}{more}")


def _typed(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _start_cards(target: Path | None, id: str, packs: tuple[Path, ...]) -> str:
    """Gives the options that print them."""
    from neonpress.core.problems import blaming, flag
    from neonpress.games import load_content
    from neonpress.services.starters import cards_text, write_cards

    content = load_content(packs)
    with blaming(flag("kind")):
        if target is None:
            click.echo(cards_text(content, id).encode(), nl=False)
        else:
            write_cards(content, id, target)
    return f" --kind {id}" + "".join(f" --pack {_typed(pack)}" for pack in packs)


def _start_translation(target: Path | None, lang: str | None, packs: tuple[Path, ...]) -> None:
    from neonpress.games import load_content
    from neonpress.services.starters import translation_text, write_translation

    content = load_content(packs)
    if lang is None and not content.translation:
        raise click.UsageError("Say which language: neonpress new translation --lang fr")
    if target is None:
        text = translation_text(content, lang or content.language, "translation.yaml")
        click.echo(text.encode(), nl=False)
    else:
        write_translation(content, lang or content.language, target)


def _copy_ready_game(target: Path | None, name: str, lang: str | None) -> None:
    from neonpress.games import load_content
    from neonpress.saving import ready_game_text, save_ready_game

    if target is None:
        click.echo(ready_game_text(load_content(lang=lang), name).encode(), nl=False)
    else:
        report(save_ready_game(load_content(lang=lang), name, target))


def _copy_ready_crew(target: Path | None, lang: str | None) -> None:
    from neonpress.games import load_content
    from neonpress.saving import ready_crew_text, save_ready_crew

    if target is None:
        click.echo(ready_crew_text(load_content(lang=lang)).encode(), nl=False)
    else:
        save_ready_crew(load_content(lang=lang), target)


def _generate(
    target: Path | None, seats: int, seed: int | None, packs: tuple[Path, ...], lang: str | None
) -> None:
    from neonpress.games import load_content
    from neonpress.reading.formats.writing import to_yaml
    from neonpress.saving import save_network
    from neonpress.verge.services.forms import game_data
    from neonpress.verge.services.generating import before_first_scene, random_network

    content = load_content(packs, lang)
    report(content.warnings)
    seed, game = random_network(content, seats, seed)
    remark = f"Made by: neonpress new network --random --seats {seats} --seed {seed}"
    remark += f" --lang {content.language}" if lang else ""
    remark += "".join(f" --pack {pack.name!r}" for pack in packs)
    if target is None:
        click.echo(f"# {remark}\n{to_yaml(game_data(game, computed=False))}".encode(), nl=False)
    else:
        if target.suffix.lower() == ".txt":
            game = before_first_scene(game, content)
        report(save_network(game, content, target, remark))
        click.echo(f"Played Load and Link for {seats} seats, with seed {seed}.")
