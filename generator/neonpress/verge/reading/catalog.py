"""Verge's sections of the content, as the typed catalog that its rules take."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cache
from typing import Any

from neonpress.core.models import as_typed
from neonpress.core.problems import Problem, raise_on_error
from neonpress.core.rulebook import OptionValue
from neonpress.core.text import did_you_mean, quoted
from neonpress.core.words import spoken
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.request_options import changed_options
from neonpress.verge.rules.catalog import (
    IDEA_KINDS,
    LOAD_CHECK,
    PROMPT_KINDS,
    VERB_LISTS,
    Catalog,
    EffectRule,
    Idea,
    OwnList,
    Prompt,
    Step,
    Verb,
)
from neonpress.verge.rules.network import KINDS
from neonpress.verge.rules.options import Options
from neonpress.verge.rules.wording import is_control

_HOUSE: dict[str, Any] = {"source": "house"}


def catalog_of(content: Content) -> Catalog:
    return content.kept(Catalog, lambda: _read(content))


def facts(content: Content) -> dict[str, str]:
    """Placeholders by which the rules' texts follow the steps and the goals."""
    catalog = catalog_of(content)
    options, steps = catalog.options, catalog.steps
    # These words are facts themselves, so they may name options only.
    known = {option.name: option.spoken for option in content.options("verge")}
    say = replace(content.words, fact=lambda _, name: known.get(name))
    repeated = [step.title for step in steps if step.repeated]
    attacks = [catalog.effect(id).opposed_by for id in ("control", "weaken", "destroy")]
    found: dict[str, object] = {
        "load_steps": len(steps),
        "edges_per_turn": max(step.edges(options) for step in steps),
        "repeated_steps": len(repeated),
        "repeated_titles": say.listed(repeated),
        "attacks_meet_value": "power" not in attacks,
        # For the texts of packs that name the switch of this name.
        "goals_after_loss": options.goals_per_scene > 1,
    }
    for step in steps:
        id = f"step_{step.id}"
        found |= {id: step.title, f"{id}_light": step.light, f"{id}_rounds": step.rounds(options)}
        found[f"{id}_optional"] = step.optional_rounds(options)
    for goal in catalog.effects:
        id = f"goal_{goal.id}"
        price = say(f"verge.effects-table.costs.{goal.price_per}", rate=goal.rate(options))
        found |= {id: goal.title, f"{id}_price": price, f"{id}_per": goal.price_per}
    return {name.replace("-", "_"): spoken(value) for name, value in found.items()}


def _read(content: Content) -> Catalog:
    values: dict[str, Any] = {option.name: option.value for option in content.options("verge")}
    steps, goals = content.entries("steps"), content.entries("goals")
    raise_on_error(_problems(steps, goals))
    return Catalog(
        options=Options(**{field.name: values[field.name] for field in fields(Options)}),
        steps=tuple(_step(entry, number) for number, entry in enumerate(steps, 1)),
        effects=tuple(map(_effect, goals)),
        read_ideas=cache(lambda: tuple(Idea(**_HOUSE | e.data) for e in content.entries("ideas"))),
        read_verbs=cache(lambda: _verbs(content.entries("verbs"))),
        read_prompts=cache(
            lambda: tuple(Prompt(**_HOUSE | e.data) for e in content.entries("prompts"))
        ),
        check_options=lambda changes: read_options(content, Document("", {"options": changes})),
    )


def own_lists(content: Content) -> list[OwnList]:
    return [as_typed(OwnList, entry.data) for entry in content.entries("lists")]


def list_problems(content: Content) -> None:
    """`neonpress ideas` finds a list by its id, so it cannot have that of a built-in one."""
    raise_on_error(
        Problem(f"{quoted(id)} is a built-in list. Give this one another name or id.", entry.at())
        for entry in content.entries("lists")
        if (id := entry.data["id"]) in (*IDEA_KINDS, *VERB_LISTS, *PROMPT_KINDS)
    )


def _problems(steps: tuple[Document, ...], goals: tuple[Document, ...]) -> Iterator[Problem]:
    for step in steps:
        if step.data["id"] == LOAD_CHECK:
            message = f"{quoted(LOAD_CHECK)} is the id of the Load check. Choose another."
            yield Problem(message, step.at("id"))
    numbers = [field.name.replace("_", "-") for field in fields(Options) if field.type is int]
    for goal in goals:
        if (option := goal.data["price"]["option"]) not in numbers:
            message = f"No option of Verge called {quoted(option)} holds a number."
            yield Problem(message + did_you_mean(option, numbers), goal.at("price", "option"))


def _step(entry: Document, number: int) -> Step:
    plain = {"kind": None, "light": False, "repeated": False}
    return Step(**_HOUSE | plain | entry.data, number=number)


def _effect(entry: Document) -> EffectRule:
    data = _HOUSE | entry.data
    price = data.pop("price")
    return EffectRule(
        **data, price_option=price["option"].replace("-", "_"), price_per=price["per"]
    )


def _verbs(entries: tuple[Document, ...]) -> tuple[Verb, ...]:
    raise_on_error(
        Problem("No edge may use a form of “control”. Choose another verb.", entry.at("verb"))
        for entry in entries
        if is_control(entry.data["verb"])
    )
    usual = _HOUSE | {"subjects": KINDS, "objects": KINDS}
    return tuple(as_typed(Verb, usual | entry.data) for entry in entries)


def read_options(content: Content, holder: Document) -> dict[str, OptionValue]:
    """The options that a request or a saved game changes."""
    return changed_options(content, "verge", holder, Options)


def catalog_for(content: Content, request: Document) -> Catalog:
    if "options" not in request.data:
        return catalog_of(content)
    return catalog_of(content).with_options(**read_options(content, request))
