"""The parts of a request to Edgerunner's rules, as typed objects."""

from collections.abc import Sequence
from random import Random

from neonpress.core.data import Data
from neonpress.core.models import as_typed
from neonpress.core.problems import InputError, Problem, raise_on_error
from neonpress.core.text import did_you_mean, quoted
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.upgrades import read_upgrade
from neonpress.edgerunner.rules.catalog import Catalog, skill_key
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.dice import roll_dice
from neonpress.edgerunner.rules.play.hits import Hit, Pending
from neonpress.edgerunner.rules.play.situation import Situation
from neonpress.edgerunner.rules.terms import Options
from neonpress.edgerunner.rules.validity import unlisted_skill
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.request_options import changed_options


def catalog_for(content: Content, request: Document) -> Catalog:
    """The catalog under the request's `options`."""
    changes = changed_options(content, "edgerunner", request, Options)
    return catalog_of(content).with_options(**changes) if changes else catalog_of(content)


def read_dice(data: Data, random: Random) -> tuple[int, tuple[int, ...]]:
    """The total and the faces of `dice`, rolled if it is missing. A total has no faces."""
    given = data.get("dice")
    if isinstance(given, int):
        return given, ()
    faces = roll_dice(random) if given is None else tuple(given)
    return sum(faces), faces


def read_situation(parent: Document, catalog: Catalog) -> Situation:
    if "situation" not in parent.data:
        return Situation()
    entry = parent.part("situation")
    problems: list[Problem] = []
    effort = Effort()
    lent = [
        read_upgrade(each, catalog, problems, effort=effort) for each in entry.parts("borrowed")
    ]
    raise_on_error(problems)
    continuing = int(entry.data.get("continuing", 0))
    return as_typed(Situation, entry.data, borrowed=tuple(lent), continuing=continuing)


def check_skills(
    entry: Document, situation: Situation, people: Sequence[Character], catalog: Catalog
) -> list[str]:
    """Advice on each that is unlisted. A slip is an error: it would lose a rating or an upgrade."""
    upgrades = (*(each for who in people for each in who.upgrades), *situation.borrowed)
    clauses = (clause for each in upgrades for clause in (each.effect, *each.constraints))
    own = [name for who in people for name in who.skills]
    own += (clause.text(key) for clause in clauses for key in ("skill", "replaces"))
    advice = []
    for key, name in (("skill", situation.skill), ("opposing_skill", situation.opposing_skill)):
        if name and not catalog.skill(name) and skill_key(name) not in map(skill_key, own):
            if fix := did_you_mean(name, [*(e.name for e in catalog.skills.values()), *own]):
                message = f"{quoted(name)} is not on the skill list, nor the character's own.{fix}"
                raise InputError(Problem(message, entry.at(key)))
            advice.append(unlisted_skill(name, catalog))
    return advice


def read_pending(action: Document, catalog: Catalog, random: Random) -> Pending:
    """The hits that an action is about: an earlier reply's `pending`, or one new `hit`."""
    data = action.data
    if "pending" not in data:
        if "hit" not in data:
            message = "Give the size of the hit as `hit`, or send `pending` from an earlier reply."
            raise InputError(Problem(message, action.at("hit")))
        hit = Hit(data.get("track", catalog.paying_track.id), data["hit"])
        return Pending((hit,), read_dice(data, random)[0], read_situation(action, catalog))
    raise_on_error(
        Problem(f"`pending` already holds this. Remove `{key}`.", action.at(key))
        for key in ("hit", "track", "situation", "dice")
        if key in data
    )
    entry = action.part("pending")
    return as_typed(Pending, entry.data, situation=read_situation(entry, catalog))
