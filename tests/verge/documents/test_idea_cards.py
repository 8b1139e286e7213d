from collections import Counter

import pytest

from neonpress.games import load_content
from neonpress.services.printing import print_setup
from neonpress.verge.documents import idea_cards
from tests.support.packs import with_pack
from tests.support.pdf import texts


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter")])
def test_it_fills_six_sheets_and_credits_the_lists(lang, paper):
    content = load_content(lang=lang)
    pages = texts(idea_cards.render(content, print_setup(content, paper)))
    assert len(pages) == 12
    assert all(name in pages[10] for name in ("Gandy", "Sandberg"))
    assert all(page.count("Adam Dray") >= 9 for page in pages[1::2])


def test_no_idea_comes_twice_and_every_verb_suits_its_card(content):
    *rows, _ = idea_cards.rows(content)
    ideas = Counter(idea for row in rows for idea in (row["idea"], *row["others"]))
    assert len(ideas) == ideas.total() == 53 * 3
    for row in rows:
        suited = {verb.verb for verb in content.verge.verbs if row["kind"] in verb.subjects}
        assert len({verb.rstrip("\N{NO-BREAK SPACE}•") for verb in row["verbs"]} & suited) == 3
        assert bool(row["credit"]) == ("•" in str([row["idea"], row["others"], row["verbs"]]))


def test_a_packs_own_entries_are_always_dealt(tmp_path):
    verb = {"verb": "salts", "class": "dynamic", "subjects": ["place"], "objects": ["thing"]}
    content = with_pack(tmp_path, ideas=[{"name": "Brine Town", "kind": "place"}], verbs=[verb])
    first = next(row for row in idea_cards.rows(content) if row.get("kind") == "place")
    assert first["idea"] == "Brine Town" and "salts" in first["verbs"]
