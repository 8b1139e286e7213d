"""The hits that wait for a member, one roll's at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play import absorbing, recovery
from neonpress.edgerunner.rules.play.hits import Pending, invokable
from neonpress.edgerunner.rules.play.survival import Way, ways_to_survive
from neonpress.edgerunner.rules.scene import fate
from neonpress.edgerunner.rules.scene.state import Played, Scene, Told
from neonpress.edgerunner.rules.scene.turns import taken_up
from neonpress.edgerunner.rules.upgrade import Upgrade

RULE = "edgerunner.absorb"
MOST_WAITING = 20


def with_hits(scene: Scene, id: str, pending: Pending) -> Scene:
    member = scene.members[id]
    if not pending.hits or member.character.taken_out:
        return scene
    if len(member.hits) >= MOST_WAITING:
        raise Refusal(f"{member.name} must absorb some hits before taking more.", RULE)
    bare = replace(pending, situation=replace(pending.situation, borrowed=(), aspects=()))
    return scene.changed(id, hits=(*member.hits, bare))


def first_hits(scene: Scene, id: str, catalog: Catalog) -> Pending:
    """With the scene's aspects as they are now, and no upgrade that has gone since."""
    member = scene.member(id)
    if not member.hits:
        raise Refusal(f"{member.name} has no hit to absorb.", RULE)
    pending = member.hits[0]
    using = tuple(filter(member.character.upgrade, pending.situation.using))
    aspects = tuple(each.text for each in scene.aspects)
    situation = replace(pending.situation, using=using, aspects=aspects)
    pending = absorbing.begin(member.character, replace(pending, situation=situation), catalog)
    if not pending.hits:
        raise Refusal(f"The hit that waits for {member.name} comes to nothing.", RULE)
    return pending


def aspects_for(scene: Scene, id: str, pending: Pending) -> list[str]:
    """Those that she can pay to invoke on this hit."""
    character = scene.members[id].character
    aspects = fate.free_first(scene, id, invokable(character, pending))
    return [each for each in aspects if character.fate_points or fate.is_free(scene, id, each)]


def ways(scene: Scene, id: str, catalog: Catalog) -> tuple[Way, ...]:
    """A way's invokes are the first so many of `aspects_for`."""
    pending = first_hits(scene, id, catalog)
    _, free = fate.with_free_spent(scene, id, aspects_for(scene, id, pending))
    return ways_to_survive(_lent(scene.members[id].character, free), pending, catalog)


def to_ask_about(scene: Scene, id: str, catalog: Catalog) -> list[Upgrade]:
    """The upgrades that would change the first hit, if they were chosen or their notes held."""
    character, pending = scene.members[id].character, first_hits(scene, id, catalog)

    def guard(using: Sequence[str]) -> absorbing.Guard:
        supposed = replace(pending, situation=replace(pending.situation, using=tuple(using)))
        return absorbing.guard(character, pending.hits[0].track, supposed, catalog)

    without = guard(())
    return [each for each in character.upgrades if guard([each.aspect]) != without]


def bring_to_bear(scene: Scene, id: str, using: Sequence[str], catalog: Catalog) -> Played:
    """Says which of `to_ask_about` count."""
    member, pending = scene.member(id), first_hits(scene, id, catalog)
    asked = [each.aspect for each in to_ask_about(scene, id, catalog)]
    chosen = [each for each in asked if each in using]
    others = [each for each in pending.situation.using if each not in asked]
    situation = replace(pending.situation, using=(*others, *chosen), aspects=())
    hits = (replace(pending, situation=situation), *member.hits[1:])
    names = catalog.words.listed([f"“{each}”" for each in chosen]) or "no further upgrade"
    text = f"{member.name} meets the hit with {names}."
    return Played(
        scene.changed(id, hits=hits), (Told("upgrade", text, "edgerunner.automatic", id),)
    )


def absorb(
    scene: Scene,
    id: str,
    catalog: Catalog,
    invokes: Sequence[str] = (),
    consequences: Mapping[str, str] | None = None,
) -> Played:
    pending, member = first_hits(scene, id, catalog), scene.members[id]
    scene, free = fate.with_free_spent(scene, id, invokes)
    outcome = absorbing.absorb(
        _lent(member.character, free), pending, catalog, invokes=invokes, consequences=consequences
    )
    scene, events = taken_up(scene.changed(id, hits=()), id, outcome)
    if outcome.character.taken_out:
        return Played(fate.cleared(scene, id), events)
    left = with_hits(scene, id, outcome.pending).members[id].hits
    return Played(scene.changed(id, hits=(*left, *member.hits[1:])), events)


def absorb_unaided(scene: Scene, id: str, catalog: Catalog) -> Played:
    """Marks each hit in turn, up to the first that needs something spent or asked."""
    played = Played(scene)
    while played.scene.members[id].hits and not to_ask_about(played.scene, id, catalog):
        if not any(not (way.invokes or way.slots) for way in ways(played.scene, id, catalog)):
            break
        played = played.then(absorb(played.scene, id, catalog))
    return played


def concede(scene: Scene, id: str, ending: str) -> Played:
    """An ending that the table has accepted."""
    member = scene.member(id)
    out = recovery.take_out(member.character).character
    text = f"{member.name} concedes: {ending}" if ending else f"{member.name} concedes."
    told = Told("taken-out", text, "edgerunner.taken-out", id)
    return Played(fate.cleared(scene.changed(id, character=out), id), (told,))


def _lent(character: Character, free: int) -> Character:
    """The rules for one character know only paid invokes, so a free one is a point lent."""
    return replace(character, fate_points=character.fate_points + free)
