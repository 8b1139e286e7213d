"""What a chronicle says: how it began, each evening, and what is left open."""

from collections.abc import Sequence
from typing import NamedTuple

from neonpress.core.words import Words
from neonpress.publishing.model import Column, List, Panel, Part, Row, Run, Section, Table
from neonpress.verge.documents.poster import ledger, retelling, secrets
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.documents.poster.retelling import story, typed
from neonpress.verge.rules.evenings import Evening
from neonpress.verge.rules.network import KINDS, Player


class Chapter(NamedTuple):
    """The `kicker` stands over the title, and the `caption` over the map.

    What a `ruled` chapter leaves of a left-hand page has lines to write on.
    """

    world: Inked
    kicker: str
    title: str
    parts: Sequence[Part]
    caption: str = ""
    ruled: bool = False


def words_of(inked: Inked) -> Words:
    return inked.content.words.under("verge.chronicle")


def chapters(worlds: Sequence[Inked]) -> list[Chapter]:
    """`worlds` are the one at the start, and the one after each evening."""
    return [_beginning(worlds), *map(_evening, worlds[1:]), _close(worlds)]


def everyone(worlds: Sequence[Inked]) -> list[str]:
    seats = (seat for world in worlds for seat in world.game.players)
    return list(dict.fromkeys(seat.name for seat in sorted(seats, key=lambda seat: seat.gm)))


def _beginning(worlds: Sequence[Inked]) -> Chapter:
    first = worlds[0]
    say, game = words_of(first), first.game
    parts: list[Part] = [typed(line) for line in (game.description or "").splitlines()]
    parts += _section(say("cast"), _cast(worlds))
    parts += _section(say("others"), _others(first))
    evenings = worlds[-1].game.evenings
    rows = [Row([str(n), each.title], link=anchor(n)) for n, each in enumerate(evenings, 1)]
    rows.append(Row(["", say("loose-ends")], link=anchor(len(worlds))))
    columns = [Column("", 0, width=16), Column(""), Column("", 0, width=16)]
    parts.append(Section(say("contents"), [Table(columns, rows)]))
    return Chapter(first, say("prologue"), say("beginning"), parts, say("map-before"))


def anchor(number: int) -> str:
    return f"chapter-{number}"


def _cast(worlds: Sequence[Inked]) -> list[Part]:
    """Every part that anyone played, from when she took it up. The GM comes last."""
    say, roles = words_of(worlds[0]), list[tuple[int, Inked, Player]]()
    for number, world in enumerate(worlds):
        new = (*world.news.joined, *world.news.recast) if number else world.game.players
        roles += [(number, world, s) for s in dict.fromkeys(new) if s.character or s.gm]
    rows = []
    for number, world, seat in sorted(roles, key=lambda role: role[2].gm):
        node = world.game.node(seat.character or "")
        about = [Run(f"{node.note} ")] if node and node.note else []
        about += [Run(say("since", number=number), "muted")] if number else []
        part = [Run(seat.character or world.say("gm"), "name")]
        rows.append(Row([ledger.seat_cell(world, seat.name), part, about]))
    return [Table([Column("", 0), Column(""), Column("", 2.4)], rows)] if rows else []


def _others(world: Inked) -> list[Part]:
    """Each that has a note, and then the rest by their kinds."""
    nodes = [node for node in world.game.nodes if not world.game.played_by(node)]
    parts: list[Part] = [typed(node.note, node.name) for node in nodes if node.note]
    for kind in (*KINDS, None):
        if names := [node.name for node in nodes if node.kind == kind and not node.note]:
            title = words_of(world)(f"kind.{kind}", count=len(names)) if kind else ""
            parts.append(typed(world.content.words.listed(names), title))
    return parts


def _evening(world: Inked) -> Chapter:
    say, told = words_of(world), retelling.words_of(world)
    evening, number = world.game.evenings[-1], len(world.game.evenings)
    notes = story(evening, "note")
    parts: list[Part] = [
        *story(evening, "recap"),
        *_section(told("loose-end", count=2), _loose_ends(evening)),
        *_opening_shot(world),
        Section(told("changes"), [List([typed(each) for each in retelling.changes(world)])]),
        *_section(told("note", count=len(notes)), notes),
    ]
    kicker, caption = say("evening", number=number), say("map-after", number=number)
    return Chapter(world, kicker, evening.title, parts, caption, ruled=True)


def _close(worlds: Sequence[Inked]) -> Chapter:
    """Nothing records that a loose end was tied, so each stands under its evening, latest first."""
    last, say = worlds[-1], words_of(worlds[-1])
    parts: list[Part] = []
    for number, evening in reversed(list(enumerate(last.game.evenings, 1))):
        parts += _section(say("left-open", number=number), _loose_ends(evening))
    parts = [*(parts or [typed(say("none-open"))]), *_opening_shot(last)]
    fallen = [
        typed(" ".join(filter(None, (node.note, say("fell", number=number)))), node.name)
        for number, world in enumerate(worlds)
        for node in world.news.destroyed
    ]
    parts += _section(say("fallen"), fallen)
    gone = (node for world in worlds for node in world.news.destroyed)
    parts += secrets.listed(last, (*last.game.nodes, *gone))
    return Chapter(last, say("epilogue"), say("loose-ends"), parts)


def _loose_ends(evening: Evening) -> list[Part]:
    return [List(lines)] if (lines := story(evening, "loose end")) else []


def _opening_shot(world: Inked) -> list[Part]:
    """A panel cannot turn the page, so a long shot goes without one."""
    lines, title = story(world.game.evenings[-1], "opening shot"), words_of(world)("next-time")
    shot: list[Part] = [*(line._replace(title=title) for line in lines[:1]), *lines[1:]]
    short = len(lines) <= 3 and sum(len(line.text) for line in lines) <= 600
    return [Panel(shot)] if shot and short else shot


def _section(title: str, parts: Sequence[Part]) -> list[Part]:
    return [Section(title, parts)] if parts else []
