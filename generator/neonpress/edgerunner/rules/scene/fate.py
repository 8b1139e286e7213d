"""Fate points on the move: invokes, free or paid, and compels."""

from collections.abc import Iterable
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import fold, quoted
from neonpress.edgerunner.rules.play.hits import Pending, check_standing, invokable
from neonpress.edgerunner.rules.play.situation import unknown
from neonpress.edgerunner.rules.scene import turns
from neonpress.edgerunner.rules.scene.state import Compel, Member, Placed, Played, Scene, Told

RULE = "edgerunner.compels"
# The shifts that buy one, two and three free invokes.
_FREE_INVOKES_AT = (1, 3, 6)
MOST_PLACED, MOST_COMPELS, MOST_POINTS = 20, 5, 100


def is_free(scene: Scene, id: str, aspect: str) -> bool:
    placed = scene.placed(aspect)
    return bool(placed and placed.free and placed.side == scene.members[id].side)


def free_invokes(shifts: int) -> int:
    return sum(shifts >= needed for needed in _FREE_INVOKES_AT)


def affordable(scene: Scene, id: str, pending: Pending) -> list[str]:
    """The aspects that she can pay to invoke, the free ones first."""
    character = scene.members[id].character
    aspects = sorted(invokable(character, pending), key=lambda each: not is_free(scene, id, each))
    return [each for each in aspects if character.fate_points or is_free(scene, id, each)]


def with_free_spent(scene: Scene, id: str, aspects: Iterable[str]) -> tuple[Scene, int]:
    """The scene after those that are free are used, and how many they were."""
    spent = {fold(each) for each in aspects if is_free(scene, id, each)}
    left = (replace(e, free=e.free - 1) if fold(e.text) in spent else e for e in scene.aspects)
    return replace(scene, aspects=tuple(left)), len(spent)


def with_points(scene: Scene, id: str, more: int) -> Scene:
    """Points that go to nobody at the table go to the referee, who has no end of them."""
    if id not in scene.members:
        return scene
    points = scene.members[id].character.fate_points + more
    return scene.with_character(id, fate_points=min(points, MOST_POINTS))


def place(scene: Scene, placed: Placed) -> Scene:
    """Placing one again gives it its new free invokes."""
    others = tuple(each for each in scene.aspects if each is not scene.placed(placed.text))
    if len(others) >= MOST_PLACED:
        reason = f"A scene holds at most {MOST_PLACED} aspects. The referee can remove one."
        raise Refusal(reason, "edgerunner.maneuver")
    return replace(scene, aspects=(*others, placed))


def aspects_on(member: Member) -> list[str]:
    """Those that others may invoke or compel: her consequences too."""
    character = member.character
    return [*character.invokable, *(each.aspect for each in character.consequences if each.aspect)]


def compel(scene: Scene, id: str, offer: Compel) -> Played:
    """The point on offer leaves its owner's hand now, so that she cannot spend it twice."""
    member = scene.member(id)
    check_standing(member.character)
    known = [*aspects_on(member), *(each.text for each in scene.aspects)]
    aspect = next((each for each in known if fold(each) == fold(offer.aspect)), None)
    if aspect is None:
        raise unknown(offer.aspect, "an aspect that can be compelled", known, RULE)
    if member.thrown:
        raise Refusal(f"{member.name} has rolled. A compel comes before the roll.", RULE)
    turns.check_turn(scene, id)
    if len(member.compels) >= MOST_COMPELS:
        raise Refusal(f"{member.name} has enough compels to answer.", RULE)
    if offer.by == id:
        raise Refusal("A compel is offered to somebody else.", RULE)
    if offer.by and not scene.member(offer.by).character.fate_points:
        raise Refusal(f"{scene.members[offer.by].name} has no fate point to offer.", RULE)
    who = scene.members[offer.by].name if offer.by else "The referee"
    text = f"{who} offers {member.name} a fate point, to compel {quoted(aspect)}"
    scene = scene.changed(id, compels=(*member.compels, replace(offer, aspect=aspect)))
    told = Told("compel", f"{text}: {offer.text}" if offer.text else f"{text}.", RULE, id)
    return Played(with_points(scene, offer.by, -1), (told,))


def answer(scene: Scene, id: str, accept: bool) -> Played:
    member = scene.member(id)
    if not member.compels:
        raise Refusal(f"{member.name} has no compel to answer.", RULE)
    offer, scene = member.compels[0], scene.changed(id, compels=member.compels[1:])
    opened: tuple[Told, ...] = ()
    if accept:
        fighting = scene.exchange > 0
        # Once everyone has gone, the action that she gives up is the next exchange's.
        if member.acted and not turns.yet_to_act(scene):
            scene, opened = turns.next_exchange(scene)
        scene = with_points(scene, id, 1).changed(id, fighting=fighting, acted=fighting)
        text = "accepts the compel on {}: a fate point gained, and the action lost."
    elif member.character.fate_points:
        scene = with_points(with_points(scene, id, -1), offer.by, 1)
        text = "refuses the compel on {}, and pays the referee a fate point."
    else:
        raise Refusal(f"{member.name} has no fate point to refuse with, and must accept.", RULE)
    told = Told("compel", f"{member.name} {text.format(quoted(offer.aspect))}", RULE, id)
    return Played(scene, (*opened, told))


def cleared(scene: Scene, id: str) -> Scene:
    """With nothing under way for this member. Points that were on offer go back."""
    for offer in scene.members[id].compels:
        scene = with_points(scene, offer.by, 1)
    return scene.changed(id, thrown=None, hits=(), compels=(), last=None)
