import re

import pytest

from neonpress.core.data import CONTENT
from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.games import GAMES
from neonpress.verge.documents import reference as verge
from neonpress.verge.rules.marks import parse_marks
from tests.support.packs import with_options

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_every_rule_has_a_chapter_keywords_and_relatives(content, game):
    book = content.rulebook(game)
    ids = {entry.id for entry in book.rules + book.glossary}
    assert {rule.chapter for rule in book.rules} == {chapter.id for chapter in book.chapters}
    for entry in book.rules + book.glossary:
        assert entry.keywords, entry.id
        assert entry.related, entry.id
        assert set(entry.related) <= ids - {entry.id}, entry.id
        assert "{" not in entry.text, entry.id


def test_every_option_shows_in_its_own_rule(tmp_path, content, game):
    before = {rule.id: rule.text for rule in content.rulebook(game).rules}
    for option in content.options(game):
        others = option.choices or (option.minimum or False, option.maximum or True)
        value = next(each for each in reversed(others) if each != option.value)
        after = with_options(tmp_path, {option.id: value}).rulebook(game).rules
        assert [r for r in after if r.id == option.rule and r.text != before[r.id]], option.id


def test_rules_and_figures_match(content, game):
    drawn = {"verge": verge, "edgerunner": edgerunner}[game].figures(content)
    assert {rule.figure for rule in content.rulebook(game).rules} - {None} == set(drawn)


def test_every_rule_that_the_engine_cites_exists(content, game):
    source = CONTENT.parent / "generator" / "neonpress" / game
    code = " ".join(path.read_text(encoding="utf-8") for path in source.rglob("*.py"))
    cited = set(re.findall(rf'(?<!under\()"({game}\.[a-z-]+)"', code))
    assert cited
    assert cited <= {rule.id for rule in content.rulebook(game).rules}


def test_scores_in_examples_are_right(content, game):
    text = " ".join(rule.text for rule in content.rulebook(game).rules)
    examples = re.findall(r"([!?]+)\* has power (\d+)(?: and value (\d+))?", text)
    assert bool(examples) == (game == "verge")
    for written, power, value in examples:
        marks = parse_marks(written)
        assert marks.power == int(power)
        assert not value or marks.value == int(value)
