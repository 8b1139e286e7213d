"""Whatever a pack replaces changes on every page that states it."""

import re

import pytest

from neonpress.core.data import CONTENT
from neonpress.core.problems import InputError
from neonpress.publishing.briefs import plain
from neonpress.services.printing import print_setup
from neonpress.verge.documents import briefs, gm_sheet, player_aid, table_pack
from tests.support.packs import with_options, with_pack
from tests.support.pdf import audit, bookmarks, texts

FILES = {
    player_aid: ["aid", "figures"],
    gm_sheet: ["gm"],
    table_pack: ["compile", "load", "ledger", "mat"],
}
# The rules of these entries are stated by the entries themselves.
SECTIONS = {player_aid: ["steps", "goals"], gm_sheet: ["goals"], table_pack: ["steps"]}


def printed(document, content, setup):
    return " ".join(texts(document.render(content, setup)))


def rules(content, **changes):
    return [
        {"id": rule.id, "chapter": rule.chapter, "title": rule.title} | changes[name]
        for rule in content.rulebook("verge").rules
        if (name := rule.id.removeprefix("verge.")) in changes
    ]


def stated(document, content):
    words = "".join((CONTENT / f"verge/words/{f}.yaml").read_text("utf-8") for f in FILES[document])
    names = {*re.findall(r"\{brief\.([\w-]+)\}", re.sub(r"(?m)^#.*", "", words))} - {"points"}
    entries = [entry for section in SECTIONS[document] for entry in content.entries(section)]
    names |= {entry.data["rule"].removeprefix("verge.") for entry in entries}
    return names | (
        {*gm_sheet._SCENE_RULES, *gm_sheet._OWN_RULES} if document is gm_sheet else set()
    )


@pytest.mark.parametrize("document", FILES)
def test_each_rule_that_an_aid_states_follows_a_pack(tmp_path, content, setup, document):
    book = content.rulebook("verge")
    every = [rule.id.removeprefix("verge.") for rule in book.rules]
    new = {name: {"text": "Long.", "brief": f"Zq{n}x."} for n, name in enumerate(every)}
    before = printed(document, content, setup)
    after = printed(document, with_pack(tmp_path, rules=rules(content, **new)), setup)
    names = stated(document, content)
    assert len(names) > 25
    assert [name for name in names if new[name]["brief"] not in after] == []
    old = [" ".join(plain(book.rule(name).brief).split()) for name in every]
    assert sum(brief in before for brief in old) > 25
    assert [brief for brief in old if brief in after] == []


def test_every_brief_is_printed_somewhere(content):
    written = {e.data["id"] for e in content.entries("rules", "verge") if "brief" in e.data}
    names = {"points"}.union(*(stated(document, content) for document in FILES))
    assert written <= {f"verge.{name}" for name in names}


@pytest.mark.parametrize("document", FILES)
def test_a_rule_with_no_brief_shows_its_text(tmp_path, content, setup, document):
    new = rules(content, **{"winner-tie": {"text": "The **player** wins every tie."}})
    after = printed(document, with_pack(tmp_path, rules=new), setup)
    assert "The player wins every tie." in after
    assert "then to the opponent" not in after


def test_the_house_mark_comes_from_the_source(tmp_path, content):
    new = {"winner": {"text": "Ours."}, "winner-tie": {"text": "His.", "source": "author"}}
    changed = with_pack(tmp_path, rules=rules(content, **new))
    assert briefs.words(changed, "mat")("win-text").endswith("Ours.† His.")


def test_worked_examples_give_way_to_a_new_rule(tmp_path, content, setup):
    changed = with_pack(tmp_path, rules=rules(content, winner={"text": "Lowest wins."}))
    for document, old in ((player_aid, "by a margin of 1"), (table_pack, "The longer line wins")):
        assert old in printed(document, content, setup)
        assert old not in printed(document, changed, setup)
    assert "by the usual rules, not this table’s" in printed(gm_sheet, changed, setup)


@pytest.mark.parametrize(
    ("document", "rule", "usual"),
    [
        (gm_sheet, "conflict-order", r"3\.?\s*Roll both pools"),
        (player_aid, "phases", "bid for characters"),
        (table_pack, "limits", "Stays out of the story"),
    ],
)
def test_a_layout_that_shows_a_rule_gives_way(tmp_path, content, setup, document, rule, usual):
    changed = with_pack(tmp_path, rules=rules(content, **{rule: {"text": "Do it our way."}}))
    after = printed(document, changed, setup)
    assert re.search(usual, printed(document, content, setup))
    assert "Do it our way." in after
    assert not re.search(usual, after)


def test_a_rule_too_long_for_its_sheet_is_printed_after_it(tmp_path, content):
    setup = print_setup(content, "a4")
    long = {"text": "Bid with care. " * 100 + "\n\n- Then stop."}
    new = rules(content, auction=long, pens=long, amplify=long)
    pdf = table_pack.render(with_pack(tmp_path, rules=new), setup)
    pages = dict(zip(bookmarks(pdf), texts(pdf), strict=True))
    assert sum("Too long for this space" in page for page in pages.values()) == 3
    assert pages["Rules that did not fit"].count("Bid with care.") == 300
    warnings = [warning.message for warning in setup.warnings.values()]
    assert len(warnings) == 3
    assert 'too long for the table pack\'s sheet "Compile"' in warnings[0]
    assert audit(pdf) == []


def test_rules_follow_the_goals_and_steps(tmp_path, content):
    control, people = content.entries("goals")[0].data, content.entries("steps")[3].data
    price = {"option": "income", "per": "value"}
    book = with_pack(
        tmp_path,
        goals=[control | {"title": "Seize", "price": price, "opposed_by": "power"}],
        steps=[people | {"title": "Faces", "light": True, "repeated": False}],
    ).rulebook("verge")
    assert "control costs 3 tokens for each point of the target’s value" in book.rule("price").text
    assert (book.rule("control").title, book.rule("people").title) == ("Seize", "Step 4: Faces")
    assert "This table does otherwise" in book.rule("opposition-value").text
    assert "Add nothing but somebody" in book.rule("people").text
    assert "Play 1 round" in book.rule("people").text
    assert "repeats" not in book.rule("load").text


@pytest.mark.parametrize("value", [0, 1])
def test_no_rule_counts_awkwardly(tmp_path, content, value):
    numbers = {
        o.id: max(value, o.minimum) for o in content.options("verge") if o.minimum is not None
    }
    book = with_options(tmp_path, numbers).rulebook("verge")
    text = " ".join(f"{rule.text} {rule.brief}" for rule in book.rules + book.glossary)
    awkward = (
        r"(?:up to|at most|Draw|Place|Spend|Take|add) 0|\b1 (?:times?|dice|(?!or|is)[a-z]+s)\b"
    )
    assert re.findall(awkward, text.replace("*", "")) == []


def test_an_aid_says_when_a_rule_will_not_fit(tmp_path, content, setup):
    changed = with_pack(tmp_path, rules=rules(content, winner={"text": "Roll again. " * 600}))
    with pytest.raises(InputError, match='"Play the world" will not fit'):
        player_aid.render(changed, setup)
