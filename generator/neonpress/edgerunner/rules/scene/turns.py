"""Exchanges, and time passing for everyone."""

from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import listed, quoted
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.play import recovery
from neonpress.edgerunner.rules.play.events import Outcome
from neonpress.edgerunner.rules.scene.state import Member, Played, Scene, Told
from neonpress.edgerunner.rules.terms import Period

RULE = "edgerunner.turn-order"
_PASSING = {
    "scene": "The scene ends, and stress clears.",
    "session": "The session ends.",
    "refresh": "A refresh opens a new session.",
}


def yet_to_act(scene: Scene) -> list[str]:
    """The ids of those in the conflict who still have their action in this exchange."""
    return [
        id
        for id, each in scene.members.items()
        if each.fighting and not (each.acted or each.character.taken_out)
    ]


def next_exchange(scene: Scene) -> Played:
    members = {id: replace(each, acted=False, extras=()) for id, each in scene.members.items()}
    number = scene.exchange + 1
    text = f"Exchange {number} begins." if scene.exchange else "A conflict begins."
    return Played(replace(scene, members=members, exchange=number), (Told("turn", text, RULE),))


def take_turn(scene: Scene, id: str) -> Played:
    """Whoever speaks first goes. Once everyone has gone, the next to speak opens an exchange."""
    check_turn(scene, id)
    opens = scene.members[id].acted or not scene.exchange
    played = next_exchange(scene) if opens else Played(scene)
    return played._replace(scene=played.scene.changed(id, fighting=True, acted=True))


def take_extra(scene: Scene, id: str, aspect: str) -> Played:
    """The action that this upgrade gives, once in each exchange."""
    member, played = scene.members[id], Played(scene)
    if aspect in member.extras:
        if yet_to_act(scene):
            reason = f"{member.name} has had the extra action of {quoted(aspect)} in this exchange."
            raise Refusal(reason, "edgerunner.extra-action")
        played = next_exchange(scene)
    extras = (*played.scene.members[id].extras, aspect)
    return played._replace(scene=played.scene.changed(id, fighting=True, extras=extras))


def check_turn(scene: Scene, id: str) -> None:
    member = scene.members[id]
    if member.acted and (others := [scene.members[each].name for each in yet_to_act(scene)]):
        reason = (
            f"{member.name} has acted in this exchange, and {listed(others)} "
            f"{'have' if others[1:] else 'has'} not. The referee can begin the next."
        )
        raise Refusal(reason, RULE)


def end_defenses(scene: Scene, id: str, catalog: Catalog) -> Played:
    played = Played(scene)
    for track in scene.members[id].character.defenses:
        ended = recovery.end_defense(played.scene.members[id].character, track, catalog)
        played = played.then(taken_up(played.scene, id, ended))
    return played


def end_conflict(scene: Scene, catalog: Catalog) -> Played:
    if not scene.exchange:
        raise Refusal("There is no conflict to end.", RULE)
    _check_settled(scene)
    played = Played(replace(scene, exchange=0), (Told("turn", "The conflict ends.", RULE),))
    for id in scene.members:
        calm = played.scene.changed(id, fighting=False, acted=False, extras=(), last=None)
        played = played.then(end_defenses(calm, id, catalog))
    return played


def pass_time(scene: Scene, period: Period, catalog: Catalog) -> Played:
    """Each consequence that stays is told of too, when a session ends or begins."""
    _check_settled(scene)
    events, members = [Told("time", _PASSING[period], "edgerunner.recovery")], {}
    for id, member in scene.members.items():
        outcome = recovery.pass_time(member.character, period, catalog)
        news = tuple(e for e in outcome.events if e.type in ("back", "consequence-cleared"))
        events += taken_up(scene, id, replace(outcome, events=news)).events
        for each in outcome.character.consequences if period != "scene" else ():
            text = f"{quoted(each.aspect or each.slot)} clears {recovery.clears(each, catalog)}."
            events.append(Told("lasting", f"{member.name}: {text}", "edgerunner.recovery", id))
        members[id] = Member(outcome.character, lent=member.lent)
    if period == "refresh":
        text = f"Each of the crew has {catalog.options.fate_points} fate points."
        events.append(Told("fate-points", text, "edgerunner.invokes"))
    return Played(Scene(members), tuple(events))


def taken_up(scene: Scene, id: str, outcome: Outcome) -> Played:
    """What the rules for one character have done, as part of the scene."""
    name = outcome.character.name
    events = tuple(Told(e.type, f"{name}: {e.text}", e.rule, id) for e in outcome.events)
    return Played(scene.changed(id, character=outcome.character), events)


def check_free(member: Member) -> None:
    """Nothing may be left hanging when she acts, or when time passes."""
    for waiting, what, rule in (
        (member.thrown, "a roll to keep", "edgerunner.invokes"),
        (member.hits, "a hit to absorb", "edgerunner.absorb"),
        (member.compels, "a compel to answer", "edgerunner.compels"),
    ):
        if waiting:
            raise Refusal(f"{member.name} still has {what}.", rule)


def _check_settled(scene: Scene) -> None:
    for member in scene.members.values():
        check_free(member)
