import json

import pytest

from neonpress.games import load_content
from neonpress.services.printing import print_setup
from neonpress.verge.documents import idea_tables
from tests.support.packs import with_pack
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
    assert "66 R&D <x> *Жанна*" in " ".join(pages[:2])
    assert "1–3 is a, 4–6 is b." in pages[0]
    assert all(word in " ".join(pages) for word in ("outbids", *(f"end{n}" for n in range(9))))
    assert min(map(len, pages)) > 800


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("change", [2, -3])
def test_every_table_keeps_its_pages_with_a_few_entries_more_or_fewer(
    pdf, content, tmp_path, paper, change
):
    pack = {"remove": {}}
    for section, key, name, field in (
        ("ideas", "kind", "name", "kind"),
        ("verbs", "class", "verb", "verb_class"),
        ("prompts", "kind", "text", "kind"),
    ):
        known = getattr(content.verge, section)
        for kind in dict.fromkeys(getattr(each, field) for each in known):
            ids = [each.id for each in known if getattr(each, field) == kind]
            pack["remove"].setdefault(section, []).extend(ids[: max(0, -change)])
            new = [{"id": f"{kind}{n}", name: f"new {kind}{n}", key: kind} for n in range(change)]
            pack.setdefault(section, []).extend(new)
    changed = with_pack(tmp_path, **pack)
    pages = texts(idea_tables.render(changed, print_setup(changed, paper)))
    assert len(pages) == len(sizes(pdf))
    assert {"Not listed?" in page for page in pages} == {change < 0}
    assert {"4–6 is b" in page for page in pages} == {change > 0}
    assert " ".join(pages).count(" new ") >= 13 * change


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_own_lists_of_any_length_print_every_entry_with_their_dice(tmp_path, paper):
    lengths = (2, 5, 6, 7, 12, 20, 36, 38, 40, 110, 250)
    lists = [
        {"name": f"List {n}", "entries": [f"{'word ' * (n % 4 * 9)}e{n}x{i}." for i in range(n)]}
        for n in lengths
    ]
    nothing = {section: ["*"] for section in ("ideas", "verbs", "prompts")}
    content = with_pack(tmp_path, lists=lists, remove=nothing)
    pdf = idea_tables.render(content, print_setup(content, paper))
    text = " ".join(texts(pdf))
    assert audit(pdf) == []
    assert [n for n in lengths for i in range(n) if text.count(f"e{n}x{i}.") != 1] == []
    assert "LIST 5 Roll one die for the line. Not listed?" in text
    assert "LIST 12 Roll two dice for the line. 1–3, 1 e12x0." in text


def test_the_worked_roll_follows_a_short_first_table(tmp_path):
    ideas = [{"name": name, "kind": "place"} for name in ("Dock", "Spire", "Sump")]
    content = with_pack(tmp_path, ideas=ideas, remove={"ideas": ["*"]})
    page = texts(idea_tables.render(content, print_setup(content, "a4")))[0]
    assert "Roll one die: Spire" in page
    assert "3–4 Spire" in page
