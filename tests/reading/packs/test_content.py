import pytest

from neonpress.core.problems import InputError
from neonpress.games import Content, load_content


@pytest.fixture
def packed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(*sources):
        for number, source in enumerate(sources, 1):
            (tmp_path / f"{number}.yaml").write_text(source, encoding="utf-8")
        return load_content([f"{number + 1}.yaml" for number in range(len(sources))])

    return load


@pytest.fixture
def refused(packed):
    def problems(*sources):
        with pytest.raises(InputError) as caught:
            packed(*sources)
        return [str(problem) for problem in caught.value.problems]

    return problems


def option(content, id):
    return next(each for each in content.options("verge") if each.id == id)


def rule(**fields):
    fields = {
        "id": "verge.ours",
        "chapter": "verge.chapter.run",
        "title": "T",
        "text": "X",
    } | fields
    return "rules:\n- " + "\n  ".join(f"{key}: {value}" for key, value in fields.items()) + "\n"


def test_only_the_section_asked_for_is_read(monkeypatch):
    monkeypatch.setattr("neonpress.reading.packs.merging._PARSED", parsed := {})
    assert Content().theme("NEON").id == "neon"
    assert {path.parent.name for path in parsed} == {"themes"}


def test_an_unknown_theme_gets_a_suggestion(content):
    with pytest.raises(InputError, match='Did you mean "mono"'):
        content.theme("mnoo")


def test_an_option_needs_only_id_and_value_and_becomes_a_house_ruling(packed, content):
    changed = packed("options: [{id: verge.income, value: 1}]")
    before, after = option(content, "verge.income"), option(changed, "verge.income")
    assert (after.value, after.source, after.title) == (1, "house", before.title)
    assert before.source == "book"
    assert changed.verge.options.income == 1
    assert changed.fill("verge", "{income}, {income:token}, {income:die/dice}") == (
        "1, 1 token, 1 die"
    )
    assert changed.rulebook("verge").rules != content.rulebook("verge").rules


def test_a_switch_takes_the_words_people_use(packed):
    changed = packed("options: [{id: verge.use-points, value: yes}]")
    assert option(changed, "verge.use-points").value is True
    assert changed.fill("verge", "{use_points}") == "on"


def test_later_packs_win(packed):
    packs = (f"options: [{{id: verge.income, value: {value}}}]" for value in (1, 2))
    assert packed(*packs).verge.options.income == 2


def test_a_packs_own_option_fills_its_own_rule(packed):
    own = "options: [{id: verge.tip, title: Tip, text: A tip., value: 2}]\n"
    rules = packed(own + rule(text="Tip {tip:token}.")).rulebook("verge").rules
    assert next(each.text for each in rules if each.id == "verge.ours") == "Tip 2 tokens."


def test_a_new_rule_ends_its_chapter_and_a_known_one_keeps_its_place(packed, content):
    before = [each.id for each in content.rulebook("verge").rules]
    rules = packed(rule(), rule(id="verge.income", text="None.")).rulebook("verge").rules
    assert [each.id for each in rules if each.id != "verge.ours"] == before
    ours = [each for each in rules if each.chapter == "verge.chapter.run"][-1]
    assert (ours.id, ours.source) == ("verge.ours", "house")
    assert ours is not rules[-1]
    assert next(each.text for each in rules if each.id == "verge.income") == "None."


def test_an_entry_without_an_id_goes_by_its_name(packed, content):
    ideas = packed("ideas: [{name: NANOTECHNOLOGY, kind: thing}, {name: Zq Zq, kind: place}]")
    entries = ideas.entries("ideas")
    assert len(entries) == len(content.entries("ideas")) + 1
    assert entries[-1].data["id"] == "zq-zq"
    assert next(e.data["kind"] for e in entries if e.data["id"] == "nanotechnology") == "thing"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (
            "ideas:\n- {name: Zq  Café, kind: place}\n- {name: zq cafe, kind: thing}",
            '3:3: "zq cafe" is given twice, on lines 2 and 3.',
        ),
        ("options: [{id: verge.incom, value: 4}]", 'Did you mean "verge.income"?'),
        ("options: [{id: verge.income, value: 999}]", '1:37: "verge.income" must be a whole'),
        ("options: [{id: verge.income, value: true}]", "must be a whole number from"),
        ("options: [{id: verge.use-points, value: 1}]", "must be true or false, not 1."),
        ("options: [{id: verge.income, value: 2, maximum: 999}]", "cannot change an option's"),
        ("options: [{id: verge.income, value: 2, rule: verge.incme}]", "1:46: There is no rule"),
        (rule(chapter="verge.chapter.rnu"), 'Did you mean "verge.chapter.run"?'),
        (rule(related="[verge.signl]"), '6:13: There is no rule "verge.signl". Did you mean'),
        (rule(text="Take {incmoe}."), "5:9: There is nothing to put in for {incmoe}. Did you"),
        (rule(id="ours"), "Write the game, a dot and a name"),
        (rule(id="verge.term.node"), "are the glossary's"),
        ("verbs: [{verb: controls, class: dynamic}]", "1:16: No edge may use"),
        ("effects: [{id: x, sentence: X it, base_stress: 1, rule: no}]", 'no rule "no"'),
        ("optoins: []", 'Did you mean "options"?'),
        ("nodes: []", "This is a network, not a pack."),
    ],
)
def test_a_packs_faults_are_located(refused, source, said):
    (only,) = refused(source)
    assert only.startswith("1.yaml:")
    assert said in only


def test_every_problem_of_every_pack_comes_in_one_go(refused):
    first = rule(related="[verge.nothing]") + "ideas:\n- {name: A, kind: x}\n"
    second = "options:\n- {id: verge.income, value: -5}\n- {id: verge.x, value: 1}\n"
    places = [said.split(":")[:2] for said in refused(first, second)]
    assert places == [["1.yaml", "6"], ["1.yaml", "8"], ["2.yaml", "2"], ["2.yaml", "3"]]
