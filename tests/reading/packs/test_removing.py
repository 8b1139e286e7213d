import json

import pytest

from neonpress.core.problems import InputError
from neonpress.edgerunner.services.lists import upgrades
from neonpress.games import load_content
from neonpress.reading.document import Document
from neonpress.services.checking import check_content
from neonpress.services.kit import kit_items
from tests.support.packs import with_pack


def packed(folder, *texts):
    paths = [folder / f"{number}.yaml" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    return load_content(paths)


def test_entries_go_by_name_id_or_pattern_in_every_language(tmp_path, content):
    remove = {"ideas": ["Reincarnated  ELVIS"], "verbs": ["likes"], "prompts": ["verge.camera.*"]}
    less = with_pack(tmp_path, remove=remove | {"networks": ["dead-tired"]})
    for each in (less, less.speaking("de")):
        assert {i.id for i in content.verge.ideas} - {i.id for i in each.verge.ideas} == {
            "reincarnated-elvis"
        }
        assert len(each.verge.verbs) == len(content.verge.verbs) - 1
        assert {prompt.kind for prompt in each.verge.prompts} == {"complication"}
        assert check_content(each) == ()
        assert not [item for item in kit_items(each) if "dead-tired" in item.file]


def test_packs_remove_in_their_order(tmp_path):
    first = "remove: {verbs: [likes]}\noptions: [{id: verge.x, title: X, text: X., value: 1}]"
    second = "remove: {verbs: [likes], options: [verge.x]}\nverbs: [{verb: likes, class: past}]"
    content = packed(tmp_path, first, second)
    assert content.verge.verbs[-1].verb == "likes"
    assert "verge.x" not in [option.id for option in content.options("verge")]


def test_a_starter_card_goes_from_the_deck_in_any_language(tmp_path):
    def aspects(content):
        return [each["aspect"] for each in upgrades(content, Document("", {}))["items"]]

    less = with_pack(tmp_path, remove={"upgrades": ["Axolotl marrow"]})
    assert {*aspects(load_content())} - {*aspects(less)} == {"Axolotl marrow"}
    assert len(aspects(less.speaking("de"))) == len(aspects(less))


def test_the_kit_builds_with_all_gone_that_may_go(run, tmp_path):
    sections = ("ideas", "verbs", "prompts", "synonyms", "upgrades", "networks", "categories")
    (tmp_path / "p.json").write_text(json.dumps({"remove": {key: ["*"] for key in sections}}))
    assert run("build", "--pack", "p.json").exit_code == 0
    names = " ".join(path.name for path in (tmp_path / "output").iterdir())
    assert "gm-sheet" in names
    assert not [word for word in ("idea-tables", "starter-deck", "dead-") if word in names]
    random = run("new", "network", "--random", "--pack", "p.json", "-o", "n.yaml")
    assert "The idea lists have no technology left" in random.output


def test_a_skill_that_nothing_names_goes_with_its_everyday_words(tmp_path):
    less = with_pack(tmp_path, remove={"skills": ["Science"]})
    assert "science" not in less.edgerunner.skills
    assert check_content(less) == ()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ideas: [Nanotecnology]", 'to remove. Did you mean "nanotechnology"?'),
        ("upgrades: [Axolotl marow]", "among the upgrades to remove"),
        ("networks: [dead]", "among the networks to remove"),
        ("idaes: [x]", 'Did you mean "ideas"?'),
        ("rules: [verge.income]", "the kit is built on it"),
        ("words: [guide.title]", "the kit is built on it"),
        ("themes: [neon]", "the kit is built on it"),
        ("skills: [Hacking]", "the kit is built on it"),
        ("skills: [Piloting]", '"Piloting" cannot be removed while line'),
    ],
)
def test_a_removal_that_cannot_be_is_an_error_at_its_line(tmp_path, line, message):
    with pytest.raises(InputError) as raised:
        packed(tmp_path, f"remove:\n  verbs: [likes]\n  {line}\n")
    (problem,) = raised.value.problems
    assert (problem.location.file, problem.location.line) == (str(tmp_path / "0.yaml"), 3)
    assert message in problem.message


def test_what_an_earlier_pack_still_names_cannot_go(tmp_path):
    first = (
        "chapters: [{id: verge.chapter.ours, title: Ours, text: Ours.}]\n"
        "rules: [{id: verge.ours, chapter: verge.chapter.ours, title: Ours, text: Ours.}]"
    )
    with pytest.raises(InputError, match=r"1\.yaml:1:.*while line 2 of .*0\.yaml needs it"):
        packed(tmp_path, first, "remove: {chapters: [verge.chapter.ours]}")
    both = "remove: {chapters: [verge.chapter.ours], rules: [verge.ours]}"
    assert packed(tmp_path, first, both).warnings == ()
