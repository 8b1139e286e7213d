"""Content's effects and constraints as typed kinds, with what they refer to checked."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from neonpress.core.problems import Location, Problem
from neonpress.core.text import did_you_mean, listed, quoted
from neonpress.core.words import Words
from neonpress.edgerunner.rules.kinds import (
    ConstraintKind,
    EffectKind,
    Forbidden,
    Parameter,
    Ruling,
)
from neonpress.edgerunner.rules.wording import FACETS, split_template, with_blanks
from neonpress.reading.document import Document

_Parameters = Mapping[str, Parameter]


class KindReader:
    """Takes the label of each value for the types with a closed list, and gathers `problems`.

    `names` fills the likes of `{track.humanity}`, and `brief` gives a rule's short wording.
    """

    def __init__(
        self,
        words: Words,
        names: Mapping[str, str],
        brief: Callable[[str], str],
        **closed_lists: Mapping[str, str],
    ) -> None:
        self._say, self._names, self._brief = words.under("wording"), names, brief
        self._closed_lists = closed_lists
        self.problems: list[Problem] = []

    def constraint(self, entry: Document) -> ConstraintKind:
        return ConstraintKind(**self._shared(entry), discount=entry.data.get("discount"))

    def effect(self, entry: Document, constraints: Mapping[str, ConstraintKind]) -> EffectKind:
        data, shared = entry.data, self._shared(entry)
        parameters = shared["parameters"]
        base, base_text = self._base_stress(entry, parameters)
        forbids = tuple(Forbidden(**each) for each in data.get("forbids", ()))
        for index, each in enumerate(forbids):
            at = entry.at("forbids", index)
            if self._known(each.constraint, constraints, "a constraint", at) and each.when:
                theirs = constraints[each.constraint].parameters
                self._check_placeholder(each.when, {**theirs, **parameters}, at)
        rulings = tuple(Ruling(**each) for each in data.get("rulings", ()))
        for index, ruling in enumerate(rulings):
            if ruling.when:
                self._check_placeholder(ruling.when, parameters, entry.at("rulings", index))
        in_use = self._templates(entry, "in_use", parameters) or (self._say("in-use"),)
        return EffectKind(
            **shared,
            base_stress=base,
            base_stress_text=data.get("base_stress_text", base_text),
            in_use=in_use,
            in_use_limited=self._templates(entry, "in_use_limited", parameters),
            trigger=self._templates(entry, "trigger", parameters) or in_use,
            forbids=forbids,
            rulings=rulings,
        )

    def check_replacement(self, entry: Document, original: Mapping[str, Any]) -> None:
        """Wordings, the starter deck and the rules in play all name a built-in's parameters."""
        kept = {each["name"]: each["type"] for each in entry.data.get("parameters", ())}
        lost = [
            f"{{name: {each['name']}, type: {each['type']}}}"
            for each in original.get("parameters", ())
            if kept.get(each["name"], each.get("optional") and each["type"]) != each["type"]
        ]
        if lost:
            message = (
                f"This replaces the built-in {quoted(original['title'])}, so its `parameters` "
                f"must still include {listed(lost)}. Add what is missing, or give it a new id."
            )
            self._fail(message, entry.at("id"))

    def _shared(self, entry: Document) -> dict[str, Any]:
        data = entry.data
        parameters: dict[str, Parameter] = {}
        for part in entry.parts("parameters") if "parameters" in data else ():
            parameters[part.data["name"]] = self._parameter(part, parameters)
        sentences = self._sentences(entry, parameters)
        text = self._named(data.get("text", "")) or with_blanks(sentences[-1], parameters)
        by_rule = "rule" in data and "text" not in data
        return {
            "id": data["id"],
            "title": data.get("title") or data["id"].replace("-", " ").capitalize(),
            "explain": partial(self._brief, data["rule"]) if by_rule else lambda: text,
            "source": data.get("source", "house"),
            "rule": data.get("rule"),
            "parameters": parameters,
            "sentences": sentences,
            "example": self._named(data.get("example", "")),
            "wordings": tuple(data.get("wordings", ())),
        }

    def _named(self, text: str) -> str:
        return self._say.fill("", text, **self._names)

    def _sentences(self, entry: Document, parameters: _Parameters) -> tuple[str, ...]:
        """A card must show every parameter. Its stress panel shows the base stress and `pays`."""
        faults = len(self.problems)
        sentences = self._templates(entry, "sentence", parameters)
        base = entry.data.get("base_stress")
        shown = {"pays", *(base if isinstance(base, list) else [base])}
        shown |= {path.partition(".")[0] for s in sentences for path in split_template(s)[1::2]}
        hidden = [f"{{{name}}}" for name in parameters if name not in shown]
        # A misspelt placeholder has been reported already, and is the likely cause.
        if hidden and len(self.problems) == faults:
            message = f"No card would show {listed(hidden)}. Put each parameter in the sentence."
            self._fail(message, entry.at("sentence"))
        return sentences

    def _parameter(self, entry: Document, earlier: _Parameters) -> Parameter:
        data = {key: value for key, value in entry.data.items() if key != "labels"}
        name = data["name"]
        if name in (*earlier, "type"):
            self._fail(f"The name {quoted(name)} is taken. Choose another.", entry.at("name"))
        others = [data[key] for key in ("instead_of", "differs_from") if key in data]
        for other in (*others, *data.get("only_when", ())):
            self._known(other, earlier, "an earlier parameter", entry.at())
        title = data.setdefault("title", name.replace("_", " ").capitalize())
        data.setdefault("question", f"Give its {title.lower()}.")
        data |= {key: self._named(data[key]) for key in ("question", "example") if key in data}
        skills = [other for other in earlier if earlier[other].type == "skill"]
        data["only_when"] = {
            other: self._names.get(f"skill.{value}", value) if other in skills else value
            for other, value in data.get("only_when", {}).items()
        }
        data["choices"] = self._choices(entry)
        parameter = Parameter(**data)
        if parameter.minimum > parameter.maximum:
            message = f"The minimum is above the maximum, {parameter.maximum}. Raise the maximum."
            self._fail(message, entry.at())
        return parameter

    def _choices(self, entry: Document) -> dict[str, str]:
        data = entry.data
        choices, closed = data.get("choices"), self._closed_lists.get(data["type"])
        if closed is not None:
            at, what = entry.at("choices"), f"one of the {data['type']} ids"
            return {
                key: closed[key] for key in choices or closed if self._known(key, closed, what, at)
            }
        if (data["type"] == "choice") != bool(choices):
            self._fail("A list of `choices` and `type: choice` go together.", entry.at())
        return {key: data.get("labels", {}).get(key, key) for key in choices or ()}

    def _base_stress(
        self, entry: Document, parameters: _Parameters
    ) -> tuple[int | tuple[str, ...], str]:
        base = entry.data["base_stress"]
        if isinstance(base, int):
            return base, str(base)
        names = (base,) if isinstance(base, str) else tuple(base)
        usable = {
            name: self._say(f"base-of-{each.type}", title=each.title)
            for name, each in parameters.items()
            if each.type in ("number", "slot", "entity")
        }
        what = "a whole number, or a number, slot or entity parameter of this effect"
        at = entry.at("base_stress")
        known = [usable[name] for name in names if self._known(name, usable, what, at)]
        return names, self._say.listed(known, "or")

    def _templates(self, entry: Document, key: str, parameters: _Parameters) -> tuple[str, ...]:
        found = entry.data.get(key, ())
        templates = (found,) if isinstance(found, str) else tuple(found)
        for template in templates:
            for path in split_template(template)[1::2]:
                self._check_placeholder(path, parameters, entry.at(key))
        return templates

    def _check_placeholder(self, path: str, parameters: _Parameters, at: Location) -> None:
        facets = (
            f"{name}.{facet}"
            for name, each in parameters.items()
            for facet in FACETS.get(each.type, ())
        )
        if path not in parameters:
            self._known(path, [*parameters, *facets], "a placeholder here", at)

    def _known(self, name: str, names: Iterable[str], what: str, at: Location) -> bool:
        known = list(names)
        if name not in known:
            options = f" Choose from {listed(known)}." if known else " None is declared."
            self._fail(f"{quoted(name)} is not {what}.{did_you_mean(name, known) or options}", at)
        return name in known

    def _fail(self, message: str, at: Location) -> None:
        self.problems.append(Problem(message, at))
