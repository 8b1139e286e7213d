"""Edgerunner's rolls and what follows them, for the command line and the API."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, TypedDict

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.replies import RuleId, Seed, Summary, Thrower
from neonpress.core.seeds import seeded
from neonpress.core.text import counted, listed
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.characters import read_character
from neonpress.edgerunner.reading.requests import (
    catalog_for,
    check_skills,
    read_dice,
    read_pending,
    read_situation,
)
from neonpress.edgerunner.rules.catalog import Catalog, signed
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.dice import hit, roll_dice
from neonpress.edgerunner.rules.play import recovery
from neonpress.edgerunner.rules.play.absorbing import absorb, begin
from neonpress.edgerunner.rules.play.events import Event, Outcome
from neonpress.edgerunner.rules.play.rolls import Reroll, Roll, resolve_roll
from neonpress.edgerunner.rules.play.scope import Verdict
from neonpress.edgerunner.rules.play.survival import Risk, chance_taken_out
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.services.forms import CharacterData, character_data
from neonpress.edgerunner.services.moves import HitsLeft, hits_left
from neonpress.edgerunner.services.prices import Dealt, Dice, Faces, Warnings, dice_data, hit_text
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content

_FACES = {-1: "-", 0: "0", 1: "+"}
_TOO_MANY_PLANS = (
    "The risk at best is left out: finding the best way to spend would take over {:,} "
    "steps, with so many consequence slots. The unaided risk is exact."
)


class Throw(TypedDict):
    dice: Annotated[Faces, "The four faces."]
    dice_total: Annotated[int, "What the dice come to."]
    skill: Annotated[int, "The rank or bonus added."]
    total: Annotated[int, "The dice and the skill."]
    ladder: Annotated[str, "The total's word."]
    seed: Seed
    summary: Summary


class ThrowWithHit(Throw, Dealt):
    pass


class Judged(TypedDict):
    """An upgrade that does not apply."""

    aspect: Annotated[str, "The upgrade."]
    reason: Annotated[str, "Why."]
    rule: RuleId


class Fired(Judged, Dealt):
    """An upgrade that applies."""


class _Timed(TypedDict, total=False):
    time: Annotated[str, "How long it takes, if the situation gave the usual time."]


class Rolled(Dice, HitsLeft, _Timed):
    total: Annotated[
        int, "Rating, boost and invokes, with the dice if the character's side rolled them."
    ]
    ladder: Annotated[str, "The total's word."]
    shifts: Annotated[int, "By how much the character's side is ahead."]
    skill: Annotated[str, "The skill really used, after any replacement."]
    rating: Annotated[int, "Its rating."]
    boost: Annotated[int, "What upgrades add."]
    thrown_by: Thrower
    fired: Annotated[list[Fired], "The upgrades that apply."]
    skipped: Annotated[list[Judged], "The upgrades that do not apply, and why."]
    risk: Annotated[
        Risk, "The chance, before the dice fell, that this roll takes the character out."
    ]
    delayed: Annotated[bool, "A delayed upgrade makes this scene action take a step longer."]
    character: Annotated[
        CharacterData, "The character after paying for invokes, and before absorbing the hits."
    ]
    warnings: Warnings
    seed: Seed
    summary: Summary


class Changed(HitsLeft):
    character: Annotated[CharacterData, "The character afterwards."]
    events: Annotated[Sequence[Event], "What happened, in order."]
    taken_out: Annotated[bool, "The character is now taken out."]
    warnings: Warnings
    seed: Seed
    summary: Summary


def plain_roll(
    content: Content, skill: int = 0, stress: int | None = None, seed: int | None = None
) -> Throw | ThrowWithHit:
    """The dice and a skill rating, with no character; with `stress`, an upgrade's hit as well."""
    catalog = catalog_of(content)
    seed, random = seeded(seed)
    faces = roll_dice(random)
    dice, word = sum(faces), catalog.ladder_word(sum(faces) + skill)
    told = f"Rolled {' '.join(_FACES[face] for face in faces)} = {signed(dice)}"
    told += f", with skill {skill}: {signed(dice + skill)}, {word}." if skill else f", {word}."
    reply: Throw = {
        "dice": faces,
        "dice_total": dice,
        "skill": skill,
        "total": dice + skill,
        "ladder": word,
        "seed": seed,
        "summary": safe(told),
    }
    if stress is None:
        return reply
    size, track = hit(stress, dice), catalog.paying_track
    reply["summary"] = safe(f"{told} Stress {stress} deals {hit_text(size, track.name)}.")
    whole: ThrowWithHit = {**reply, "stress": stress, "hit": size, "track": track.id}
    return whole


def throw(content: Content, request: Document, limits: Limits = LOCAL) -> Throw | ThrowWithHit:
    """POST /v1/edgerunner/dice."""
    # No option changes a plain roll, but a bot sends its table's with every request.
    catalog_for(content, request)
    data = request.data
    return plain_roll(content, data.get("skill", 0), data.get("stress"), data.get("seed"))


def roll(content: Content, request: Document, limits: Limits = LOCAL) -> Rolled:
    """POST /v1/edgerunner/rolls."""
    data, catalog = request.data, catalog_for(content, request)
    character, warnings = _character(request, catalog)
    situation = read_situation(request, catalog)
    continuing = situation.continuing or situation.action.lower() == "continue"
    if continuing and "dice" not in data:
        message = "A continue has no roll of its own. Send the dice of the original roll."
        raise InputError(Problem(message, request.at("dice")))
    seed, random = seeded(data.get("seed"))
    first, faces = read_dice(data, random)
    reroll = None
    if "reroll" in data:
        again, faces = read_dice(data["reroll"], random)
        reroll = Reroll(data["reroll"]["aspect"], again)
    invokes = data.get("invokes", ())
    if "situation" in data:
        warnings += check_skills(request.part("situation"), situation, [character], catalog)
    result = resolve_roll(character, situation, first, catalog, invokes=invokes, reroll=reroll)
    risk = chance_taken_out(
        character,
        situation,
        catalog,
        invokes=invokes,
        dice=first if continuing else None,
        most_steps=limits.steps,
    )
    if risk.at_best is None:
        warnings.append(_TOO_MANY_PLANS.format(limits.steps))
    timed: _Timed = {"time": result.time} if result.time else {}
    return {
        "total": result.total,
        "ladder": result.ladder,
        "shifts": result.shifts,
        "skill": result.skill,
        "rating": result.rating,
        "boost": result.boost,
        **dice_data(result.dice, faces),
        "thrown_by": "table" if "dice" in data.get("reroll", data) else "server",
        "fired": [_fired(each, result, catalog) for each in result.verdicts if each.applies],
        "skipped": [_verdict(each) for each in result.verdicts if not each.applies],
        **hits_left(result.character, result.pending, catalog),
        "risk": risk,
        "delayed": result.delayed,
        **timed,
        "character": character_data(result.character, catalog),
        "warnings": warnings,
        "seed": seed,
        "summary": safe(_roll_text(result, catalog)),
    }


def action(content: Content, request: Document, limits: Limits = LOCAL) -> Changed:
    """POST /v1/edgerunner/actions."""
    catalog = catalog_for(content, request)
    character, warnings = _character(request, catalog)
    seed, random = seeded(request.data.get("seed"))
    outcome = _act(character, request.part("action"), catalog, random)
    left = hits_left(outcome.character, outcome.pending, catalog)
    told = " ".join(event.text for event in outcome.events)
    if not told:
        told = f"{counted(len(left['ways']), 'way')} to survive." if left["hits"] else "No hit."
    return {
        "character": character_data(outcome.character, catalog),
        "events": outcome.events,
        "taken_out": outcome.character.taken_out,
        **left,
        "warnings": warnings,
        "seed": seed,
        "summary": safe(f"{character.name}: {told}"),
    }


def _act(character: Character, move: Document, catalog: Catalog, random: Random) -> Outcome:
    data = move.data
    match data["type"]:
        case "absorb":
            slots = data.get("consequences", ())
            filled = slots if isinstance(slots, dict) else dict.fromkeys(slots, "")
            if len(filled) < len(slots):
                message = "A slot is named twice, and holds one consequence. Remove one."
                raise InputError(Problem(message, move.at("consequences")))
            pending, invokes = read_pending(move, catalog, random), data.get("invokes", ())
            return absorb(character, pending, catalog, invokes=invokes, consequences=filled)
        case "list-ways":
            pending = begin(character, read_pending(move, catalog, random), catalog)
            return Outcome(character, (), pending)
        case "pass-time":
            return recovery.pass_time(character, data["period"], catalog)
        case "defend":
            return recovery.defend(character, data["track"], data["shifts"], catalog)
        case "end-defense":
            return recovery.end_defense(character, data["track"], catalog)
        case "recover":
            boxes = data.get("boxes", ())
            return recovery.recover(character, data["track"], data["shifts"], catalog, boxes=boxes)
        case "kill":
            return recovery.kill(character, catalog)
    return recovery.take_out(character)


def _character(request: Document, catalog: Catalog) -> tuple[Character, list[str]]:
    problems: list[Problem] = []
    character = read_character(request.part("character"), catalog, problems)
    return character, [warning.message for warning in raise_on_error(problems)]


def _verdict(verdict: Verdict) -> Judged:
    return {"aspect": verdict.upgrade.aspect, "reason": verdict.reason, "rule": verdict.rule}


def _fired(verdict: Verdict, result: Roll, catalog: Catalog) -> Fired:
    cost = price(verdict.upgrade, catalog)
    size = sum(each.size for each in result.hits if each.upgrade == verdict.upgrade.aspect)
    return {**_verdict(verdict), "stress": cost.stress, "hit": size, "track": cost.track.id}


def _roll_text(result: Roll, catalog: Catalog) -> str:
    skill = f", {result.skill}" if result.skill else ""
    whose = "the opponent's dice" if result.pending.situation.side == "opponent" else "dice"
    hits = [hit_text(each.size, catalog.track_names[each.track]) for each in result.hits]
    return (
        f"{result.character.name}{skill}: {signed(result.total)}, {result.ladder} "
        f"({whose} {signed(result.dice)}), with {listed(hits) or 'no hit'}."
    )
