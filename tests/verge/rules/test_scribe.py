"""The rules never write what a saved game could not hold."""

from neonpress.verge import Sentence, parse_marks
from neonpress.verge import actions as do
from neonpress.verge.rules.marks import MOST_MARKS
from neonpress.verge.rules.play.draft import MOST_TOKENS
from neonpress.verge.rules.scribe import LONGEST_NAME, LONGEST_VERB
from tests.support.verge import scene


def test_the_longest_name_and_verb(content):
    name, verb = "n" * LONGEST_NAME, "v" * LONGEST_VERB
    table = scene(content).do(do.AddNode(name, override=True))
    table.do(do.AddEdge(Sentence("Pim", verb, name), override=True))
    table.refuses(do.AddNode(name + "n", override=True), "nodes")
    table.refuses(do.AddEdge(Sentence("Pim", verb + "v", name), override=True), "edges")


def test_the_most_marks(content):
    table = scene(content).do(do.SetMarks("Pim", parse_marks("!" * MOST_MARKS)))
    assert str(MOST_MARKS) in table.refuses(do.Mark("Pim", override=True), "marks")


def test_the_most_tokens(content):
    table = scene(content).do(do.SetTokens("Bo", MOST_TOKENS - 1), do.EndTurn())
    assert table.tokens["Bo"] == MOST_TOKENS
