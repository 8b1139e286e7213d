"""The hits that wait for a member, one roll's at a time."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import quoted
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play import absorbing, recovery
from neonpress.edgerunner.rules.play.hits import Pending, fire
from neonpress.edgerunner.rules.play.scope import judge, on_own_track
from neonpress.edgerunner.rules.play.situation import Situation
from neonpress.edgerunner.rules.play.survival import Way, ways_to_survive
from neonpress.edgerunner.rules.scene import fate
from neonpress.edgerunner.rules.scene.attempts import lending, loans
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


def dealt(scene: Scene, id: str, pending: Pending, catalog: Catalog) -> Played:
    """The hits of upgrades, each with its telling."""
    name, tracks = scene.members[id].name, catalog.track_names
    texts = (
        f"{quoted(hit.upgrade)} deals {name} a hit of {hit.size} to {tracks[hit.track]}."
        for hit in pending.hits
    )
    told = tuple(Told("upgrade", text, "edgerunner.hit", id) for text in texts)
    return Played(with_hits(scene, id, pending), told)


def first_hits(scene: Scene, id: str, catalog: Catalog) -> Pending:
    """With the scene's aspects and its loans as they are now, and no upgrade that has gone."""
    member = scene.member(id)
    if not member.hits:
        raise Refusal(f"{member.name} has no hit to absorb.", RULE)
    pending = _using(scene, id, member.hits[0].situation.using, lenders(scene, id, catalog))
    if not (pending := absorbing.begin(member.character, pending, catalog)).hits:
        raise Refusal(f"The hit that waits for {member.name} comes to nothing.", RULE)
    return pending


def _using(scene: Scene, id: str, using: Sequence[str], lent: Iterable[Upgrade]) -> Pending:
    """Her first hits, if these upgrades counted: her own, or ones that are lent to her."""
    member = scene.members[id]
    situation = replace(
        member.hits[0].situation,
        using=tuple(filter(member.character.upgrade, using)),
        borrowed=tuple(each for each in lent if each.aspect in using),
        aspects=tuple(each.text for each in scene.aspects),
    )
    return replace(member.hits[0], situation=situation)


def lenders(scene: Scene, id: str, catalog: Catalog) -> dict[Upgrade, str]:
    """The loans whose constraints hold against her first hit, each with its lender's id."""
    member, found = scene.members[id], {}
    pending = member.hits[0]
    for lender, upgrade in loans(scene, id):
        helping = lending(
            on_own_track(pending.situation, pending.hits[0].track), member.name, [upgrade]
        )
        if judge(upgrade, scene.members[lender].character, helping, catalog).applies:
            found[upgrade] = lender
    return found


def ways(scene: Scene, id: str, catalog: Catalog) -> tuple[Way, ...]:
    """A way's invokes are the first so many of `fate.affordable`."""
    pending = first_hits(scene, id, catalog)
    _, free = fate.with_free_spent(scene, id, fate.affordable(scene, id, pending))
    return ways_to_survive(_with_free(scene.members[id].character, free), pending, catalog)


def to_ask_about(scene: Scene, id: str, catalog: Catalog) -> list[Upgrade]:
    """The upgrades that would change the first hit, if they were chosen or their notes held."""
    character, track = scene.members[id].character, first_hits(scene, id, catalog).hits[0].track
    lent = lenders(scene, id, catalog)

    def guard(using: Sequence[str]) -> absorbing.Guard:
        return absorbing.guard(character, track, _using(scene, id, using, lent), catalog)

    without = guard(())
    return [each for each in (*character.upgrades, *lent) if guard([each.aspect]) != without]


def bring_to_bear(scene: Scene, id: str, using: Sequence[str], catalog: Catalog) -> Played:
    """Says which of `to_ask_about` count."""
    member, pending = scene.member(id), first_hits(scene, id, catalog)
    asked = [each.aspect for each in to_ask_about(scene, id, catalog)]
    chosen = [each for each in asked if each in using]
    others = [each for each in pending.situation.using if each not in asked]
    situation = replace(pending.situation, using=(*others, *chosen), borrowed=(), aspects=())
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
    lent = lenders(scene, id, catalog)
    scene, free = fate.with_free_spent(scene, id, invokes)
    outcome = absorbing.absorb(
        _with_free(member.character, free),
        pending,
        catalog,
        invokes=invokes,
        consequences=consequences,
    )
    scene, events = taken_up(scene.changed(id, hits=()), id, outcome)
    if outcome.character.taken_out:
        return Played(fate.cleared(scene, id), events)
    left = with_hits(scene, id, outcome.pending).members[id].hits
    played = Played(scene.changed(id, hits=(*left, *member.hits[1:])), events)
    used = outcome.pending.fired[len(pending.fired) :]
    for upgrade in (each for each in lent if each.aspect in used):
        theirs = Pending((), pending.dice, Situation(roller=pending.situation.side))
        played = played.then(
            dealt(played.scene, lent[upgrade], fire([upgrade], theirs, catalog), catalog)
        )
    return played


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


def _with_free(character: Character, free: int) -> Character:
    """The rules for one character know only paid invokes, so a free one is a point lent."""
    return replace(character, fate_points=character.fate_points + free)
