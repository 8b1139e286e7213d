"""What changes a character between hits: defending, recovering, and time passing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from neonpress.core.problems import Refusal
from neonpress.core.text import counted, listed, quoted
from neonpress.edgerunner.rules.cast import tracks_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character, Consequence
from neonpress.edgerunner.rules.play.absorbing import marked_up_to
from neonpress.edgerunner.rules.play.events import Event, Outcome
from neonpress.edgerunner.rules.play.hits import check_standing
from neonpress.edgerunner.rules.play.scope import threshold
from neonpress.edgerunner.rules.play.situation import Situation, track_hit, unknown
from neonpress.edgerunner.rules.terms import Period

# What must also have passed if a period has, whether or not anybody said so. A session opened
# with a refresh and ends its last scene; by a refresh, the session before it is wholly over.
_IMPLIED: Mapping[Period, tuple[Period, ...]] = {
    "scene": ("scene",),
    "session": ("refresh", "scene", "session"),
    "refresh": ("scene", "scene", "session", "refresh"),
}
_PASSED = {
    "scene": "The scene ends.",
    "session": "The session ends.",
    "refresh": "A refresh opens a session.",
}


def defend(character: Character, track: str, shifts: int, catalog: Catalog) -> Outcome:
    """The defend action's shifts replace the track's threshold until `end_defense`."""
    check_standing(character)
    track, shifts = track_hit(character, track, catalog), max(shifts, 0)
    text = f"While the defense lasts, the {catalog.track_names[track]} threshold is {shifts}."
    defending = replace(character, defenses={**character.defenses, track: shifts})
    return Outcome(defending, (Event("defend", text, "edgerunner.defend"),))


def end_defense(character: Character, track: str, catalog: Catalog) -> Outcome:
    track = track_hit(character, track, catalog)
    name = catalog.track_names[track]
    if track not in character.defenses:
        raise Refusal(f"{name} is not being defended.", "edgerunner.defend")
    character = replace(
        character, defenses={k: v for k, v in character.defenses.items() if k != track}
    )
    limit = threshold(character, track, Situation(), catalog).value
    events = [Event("end-defense", f"The {name} threshold is {limit} again.", "edgerunner.defend")]
    if any(box > limit for box in character.marked(track)):
        events.append(Event("overstressed", f"{name} is overstressed.", "edgerunner.stress-level"))
    return Outcome(character, tuple(events))


def recover(
    character: Character, track: str, shifts: int, catalog: Catalog, *, boxes: Sequence[int] = ()
) -> Outcome:
    """Clear box N for N shifts. With no `boxes` named, the highest that the shifts can pay for."""
    check_standing(character)
    track = track_hit(character, track, catalog)
    name, marked = catalog.track_names[track], character.marked(track)
    cleared = sorted(set(boxes)) or [box for box in marked if box <= shifts][-1:]
    if not cleared:
        reason = f"{name} has no marked box that {counted(shifts, 'shift')} can clear."
        raise Refusal(reason, "edgerunner.recover")
    if unmarked := [box for box in cleared if box not in marked]:
        raise Refusal(f"{name} box {unmarked[0]} is not marked.", "edgerunner.recover")
    if sum(cleared) > shifts:
        reason = (
            f"Clearing that takes {counted(sum(cleared), 'shift')}, and the roll gave {shifts}."
        )
        raise Refusal(reason, "edgerunner.recover")
    which = (
        f"box {cleared[0]} is"
        if len(cleared) == 1
        else f"boxes {listed(list(map(str, cleared)))} are"
    )
    character = _with_marks(character, track, tuple(box for box in marked if box not in cleared))
    return Outcome(character, (Event("recover", f"{name} {which} cleared.", "edgerunner.recover"),))


def kill(character: Character, catalog: Catalog) -> Outcome:
    """A deliberate kill fills Humanity, up to its threshold."""
    check_standing(character)
    track = catalog.paying_track
    if track.id not in tracks_of(character, catalog):
        raise Refusal(f"{quoted(character.name)} has no {track.name} to lose.", "edgerunner.kill")
    limit = threshold(replace(character, defenses={}), track.id, Situation(), catalog).value
    character = _with_marks(character, track.id, marked_up_to(limit, character.marked(track.id)))
    return Outcome(character, (Event("kill", f"The kill fills {track.name}.", "edgerunner.kill"),))


def take_out(character: Character) -> Outcome:
    """For a character who is out of the scene by some other cause than a hit."""
    check_standing(character)
    event = Event("taken-out", "Taken out.", "edgerunner.taken-out")
    return Outcome(replace(character, taken_out=True), (event,))


def pass_time(character: Character, period: Period, catalog: Catalog) -> Outcome:
    """End a scene, end a session (an evening of play), or open the next one with a refresh."""
    if period not in _IMPLIED:
        raise unknown(period, "a period", list(_IMPLIED), "edgerunner.recovery")
    events = [Event("time", _PASSED[period], "edgerunner.recovery")]
    if character.stress:
        events.append(Event("stress-cleared", "Stress clears.", "edgerunner.clearing"))
    if character.taken_out:
        events.append(Event("back", "No longer taken out.", "edgerunner.harm-details"))
    waited = [_waited(each, period) for each in character.consequences]
    events += [
        Event(
            "consequence-cleared",
            f"The consequence {quoted(each.aspect or each.slot)} clears.",
            "edgerunner.recovery",
        )
        for each in waited
        if not each.waits
    ]
    lasting = tuple(each for each in waited if each.waits)
    character = replace(character, stress={}, defenses={}, taken_out=False, consequences=lasting)
    if period == "refresh" and not character.kind:
        character = replace(character, fate_points=catalog.options.fate_points)
        text = f"The session starts with {counted(character.fate_points, 'fate point')}."
        events.append(Event("fate-points", text, "edgerunner.invokes"))
    return Outcome(character, tuple(events))


def clears(consequence: Consequence, catalog: Catalog) -> str:
    """When it will, in words that follow "clears"."""
    waits, say = consequence.waits, catalog.words.under("clears")
    key = "-".join(worth_saying(waits))
    if key in ("scene", "scene-scene", "session", "refresh", "refresh-session"):
        return say(key)
    return say("after", periods=catalog.words.listed([say(f"one-{each}") for each in waits]))


def worth_saying(waits: tuple[Period, ...]) -> tuple[Period, ...]:
    """A session ends before each refresh, so that goes without saying."""
    return waits[1:] if waits[:2] == ("session", "refresh") else waits


def _waited(consequence: Consequence, period: Period) -> Consequence:
    waits = consequence.waits
    for passed in _IMPLIED[period]:
        if waits[:1] == (passed,):
            waits = waits[1:]
    return replace(consequence, waits=waits)


def _with_marks(character: Character, track: str, marked: tuple[int, ...]) -> Character:
    stress = {**character.stress, track: marked}
    return replace(character, stress={key: boxes for key, boxes in stress.items() if boxes})
