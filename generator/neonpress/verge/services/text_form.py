"""A network written in the text form, with word of whatever that form cannot hold."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from neonpress.core.problems import InputError
from neonpress.core.text import counted, listed, quoted
from neonpress.reading.files import load_bytes
from neonpress.reading.formats.decoding import decode
from neonpress.reading.packs.content import Content
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.reading.text.lines import ends_of
from neonpress.verge.rules.evenings import Change, Evening
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Brief, Edge, Node, name_key
from neonpress.verge.services.text_lines import (
    catch_up,
    change_line,
    opening,
    rewound,
    start_blocks,
)

# What a line would take for an arrow, marks, a tag, a comment or another kind of line.
_SIGNS = re.compile(
    r"^(?:[-*•@#/\s]|\(?\d+[.)]\s)+|[!?][!?Xx\s]*$|[.,;]+$|[-‐‑‒–—−=]*[>→⟶➔<←⟵↔]+[-‐‑‒–—−]*|[\[\]#:]"
    r"|(?<=[\s!?])[-‐‑‒–—−]+"
)
# Not those that Neonpress wrote at the head of the file.
_COMMENT = re.compile(
    r"\s*(?:#(?!\d| yaml-language-server| Converted from | Comments are not )|//)|.*\s# +[^\s\d]",
)


def lost_comments(source: bytes) -> list[str]:
    """A sentence on the comments of a text or YAML file, if it has any. No other form gets them."""
    try:
        text = decode(source, "")
    except InputError:  # a workbook
        return []
    lines = () if text.lstrip().startswith("{") else enumerate(text.split("\n"), 1)
    if not (found := [f"{number:,}" for number, line in lines if _COMMENT.match(line)]):
        return []
    shown = found if len(found) <= 5 else [*found[:4], counted(len(found) - 4, "other")]
    return [f"Comments are not carried over: see line{'s' * (len(found) > 1)} {listed(shown)}."]


def as_text(game: Game, content: Content) -> tuple[str, list[str]]:
    """The text, and a sentence for each thing that it leaves out or changes."""
    left_out = list(_left_out(game))
    game = _with_recorded_names(_holdable(game), left_out)
    if game.evenings and (text := _with_evenings(game, content)):
        return text, left_out
    history = [
        f"# {line}"
        for evening in game.evenings
        for line in (*opening(evening), *map(change_line, evening.changes))
    ]
    if history:
        left_out.append("The evenings do not lead to this network, so they are kept as comments.")
    game = _with_recorded_names(replace(game, evenings=()), left_out)
    if not _holds(game, content):
        game = _respelt(game, content, left_out)
        if not _holds(game, content):
            raise InputError("The text form cannot hold this network's names. Keep it as YAML.")
    return _text(game, game, [history]), left_out


def with_remarks(text: str, left_out: list[str]) -> str:
    """A file that says for itself what it lacks."""
    return "".join(f"# {each}\n" for each in left_out) + text


def _left_out(game: Game) -> Iterator[str]:
    if game.options:
        yield f"Text cannot hold the table options: {listed(list(game.options))}."
    if game.turn:
        yield f"Text cannot hold a turn under way. {game.turn} is next, and starts it afresh."
    if game.pending:
        yield "Text cannot hold open business, such as an auction or a conflict."
    if game.step:
        yield f"Text cannot hold the step ({game.step}), so its phase starts afresh."
    briefs = [text for node in game.nodes if node.brief for text in node.brief.parts().values()]
    if any(map(_like_an_edge, (game.description, *briefs, *(node.note for node in game.nodes)))):
        yield "Text cannot hold an edge's arrow in a note or description, so its head is written ›."
    if game.goals_settled:
        yield "Text cannot hold that this scene has had a goal."
    story = (each.text for evening in game.evenings for each in evening.story)
    titles = (game.title, *(evening.title for evening in game.evenings))
    prose = (game.description, *titles, *briefs, *(node.note for node in game.nodes), *story)
    if any(text and re.search(r"\S\s*\n\s*\S|\s#\s", text) for text in prose):
        yield "Text cannot hold a line break in a note or a title, or a space after its #."
    if any(re.search(r"\s#\s", node.secret or "") for node in game.nodes):
        yield "Text cannot hold a space after a # in a secret."
    if late := [seat.name for seat in game.players if seat.late]:
        yield f"Text cannot hold who came late: {listed(late)}."


def _holdable(game: Game) -> Game:
    return Game(
        _one_line(game.title),
        tuple(replace(seat, late=False) for seat in game.players),
        tuple(map(_in_prose, game.nodes)),
        game.edges,
        _prose(game.description),
        game.phase,
        evenings=tuple(map(_in_lines, game.evenings)),
        size=_one_line(game.size),
        up_next=game.turn or game.up_next,
    )


def _in_prose(node: Node) -> Node:
    return replace(node, note=_prose(node.note), brief=_brief(node.brief), secret=_secret(node))


def _fallen(game: Game) -> list[Node]:
    """The destroyed nodes that a line can name, since no other node has answered to that name."""
    changes = (change for evening in game.evenings for change in evening.changes)
    gone = [n for c in changes if c.type == "destroy" and c.before for n in c.before.nodes]
    names = Counter(name_key(name) for n in (*game.nodes, *gone) for name in {n.name, *n.formerly})
    return [_in_prose(node) for node in gone if names[name_key(node.name)] == 1]


def _brief(brief: Brief | None) -> Brief | None:
    return brief and Brief(**{part: _prose(text) for part, text in brief.parts().items()})


def _with_recorded_names(game: Game, told: list[str]) -> Game:
    """Text has a former name only as an evening's change, and must not invent one."""
    changes = [change for evening in game.evenings for change in evening.changes]
    known = {name for each in changes for name in (each.node, each.was)}
    known |= {end for c in changes if c.edge for end in (c.edge.source, c.edge.target)}
    if lost := [quoted(node.name) for node in game.nodes if not known.issuperset(node.formerly)]:
        told.append(f"Text cannot hold the former names of {listed(lost)}.")
    nodes = (replace(n, formerly=tuple(filter(known.__contains__, n.formerly))) for n in game.nodes)
    return replace(game, nodes=tuple(nodes))


def _secret(node: Node) -> str | None:
    return "\n".join(filter(None, map(_one_line, (node.secret or "").splitlines()))) or None


def _in_lines(evening: Evening) -> Evening:
    story = (replace(each, text=_one_line(each.text) or "…") for each in evening.story)
    return replace(evening, title=_one_line(evening.title) or "…", story=tuple(story))


def _like_an_edge(text: str | None) -> bool:
    return len(ends_of(f"about: {_one_line(text)}")) > 1


def _prose(text: str | None) -> str | None:
    return _one_line(re.sub("[>→⟶➔]", "›", text) if text and _like_an_edge(text) else text)


def _one_line(text: str | None) -> str | None:
    """Prose, without the line breaks and the `# ` that would end it early."""
    return re.sub(r"(?<= )# ", "#", " ".join(text.split())) or None if text else None


def _text(start: Game, end: Game, evenings: list[list[str]]) -> str:
    nodes = [*end.nodes, *_fallen(end)]
    notes = [f"about {node.name}: {node.note}" for node in nodes if node.note]
    secrets = [
        f"secret about {node.name}: {line}"
        for node in nodes
        for line in (node.secret or "").splitlines()
    ]
    places = [
        f"position: {node.name} {_number(node.position.x)} {_number(node.position.y)}"
        for node in nodes
        if node.position
    ]
    briefs = (
        [f"{part} for {node.name}: {text}" for part, text in node.brief.parts().items()]
        for node in nodes
        if node.brief
    )
    blocks = (*start_blocks(start), *evenings, notes, *briefs, secrets, places)
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _number(value: float) -> str:
    return repr(value) if "e" not in repr(value) else f"{value:.20f}"


def _read(text: str, content: Content) -> Game | None:
    with suppress(InputError):
        return load_bytes(text.encode(), "network.txt", content, NETWORK).value
    return None


def _holds(game: Game, content: Content) -> bool:
    """The form has no quoting, so only reading it back shows that every name survived."""
    return _read(_text(game, game, []), content) == game


def _with_evenings(game: Game, content: Content) -> str | None:
    """The network as it began, then its evenings; the last takes in any change made since."""
    start, evenings = rewound(_with_renames(game))
    if (read := _read(_text(start, game, evenings), content)) is None:
        return None
    evenings[-1] += catch_up(read, game)
    text = _text(start, game, evenings)
    read = _read(text, content)
    return text if read and _state(read) == _state(game) else None


def _with_renames(game: Game) -> Game:
    """A node renamed outside the record is renamed at the end of it."""
    *earlier, last = game.evenings
    told = {each.node for e in game.evenings for each in e.changes if each.type == "rename"}
    steps = (step for node in game.nodes for step in pairwise((*node.formerly, node.name)))
    renames = (Change("rename", new, was=old) for old, new in steps if new not in told)
    return replace(game, evenings=(*earlier, replace(last, changes=(*last.changes, *renames))))


def _state(game: Game) -> object:
    """Control by the GM may be said or unsaid, and the order of nodes means nothing."""
    nodes = {replace(node, controller=game.controller(node)) for node in game.nodes}
    told = game.title, game.description, [(each.title, each.story) for each in game.evenings]
    return game.players, nodes, set(game.edges), game.up_next, told


def _respelt(game: Game, content: Content, told: list[str]) -> Game:
    """With each name that a line would misread made plain."""

    def plain(name: str, sample: Game) -> str:
        simpler = " ".join(_SIGNS.sub(" ", name).split())
        if simpler == name or _holds(sample, content):
            return name
        told.append(f"Text cannot hold {quoted(name)}, so it is written {quoted(simpler)}.")
        return simpler

    def tied(name: str, verb: str) -> Game:
        edges = Edge(name, verb, "0"), Edge("0", verb, name)
        return Game(nodes=(Node(name), Node("0")), edges=edges)

    names = {node.name: plain(node.name, tied(node.name, "sees")) for node in game.nodes}
    verbs = {
        verb: plain(verb, tied("1", verb)) for verb in dict.fromkeys(e.verb for e in game.edges)
    }
    seats = (replace(seat, character=names.get(seat.character or "")) for seat in game.players)
    edges = (
        replace(edge, source=names[edge.source], verb=verbs[edge.verb], target=names[edge.target])
        for edge in game.edges
    )
    nodes = (replace(node, name=names[node.name]) for node in game.nodes)
    return replace(game, players=tuple(seats), nodes=tuple(nodes), edges=tuple(edges))
