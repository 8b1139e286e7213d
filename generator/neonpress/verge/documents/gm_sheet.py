"""The game master's sheet: what to rule on the front, and what to say on the back."""

from fractions import Fraction
from functools import partial

from neonpress.core.rulebook import Source
from neonpress.press.flow import Band, Strip, spaced
from neonpress.press.setup import PrintSetup
from neonpress.press.type.prose import Measure, prose
from neonpress.publishing import frame
from neonpress.publishing.book.blocks import caption, kept, pair, run_in, section
from neonpress.publishing.book.grid import chances
from neonpress.publishing.book.sheets import AidPage, render_sides
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import effects_table
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.odds import conflict_odds, strength_odds

POOLS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15)
OPPOSING = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20)
_EVEN_POOLS = (3, 4, 5, 6, 8, 10, 12)
_STRENGTHS = (2, 3, 4, 5)
_MOST_AMPLIFIES_SHOWN = 3
_PROMPTS_SHOWN = 10

_CONFLICT = """
1. **Buy dice**, player first: up to {max_bought_dice} a side, at {die_price:token} each.
2. **Roll** both pools.
3. **Choose signals**, opponent first.
4. **Amplify** by turns, loser first: {amplify_price:token}, up to {max_amplifies:time} a side, the
   opponent no more often than the player.
5. **Higher strength wins**; ties go to frequency, then to the opponent. **Higher frequency
   narrates**; on a tie, the winner does.
6. **One bribe** from the loser, then apply effects in order.
"""
_RULINGS = """
- **Opposition:** at least {min_opposing_dice:die/dice} for each effect. Count a target once, at its
  highest row, and add the targets up.
- **Opponent:** a rival who controls a target, or else you.
- **Pool:** the character’s power plus one helper’s, and the edge’s if that is a willing person.
  At least
  {min_pool:die/dice}.
- **The price** is paid after a win, but must be in hand before the roll.
- **Nobody objects?** Skip the roll for a token an opposing die, or the price if that is more.
  Weakening then writes one drain. Control always needs a roll.
"""
_SCENE = """
1. **Pay** the focus player {income:token}.
2. **Ask for the shot.** If the talk is all nodes and dice, ask again.
3. **Listen for a goal.** If it would not change the network, ask what they really want.
4. **Name its effects**, and call for the dice.
5. **Show the result** on screen, mark the sheet, and cut.
"""
_SCENE_RULES = ("verge.override",)
_OWN_RULES = ("verge.gm-turn", "verge.gm-tokens")


def render(content: Content, setup: PrintSetup) -> bytes:
    sides = [
        AidPage("GM sheet: rulings", "Dice, prices and odds.", partial(_rulings, content)),
        AidPage(
            "GM sheet: scenes", "Keep the story in front of the dice.", partial(_scenes, content)
        ),
    ]
    return render_sides("GM sheet", sides, content.credit("verge"), setup)


def _rulings(content: Content, page: Measure) -> list[Band]:
    half = page.divided(2, frame.GUTTER)
    order = _passage(content, "Order of a conflict", _CONFLICT, half, house=True)
    rulings = _passage(content, "Quick rulings", _RULINGS, half, house=True)
    rows = [(str(pool), [conflict_odds(pool, n).win for n in OPPOSING]) for pool in POOLS]
    how = "The player’s pool down, opposing dice across. Exact, then rounded; nobody amplifies."
    odds = [
        section("Chance that the player wins, %", house=True),
        *caption(how, page, before=0),
        chances("pool", list(map(str, OPPOSING)), rows, page),
    ]
    return [
        Band([section("Opposing dice and prices"), *effects_table.effects(content, page)]),
        Band([pair(order, rulings)], before=9),
        Band(odds, before=9),
    ]


def _scenes(content: Content, page: Measure) -> list[Band]:
    half = page.divided(2, frame.GUTTER)
    scene = _passage(content, "Running a scene", _SCENE, half) + _rules(content, _SCENE_RULES, half)
    own = [section("Your own part"), *spaced(_rules(content, _OWN_RULES, half), 0)]
    return [
        Band([pair(scene, own)]),
        Band([pair(_amplifying(content, half), _strengths(half))], before=9),
        *_prompts(content, "camera", "Ask for the camera", half),
        *_prompts(content, "complication", "Make trouble", half),
    ]


def _rules(content: Content, ids: tuple[str, ...], measure: Measure) -> list[Strip]:
    strips = []
    for rule in content.rulebook("verge").rules:
        if rule.id in ids:
            # The foot of this sheet has a key to the house mark alone.
            source: Source = "house" if rule.source == "house" else "book"
            strips += run_in(rule.title, rule.text, measure, source)
    return strips


def _passage(
    content: Content, title: str, text: str, measure: Measure, house: bool = False
) -> list[Strip]:
    return [section(title, house=house), *prose(content.fill("verge", text), measure)]


def _amplifying(content: Content, measure: Measure) -> list[Strip]:
    most = min(catalog_of(content).options.max_amplifies, _MOST_AMPLIFIES_SHOWN)
    rows = [
        (f"×{times}", [conflict_odds(pool, pool, times).win for pool in _EVEN_POOLS])
        for times in range(most + 1)
    ]
    return [
        section("What amplifying buys, %", house=True),
        *caption(
            "Wins with equal pools, by how often the player alone amplifies.", measure, before=0
        ),
        chances("pool of", list(map(str, _EVEN_POOLS)), rows, measure),
    ]


def _strengths(measure: Measure) -> list[Strip]:
    def at_least(pool: int, strength: int) -> Fraction:
        odds = strength_odds(pool)
        return sum((odds[each] for each in odds if each >= strength), Fraction())

    rows = [(f"{n}+", [at_least(pool, n) for pool in _EVEN_POOLS]) for n in _STRENGTHS]
    return [
        section("Strength to expect, %"),
        *caption("The chance of a signal at least this strong.", measure, before=0),
        chances("pool of", list(map(str, _EVEN_POOLS)), rows, measure),
    ]


def _prompts(content: Content, kind: str, title: str, measure: Measure) -> list[Band]:
    """A sampler: the tables to roll on have them all."""
    texts = [prompt.text for prompt in catalog_of(content).prompts if prompt.kind == kind]
    items = [kept(prose(f"- {text}", measure, before=2)) for text in texts[:_PROMPTS_SHOWN]]
    listed = [line for item in items for line in item]
    return [Band([section(title, house=True)], before=9, keep=True), Band(listed, 2)]
