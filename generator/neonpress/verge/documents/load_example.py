"""The example of Load and Link: what three people say, beside what the engine makes of it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from neonpress.core.words import Words
from neonpress.press.setup import PrintSetup
from neonpress.publishing import aids
from neonpress.publishing.briefs import overruled
from neonpress.publishing.model import Beside, Panel, Paragraph, Part, Section, prose
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs, load_script
from neonpress.verge.documents.load_figure import called, name, sheet
from neonpress.verge.documents.load_script import ROWS, Turn
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules import actions as do
from neonpress.verge.rules import scribe
from neonpress.verge.rules.cashout import cash_out
from neonpress.verge.rules.catalog import Catalog

_CHAPTERS = ("verge.chapter.load", "verge.chapter.link", "verge.chapter.small-print")
_TOLD_IN_FULL = 2  # rounds; the later ones go the same way


def render(content: Content, setup: PrintSetup) -> bytes:
    say, (loading, linking) = briefs.words(content, "load-example"), _halves(content)
    sides = [
        Section(say("front"), loading, lead=say("front-note")),
        Section(say("back"), linking, lead=say("back-note")),
    ]
    return aids.render(say("title"), sides, content.credit("verge"), setup)


def parts(content: Content) -> list[Part]:
    loading, linking = _halves(content)
    return loading + linking


def _halves(content: Content) -> tuple[list[Part], list[Part]]:
    say, catalog = briefs.words(content, "load-example"), catalog_of(content)
    turns = list(load_script.play(catalog))
    writing = [t for t in turns if isinstance(t.action, do.AddNode | do.AddEdge | do.Mark)]
    used = [rule.id for rule in content.rulebook("verge").rules if rule.chapter in _CHAPTERS]
    ruled = overruled(content, "words", "verge.load-example.stale", *used)
    loading = prose(say("stale") if ruled else "")
    rounds = groupby(writing, lambda turn: (turn.before.step, turn.before.round))
    for number, (_, played) in enumerate(rounds):
        loading += _round(say, list(played), catalog, number < _TOLD_IN_FULL)
    return loading, list(_link(say, turns, catalog))


def _beat(title: str, story: str, table: Sequence[str]) -> Beside:
    notes = Panel([Paragraph(line) for line in table])
    return Beside([Paragraph(story, title=title), notes], (0.38, 0.62))


def _round(say: Words, turns: Sequence[Turn], catalog: Catalog, in_full: bool) -> list[Part]:
    game = turns[-1].after
    title, newest = catalog.step(turns[0].before.step).title, game.nodes[-1].name
    row = next((row for row in ROWS if newest in (plan.node for plan in row)), None)
    story = say(f"story.{row[0].node}") if row else say("story.more")
    by_seat = [list(hers) for _, hers in groupby(turns, lambda turn: turn.seat)]
    if in_full:
        told = [_turn(say, hers) for hers in by_seat]
        caption = say("grown", title=title, edges=len(game.edges))
        return [_beat(title, story, told), sheet(say, game, caption)]
    return [_beat(title, story, [" ".join(_turn(say, hers[:1]) for hers in by_seat)])]


def _turn(say: Words, turns: Sequence[Turn]) -> str:
    game, edges, liked = turns[-1].after, [], []
    for action in (turn.action for turn in turns):
        if isinstance(action, do.AddEdge):
            edges.append(f"*{called(say, scribe.find(game, action.edge))}*")
        elif isinstance(action, do.Mark):
            liked.append(f"*{called(say, scribe.find(game, action.target))}*")
    liked = [say("times", thing=each, count=liked.count(each)) for each in dict.fromkeys(liked)]
    said = [say("adds", seat=say(f"seat.{turns[0].seat}"), node=called(say, game.nodes[-1]))]
    said += [say("draws", edges="; ".join(edges))] * bool(edges)
    said += [say("marks", things="; ".join(liked))] * bool(liked)
    return " ".join(said)


def _link(say: Words, turns: Sequence[Turn], catalog: Catalog) -> Iterator[Part]:
    bids = [turn for turn in turns if isinstance(turn.action, do.Nominate | do.Bid | do.Pass)]
    troubles = [turn for turn in turns if isinstance(turn.action, do.Complicate)]
    game = (bids or turns)[-1].after
    yield sheet(say, game, say("finished", nodes=len(game.nodes), edges=len(game.edges)))
    paid = [
        say(
            "paid",
            seat=say(f"seat.{share.player}"),
            nodes=share.from_nodes,
            edges=share.from_edges,
            tokens=share.tokens,
        )
        for share in cash_out(game, catalog.options)
    ]
    yield _beat(say("cash-out"), say("cash-out-story"), paid)
    if not bids:
        return
    wanted = bids[0].action
    assert isinstance(wanted, do.Nominate)
    story = say("auction-story", person=name(say, wanted.character))
    yield _beat(say("auction"), story, _auctions(say, bids))
    drawn = [
        say("trouble", seat=say(f"seat.{turn.seat}"), edge=called(say, turn.after.edges[-1]))
        for turn in troubles
    ]
    drawn.append(say("run", seat=say(f"seat.{turns[-1].after.turn}")))
    yield _beat(say("complications"), say("complications-story"), drawn)


def _auctions(say: Words, bids: Sequence[Turn]) -> list[str]:
    """A paragraph for each sale."""
    sales = groupby(bids, lambda turn: [seat.character for seat in turn.before.players])
    return [" ".join(line for turn in sale for line in _bid(say, turn)) for _, sale in sales]


def _bid(say: Words, turn: Turn) -> Iterator[str]:
    seat = say(f"seat.{turn.seat}")
    if isinstance(turn.action, do.Nominate):
        person = scribe.find_node(turn.before, turn.action.character)
        tokens = min(person.power, scribe.find_player(turn.before, turn.seat).purse)
        last = any(each.character for each in turn.before.players)
        yield say("opens", seat=seat, person=called(say, person), tokens=tokens, last=last)
    elif isinstance(turn.action, do.Bid):
        yield say("bids", seat=seat, tokens=turn.action.tokens)
    else:
        yield say("passes", seat=seat)
    for was, now in zip(turn.before.players, turn.after.players, strict=True):
        if now.character != was.character:
            price = was.purse - now.purse
            yield say("wins", seat=say(f"seat.{now.name}"), price=price, left=now.purse)
