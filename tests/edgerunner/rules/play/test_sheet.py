from dataclasses import replace
from fractions import Fraction

from neonpress.edgerunner.rules.play import sheet
from neonpress.edgerunner.rules.slots import slots_of
from tests.support.edgerunner import CATALOG, character


def test_plain_and_conditional_thresholds():
    lines = ("+1 Cool", "+2 Cool vs Firearms", "+4 Cool for allies", "use Charm as Reputation")
    cool, _, reputation = sheet.thresholds(character(*lines, Cool=2, Charm=3), CATALOG)
    assert (cool.plain, cool.value) == (2, 3)
    assert [each[1:] for each in cool.conditional] == [(5, "5 only against Firearms")]
    assert [each[1:] for each in reputation.conditional] == [(3, "3 using Charm")]


def test_slots_with_boosts_and_recovery():
    mara = character("+2 mild, cool only", "severe heals faster", "new 3-shift slot vs Firearms")
    *usual, added = slots_of(mara, CATALOG)
    assert [[text for _, text in sheet.slot_changes(mara, slot, CATALOG)] for slot in usual] == [
        ["Absorbs 2 more, only on the Cool track"],
        [],
        ["Clears at the next refresh"],
    ]
    assert (added.name, added.recovery) == ("3-shift", usual[-1].recovery)


def test_a_party_by_what_sets_its_upgrades_off():
    party = [character("+1 mild", "+2 Charm"), character("+1 Charm", "new severe slot")]
    assert [(title, len(each)) for title, each in sheet.triggers(party, CATALOG).items()] == [
        ("Charm is rolled", 2),
        ("A consequence slot is filled", 2),
    ]


def test_the_risk_of_one_use():
    mara = character("+2 Research", Humanity=1)
    assert sheet.risk(mara, mara.upgrades[0], CATALOG) == Fraction(50, 81)


def test_the_risk_counts_boosts_that_share_the_upgrades_constraints():
    """Against Deception Humanity is 3, so a hit of 2 + dice passes it on dice of +2 and up."""
    lines = ("+3 Empathy vs Deception", "+2 Humanity vs Deception, Cool pays")
    mara = character(*lines, Humanity=1, Cool=4)
    assert sheet.risk(mara, mara.upgrades[0], CATALOG) == Fraction(15, 81)


def test_the_risk_counts_boosts_that_share_the_upgrades_note():
    mara = character("+2 Empathy", "+2 Humanity, Cool pays", Humanity=1, Cool=4)

    def risk(*notes):
        noted = tuple(replace(u, note=n) for u, n in zip(mara.upgrades, notes, strict=True))
        return sheet.risk(replace(mara, upgrades=noted), noted[0], CATALOG)

    assert risk("at night", "At night") == Fraction(15, 81)
    assert risk("at night", "by day") == risk("", "by day") == Fraction(50, 81)
