from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.edgerunner.documents.rule_tables import examples
from neonpress.edgerunner.phrase.parsing import parse_upgrade
from neonpress.edgerunner.rules.wording import sentence
from neonpress.verge.documents import gm_sheet, player_aid
from tests.support.pdf import texts


def test_the_gm_sheets_odds(content, setup):
    back = texts(gm_sheet.render(content, setup))[1]
    # One die beats one in 15 of 36 ways; six beat six 45.3% of the time, and 67.4% if amplified.
    assert " 20 1 42 " in back
    assert " 6 >99 95 85 72 58 45 " in back
    assert "×1 56 61 64 67 " in back


def test_the_player_aids_examples(content, setup):
    back = texts(player_aid.render(content, setup))[1]
    assert "Juno rolls 7 dice if he is willing, and 5 if he is not." in back
    assert "the player wins, by a margin of 1" in back
    assert "the opponent narrates" in back


def test_hit_odds(content, setup):
    # 5, 15, 31, 50, 66, 76 and 80 times in 81.
    assert "1+ 6 19 38 62 81 94 99" in " ".join(texts(edgerunner.render(content, setup)))


def test_worked_examples_are_legal_upgrades(content):
    for example in examples(content.edgerunner):
        read, warnings = parse_upgrade(sentence(example, content.edgerunner), content.edgerunner)
        assert (read.effect, read.constraints) == (example.effect, example.constraints)
        assert not warnings
