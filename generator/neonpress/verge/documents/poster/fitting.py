"""Whether a network fits its sheet, and what to tell the user when it does not."""

import math
from collections.abc import Iterable, Iterator

from neonpress.core.problems import InputError
from neonpress.core.text import listed, quoted
from neonpress.press.sheets.poster_sizes import LARGER_SIZES, PosterSize, parse_size
from neonpress.press.units import Size
from neonpress.verge.documents.poster.bands import Bands, bands_for
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.network import plan_poster, tightest
from neonpress.verge.documents.poster.plan import Plan, room

# With this share of the room that it needs, a sheet is not what is wrong.
_ENOUGH = 0.9
# Past this many nodes and edges a layout takes minutes, so a size is only estimated, with a margin.
_MOST_PROVED, _WELL_CLEAR = 500, 1.3
_MOST_NAMED = 3

# A remedy in words, and the size that it gives.
Offer = tuple[str, PosterSize]


class NoRoomError(InputError):
    """`offer` is the smallest size on which the network does print, if there is one."""

    offer: PosterSize | None = None


def fitted(
    inked: Inked, size: PosterSize, seed: int, offers: Iterable[Offer]
) -> tuple[Plan, Bands]:
    """A plan in which nothing covers anything else, or else a NoRoomError."""
    bands = bands_for(inked, size.size)
    plan = plan_poster(inked, bands, seed)
    if plan and plan.arrangement.fits:
        return plan, bands
    if plan and inked.has_positions and room(tightest(inked, size.size)) >= _ENOUGH:
        edges = [quoted(str(inked.game.edges[n])) for n in plan.arrangement.spoilt[:_MOST_NAMED]]
        raise NoRoomError(
            f"At {size.name}, the positions leave too little room for {listed(edges) or 'a node'}. "
            "Move the nodes apart, choose a larger size, or lay it out afresh."
        )
    found = next((offer for offer in offers if _prints(inked, offer[1].size, seed)), None)
    otherwise = "lay it out afresh on a larger sheet" if inked.has_positions else None
    error = NoRoomError(
        f"This network of {inked.extent} does not fit {size.name} in type large enough to read. "
        f"To print it, {found[0] if found else otherwise or 'split the network in two'}."
    )
    error.offer = found[1] if found else None
    raise error


def _prints(inked: Inked, size: Size, seed: int) -> bool:
    """By the very search that printing would make, so that no size that works is passed over."""
    if len(inked.game.elements) > _MOST_PROVED:
        return room(tightest(inked, size)) >= _WELL_CLEAR
    plan = plan_poster(inked, bands_for(inked, size), seed)
    return bool(plan and plan.arrangement.fits)


def larger_sizes(tried: Size) -> Iterator[Offer]:
    """Sizes by name, the same way up as the one that was tried."""
    way = "-portrait" if tried.height > tried.width else ""
    for larger in (parse_size(name + way) for name in LARGER_SIZES):
        if math.prod(larger.size) > math.prod(tried) or min(larger.size) > min(tried):
            yield f"choose the size {larger.name}", larger


def moves(plan: Plan, size: PosterSize) -> Iterator[str]:
    """What became of the positions that could not hold."""
    if names := [quoted(node.name) for node in plan.moved]:
        more = [f"{len(names) - _MOST_NAMED} more"] if names[_MOST_NAMED:] else []
        who = listed([*names[:_MOST_NAMED], *more])
        yield f"At {size.name}, {who} had to move, so that nothing is covered."
