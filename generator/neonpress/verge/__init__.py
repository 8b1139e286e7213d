"""The rules of Verge, as pure functions: a game goes in, and a new game comes out.

Exported is what a caller calls, builds, hands on or must tell apart. Other results are only read.
"""

from typing import TYPE_CHECKING

from neonpress.core.exports import lazily

if TYPE_CHECKING:
    from neonpress.verge import actions as actions
    from neonpress.verge.rules.advice import advise as advise
    from neonpress.verge.rules.cashout import cash_out as cash_out
    from neonpress.verge.rules.catalog import Catalog as Catalog
    from neonpress.verge.rules.dice import Roll as Roll
    from neonpress.verge.rules.dice import amplify as amplify
    from neonpress.verge.rules.dice import compare as compare
    from neonpress.verge.rules.dice import read_roll as read_roll
    from neonpress.verge.rules.dice import roll as roll
    from neonpress.verge.rules.game import Game as Game
    from neonpress.verge.rules.goals import Control as Control
    from neonpress.verge.rules.goals import CreateEdge as CreateEdge
    from neonpress.verge.rules.goals import CreateNode as CreateNode
    from neonpress.verge.rules.goals import Destroy as Destroy
    from neonpress.verge.rules.goals import Goal as Goal
    from neonpress.verge.rules.goals import Helper as Helper
    from neonpress.verge.rules.goals import Strengthen as Strengthen
    from neonpress.verge.rules.goals import Weaken as Weaken
    from neonpress.verge.rules.hints.examples import next_in_full as next_in_full
    from neonpress.verge.rules.marks import parse_marks as parse_marks
    from neonpress.verge.rules.network import Edge as Edge
    from neonpress.verge.rules.network import Node as Node
    from neonpress.verge.rules.network import Player as Player
    from neonpress.verge.rules.network import Sentence as Sentence
    from neonpress.verge.rules.odds import conflict_odds as conflict_odds
    from neonpress.verge.rules.odds import strength_odds as strength_odds
    from neonpress.verge.rules.pending import Auction as Auction
    from neonpress.verge.rules.pending import Complications as Complications
    from neonpress.verge.rules.pending import Conflict as Conflict
    from neonpress.verge.rules.pending import LoadTurn as LoadTurn
    from neonpress.verge.rules.play.draft import Event as Event
    from neonpress.verge.rules.play.draft import Move as Move
    from neonpress.verge.rules.play.draft import Next as Next
    from neonpress.verge.rules.play.engine import Played as Played
    from neonpress.verge.rules.play.engine import act as act
    from neonpress.verge.rules.play.engine import next_up as next_up
    from neonpress.verge.rules.quotes import Quote as Quote
    from neonpress.verge.rules.quotes import quote as quote
else:  # so that a type checker still reports a misspelt name
    __getattr__, __dir__ = lazily(__name__)
