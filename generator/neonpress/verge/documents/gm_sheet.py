"""The game master's sheet: how to rule on the front; what to say, and the odds, on the back."""

from dataclasses import replace
from fractions import Fraction

from neonpress.core.rulebook import Source
from neonpress.core.tidying import squeezed
from neonpress.press.setup import PrintSetup
from neonpress.publishing import aids
from neonpress.publishing.briefs import overruled
from neonpress.publishing.model import (
    Beside,
    List,
    Panel,
    Paragraph,
    Part,
    Section,
    Table,
    chances,
    prose,
)
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import briefs
from neonpress.verge.documents.effects_table import effects
from neonpress.verge.documents.network_figures import SAMPLE
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.goals import Goal, Weaken
from neonpress.verge.rules.network import Player
from neonpress.verge.rules.odds import conflict_odds, strength_odds
from neonpress.verge.rules.quotes import quote

POOLS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15)
OPPOSING = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20)
_EVEN_POOLS = (3, 4, 5, 6, 8, 10, 12)
_STRENGTHS = (2, 3, 4, 5)
_MOST_AMPLIFIES_SHOWN = 3
_PROMPTS_SHOWN = 4  # a sampler: the tables to roll on have them all
_SCENE_RULES = ("override", "harder-game")
_OWN_RULES = ("gm-turn", "gm-tokens", "absent-player", "late-player", "story-end")


def render(content: Content, setup: PrintSetup) -> bytes:
    title = content.words("verge.gm.title")
    return aids.render(title, sides(content), content.credit("verge"), setup)


def sides(content: Content) -> list[Section]:
    say, catalog = briefs.words(content, "gm"), catalog_of(content)

    def headed(id: str, *more: Part) -> Section:
        return Section(say(id), [*prose(say(f"{id}-text")), *more])

    def rule(name: str) -> Paragraph:
        found = content.rulebook("verge").rule(name)
        # The foot of this sheet has a key to the house mark alone.
        source: Source = "house" if found.source == "house" else "book"
        return Paragraph(squeezed(found.brief), source, found.title)

    def odds(id: str, table: Table, source: Source = "house") -> Section:
        rules = ("verge.signal", "verge.winner", "verge.winner-tie", "verge.amplify")
        stale = bool(overruled(content, "words", f"verge.gm.{id}-note", *rules))
        note = Paragraph(say(f"{id}-note", stale=stale), caption=True)
        return Section(say(id), [note, table], source=source)

    def prompts(kind: str) -> Section:
        items = [Paragraph(prompt.text) for prompt in catalog.prompts if prompt.kind == kind]
        return Section(say(kind), [List(items[:_PROMPTS_SHOWN])], source="house")

    conflict = prose(say("conflict-text"))
    if overruled(content, "words", "verge.gm.conflict-text", "verge.conflict-order"):
        # The table's own order leads, and ours is no longer numbered.
        steps, *order = conflict
        conflict = [*order, List(steps.items) if isinstance(steps, List) else steps]
    wins = [(str(pool), [conflict_odds(pool, n).win for n in OPPOSING]) for pool in POOLS]
    amplified = [
        (f"×{times}", [conflict_odds(pool, pool, times).win for pool in _EVEN_POOLS])
        for times in range(min(catalog.options.max_amplifies, _MOST_AMPLIFIES_SHOWN) + 1)
    ]
    strengths = [(f"{n}+", [_at_least(pool, n) for pool in _EVEN_POOLS]) for n in _STRENGTHS]
    corner, heads = say("pool-corner"), list(map(str, _EVEN_POOLS))
    front: list[Part] = [
        Section(say("effects"), [effects(content)]),
        Beside([headed("rulings", *_unopposed(content)), Section(say("conflict"), conflict)]),
    ]
    even = [
        odds("amplifying", chances(corner, heads, amplified)),
        odds("strengths", chances(corner, heads, strengths), "book"),
    ]
    own = Section(say("own"), [rule(name) for name in _OWN_RULES])
    back: list[Part] = [
        Beside([headed("scene", *map(rule, _SCENE_RULES)), own]),
        Beside([prompts("camera"), prompts("complication")]),
        odds("odds", chances(say("odds-corner"), map(str, OPPOSING), wins)),
        Beside(even),
    ]
    return [
        Section(say("front"), front, lead=say("front-note")),
        Section(say("back"), back, lead=say("back-note")),
    ]


def _unopposed(content: Content) -> list[Part]:
    """A goal that nobody objects to, priced by the rules. It gives way to a pack's own."""
    rules = ("verge.unopposed", "verge.opposing-dice", "verge.price")
    if overruled(content, "words", "verge.gm.example", *rules):
        return []
    game = replace(SAMPLE, players=(Player("player", "juno"),))
    debt = next(edge for edge in game.edges if edge.verb == "owes")
    terms = quote(game, Goal((Weaken(debt.sentence),)), catalog_of(content)).terms
    assert terms
    numbers = {"dice": terms.opposition.dice, "price": terms.price, "paid": terms.unopposed_price}
    return [Panel(prose(content.words("verge.gm.example", marks=debt.marks, **numbers)))]


def _at_least(pool: int, strength: int) -> Fraction:
    odds = strength_odds(pool)
    return sum((odds[each] for each in odds if each >= strength), Fraction())
