"""A handout's tables: the seats, the nodes, and until Run what each seat would cash out."""

from neonpress.core.numbers import minus
from neonpress.press.pieces import row
from neonpress.publishing.model import Cell, Column, Paragraph, Part, Row, Run, Section, Table
from neonpress.verge.documents.poster.furniture import holder_badge
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.cashout import cash_out
from neonpress.verge.rules.network import Element


def ledger(inked: Inked, edges_shown: bool) -> list[Part]:
    """Edges are listed if the map lacks their verbs, or while they count towards a cash-out."""
    parts: list[Part] = [_seats(inked) if inked.in_run else _cash_out(inked), _nodes(inked)]
    if inked.game.edges and not (edges_shown and inked.in_run):
        parts.append(_edges(inked))
    scores = f"{inked.handout('scores')} {inked.brief('power')} {inked.brief('value')}"
    return [*parts, Paragraph(scores, caption=True)]


def _seats(inked: Inked) -> Section:
    say, game, rows = inked.handout, inked.game, []
    up_next = game.turn or game.up_next
    for player in game.players:
        held = [n.name for n in game.nodes if n.controller == player.name and not game.played_by(n)]
        holds = [Run(say("the-rest"), "muted")] if player.gm else ", ".join(held)
        role = [Run(inked.say("gm")) if player.gm else Run(player.character or "", "strong")]
        role += [Run(f" {say('next')}", "accent")] if player.name == up_next else []
        tokens = "" if player.tokens is None else str(player.tokens)
        rows.append(Row([seat_cell(inked, player.name), role, tokens, holds]))
    columns = [Column(say("seat"), 0.6), Column(say("plays"), 1.4)]
    columns += [Column(say("tokens"), 0, "centre", width=64), Column(say("holds"), 2.2)]
    return Section(say("seats"), [Table(columns, rows, "close")])


def _nodes(inked: Inked) -> Section:
    game, say, rows = inked.game, inked.handout, []
    for node in game.nodes:
        runs = [Run(f"{node.name} ", "strong"), Run(node.marks.text, "accent")]
        runs += [Run(f" {say('character')}")] if game.played_by(node) else []
        runs += [Run(f" {node.note}", "muted")] if node.note else []
        kind = inked.say(f"kind.{node.kind}") if node.kind else ""
        icon = Cell("", kind_icon(node.kind, 9, inked.theme.ink), kind)
        holder = game.controller(node)
        held = seat_cell(inked, holder) if holder else [Run(say("gm"), "muted")]
        rows.append(Row([icon, runs, *_scores(inked, node), held]))
    columns = [Column("", 0, "right", width=15), Column(say("node")), *_score_columns(inked)]
    columns.append(Column(say("held-by"), width=56))
    return Section(say("nodes"), [Table(columns, rows, "close")], columns=2)


def _edges(inked: Inked) -> Section:
    """By the node that they leave, which is how a reader of the map looks for one."""
    say, rows = inked.handout, []
    for edge in sorted(inked.game.edges, key=lambda edge: edge.sentence.key):
        runs = [Run(edge.source), Run(f" {edge.verb} ", "strong")]
        runs += [Run(edge.marks.text, "accent"), Run(f" {edge.target} ")]
        # Otherwise the edges would seem not to add up to the cash-out.
        runs += [Run(say("complication"), "muted")] if edge.complication else []
        rows.append(Row([runs, *_scores(inked, edge)]))
    columns = [Column(say("edge")), *_score_columns(inked)]
    return Section(say("edges"), [Table(columns, rows, "close")], columns=2)


def _cash_out(inked: Inked) -> Section:
    """With no makers named, a column of noughts would pass for a result."""
    say, game, rows = inked.handout, inked.game, []
    unsigned = sum(not element.by for element in game.elements)
    signed = unsigned < len(game.elements)
    dues = cash_out(game, catalog_of(inked.content).options)
    for player, due in zip(game.players, dues, strict=True):
        role = inked.say("gm") if player.gm else player.character or ""
        sums = minus(due.from_nodes), minus(due.from_edges), [Run(str(due.tokens), "strong")]
        now = "" if player.tokens is None else str(player.tokens)
        rows.append(
            Row([seat_cell(inked, player.name), role, *(sums if signed else ()), now], joined=True)
        )
    columns = [Column(say("seat"), width=56), Column(say("plays"))]
    figures = ("from-nodes", "from-edges", "cash-out", "tokens") if signed else ("tokens",)
    columns += [Column(say(figure), 0, "centre", width=54) for figure in figures]
    table = [Table(columns, rows, "close")] if rows else []
    if not signed:
        return Section(say("cash-out"), [Paragraph(say("no-authors")), *table])
    left_out = [Paragraph(say("some-authors", count=unsigned), caption=True)] if unsigned else []
    counts = next(o for o in inked.content.options("verge") if o.name == "cash_out_counts")
    return Section(say("cash-out"), [*table, *left_out], source=counts.source)


def _score_columns(inked: Inked) -> list[Column]:
    ids = ("power", "value") if inked.in_run else ("power", "value", "by")
    return [Column(inked.handout(id), 0, "centre", width=10) for id in ids]


def _scores(inked: Inked, element: Element) -> list[str | Cell]:
    maker = Cell("", row(inked.ink(element.by).symbol(6)), element.by or "")
    return [minus(element.power), str(element.value), *([] if inked.in_run else [maker])]


def seat_cell(inked: Inked, name: str) -> Cell:
    return Cell(name, holder_badge(inked.ink(name), 6))
