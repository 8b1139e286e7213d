"""One sheet that teaches Verge: how to build the world on the front, and play it on the back."""

from functools import partial

from neonpress.press.flow import Band, Strip, beside, stacked
from neonpress.press.setup import PrintSetup
from neonpress.press.type.prose import Measure, prose
from neonpress.publishing import frame
from neonpress.publishing.book.blocks import pair, section
from neonpress.publishing.book.sheets import AidPage, render_sides
from neonpress.reading.packs.content import Content
from neonpress.verge.documents import dice_figures, effects_table, network_figures, play_figures
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules.options import Options

# A paragraph that ends in † holds a house ruling, and is printed with the house mark.
_START = """
**Verge** is a game of conspiracies in a world that you draw together. One of you is the game master
(GM). You need a big sheet of paper, a colour of pen each, tokens, and a heap of six-sided dice.
First agree on **genre**, **tone** and **limits**.
"""
_NETWORK = """
A **node** is a noun; none may repeat. An **edge** is an arrow with any verb but *controls*.

Both carry **marks**: **!** is a bang and **?** is a drain.

- **Power** is bangs less drains: what the thing can do.
- **Value** is all its marks: how hard it is to change.

So **!!!!?** has power 3 and value 5.
"""
_LOAD_END = """
Everyone draws, the GM too. Go clockwise; whoever ends a step opens the next. Whatever you add
starts with {starting_marks:bang}.

Love the world? **Cash out:** take {cash_out_rate:token} for each COUNTED on your own nodes and
edges.
"""
_AUCTION = """
**Auction.** The richest player with no character names a person and bids at least their power.
Clockwise, raise or pass. The winner pays, and **circles** their character.

Repeat until everyone but the GM has one. Keep some tokens for Run.
"""
_COMPLICATE = """
**Complicate.** Give each neighbour’s character an edge that means trouble, pointing **at** them.
An arrow the other way needs their consent. The last to complicate goes first in Run.
"""
_TURN = """
1. **Get paid** {income:token}.
2. **Set the stage.** What does the camera see?
3. **Play** until you know what you want.
4. **Name your goal.** The GM turns it into effects from the table below.
"""
_CONTROL = """
You **control** your character, nodes you have taken (put a token on each) and their edges. The rest
is the GM’s.†

Roll if you want control, or if anyone objects. Otherwise just pay the price or a token for each
opposing die, whichever is more.†
"""
_POOL = """
Take dice equal to your **power**. Add the power of **one linked node**, yours or lent, and of the
edge too if it is a willing person.†

Each side may **buy** up to {max_bought_dice:die/dice}, at {die_price:token} each. Keep back
the price of a win.†
"""
_SIGNAL = """
Look up the **opposing dice** above. A rival who controls the target rolls them,
or else the GM.†

Both roll, and each keeps one set of matching dice, usually the largest. That is your **signal**;
the rest is **noise**. The gap between the two signals’ strengths is the **margin**.
"""
_AMPLIFY = """
Keep your signal and **reroll your noise**. New matches join the signal. Your opponent may do so
only as often as you have.

It costs {amplify_price:token}, up to {max_amplifies:time} each. Take turns, the loser first.†
"""
_OUTCOME = """
Higher **strength** wins. Higher **frequency** narrates.

Equal strength goes to the higher frequency, then to the opponent. The loser may offer a **bribe**
to drop or allow an effect. If you won, pay the price and mark the sheet.†
"""


def render(content: Content, setup: PrintSetup) -> bytes:
    sides = [
        AidPage("Build the world", "Player aid, front. Start here.", partial(_front, content)),
        AidPage("Play the world", "Player aid, back: the Run phase.", partial(_back, content)),
    ]
    return render_sides("Player aid", sides, content.credit("verge"), setup)


def _front(content: Content, page: Measure) -> list[Band]:
    half = page.divided(2, frame.GUTTER)
    options = catalog_of(content).options
    counted = "point of power" if options.cash_out_counts == "power" else "bang"
    turn = _said(content, _load_turn(options), half)
    end = _said(content, _LOAD_END.replace("COUNTED", counted), half)

    shares = (0.39, 0.61)
    words, picture = (page.across((page.width - frame.GUTTER) * share) for share in shares)
    network = _said(content, _NETWORK, words)
    sample = network_figures.sample_network(picture, max(92, (page.body.size - 5) * 22))
    trouble = [*_said(content, _COMPLICATE, half), *network_figures.complication(half)]
    return [
        Band([*_said(content, _START, page), *play_figures.phases(page)]),
        Band(
            [section("The network"), beside([stacked(network), *sample], shares, frame.GUTTER)],
            before=9,
        ),
        Band(
            [
                section("Load: take turns drawing"),
                *play_figures.steps(catalog_of(content), page),
                pair(turn, end, before=7),
            ],
            before=9,
        ),
        Band(
            [
                section("Link: get a character"),
                pair(_said(content, _AUCTION, half), trouble),
            ],
            before=9,
        ),
    ]


def _load_turn(options: Options) -> str:
    """The tasks of a turn, less any that the table has set to nothing."""
    vote = "Place {marks_per_turn:bang}"
    if options.use_points:
        vote = "Spend {points_per_turn:point} (**!** {bang_points}, **?** {drain_points})"
    tasks = ["Add a node of the step’s kind.", "Tie it to another node with an edge."]
    if options.extra_edges:
        tasks.append("Draw {extra_edges:more edge}, anywhere.")
    if options.turn_points:
        tasks.append(f"{vote} on **others’** work.")
    return "\n- ".join(["**A full turn**, in any order:", *tasks])


def _back(content: Content, page: Measure) -> list[Band]:
    half = page.divided(2, frame.GUTTER)

    def step(number: int, title: str, text: str) -> list[Strip]:
        return [section(title, str(number)), *_said(content, text, half)]

    turn = [section("Your turn is a scene"), *_said(content, _TURN, half)]
    control = [section("When to roll"), *_said(content, _CONTROL, half)]
    pool = [
        *step(1, "Gather dice", _POOL),
        *network_figures.pool(catalog_of(content).options, half),
    ]
    signal = [*step(2, "Find your signal", _SIGNAL), *dice_figures.signal(half)]
    amplify = [*step(3, "Amplify", _AMPLIFY), *dice_figures.amplify(half)]
    outcome = [*step(4, "Settle it", _OUTCOME), *dice_figures.conflict(half)]
    return [
        Band([pair(turn, control)]),
        Band(effects_table.effects(content, page), before=7),
        Band([pair(pool, signal)], before=9),
        Band([pair(amplify, outcome)], before=9),
    ]


def _said(content: Content, text: str, measure: Measure) -> list[Strip]:
    return prose(content.fill("verge", text), measure, mark=frame.house_mark)
