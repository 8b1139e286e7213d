"""What the table must be asked before a roll: only what its action or an upgrade needs to know."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from neonpress.edgerunner.rules.cast import tracks_of
from neonpress.edgerunner.rules.catalog import Catalog, skill_key
from neonpress.edgerunner.rules.play.rolls import beside_the_point
from neonpress.edgerunner.rules.play.scope import JUDGED, is_automatic
from neonpress.edgerunner.rules.play.situation import Situation
from neonpress.edgerunner.rules.scene.attempts import (
    ON_OWN_TRACK,
    aimed_at,
    in_conflict,
    loans,
    takes_aim,
)
from neonpress.edgerunner.rules.scene.state import Attempt, Scene
from neonpress.edgerunner.rules.upgrade import Upgrade
from neonpress.edgerunner.rules.wording import constraint_sentence, sentence, with_note


@dataclass(frozen=True, slots=True)
class Choice:
    """An answer to a question."""

    label: Annotated[str, "What to show."]
    value: Annotated[str | int | None, "What to send. Left out, the field is left out too."] = None


@dataclass(frozen=True, slots=True)
class Question:
    """One field of a roll."""

    name: Annotated[str, "The field."]
    text: Annotated[str, "What to ask."]
    form: Annotated[
        Literal["one", "some", "number", "text", "flag"],
        "It takes one of the choices, a list of them, any number, any text, or true.",
    ]
    choices: Annotated[tuple[Choice, ...], "What it may hold."] = ()
    seldom: Annotated[bool, "Most rolls leave it alone."] = False


def questions(scene: Scene, id: str, attempt: Attempt, catalog: Catalog) -> list[Question]:
    """`attempt` is completed. An answer may bring more questions."""
    asked = [_action(scene, id, catalog)]
    if attempt.action != "continue":
        asked += _of_the_action(scene, id, attempt, catalog)
        asked += _of_the_upgrades(scene, id, attempt, catalog)
    if in_conflict(scene, attempt, catalog):
        asked.append(Question("bid", "Shifts bid for the turn", "number", seldom=True))
    first: dict[str, Question] = {}
    return [each for each in asked if first.setdefault(each.name, each) is each]


def _one(name: str, text: str, choices: Iterable[tuple[str | int | None, str]]) -> Question:
    return Question(name, text, "one", tuple(Choice(*each[::-1]) for each in dict(choices).items()))


def _action(scene: Scene, id: str, catalog: Catalog) -> Question:
    open = (
        (each.id, each.name.capitalize())
        for each in catalog.actions.values()
        if each.conflict or not scene.exchange
        if each.id != "continue" or scene.members[id].last
    )
    return _one("action", "Action", open)


def _of_the_action(scene: Scene, id: str, attempt: Attempt, catalog: Catalog) -> Iterator[Question]:
    member, other, names = scene.members[id], aimed_at(scene, attempt), catalog.track_names
    standing = [(key, e) for key, e in scene.members.items() if not e.character.taken_out]
    standing.sort(key=lambda each: each[1].side == member.side)
    if takes_aim(attempt.action) and (
        others := [(key, e.name) for key, e in standing if key != id]
    ):
        yield _one("at", "Against", [*others, (None, "Somebody else")])
    bearer = member if attempt.action in ON_OWN_TRACK else attempt.action == "attack" and other
    if bearer and len(own := tracks_of(bearer.character, catalog)) > 1:
        yield _one("track", "Track", ((track, names[track]) for track in own))
    if attempt.action == "maneuver":
        yield Question("aspect", "The aspect to place", "text")
    if in_conflict(scene, attempt, catalog):
        return
    if other:
        skills = ((name, f"{name} {rating}") for name, rating in other.character.skills.items())
        yield _one("opposing_skill", f"{other.name} opposes with", [*skills, (None, "No skill")])
        theirs = Attempt(skill=attempt.opposing_skill, action=attempt.action)
        found = bearing(other.character.upgrades, theirs, False, catalog)
        if noted := _offered((e for e in found if e.note and is_automatic(e)), catalog):
            yield Question("opposing_using", f"Which of {other.name}'s count?", "some", noted)
    else:
        seldom = attempt.action != "contest"
        yield Question("opposition", "Opposition", "number", seldom=seldom)


def _of_the_upgrades(
    scene: Scene, id: str, attempt: Attempt, catalog: Catalog
) -> Iterator[Question]:
    character = scene.members[id].character
    conflict = in_conflict(scene, attempt, catalog)
    own = bearing(character.upgrades, attempt, conflict, catalog)
    lent = bearing([each for _, each in loans(scene, id)], attempt, conflict, catalog)
    helps = [each for each in own if each.constraint("external")]
    if helps and attempt.actor != "entity":
        yield _one(
            "actor", "Who acts", [("self", character.name), ("ally", "An ally off this table")]
        )
    if attempt.actor != "self":
        yield Question("rating", "Their rating", "number")
    if attempt.actor == "entity" and conflict:
        yield Question("joining", "It is first brought into the conflict", "flag")
    own = [each for each in own if each not in helps or attempt.actor != "self"]
    limits = [c for each in (*own, *lent) for c in each.constraints]

    def named(kind: str, parameter: str) -> list[str | int]:
        return [c.get(parameter) or 0 for c in limits if c.type == kind]

    if skills := named("opposing-skill", "skill"):
        choices = [*((each, str(each)) for each in skills), (None, "Another, or none")]
        yield _one("opposing_skill", "Opposing skill", choices)
    if zones := sorted(named("range", "zones")):
        yield _one("range", "Range in zones", [*((e, str(e)) for e in zones), (None, "Another")])
    if tracks := named("stress-track", "track"):
        shown = [(each, catalog.track_names[str(each)]) for each in tracks]
        yield _one("track", "Track affected", [*shown, (None, "Another, or none")])
    if named("target", "target") and not (attempt.at or attempt.action in ON_OWN_TRACK):
        yield _one("target", "Aimed at", [("self", "Oneself"), ("another", "Another")])
    if unjudged := {
        c.type: constraint_sentence(c, catalog) for c in limits if c.type not in JUDGED
    }:
        yield replace(_one("holds", "Which of these hold?", unjudged.items()), form="some")
    if chosen := [each for each in own if each.note or not is_automatic(each)]:
        yield Question("using", "Which of these count?", "some", _offered(chosen, catalog))
    if lent:
        yield Question("accepting", "Accept help?", "some", _offered(lent, catalog))
    if any(each.borne_on[1:] for each in own):
        names = ((id, catalog.track_names[id]) for id in tracks_of(character, catalog))
        yield _one("pays", "Upgrade stress goes to", names)


def _offered(upgrades: Iterable[Upgrade], catalog: Catalog) -> tuple[Choice, ...]:
    def label(each: Upgrade) -> str:
        asked_of_note = is_automatic(each)
        said = each.note if asked_of_note else with_note(sentence(each, catalog), each, catalog)
        return f"{each.aspect}: {said}"

    return tuple(Choice(label(each), each.aspect) for each in upgrades)


def bearing(
    upgrades: Iterable[Upgrade],
    attempt: Attempt,
    conflict: bool,
    catalog: Catalog,
    by_action: bool = True,
) -> list[Upgrade]:
    """Those whose effects bear on this skill; `by_action`, less those that are for another."""
    upgrades, called = list(upgrades), skill_key(attempt.skill)
    stand_ins = [
        each
        for each in upgrades
        if each.effect.type == "replace-skill" and skill_key(each.effect.text("replaces")) == called
    ]
    used = next((e.effect.text("skill") for e in stand_ins if e.aspect in attempt.using), "")
    situation = Situation(skill=attempt.skill, conflict=conflict, actor="entity")

    def bears(each: Upgrade) -> bool:
        limit = each.constraint("action")
        if by_action and limit and limit.text("action") != attempt.action:
            return False
        if each.effect.type == "boost-skill":
            return skill_key(each.effect.text("skill")) == skill_key(used or attempt.skill)
        return each in stand_ins or not beside_the_point(
            each, used or attempt.skill, situation, catalog
        )

    return list(filter(bears, upgrades))
