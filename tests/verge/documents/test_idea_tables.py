import json

import pytest

from neonpress.games import load_content
from neonpress.services.printing import print_setup
from neonpress.verge.documents import idea_tables
from tests.support.pdf import audit, bookmarks, sizes, texts


@pytest.fixture(scope="module")
def pdf(content, setup):
    return idea_tables.render(content, setup)


def test_it_prints_cleanly_and_repeats(pdf, content, setup):
    assert audit(pdf) == []
    assert idea_tables.render(content, setup) == pdf


def test_the_smallest_page_holds_the_same_tables(pdf, content):
    tight = idea_tables.render(content, print_setup(content, "letter", "mono", "20mm"))
    assert audit(tight, margin=19.5) == []
    assert sizes(tight) == [(612, 792)] * len(sizes(pdf))


def test_every_entry_is_printed(pdf, content):
    text, verge = " ".join(texts(pdf)), content.verge
    wanted = [idea.name for idea in verge.ideas] + [idea.note for idea in verge.ideas if idea.note]
    wanted += [verb.verb for verb in verge.verbs] + [prompt.text for prompt in verge.prompts]
    assert [words for words in wanted if words not in text] == []
    assert "Not listed" not in text
    assert bookmarks(pdf)[:4] == ["Technologies", "Ideologies", "Organizations", "People"]


def test_entries_stand_beside_their_keys_and_the_worked_roll_agrees(pdf, content):
    names = [idea.name for idea in content.verge.ideas if idea.kind == "technology"]
    page = texts(pdf)[0]
    assert f"11 {names[0]}" in page
    assert f"66 {names[-1]}" in page
    example = names[36 + 2 * 6 + 2]  # the second column, then 3 and 3
    assert f"33 {example}" in page
    assert f"left to right: {example}" in page


def test_the_lists_makers_are_credited(pdf):
    text = " ".join(texts(pdf))
    assert all(name in text for name in ("Adam Dray", "Matt Gandy", "Anders Sandberg"))


def test_a_packs_entries_are_keyed_and_never_clipped(tmp_path):
    long = [
        {"name": f"Epic {n}", "kind": "quality", "note": "word " * 75 + f"end{n}"} for n in range(9)
    ]
    pack = {
        "ideas": [{"name": "R&D <x> *Жанна*", "kind": "technology"}, *long],
        "verbs": [
            {"verb": "outbids", "class": "stative", "group": "a very long name for a family"}
        ],
    }
    (tmp_path / "pack.json").write_text(json.dumps(pack))
    content = load_content([tmp_path / "pack.json"])
    pdf = idea_tables.render(content, print_setup(content, "letter", margin="20mm"))
    pages = texts(pdf)
    assert audit(pdf, margin=19.5) == []
    assert "53 R&D <x> *Жанна*" in pages[1]
    assert "Not listed? Roll all the dice again." in pages[0]
    assert all(word in " ".join(pages) for word in ("outbids", *(f"end{n}" for n in range(9))))
    assert min(map(len, pages)) > 800
