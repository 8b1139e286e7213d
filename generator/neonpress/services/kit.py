"""The print kit: every document made from the content alone, and the guide to them."""

from neonpress.core.progress import Progress, quietly
from neonpress.games import GAMES
from neonpress.press.raster import page_count
from neonpress.press.setup import PrintSetup
from neonpress.publishing import guide
from neonpress.publishing.items import Item
from neonpress.reading.packs.content import Content

GUIDE = "00-print-guide.pdf"


def kit_items(content: Content, size: str | None = None) -> list[Item]:
    """Everything but the guide, game by game. `size` is the posters'."""
    return [item for game in GAMES.values() for item in game.kit().items(content, size)]


def build_kit(
    content: Content, setup: PrintSetup, size: str | None = None, progress: Progress = quietly
) -> dict[str, bytes]:
    """Every file by its name, the guide first."""
    items = kit_items(content, size)
    files = {}
    for done, item in enumerate(items):
        progress(done, len(items))
        files[item.file] = item.render(content, setup)

    def entry(item: Item) -> guide.Entry:
        pages = page_count(files[item.file]) if item.ending == "pdf" else 0
        title, how = item.amended(content, setup) or (item.title, item.how)
        return guide.Entry(item.file, pages, title, item.copies, how, item.essential)

    sections = [
        (content.credit(game), [entry(item) for item in items if item.game == game])
        for game in GAMES
    ]
    return {GUIDE: guide.render(sections, setup), **files}
