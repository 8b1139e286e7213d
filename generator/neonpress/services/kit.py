"""The print kit: every document made from the content alone, and the guide to them."""

from collections.abc import Collection, Sequence
from pathlib import PurePath

from neonpress.core.problems import Problem, flag, raise_on_error
from neonpress.core.progress import Progress, quietly
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.games import GAMES
from neonpress.press.raster import page_count
from neonpress.press.setup import PrintSetup
from neonpress.publishing import guide
from neonpress.publishing.items import Item
from neonpress.reading.packs.content import Content

GUIDE = "00-print-guide.pdf"


def kit_items(content: Content, size: str | None = None, seats: int | None = None) -> list[Item]:
    """Everything but the guide, game by game. `size` is the posters', `seats` the blank one's."""
    return [item for game in GAMES.values() for item in game.kit().items(content, size, seats)]


def build_kit(
    content: Content,
    setup: PrintSetup,
    size: str | None = None,
    progress: Progress = quietly,
    only: Sequence[str] = (),
    seats: int | None = None,
) -> dict[str, bytes]:
    """Every file by its name, the guide first; or `only` some."""
    items = kit_items(content, size, seats)
    wanted = chosen([GUIDE, *(item.file for item in items)], only)
    # The guide counts every file's pages.
    items = [item for item in items if item.file in wanted or GUIDE in wanted]
    files = {}
    for done, item in enumerate(items):
        progress(done, len(items))
        files[item.file] = item.render(content, setup)

    def entry(item: Item) -> guide.Entry:
        return guide.Entry(item.amended(content, setup) or item, pages_of(item, files[item.file]))

    if GUIDE in wanted:
        sections = [
            (content.credit(game), [entry(item) for item in items if item.game == game])
            for game in GAMES
        ]
        files[GUIDE] = guide.render(sections, setup)
    return {name: files[name] for name in wanted}


def pages_of(item: Item, file: bytes) -> int:
    """A web page has none."""
    return page_count(file) if item.ending == "pdf" else 0


def chosen(files: Collection[str], only: Sequence[str]) -> list[str]:
    """The files with these names, with or without their endings. With no names, all."""
    names = {file: {file.casefold(), PurePath(file).stem.casefold()} for file in files}
    stems = list(dict.fromkeys(PurePath(file).stem for file in files))
    raise_on_error(
        Problem(
            f"This build makes no {quoted(name)}.{did_you_mean(name, stems)} "
            f"It makes {listed(stems) or 'nothing'}.",
            flag("only"),
        )
        for name in only
        if not any(name.casefold() in each for each in names.values())
    )
    return [file for file in files if not only or names[file] & {each.casefold() for each in only}]
