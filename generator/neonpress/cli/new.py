"""neonpress new: a file to start from."""

from pathlib import Path

import click

from neonpress.cli.shared.options import FILE, lang_option, pack_option, seed_option
from neonpress.cli.shared.report import report
from neonpress.core.limits import LOCAL

_NEXT = {
    "upgrades": "neonpress cards {} -o cards.pdf",
    "characters": "neonpress sheet {} -o party.pdf",
    "network": "neonpress poster {} -o poster.pdf",
    "pack": "neonpress build --pack {}",
    "translation": "neonpress check {}",
}
_SEATS = 4


@click.command()
@click.argument("kind", type=click.Choice(list(_NEXT), case_sensitive=False))
@click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="FILE",
    help="YAML or JSON; for upgrades or a network also .csv, .tsv or .xlsx; for a network .txt. "
    "Give - to print YAML.  [default: KIND.yaml]",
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
@seed_option
@lang_option
@pack_option
def command(
    kind: str,
    output: Path | None,
    ready: str | None,
    random: bool,
    seats: int | None,
    seed: int | None,
    lang: str | None,
    packs: tuple[Path, ...],
) -> None:
    """Write a commented file to start from. No file is ever replaced."""
    from neonpress.services.starters import starter_text, write_starter

    if random and kind != "network":
        raise click.UsageError("Only a network can be generated: neonpress new network --random")
    is_ready = ready is not None
    if is_ready and (random or kind != ("network" if ready else "characters")):
        raise click.UsageError(
            "A ready game is a network: neonpress new network --ready dead-hand\n"
            "The ready crew takes no name: neonpress new characters --ready"
        )
    translating = kind == "translation"
    if not random and (seats is not None or seed is not None or (packs and not translating)):
        raise click.UsageError("--seats, --seed and --pack go with --random.")
    if lang is not None and not (random or is_ready or translating):
        raise click.UsageError("--lang goes with --random, --ready or a translation.")
    target = output or Path(f"{kind}.yaml")
    to_screen = str(target) == "-"
    if random:
        _generate(None if to_screen else target, seats or _SEATS, seed, packs, lang)
    elif ready:
        _copy_ready_game(None if to_screen else target, ready, lang)
    elif is_ready:
        _copy_ready_crew(None if to_screen else target, lang)
    elif translating:
        _start_translation(None if to_screen else target, lang, packs)
    elif to_screen:
        click.echo(starter_text(kind, f"{kind}.yaml").encode(), nl=False)
    else:
        write_starter(kind, target)
    if not to_screen:
        name = f'"{target}"' if " " in str(target) else str(target)
        next_step = "Print it with" if random or is_ready else "Edit it, then run"
        click.echo(f"Wrote {target}. {next_step}: {_NEXT[kind].format(name)}")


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
