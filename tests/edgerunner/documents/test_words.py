"""What a pack replaces or renames changes on every page that states it."""

import json

import pytest

from neonpress.edgerunner.documents import reference
from neonpress.edgerunner.documents.sheets import blank_sheet, worksheet
from neonpress.edgerunner.reading.room import UPGRADES
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.wording import sentence
from neonpress.edgerunner.services.kit import items
from neonpress.edgerunner.services.sheets import sheets_pdf
from neonpress.games import load_content
from neonpress.reading.files import load
from neonpress.services.printing import print_setup
from tests.support.edgerunner import CATALOG, character
from tests.support.pdf import texts

HARM = ("marking", "taken-out", "clearing", "harm-details", "boxes")
KINDS = [
    kind.rule.split(".")[1] for kind in (*CATALOG.effects.values(), *CATALOG.constraints.values())
]
SUMS = ("hit", "opponent-hit", "negative-stress", "boost-humanity", "replace-details")


def character_sheet(content, setup):
    return sheets_pdf(content, setup, [character("+1 mild")]).pdf


STATED = {
    blank_sheet.render: (*HARM, "hit", "opponent-hit", "invokes", "consequences"),
    character_sheet: (*HARM, "slot-details"),
    worksheet.render: (*KINDS, *SUMS, "effects-first"),
    reference.render: KINDS,
}


def under(tmp_path, **pack):
    (tmp_path / "pack.json").write_text(json.dumps(pack))
    content = load_content([tmp_path / "pack.json"])
    return content, print_setup(content, "a4")


def replaced(content, name, text):
    rule = content.rulebook("edgerunner").rule(name)
    return {"id": rule.id, "chapter": rule.chapter, "title": rule.title, "text": text}


@pytest.mark.parametrize("render", STATED, ids=lambda render: render.__module__.split(".")[-1])
def test_a_replaced_rule_changes_wherever_it_is_stated(content, setup, tmp_path, render):
    book, before = content.rulebook("edgerunner"), " ".join(texts(render(content, setup)))
    stated = [rule for rule in book.rules if rule.brief != rule.text and rule.brief in before]
    assert {rule.id.split(".")[1] for rule in stated} == set(STATED[render])
    rules = [replaced(content, name, f"Our {name} rule.") for name in STATED[render]]
    after = " ".join(texts(render(*under(tmp_path, rules=rules))))
    assert [name for name in STATED[render] if f"Our {name} rule." not in after] == []
    assert [rule.id for rule in stated if rule.brief in after] == []


def test_a_long_replacement_runs_on_whole(content, tmp_path):
    words = [f"W{number:03}" for number in range(350)]
    rules = [replaced(content, name, " ".join(words)) for name in ("hit", "effects-first")]
    printed = " ".join(texts(worksheet.render(*under(tmp_path, rules=rules)))).split()
    assert [word for word in printed if word in words] == words * 2


def test_renamed_terms_keep_the_starter_deck_and_change_every_page(content, tmp_path):
    def new(term):
        return {"id": term.id, "name": f"X{term.id[::-1]}"}

    skills = [skill for skill in CATALOG.skills.values() if skill.group != "track"]
    slots = [
        new(slot) | {"shifts": slot.shifts, "recovery": {"text": "later", "waits": ["scene"]}}
        for slot in CATALOG.slots.values()
    ]
    renamed, setup = under(
        tmp_path,
        tracks=[new(track) | {"pays": track.pays} for track in CATALOG.tracks.values()],
        skills=[new(skill) | {"group": skill.group} for skill in skills],
        slots=slots,
    )
    old, now = (load(c.samples(UPGRADES)[0], c, UPGRADES) for c in (content, renamed))
    assert not now.warnings
    assert sentence(now.value[0], renamed.edgerunner) == "+2 to Xsmraerif, only at range 2"
    costs = [price(each, renamed.edgerunner) for each in now.value]
    assert [(each.stress, each.track.id) for each in costs] == [
        (price(each, CATALOG).stress, price(each, CATALOG).track.id) for each in old.value
    ]
    printed = " ".join(
        page
        for i in items(renamed, None)
        if i.ending == "pdf"
        for page in texts(i.render(renamed, setup))
    )
    assert "Your Xytinamuh takes a hit" in printed
    for name in ("humanity", "reputation", "cool", "firearms", "deception", "moderate", "severe"):
        assert name not in printed.lower()
