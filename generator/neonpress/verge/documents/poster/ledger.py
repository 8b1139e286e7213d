"""A handout's ledger: every edge and node with its scores, and what each seat would cash out."""

from collections.abc import Sequence

from neonpress.core.numbers import minus
from neonpress.press.flow import draw_all, foot, paginate
from neonpress.press.pdf import Pdf
from neonpress.press.pieces import row
from neonpress.press.sheets.tiling import letters
from neonpress.press.type.prose import Measure
from neonpress.publishing import frame, typeset
from neonpress.publishing.model import Cell, Column, Paragraph, Row, Run, Section, Table
from neonpress.verge.documents.poster.icons import kind_icon
from neonpress.verge.documents.poster.inks import Inked
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.cashout import cash_out
from neonpress.verge.rules.network import Element

_GAP = 12.0


def draw_ledger(pdf: Pdf, inked: Inked, lettered: bool, untold: Sequence[str]) -> None:
    """Edges come first, so that they back the drawing when it is printed on both sides."""
    say, area, due = inked.handout, frame.body(inked.setup), _cash_out(inked)
    sections = [_edges(inked, lettered)] if inked.game.edges else []
    if untold:
        rest = Table([Column(say("change"))], [Row([told]) for told in untold], "close")
        sections.append(Section(say("previously-more"), [rest], columns=2))
    sections += [_nodes(inked, lettered), due]
    scores = Paragraph(f"{inked.brief('power')} {inked.brief('value')}", caption=True)
    bands = typeset.bands([*sections, scores], Measure(inked.setup, area.width, frame.BODY))
    house = due.source == "house"
    for number, page in enumerate(paginate(bands, area, frame.GUTTER)):
        pdf.page(None if number else say("ledger"))
        frame.sheet(
            pdf, inked.setup, inked.credit, say("ledger"), say("scores"), str(pdf.pages), house
        )
        draw_all(pdf, page)
        free = area.cut_top(area.top - foot(page), _GAP)[1].cut_bottom(_GAP)[1]
        if free.height > 3 * frame.HEADING_HEIGHT:
            frame.ruled(pdf, frame.heading(pdf, free, say("changes")))


def _edges(inked: Inked, lettered: bool) -> Section:
    say, rows = inked.handout, []
    names = {
        node.name: f"{node.name} ({letters(index)})" if lettered else node.name
        for index, node in enumerate(inked.game.nodes)
    }
    for number, edge in enumerate(inked.game.edges, 1):
        runs = [Run(names[edge.source]), Run(f" {edge.verb} ", "strong")]
        runs += [Run(edge.marks.text, "accent"), Run(f" {names[edge.target]} ")]
        # Otherwise the edges would seem not to add up to the cash-out.
        runs += [Run(say("complication"), "muted")] if edge.complication else []
        rows.append(Row([[Run(str(number), "strong")], runs, *_scores(inked, edge)]))
    columns = [Column(say("number"), 0, "right"), Column(say("edge")), *_score_columns(inked)]
    return Section(say("edges"), [Table(columns, rows, "close")], columns=2)


def _nodes(inked: Inked, lettered: bool) -> Section:
    game, say, rows = inked.game, inked.handout, []
    for index, node in enumerate(game.nodes):
        name = f"{letters(index)}: {node.name} " if lettered else f"{node.name} "
        runs = [Run(name, "strong"), Run(node.marks.text, "accent")]
        runs += [Run(f" {say('character')}")] if game.played_by(node) else []
        runs += [Run(f" {node.note}", "muted")] if node.note else []
        kind = inked.say(f"kind.{node.kind}") if node.kind else ""
        icon = Cell("", kind_icon(node.kind, 9, inked.theme.ink), kind)
        holder = game.controller(node)
        held = _seat(inked, holder) if holder else [Run(say("gm"), "muted")]
        rows.append(Row([icon, runs, *_scores(inked, node), held]))
    columns = [Column("", 0, "right", width=15), Column(say("node")), *_score_columns(inked)]
    columns.append(Column(say("held-by"), width=56))
    return Section(say("nodes"), [Table(columns, rows, "close")], columns=2)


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
            Row([_seat(inked, player.name), role, *(sums if signed else ()), now], joined=True)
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
    return [Column(inked.handout(id), 0, "centre", width=10) for id in ("power", "value", "by")]


def _scores(inked: Inked, element: Element) -> list[str | Cell]:
    maker = Cell("", row(inked.ink(element.by).symbol(6)), element.by or "")
    return [minus(element.power), str(element.value), maker]


def _seat(inked: Inked, name: str) -> Cell:
    return Cell(name, row(inked.ink(name).symbol(6)))
