"""One sheet that teaches Verge: how to build the world on the front, and play it on the back."""

from functools import partial

from neonpress.documents import frame
from neonpress.documents.book.blocks import pair, section
from neonpress.documents.book.sheets import Side, render_sides
from neonpress.documents.verge import dice_figures, effects_table, network_figures, play_figures
from neonpress.loading.content import Content
from neonpress.press.flow import Band, Strip, beside, stacked
from neonpress.press.prose import Measure, prose
from neonpress.press.setup import PrintSetup

_NETWORK = """
You all draw the world on one sheet. A **node** is a noun. An **edge** is an arrow with a verb
(never *controls*). No node appears twice.

Both carry **marks**. A **!** is a bang and a **?** is a drain.

- **Power** is bangs less drains: what it can do.
- **Value** is all its marks: how hard it is to change.
"""
_LOAD_TURN = """
**A full turn**, in any order:

- Add a node of the step’s kind, and tie it in by an edge.
- Draw {extra_edges:more edge}, anywhere.
- VOTE on **other people’s** work.
"""
_LOAD_END = """
Use your own colour. Whatever you add starts with {starting_marks:bang}. Go clockwise; whoever ends
a step opens the next.

If you all love the world, **cash out**: take {cash_out_rate:token} for each COUNTED on your own
nodes and edges.
"""
_AUCTION = """
**Auction.** The richest player with no character names a person and bids at least their power.
Clockwise, raise or pass. The winner pays and **circles** them. Repeat until all but the GM have one.

**Complicate.** Give each neighbour’s character an edge that means trouble, pointing **at** them.
"""
_TURN = """
1. **Get paid** {income:token}.
2. **Set the stage.** Where are you? What does the camera see?
3. **Play** until you know what you want.
4. **Name your goal.** The GM turns it into effects from the table below.
"""
_CONTROL = """
You **control** your character, the nodes you have taken (mark each with a token) and their edges.
The rest is the GM’s. Roll to take control, or whenever someone objects to your change.

If nobody does, you may pay a token for each opposing die instead, or the price if that is more.
"""
_POOL = """
Take dice equal to your **power**. Add **one neighbour** that you control or may borrow: its power,
and the edge’s too if it is a willing person.

Each side may **buy** up to {max_bought_dice:die/dice} at {die_price:token} each.
"""
_SIGNAL = """
Both sides roll. Keep one set of matching dice, usually your largest. The opponent chooses first.
"""
_AMPLIFY = """
Pay {amplify_price:token} to **reroll your noise**; new matches join your signal. Take turns, the
loser first, up to {max_amplifies:time} each. The opponent can only keep pace with you.
"""
_OUTCOME = """
**Higher strength wins**; then higher frequency; then the opponent. **Higher frequency narrates**,
win or lose. The loser may offer one **bribe**. Win, and you pay the price and change the network.
Lose, and nothing changes.
"""


def render(content: Content, setup: PrintSetup) -> bytes:
    sides = [
        Side("Build the world", "Player aid, front. Start here.", partial(_front, content)),
        Side("Play the world", "Player aid, back: the Run phase.", partial(_back, content)),
    ]
    return render_sides("Player aid", sides, content.credit("verge"), setup)


def _front(content: Content, page: Measure) -> list[Band]:
    half = page.divided(2, frame.GUTTER)
    options = content.verge.options
    vote = "Place {marks_per_turn:bang}"
    if options.use_points:
        vote = "Spend {points_per_turn:point} (**!** {bang_points}, **?** {drain_points})"
    counted = "point of power" if options.cash_out_counts == "power" else "bang"
    turn = _said(content, _LOAD_TURN.replace("VOTE", vote), half)
    end = _said(content, _LOAD_END.replace("COUNTED", counted), half)

    shares = (0.39, 0.61)
    words, picture = (page.across((page.width - frame.GUTTER) * share) for share in shares)
    network = _said(content, _NETWORK, words)
    sample = network_figures.sample_network(picture, page.body.size * 10)
    return [
        Band(play_figures.phases(page)),
        Band(
            [section("The network"), beside([stacked(network), *sample], shares, frame.GUTTER)],
            before=9,
        ),
        Band(
            [
                section("Load: take turns drawing"),
                *play_figures.steps(content.verge, page),
                pair(turn, end, before=7),
            ],
            before=9,
        ),
        Band(
            [
                section("Link: get a character"),
                pair(_said(content, _AUCTION, half), network_figures.complication(half)),
            ],
            before=9,
        ),
    ]


def _back(content: Content, page: Measure) -> list[Band]:
    half = page.divided(2, frame.GUTTER)

    def step(number: int, title: str, text: str, house: bool) -> list[Strip]:
        return [section(title, str(number), house), *_said(content, text, half)]

    turn = [section("Your turn is a scene"), *_said(content, _TURN, half)]
    control = [section("When to roll", house=True), *_said(content, _CONTROL, half)]
    pool = [*step(1, "Gather dice", _POOL, True), *network_figures.pool(half)]
    signal = [*step(2, "Find your signal", _SIGNAL, True), *dice_figures.signal(half)]
    amplify = [*step(3, "Amplify", _AMPLIFY, True), *dice_figures.amplify(half)]
    outcome = [*step(4, "Settle it", _OUTCOME, True), *dice_figures.conflict(half)]
    return [
        Band([pair(turn, control)]),
        Band(effects_table.effects(content.verge, page), before=7),
        Band([pair(pool, signal)], before=9),
        Band([pair(amplify, outcome)], before=9),
    ]


def _said(content: Content, text: str, measure: Measure) -> list[Strip]:
    return prose(content.fill("verge", text), measure)
