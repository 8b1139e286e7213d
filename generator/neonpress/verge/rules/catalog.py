"""Everything the rules take from content/: options, Load's steps, the six effects, the lists."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_args

from neonpress.core.models import ALWAYS, Key
from neonpress.core.rulebook import OptionValue, Source
from neonpress.verge.rules.network import NodeKind
from neonpress.verge.rules.options import Options

EffectId = Literal["control", "strengthen", "weaken", "create-node", "create-edge", "destroy"]
IdeaKind = Literal[NodeKind, "situation", "quality"]
IDEA_KINDS: tuple[IdeaKind, ...] = get_args(IdeaKind)
VERB_LISTS = ("verb", "stative", "dynamic", "past")
PROMPT_KINDS = ("camera", "complication")
_Id = Annotated[str, "What a pack replaces it by."]

# The step after the last one of Load, at which the table judges what it made.
LOAD_CHECK = "check"


@dataclass(frozen=True, slots=True)
class Step:
    """A step of Load."""

    id: Annotated[str, "Its name in a game's `step`, and in set-phase."]
    number: Annotated[int, "Its place, from 1."]
    title: Annotated[str, "Its heading."]
    text: Annotated[str, "What to write."]
    kind: Annotated[NodeKind | None, "The kind of node that it adds. Left out, any."]
    light: Annotated[bool, "Whether it asks for the node alone."]
    repeated: Annotated[bool, "Whether it goes round more than once."]
    rule: Annotated[str, "The id of its rule."]
    source: Source

    def rounds(self, options: Options) -> int:
        return options.people_rounds if self.repeated else 1

    def optional_rounds(self, options: Options) -> int:
        return options.extra_people_rounds if self.repeated else 0

    def edges(self, options: Options) -> int:
        """Edges a turn, counting the one that ties in the new node."""
        return 0 if self.light else 1 + options.extra_edges

    def points(self, options: Options) -> int:
        return 0 if self.light else options.turn_points


@dataclass(frozen=True, slots=True)
class EffectRule:
    """One row of the GM's table: what an effect needs, what opposes it and what it costs."""

    id: EffectId
    title: str
    needs: str
    result: str
    opposed_by: Literal["power", "value"]
    price_option: str
    price_per: Literal["effect", "mark", "value"]
    rule: str
    source: Source

    def rate(self, options: Options) -> int:
        rate: int = getattr(options, self.price_option)
        return rate


@dataclass(frozen=True, slots=True)
class Idea:
    """An idea for a node."""

    id: _Id
    name: Annotated[str, "The idea."]
    kind: Annotated[IdeaKind, "Its list."]
    source: Source
    note: Annotated[str | None, "A few words on it."] = None
    credit: Annotated[str | None, "Who thought of it."] = None
    plural: Annotated[bool, "The name takes a plural verb.", ALWAYS] = False


@dataclass(frozen=True, slots=True)
class Verb:
    """A verb for an edge."""

    id: _Id
    verb: Annotated[str, "The words on the edge."]
    verb_class: Annotated[Literal["stative", "dynamic", "past"], "Its class.", Key("class")]
    subjects: Annotated[tuple[NodeKind, ...], "Kinds that suit the arrow's tail."]
    objects: Annotated[tuple[NodeKind, ...], "Kinds that suit the arrow's head."]
    source: Source
    group: Annotated[str | None, "Its family, if it is stative."] = None
    trouble: Annotated[
        bool, "Whether it means trouble for its object, and so suits a complication.", ALWAYS
    ] = False
    plural: Annotated[str | None, "For a plural subject. English is worked out."] = None


@dataclass(frozen=True, slots=True)
class Prompt:
    """A prompt."""

    id: _Id
    kind: Annotated[Literal["camera", "complication"], "What it is for."]
    text: Annotated[str, "The prompt."]
    source: Source


@dataclass(frozen=True, slots=True)
class OwnList:
    """A pack's own list to roll on."""

    id: _Id
    name: Annotated[str, "Its heading."]
    entries: Annotated[tuple[str, ...], "All of it, or those that were drawn.", "An entry."]
    note: Annotated[str | None, "When to roll on it."] = None


@dataclass(frozen=True, slots=True)
class Catalog:
    """The long lists come through functions, so that a dice roll never waits for them."""

    options: Options
    steps: tuple[Step, ...]
    effects: tuple[EffectRule, ...]
    read_ideas: Callable[[], tuple[Idea, ...]]
    read_verbs: Callable[[], tuple[Verb, ...]]
    read_prompts: Callable[[], tuple[Prompt, ...]]
    check_options: Callable[[Mapping[str, OptionValue]], Mapping[str, Any]]

    @property
    def ideas(self) -> tuple[Idea, ...]:
        return self.read_ideas()

    @property
    def verbs(self) -> tuple[Verb, ...]:
        return self.read_verbs()

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        return self.read_prompts()

    def with_options(self, /, **changes: OptionValue) -> "Catalog":
        """The rules at a table with other numbers. A wrong name or value raises InputError."""
        if not changes:
            return self
        return replace(self, options=replace(self.options, **self.check_options(changes)))

    def step(self, step_id: str | None) -> Step:
        for step in self.steps:
            if step.id == step_id:
                return step
        raise KeyError(step_id)

    def effect(self, effect_id: EffectId) -> EffectRule:
        return next(effect for effect in self.effects if effect.id == effect_id)
