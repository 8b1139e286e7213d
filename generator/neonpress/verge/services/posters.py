"""Posters and handouts: a game and options in, bytes out. Nothing here opens a path."""

import json
import math
from dataclasses import dataclass, replace
from typing import Literal, get_args

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Misuse, Problem, flag
from neonpress.core.rulebook import Credit
from neonpress.core.text import counted
from neonpress.press.artwork import Artwork, whole_pdf
from neonpress.press.carrying import carried_by
from neonpress.press.setup import PrintSetup
from neonpress.press.sheets.poster_sizes import (
    PosterSize,
    Sheets,
    measure,
    name_of,
    parse_sheets,
    parse_size,
    within_limits,
)
from neonpress.press.sheets.tiling import Tiling, more_sheets, plan_tiles, size_of_sheets
from neonpress.press.svg import whole_svg
from neonpress.press.units import INCH, Size
from neonpress.reading.packs.content import Content
from neonpress.verge.documents.poster.bands import Bands, bands_for
from neonpress.verge.documents.poster.fitting import fitted, larger_sizes, moves
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.network import network_poster
from neonpress.verge.documents.poster.places import Places, from_layout, matched
from neonpress.verge.documents.poster.plan import Plan
from neonpress.verge.rules.game import Game, without_secrets
from neonpress.verge.rules.history.worlds import world_after
from neonpress.verge.rules.network import Position

Format = Literal["pdf", "png", "svg", "dot", "json"]
FORMATS: tuple[Format, ...] = get_args(Format)
MEDIA_TYPES: dict[Format, str] = {
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
    "dot": "text/vnd.graphviz",
    "json": "application/json",
}

DEFAULT_SIZE = "a1"
DEFAULT_SEATS = 6
DEFAULT_DPI = 100
_BEGIN = "Begin one on the board, or with a line such as “evening: 12 March”."


@dataclass(frozen=True, slots=True)
class PosterOptions:
    """`sheets` implies `tile`, and `gm` a handout unless it is a `chronicle`.

    Nodes keep the places of `like`; failing that their own; failing that those of `earlier`.
    """

    size: str | None = None
    tile: bool = False
    sheets: str | None = None
    handout: bool = False
    seats: int | None = None
    seed: int = 0
    dpi: int | None = None
    afresh: bool = False  # ignore saved positions
    like: Places | None = None
    earlier: Places | None = None
    evening: int | None = None
    chronicle: bool = False
    gm: bool = False

    @property
    def kind(self) -> str:
        """For a file's name."""
        tiled = self.tile or self.sheets is not None
        poster = "poster-tiled" if tiled else "poster"
        kind = "chronicle" if self.chronicle else "handout" if self.in_hand else poster
        evening = "" if self.evening is None else f"-evening-{self.evening}"
        return kind + evening + "-gm" * self.gm

    @property
    def in_hand(self) -> bool:
        """Whether it is pages of ordinary paper, and no poster."""
        return self.handout or self.chronicle or self.gm


@dataclass(frozen=True, slots=True)
class Printed:
    """`positions` has one for each node if a network poster was laid out, and none otherwise."""

    data: bytes
    summary: str
    positions: tuple[Position, ...] = ()
    warnings: tuple[Problem, ...] = ()
    places: Places | None = None  # for a later poster or handout to keep


@dataclass(frozen=True, slots=True)
class Poster:
    """A poster laid out once, to be written in as many forms as are wanted."""

    artwork: Artwork
    plan: Plan | None
    credit: Credit
    setup: PrintSetup
    sheets: Sheets | None = None
    bands: Bands | None = None
    faults: tuple[str, ...] = ()  # which nodes had to leave their positions

    @property
    def tiling(self) -> Tiling:
        return plan_tiles(self.artwork.size, self.setup, self.sheets)

    @property
    def places(self) -> Places | None:
        return _carried(self.artwork.carried)

    def pdf(self) -> bytes:
        return whole_pdf(self.artwork, self.setup)

    def tiled_pdf(self) -> bytes:
        from neonpress.verge.documents.poster.tiled import tiled_pdf

        return tiled_pdf(self.artwork, self.tiling, self.credit, self.setup)

    def svg(self) -> bytes:
        return whole_svg(self.artwork, self.setup)

    def png(self, dpi: float) -> bytes:
        from neonpress.press import raster

        return raster.page_png(self.pdf(), dpi)

    def json(self) -> bytes:
        from neonpress.verge.documents.poster.exports import layout_json

        size, sheets = self.artwork.size, self.tiling.sheets
        return layout_json(size, sheets, self.plan, self.bands, self.faults)


_DEFAULTS = PosterOptions()


def make_poster(
    content: Content,
    setup: PrintSetup,
    game: Game | None = None,
    options: PosterOptions = _DEFAULTS,
    limits: Limits = LOCAL,
) -> Poster:
    """The game's poster, or with no game the blank one."""
    credit, (size, sheets) = content.credit("verge"), _size(options, setup, game)
    if game is None:
        from neonpress.verge.documents.poster.blank import blank_poster

        seats = DEFAULT_SEATS if options.seats is None else options.seats
        if not 1 <= seats <= limits.seats:
            message = f"A poster has from 1 to {limits.seats} seats."
            raise InputError(Problem(message, flag("seats")))
        return Poster(
            blank_poster(Inked(Game(), setup, content), size, seats), None, credit, setup, sheets
        )
    inked = _mapped(_table(content, game, setup, limits), options, size.size)
    offers = (
        (
            (f"choose {_in_words(more)}", PosterSize("", to))
            for more, to in more_sheets(sheets, setup)
        )
        if sheets
        else larger_sizes(size.size)
    )
    plan, bands = fitted(inked, size, options.seed, offers)
    faults = tuple(moves(plan, size))
    return Poster(network_poster(plan, bands), plan, credit, setup, sheets, bands, faults)


def make_handout(
    content: Content,
    setup: PrintSetup,
    game: Game,
    options: PosterOptions = _DEFAULTS,
    limits: Limits = LOCAL,
) -> bytes:
    from neonpress.verge.documents.poster.handout import handout_pdf
    from neonpress.verge.documents.poster.page_map import like_poster

    inked = _mapped(_table(content, game, setup, limits, options.gm), options, None)
    return handout_pdf(like_poster(inked, options.seed), options.seed)


def make_chronicle(
    content: Content,
    setup: PrintSetup,
    game: Game,
    options: PosterOptions = _DEFAULTS,
    limits: Limits = LOCAL,
) -> bytes:
    from neonpress.verge.documents.chronicle.book import chronicle_pdf

    if not game.evenings:
        raise InputError(Problem(f"A chronicle needs an evening. {_BEGIN}", flag("chronicle")))
    if len(game.evenings) > limits.evenings:
        message = (
            f"A chronicle has at most {limits.evenings} evenings here, and this game has "
            f"{len(game.evenings)}. Give an evening at which it is to end."
        )
        raise InputError(Problem(message, flag("chronicle")))
    inked = _mapped(_table(content, game, setup, limits, options.gm), options, None)
    return chronicle_pdf(inked, options.seed)


def _rewound(
    content: Content, setup: PrintSetup, game: Game, options: PosterOptions, limits: Limits
) -> tuple[Game, PosterOptions]:
    """The world after that evening, and options that keep its nodes where they are today."""
    number, count = options.evening or 0, len(game.evenings)
    if not (count and 0 <= number <= count):
        fix = f"Give 1 to {count}, or 0 for the world as it began." if count else _BEGIN
        message = f"This game has {counted(count, 'evening')}. {fix}"
        raise InputError(Problem(message, flag("evening")))
    if number == count:
        return game, options
    page = None if options.in_hand else _size(options, setup, game)[0].size
    today = _mapped(_table(content, game, setup, limits), options, page)
    if page:
        poster = make_poster(content, setup, game, options, limits)
        today = _mapped(today, PosterOptions(like=poster.places), page)
        guide = poster.places or Places({})
    else:
        from neonpress.verge.documents.poster.page_map import like_poster

        today = like_poster(today, options.seed)
        guide = Places({}, inks={name: ink.seat or 0 for name, ink in today.inks.items()})
    pairs = zip(game.nodes, today.game.nodes, strict=True)
    nodes = tuple(replace(node, position=placed.position) for node, placed in pairs)
    world = world_after(replace(game, nodes=nodes), number)
    # A destroyed node's own place is on the file's map, which may not be the one in use.
    stale, current = options.afresh or options.like, {node.position for node in nodes}
    places = {
        node.name: node.position
        for node in world.nodes
        if node.position and (node.position in current or not stale)
    }
    like = replace(guide, nodes=places, edges=())
    return world, replace(options, like=like, earlier=None, afresh=True)


def _carried(text: str | bytes | None) -> Places | None:
    return from_layout(json.loads(text), LOCAL) if text else None


def _mapped(inked: Inked, options: PosterOptions, page: Size | None) -> Inked:
    """The game with the positions that its nodes are to keep."""
    game, guide = inked.game, options.like or options.earlier

    def places(given: Places | None) -> dict[str, Position]:
        if given and page:
            given = given.moved_to(page, bands_for(inked, page).area)
        return matched(game, given) if given else {}

    own = {node.name: node.position for node in game.nodes if node.position and not options.afresh}
    kept = places(options.earlier) | own | places(options.like)
    nodes = tuple(replace(node, position=kept.get(node.name)) for node in game.nodes)
    return replace(inked, game=replace(game, nodes=nodes), kept=guide.inks if guide else {})


def print_poster(
    content: Content,
    setup: PrintSetup,
    game: Game | None,
    form: Format = "pdf",
    options: PosterOptions = _DEFAULTS,
    limits: Limits = LOCAL,
) -> Printed:
    """Whatever the options ask for. Any fault in them, or in the game's text, is an InputError."""
    if misuse := _option_problems(options, form, blank=game is None):
        raise Misuse(misuse)
    if game and options.like and not matched(game, options.like):
        message = (
            "It has none of this network's nodes, so there are no places to keep. "
            "Give an earlier poster of this game, or leave this out."
        )
        raise InputError(Problem(message, flag("like")))
    # Before any layout, so that a refusal is quick.
    size = _size(options, setup, game)[0].size
    dpi = _dpi(size, options, limits) if form == "png" else 0
    if game and options.evening is not None:
        game, options = _rewound(content, setup, game, options, limits)
    subject = Inked(game, setup, content).extent if game else "a blank poster"
    if game and options.in_hand:
        return _in_hand(content, setup, game, options, limits)
    if game and form == "dot":
        from neonpress.verge.documents.poster.exports import dot

        return Printed(dot(_table(content, game, setup, limits)), subject)
    poster = make_poster(content, setup, game, options, limits)
    summary = f"{subject}, {measure(poster.artwork.size)}"
    if options.tile or options.sheets:
        data, (across, down) = poster.tiled_pdf(), poster.tiling.sheets
        summary += (
            f", on {counted(across * down, 'sheet')} of {setup.paper.name} "
            f"({across} across, {down} down) after an assembly map"
        )
    elif form == "png":
        data = poster.png(dpi)
        summary += f", at {dpi} dpi"
    else:
        data = {"pdf": poster.pdf, "svg": poster.svg, "json": poster.json}[form]()
    warnings = tuple(Problem(fault, severity="advice") for fault in poster.faults)
    return Printed(
        data, summary, poster.plan.positions() if poster.plan else (), warnings, poster.places
    )


def _in_hand(
    content: Content, setup: PrintSetup, game: Game, options: PosterOptions, limits: Limits
) -> Printed:
    from neonpress.press.raster import page_count

    if options.chronicle:
        data = make_chronicle(content, setup, game, options, limits)
        what = f"chronicle of {counted(len(game.evenings), 'evening')}"
    else:
        data = make_handout(content, setup, game, options, limits)
        what = f"handout of {Inked(game, setup, content).extent} and its ledger"
    whose, pages = "the GM's" if options.gm else "a", counted(page_count(data), "page")
    summary = f"{whose} {what}, on {pages} of {setup.paper.name}"
    return Printed(data, summary, places=_carried(carried_by(data)))


def _option_problems(options: PosterOptions, form: Format, blank: bool) -> list[Problem]:
    """Options that contradict each other, or that would be silently ignored."""
    given = {
        "size": options.size is not None,
        "tile": options.tile,
        "sheets": options.sheets is not None,
        "handout": options.handout,
        "chronicle": options.chronicle,
        "gm": options.gm,
        "evening": options.evening is not None,
        "seats": options.seats is not None,
        "dpi": options.dpi is not None,
        "like": options.like is not None,
    }
    what = "chronicle" if options.chronicle else "handout"
    faults = [
        *(
            (name, form != "pdf", "This makes a PDF only.")
            for name in ("tile", "sheets", "handout", "chronicle", "gm")
        ),
        *(
            (name, options.in_hand, f"A {what} is always on ordinary paper. Leave this out.")
            for name in ("size", "tile", "sheets")
        ),
        ("size", given["sheets"], "The sheets decide the size. Give one or the other."),
        *((name, blank, f"A {what} needs a network.") for name in ("handout", "chronicle", "gm")),
        ("handout", options.chronicle, "Print a handout or a chronicle, one at a time."),
        ("evening", blank, "This is for a network that has evenings."),
        ("like", blank or form == "dot", "This is for a network's poster or handout."),
        ("seats", not blank, "This is for a blank poster: a network lists its own players."),
        ("dpi", form != "png", "This is for a PNG only."),
    ]
    problems = [
        Problem(message, flag(name)) for name, wrong, message in faults if wrong and given[name]
    ]
    return [*problems, Problem("DOT needs a network.")] if blank and form == "dot" else problems


def _size(
    options: PosterOptions, setup: PrintSetup, game: Game | None
) -> tuple[PosterSize, Sheets | None]:
    if options.sheets is None:
        if options.size is None and game and game.size:
            return parse_size(game.size), None
        if options.size is None and options.like and (page := options.like.page):
            named = parse_size(name_of(page))
            return (
                named if math.dist(named.size, page) < 0.02 else named._replace(size=page)
            ), None
        name = DEFAULT_SIZE if options.size is None else options.size
        return parse_size(name, flag("size")), None
    where = flag("sheets")
    sheets = parse_sheets(options.sheets, where)
    name = _in_words(sheets)
    return PosterSize(name, within_limits(size_of_sheets(sheets, setup), name, where)), sheets


def _in_words(sheets: Sheets) -> str:
    return f"{sheets.across}x{sheets.down} sheets"


def _dpi(size: Size, options: PosterOptions, limits: Limits) -> int:
    """The default gives way to the limit. A number that was asked for is refused instead."""
    most = max(1, int(INCH * math.sqrt(limits.pixels / math.prod(size))))
    while most > 1 and math.prod(math.ceil(side * most / INCH) for side in size) > limits.pixels:
        most -= 1
    if options.dpi is None:
        return min(DEFAULT_DPI, most)
    if not 1 <= options.dpi <= most:
        message = f"A PNG has at most {limits.pixels:,} pixels: at this size, 1 to {most} dpi."
        raise InputError(Problem(message, flag("dpi")))
    return options.dpi


def _table(
    content: Content, game: Game, setup: PrintSetup, limits: Limits, gm: bool = False
) -> Inked:
    """Every print starts here, so none but the GM's is given a secret that it could let slip."""
    # A file's reader checks these too, but a game may have been built in code.
    counts = {"seat": game.players, "node": game.nodes, "edge": game.edges}
    for (noun, items), limit in zip(
        counts.items(), (limits.seats, limits.nodes, limits.edges), strict=True
    ):
        if len(items) > limit:
            raise InputError(f"This has {counted(len(items), noun)}, and the limit is {limit}.")
    if not game.nodes:
        raise InputError("This network has no nodes yet. Add some, or print a blank poster.")
    return Inked(game if gm else without_secrets(game), setup, content, for_gm=gm)
