from collections import Counter

import pytest
from rapidfuzz import fuzz, process

from neonpress.core.text import fold, slug
from neonpress.verge.rules.catalog import IDEA_KINDS


@pytest.fixture(scope="module")
def ideas(content):
    return content.verge.ideas


def test_there_are_a_thousand_in_counts_that_three_dice_roll_evenly(ideas):
    counts = Counter(idea.kind for idea in ideas)
    assert len(ideas) >= 1000
    assert set(counts) == set(IDEA_KINDS)
    assert all(count >= 72 and 216 % count == 0 for count in counts.values()), counts


def test_each_file_holds_its_own_kind(content):
    for entry in content.entries("ideas"):
        assert entry.at("name").file.endswith(f"{entry.data['kind']}.yaml")


def test_our_own_are_short_enough_for_a_poster(ideas):
    assert [i.name for i in ideas if i.source == "house" and len(i.name) > 33] == []


def test_every_person_has_a_hook(ideas):
    people = [idea for idea in ideas if idea.kind == "person"]
    assert [idea.name for idea in people if not 10 < len(idea.note or "") < 50] == []


def test_none_of_ours_is_close_to_another_idea(ideas):
    names = [" ".join(sorted(set(slug(i.name).split("-")) - {"the", "a", "an"})) for i in ideas]
    scores = process.cdist(names, names, scorer=fuzz.ratio, score_cutoff=84)
    close = [(ideas[a], ideas[b]) for a, b in zip(*scores.nonzero(), strict=True) if a < b]
    assert [(a.name, b.name) for a, b in close if "house" in (a.source, b.source)] == []


@pytest.mark.parametrize("kind", IDEA_KINDS)
def test_no_list_leans_on_a_few_words(ideas, kind):
    names = [fold(idea.name) for idea in ideas if idea.kind == kind and idea.source == "house"]
    words = Counter(word for name in names for word in name.split() if len(word) > 4)
    word, uses = words.most_common(1)[0]
    assert uses <= 4, word


def test_the_books_entries_are_there_mended_and_credited(ideas):
    book = {idea.name: idea for idea in ideas if idea.source == "book"}
    assert len(book) >= 100
    assert {"RFID", "Commercialism", "Utilitarianism", "Islam", "Knight Carson"} <= set(book)
    assert book["Zombie Brainframe"].credit == "Adam Dray"
    assert book["Sony PrayStation"].credit == "Matt Gandy"
