"""Edgerunner in play: each action hands the scene to the rules, and keeps what comes back."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from neonpress.core.data import Data
from neonpress.core.models import as_typed
from neonpress.core.problems import InputError, Problem, Refusal
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.requests import check_skills, read_dice
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.play import recovery
from neonpress.edgerunner.rules.play.situation import Situation
from neonpress.edgerunner.rules.scene import fate, harm, rolling, turns
from neonpress.edgerunner.rules.scene.state import Attempt, Compel, Placed, Played, Scene, Told
from neonpress.edgerunner.services.prospects import Prospect, prospect
from neonpress.reading.document import Document
from neonpress.tables import access
from neonpress.tables.actions.characters import character_of
from neonpress.tables.actions.draft import Draft, Handler
from neonpress.tables.crew import stored
from neonpress.tables.state import Part, edited

_DICE = SystemRandom()
# It takes the scene, the id of the action's character if it has one, and the action.
_Move = Callable[[Draft, Scene, str, Document, Catalog], Played]


def _handler(move: _Move) -> Handler:
    def handle(draft: Draft, entry: Document) -> None:
        before, id = _seen(draft, entry)
        scene, events = move(draft, before, id, entry, catalog_of(draft.content))
        draft.parts |= stored.with_scene(draft.parts, before, scene, draft.content)
        for each in events:
            event: Data = {"type": each.type, "text": each.text, "rule": each.rule}
            event |= {"character": each.about or None, "dice": list(each.dice) or None}
            if each.type in ("roll", "reroll"):
                event["thrown_by"] = "table" if "dice" in entry.data else "server"
            if each.about and draft.parts["characters"].data[each.about].get("hidden"):
                event["gm_only"] = True
            draft.events.append(edited(event, {}))

    return handle


def _seen(draft: Draft, entry: Document) -> tuple[Scene, str]:
    id = character_of(draft, entry) if "character" in entry.data else ""
    if "at" in entry.data:
        character_of(draft, entry, "at", own=False)
    if "dice" in entry.data:
        access.check_typed_dice(draft.parts)
    return stored.scene_of(draft.parts, draft.content, access.unseen(draft.holder, draft.parts)), id


def _show(draft: Draft, *ids: str) -> None:
    """Whoever acts on the others, or is acted on, comes into sight."""
    for id in ids:
        everyone = draft.parts["characters"].data
        if everyone.get(id, {}).get("hidden"):
            draft.parts["characters"] = Part(
                everyone | {id: edited(everyone[id], {"hidden": None})}
            )
            draft.tell("character", f"shows {everyone[id]['name']}", character=id)


def _attempt(scene: Scene, id: str, entry: Document, catalog: Catalog) -> Attempt:
    attempt = as_typed(Attempt, entry.data)
    named = Situation(skill=attempt.skill, opposing_skill=attempt.opposing_skill)
    people = [scene.member(each).character for each in (id, attempt.at) if each]
    check_skills(entry, named, people, catalog)
    return attempt


def preview(draft: Draft) -> Prospect:
    scene, id = _seen(draft, draft.request)
    catalog = catalog_of(draft.content)
    return prospect(scene, id, _attempt(scene, id, draft.request, catalog), catalog)


def _roll(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    attempt = _attempt(scene, id, entry, catalog)
    played = rolling.throw(scene, id, attempt, *read_dice(entry.data, _DICE), catalog)
    member = played.scene.members[id]
    assert member.thrown
    if member.fighting or member.thrown.attempt.at or member.thrown.attempt.aspect:
        _show(draft, id, member.thrown.attempt.at)
    return played


def _invoke(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    again = entry.data.get("reroll", "dice" in entry.data)
    reroll = read_dice(entry.data, _DICE) if again else None
    return rolling.invoke(scene, id, entry.data["aspect"], catalog, reroll)


def _keep(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    return rolling.keep(scene, id, catalog, entry.data.get("mark", False))


def _absorb(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    invokes, filled = entry.data.get("invokes", ()), entry.data.get("consequences")
    return harm.absorb(scene, id, catalog, invokes, filled)


def _meet_hit(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    return harm.bring_to_bear(scene, id, entry.data["using"], catalog)


def _compel(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    if not (id or draft.holder.gm):
        message = 'Name the "character" of yours who offers the fate point.'
        raise InputError(Problem(message, entry.at("character")))
    offer = Compel(entry.data["aspect"], id, entry.data.get("text", "").strip())
    played = fate.compel(scene, entry.data["at"], offer)
    _show(draft, *([id, entry.data["at"]] if id else []))
    return played


def _answer(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    if entry.data["accept"] and scene.exchange:
        _show(draft, id)
    return fate.answer(scene, id, entry.data["accept"])


def _lend(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    member, borrower = scene.member(id), entry.data.get("at", "")
    upgrade = member.character.upgrade(entry.data["aspect"])
    if not (upgrade and upgrade.constraint("external")) or borrower == id:
        reason = "Only an external upgrade can be lent, and only to somebody else."
        raise Refusal(reason, "edgerunner.external")
    did = f"lends {scene.member(borrower).name}" if borrower else "no longer lends"
    _show(draft, *([id, borrower] if borrower else []))
    told = Told("lend", f"{member.name} {did} “{upgrade.aspect}”.", "edgerunner.external", id)
    lent = edited(dict(member.lent), {upgrade.aspect: borrower})
    return Played(scene.changed(id, lent=lent), (told,))


def _concede(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    return harm.concede(scene, id, entry.data.get("text", "").strip())


def _kill(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    return turns.taken_up(scene, id, recovery.kill(scene.member(id).character, catalog))


def _call_off(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    text = f"The referee calls off what waited for {scene.member(id).name}."
    return Played(fate.cleared(scene, id), (Told("call-off", text, harm.RULE, id),))


def _set_aspect(draft: Draft, scene: Scene, id: str, entry: Document, catalog: Catalog) -> Played:
    placed = as_typed(Placed, entry.data)
    others = tuple(each for each in scene.aspects if each is not scene.placed(placed.text))
    gone = entry.data.get("remove", False)
    after = replace(scene, aspects=others) if gone else fate.place(scene, placed)
    text = f"The referee {'removes' if gone else 'places'} the aspect “{placed.text}”."
    return Played(after, (Told("aspect", text, "edgerunner.maneuver"),))


_MOVES: dict[str, _Move] = {
    "roll-skill": _roll,
    "invoke": _invoke,
    "keep-roll": _keep,
    "absorb": _absorb,
    "meet-hit": _meet_hit,
    "compel": _compel,
    "answer-compel": _answer,
    "lend": _lend,
    "concede": _concede,
    "kill": _kill,
    "call-off": _call_off,
    "set-aspect": _set_aspect,
    "next-exchange": lambda _, scene, *rest: turns.next_exchange(scene),
    "end-conflict": lambda _, scene, id, entry, catalog: turns.end_conflict(scene, catalog),
    "pass-time": lambda _, scene, id, e, catalog: turns.pass_time(scene, e.data["period"], catalog),
}
HANDLERS = {type: _handler(move) for type, move in _MOVES.items()}
