"""Edgerunner's rules: upgrades, their price, and what they do at the table.

Every function takes the `Catalog` at `load_content().edgerunner`, and changes nothing it is given.
"""

from typing import TYPE_CHECKING

from neonpress.core.exports import lazily

if TYPE_CHECKING:
    from neonpress.edgerunner.phrase.parsing import parse_upgrade as parse_upgrade
    from neonpress.edgerunner.rules.catalog import Catalog as Catalog
    from neonpress.edgerunner.rules.character import Character as Character
    from neonpress.edgerunner.rules.character import Consequence as Consequence
    from neonpress.edgerunner.rules.dice import hit as hit
    from neonpress.edgerunner.rules.dice import hit_chance as hit_chance
    from neonpress.edgerunner.rules.dice import hit_odds as hit_odds
    from neonpress.edgerunner.rules.dice import roll_dice as roll_dice
    from neonpress.edgerunner.rules.play.absorbing import absorb as absorb
    from neonpress.edgerunner.rules.play.events import Event as Event
    from neonpress.edgerunner.rules.play.events import Outcome as Outcome
    from neonpress.edgerunner.rules.play.hits import Hit as Hit
    from neonpress.edgerunner.rules.play.hits import Pending as Pending
    from neonpress.edgerunner.rules.play.recovery import defend as defend
    from neonpress.edgerunner.rules.play.recovery import end_defense as end_defense
    from neonpress.edgerunner.rules.play.recovery import kill as kill
    from neonpress.edgerunner.rules.play.recovery import pass_time as pass_time
    from neonpress.edgerunner.rules.play.recovery import recover as recover
    from neonpress.edgerunner.rules.play.recovery import take_out as take_out
    from neonpress.edgerunner.rules.play.rolls import Reroll as Reroll
    from neonpress.edgerunner.rules.play.rolls import Roll as Roll
    from neonpress.edgerunner.rules.play.rolls import judge_upgrades as judge_upgrades
    from neonpress.edgerunner.rules.play.rolls import resolve_roll as resolve_roll
    from neonpress.edgerunner.rules.play.scope import Verdict as Verdict
    from neonpress.edgerunner.rules.play.scope import track_threshold as track_threshold
    from neonpress.edgerunner.rules.play.situation import Situation as Situation
    from neonpress.edgerunner.rules.play.survival import Risk as Risk
    from neonpress.edgerunner.rules.play.survival import Way as Way
    from neonpress.edgerunner.rules.play.survival import chance_taken_out as chance_taken_out
    from neonpress.edgerunner.rules.play.survival import ways_to_survive as ways_to_survive
    from neonpress.edgerunner.rules.pricing import Price as Price
    from neonpress.edgerunner.rules.pricing import price as price
    from neonpress.edgerunner.rules.upgrade import Clause as Clause
    from neonpress.edgerunner.rules.upgrade import Upgrade as Upgrade
    from neonpress.edgerunner.rules.wording import sentence as sentence
else:  # so that a type checker still reports a misspelt name
    __getattr__, __dir__ = lazily(__name__)
