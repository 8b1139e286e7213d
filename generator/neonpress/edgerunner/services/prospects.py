"""What a screen offers a character: a roll before it is made, one that lies open, and a hit."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NotRequired, TypedDict

from neonpress.core.data import Data
from neonpress.core.models import as_data
from neonpress.core.problems import Refusal
from neonpress.core.text import counted, listed
from neonpress.edgerunner.rules.catalog import Catalog, signed
from neonpress.edgerunner.rules.play.absorbing import guard
from neonpress.edgerunner.rules.play.rolls import Roll
from neonpress.edgerunner.rules.play.survival import chance_taken_out
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.scene import fate, harm, rolling
from neonpress.edgerunner.rules.scene.asking import Question, bearing, questions
from neonpress.edgerunner.rules.scene.attempts import aimed_at, completed, situation_of, worked_out
from neonpress.edgerunner.rules.scene.state import Attempt, Scene
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import sentence, with_note


class Bearing(TypedDict):
    """An upgrade that bears on the roll."""

    aspect: Annotated[str, "The upgrade."]
    fires: Annotated[bool, "It applies to this roll."]
    text: Annotated[str, "What it does and costs, or else why it does not apply."]


class Prospect(TypedDict):
    """A roll before its dice."""

    answers: Annotated[Data, "The roll's fields as they would be taken, usual answers included."]
    questions: Annotated[list[Question], "What this roll needs to know."]
    skill: Annotated[str, "The skill that is really used."]
    bonus: Annotated[int, "Its rating, with the boosts."]
    upgrades: Annotated[list[Bearing], "Those that bear on it."]
    risk: Annotated[Fraction, "The chance that it takes her out, if nothing is spent."]
    needs_dice: Annotated[bool, "A continue has none of its own."]
    problem: Annotated[NotRequired[str], "Why it cannot be made now."]


class Aspect(TypedDict):
    """An aspect that can be invoked."""

    text: Annotated[str, "The aspect."]
    free: Annotated[bool, "Invoking it costs no fate point."]


class OpenRoll(TypedDict):
    """A roll on which aspects may still be invoked."""

    title: Annotated[str, "Its skill, its action and whom it is against."]
    faces: Annotated[Sequence[int], "The dice, unless only their total was typed.", "-1, 0 or 1."]
    total: Annotated[int, "The total."]
    ladder: Annotated[str, "Its word."]
    working: Annotated[str, "How it adds up."]
    outcome: Annotated[list[str], "What keeping it with `mark` would do.", "In words."]
    hits: Annotated[bool, "It deals her a hit."]
    marks: Annotated[bool, "`mark` would absorb one."]
    aspects: Annotated[list[Aspect], "Those that she can invoke."]
    bonus: Annotated[int, "What an invoke adds."]
    rerolls: Annotated[bool, "An invoke can roll it again."]


class Way(TypedDict):
    """A way to stay in."""

    text: Annotated[str, "In words."]
    invokes: Annotated[int, "How many aspects to invoke."]
    slots: Annotated[Sequence[str], "The slots to fill.", "A slot."]


class Offered(TypedDict):
    """An upgrade that would change the hit."""

    aspect: Annotated[str, "The upgrade."]
    text: Annotated[str, "What it does, and its note."]
    chosen: Annotated[bool, "It counts."]


class Usable(TypedDict):
    """A slot that can be filled."""

    key: Annotated[str, "The slot."]
    name: Annotated[str, "What to call it."]
    shifts: Annotated[int, "What it takes off this hit."]


class WaitingHit(TypedDict):
    """The next hit to absorb."""

    text: Annotated[str, "Its size, its track and its cause."]
    more: Annotated[int, "How many wait behind it."]
    ways: Annotated[list[Way], "Ways to stay in that spend nothing needlessly, cheapest first."]
    aspects: Annotated[list[Aspect], "Those that she can invoke."]
    slots: Annotated[list[Usable], "Those that she can fill."]
    upgrades: Annotated[list[Offered], "Those that count only if she says so."]


def prospect(scene: Scene, id: str, attempt: Attempt, catalog: Catalog) -> Prospect:
    attempt, problem = completed(scene, id, attempt, catalog), None
    asked = questions(scene, id, attempt, catalog)
    thrown = rolling.declared(scene, id, attempt, catalog)
    try:
        scene = rolling.begun(scene, id, thrown, catalog).scene
    except Refusal as refusal:
        problem = refusal.reason
    # What stands in her way does not stop her from looking.
    scene = scene.with_character(id, taken_out=False)
    character, situation = scene.members[id].character, situation_of(scene, id, thrown, catalog)
    roll = worked_out(scene, id, thrown, catalog).roll
    dice = thrown.dice if thrown.continuing else None
    relevant = bearing(character.upgrades, thrown.attempt, bool(situation.conflict), catalog, False)
    found: Prospect = {
        "answers": as_data(attempt) | {"actor": attempt.actor},
        "questions": asked,
        "skill": roll.skill,
        "bonus": roll.rating + roll.boost,
        "upgrades": [
            _bearing(roll, index, catalog)
            for index, each in enumerate(roll.verdicts)
            if each.applies or each.upgrade in relevant
        ],
        "risk": chance_taken_out(character, situation, catalog, dice=dice, most_steps=0).unaided,
        "needs_dice": not thrown.continuing,
    }
    if problem:
        found["problem"] = problem
    return found


def _bearing(roll: Roll, index: int, catalog: Catalog) -> Bearing:
    verdict = roll.verdicts[index]
    upgrade, text = verdict.upgrade, verdict.reason
    if verdict.applies:
        text = f"{sentence(upgrade, catalog).rstrip('.')}."
        if upgrade.aspect in roll.pending.fired:
            whose = ", for its lender" * roll.pending.situation.borrows(upgrade.aspect)
            text += f" Stress {price(upgrade, catalog).stress}{whose}."
    return {"aspect": upgrade.aspect, "fires": verdict.applies, "text": text}


def open_roll(scene: Scene, id: str, catalog: Catalog) -> OpenRoll:
    thrown, roll = scene.members[id].thrown, rolling.open_roll(scene, id, catalog).roll
    assert thrown
    attempt, other = thrown.attempt, aimed_at(scene, thrown.attempt)
    marking = rolling.keep(scene, id, catalog, mark=True)
    invoked = len(thrown.invoked) * catalog.options.invoke_bonus
    parts = {
        roll.skill or "No skill": roll.rating,
        "upgrades": roll.boost or None,
        "invokes": invoked or None,
        "dice": roll.total - roll.rating - roll.boost - invoked,
    }
    doing = f"{roll.skill or 'No skill'}: {rolling.action_name(attempt, catalog)}"
    return {
        "title": f"{doing}, against {other.name}" if other else doing,
        "faces": thrown.faces,
        "total": roll.total,
        "ladder": roll.ladder,
        "working": ", ".join(f"{name} {signed(n)}" for name, n in parts.items() if n is not None),
        "outcome": [each.text for each in marking.events if each.type != "hit"],
        "hits": bool(roll.hits),
        "marks": any(each.type == "hit" for each in marking.events),
        "aspects": _aspects(scene, id, rolling.aspects_for(scene, id, catalog)),
        "bonus": catalog.options.invoke_bonus,
        "rerolls": not thrown.continuing,
    }


def waiting_hit(scene: Scene, id: str, catalog: Catalog) -> WaitingHit:
    member, pending = scene.members[id], harm.first_hits(scene, id, catalog)
    hit, situation = pending.hits[0], pending.situation
    defence = guard(member.character, hit.track, pending, catalog)
    names = {e.key: f"“{e.key}”" if e.key not in catalog.slots else e.name for e in defence.slots}
    cause = f"“{hit.upgrade}”" if hit.upgrade else f"an attack with {situation.opposing_skill}"

    lenders = harm.lenders(scene, id, catalog)

    def offered(upgrade: Upgrade) -> Offered:
        text = with_note(sentence(upgrade, catalog), upgrade, catalog)
        if upgrade in lenders:
            text = f"{text.rstrip('.')}. {scene.members[lenders[upgrade]].name} takes its hit."
        return {"aspect": upgrade.aspect, "text": text, "chosen": upgrade.aspect in situation.using}

    def words(invokes: int, slots: Sequence[str], box: int) -> str:
        steps = [f"invoke {counted(invokes, 'aspect')}"] if invokes else []
        steps += (f"take a {names[each]} consequence" for each in slots)
        steps += [f"mark box {box}"] if box else []
        return catalog.words.capitalised(listed(steps))

    return {
        "text": f"A hit of {hit.size} to {catalog.track_names[hit.track]}, from "
        f"{cause.removesuffix(' with ')}. The threshold is {max(0, defence.threshold.value)}.",
        "more": sum(len(each.hits) for each in member.hits) - 1,
        "ways": [
            {"text": words(e.invokes, e.slots, e.box), "invokes": e.invokes, "slots": e.slots}
            for e in harm.ways(scene, id, catalog)
        ],
        "aspects": _aspects(scene, id, fate.affordable(scene, id, pending)),
        "slots": [
            {"key": e.key, "name": catalog.words.capitalised(names[e.key]), "shifts": e.shifts}
            for e in defence.slots
        ],
        "upgrades": list(map(offered, harm.to_ask_about(scene, id, catalog))),
    }


def _aspects(scene: Scene, id: str, aspects: Sequence[str]) -> list[Aspect]:
    return [{"text": each, "free": fate.is_free(scene, id, each)} for each in aspects]
