"""What each phrase of phrases.py does. A meaning that returns False does not fit after all."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from typing import Any

from neonpress.core.problems import InputError
from neonpress.core.text import fold, quoted
from neonpress.verge.reading.text.changes import Changes, player_only
from neonpress.verge.reading.text.draft import Entry
from neonpress.verge.reading.text.edge_words import edges_between, with_verb
from neonpress.verge.reading.text.lines import Label, kind_called, read_label
from neonpress.verge.reading.text.new_names import new_label
from neonpress.verge.reading.text.said import Said
from neonpress.verge.reading.text.words import CHARACTER, Named
from neonpress.verge.rules.marks import BANG, DRAIN, MOST_MARKS
from neonpress.verge.rules.network import PENS

Meaning = Callable[[Said], Any]
_OF_CONTROL = r"takes?|took|taken|seize[sd]?|control\w*"


def _gain(said: Said, marks: str) -> None:
    for thing in said.things():
        said.do.marks(thing, thing.marks + marks)


def _gain_only(mark: str, said: Said) -> bool:
    marks = said.marks() or mark * min(said.count, MOST_MARKS + 1)
    typed = said.at("marks")
    # In "Pim is weakened?" the sign may be no mark.
    if set(marks) != {mark} or (typed and said.text[typed[0].start - 1].isalpha()):
        return False
    _gain(said, marks)
    return True


def _name_marks(said: Said) -> bool:
    """With no verb, marks in words are gained: nobody spells out a whole row."""
    if in_words := said.has("bangs?|drains?"):
        _gain(said, said.marks())
    return in_words


def _lose_marks(said: Said) -> None:
    raise InputError('Marks are never rubbed out: a ? weakens, and "is now" corrects a row.')


def _set_marks(said: Said) -> None:
    """Only "is now" may rub marks out, since other words may mean that these are added."""
    row = said.marks()
    for thing in said.things():
        fewer = any(row.count(mark) < thing.marks.count(mark) for mark in (BANG, DRAIN))
        if fewer and not said.has("is now|are now|marks now"):
            raise InputError(f"It has {thing.marks} by now. Are these marks added?")
        said.do.marks(thing, row)


def _bare_marks(said: Said) -> None:
    """A name with its whole row, as it would be drawn."""
    row, (thing, *others) = said.marks(), said.things()
    drawn = said.words[-2].end == said.words[-1].start and row.startswith(thing.marks)
    if not (said.has("now") or (drawn and not others and "verb" not in thing.data)):
        raise InputError(f"It has {thing.marks} by now. Are these marks added?")
    _set_marks(said)


def _for_seats(change: Callable[[Changes, Entry, int], None], sign: int) -> Meaning:
    def meaning(said: Said) -> None:
        for seat in said.seats():
            change(said.do, seat, sign * said.count)

    return meaning


def _pay(said: Said) -> None:
    said.do.add_tokens(said.seats("who")[0], -said.count)
    said.do.add_tokens(said.seats("whom")[0], said.count)


def _shorthand(said: Said) -> bool:
    """A player has only tokens to gain, but a node of the same name has marks."""
    if is_player := not said.things("seat"):
        said.do.add_tokens(said.seat, said.count * (1 if said.at("sign")[0].sign == "+" else -1))
    return is_player


def play(do: Changes, seat: Entry, label: Label) -> None:
    if not do.draft.node(label.text):
        if "kind" not in label.facts:
            do.check_new(label.text)
        label = replace(label, facts={"kind": "person"} | label.facts)
    do.character(seat, do.node(label))


def _play(said: Said) -> bool:
    words = said.at("name")
    if len(words) == 1 and isinstance(words[0].value, Named) and not words[0].value.short:
        label = Label(node.name) if (node := words[0].value.node) else None
    elif (label := _new(said)) and label.text.islower() and not said.has("character"):
        label = None
    if label:
        play(said.do, said.seat, label)
    return label is not None


def _new(said: Said) -> Label | None:
    """Unless it is in quotes, a new name is not a list that has a known one."""
    is_one = said.change in ("rename", "become")
    words = list(takewhile(lambda word: word.sign != "[", said.at("name")))
    names = any(isinstance(word.value, Named) for word in words)
    listing = names and any(word.sign in (",", "and") for word in words)
    return None if listing and not said.in_quotes else new_label(said.name, is_one)


def _hand_over(said: Said, taker: Entry | None) -> bool:
    """A character acts for its player only in the game's own words: Pim may just own a bar."""
    acting = said.at("who" if taker else "whom")
    if any(word.sign == CHARACTER for word in acting) and not said.has(_OF_CONTROL):
        return False
    for node in said.things():
        holder = said.do.holder(node)
        if "whom" in said.slots and holder is not player_only(said.holder("whom")):
            whose = holder.name if holder else "the GM"
            raise InputError(f"{quoted(node.name)} is {whose}'s by now.")
        said.do.control(node, taker)
    return True


def _buy(said: Said) -> bool:
    """People are bought as characters, at auction, by a player who has none."""
    seat, (node,) = said.seat, said.things()
    playable = node.data.get("kind", "person") == "person" and not seat.data.get("gm")
    if playable and said.has("buys?|bought"):
        if "character" in seat.data:
            raise InputError(f"Does {seat.name} hold {quoted(node.name)}, or play it?")
        said.do.character(seat, node)
    elif not _hand_over(said, seat):
        return False
    if "tokens" in seat.data:
        said.do.add_tokens(seat, -said.count)
    return True


def _destroy(said: Said) -> bool:
    last = said.words[-1]
    if last.sign in ("destroy", "out", "off") and said.has(r"\w+s(?: out| off)?\W*$"):
        return False  # one who kills is not killed
    for thing in said.things():
        said.do.destroy(thing)
    return True


def _untie(said: Said) -> bool:
    joining = edges_between(said.do.draft, said.things("node")[0], said.things("end")[0])
    if edge := with_verb(joining, said.name):
        said.do.destroy(edge)
    return edge is not None


def _rename(said: Said) -> bool:
    label, (node,) = _new(said), said.things()
    first, *_ = name = said.at("name")
    # In "Pim renames Old Marrow Vex", it is not Pim who is renamed.
    other = getattr(first.value, "node", None) not in (None, node) and len(name) > 1
    other = other or (said.has("renames") and "actor" not in said.slots)
    if not label or label.facts or (other and not said.has("is|was|been|to|as")):
        return False
    # Pim may be called away, or named Mayor.
    sure = said.in_quotes or said.has(r"renam\w+|name")
    if not sure and (label.text.islower() or (said.has("named") and not said.has("now"))):
        return False
    said.do.rename(node, label.text)
    return True


def _become(said: Said) -> bool:
    """Only a name that is plainly one: Pim may also become angry, or Mayor."""
    label, (node,) = _new(said), said.things()
    if not label or label.text.islower() or said.do.draft.node(label.text) not in (None, node):
        return False
    alike = set(fold(label.text).split()) & set(fold(node.name).split()) - {"the", "of"}
    others = {word.value.node for word in said.at("name") if isinstance(word.value, Named)} - {node}
    changing = said.has("becomes?|became|now") or said.words[1].sign == "->"
    return bool(changing and alike and not others) and _rename(said)


def _rename_seat(said: Said) -> bool:
    """Ada may also be called away. A name that is a node's too is the node's."""
    label = _new(said)
    if not label or label.facts or said.things("seat", "name"):
        return False
    if not (said.in_quotes or (said.has("renamed|now") and not label.text.islower())):
        return False
    said.do.rename_seat(said.seat, label.text)
    return True


def _next(said: Said) -> bool:
    if to_come := not said.has("went|started|began|opened|played|took|had"):
        said.do.next(said.seat)
    return to_come


def _pen(said: Said) -> bool:
    pen = fold(said.name).removeprefix("the ")
    if fits := pen in (*PENS, "gray") or pen.startswith("#"):
        said.seat.set("pen", pen, said.do.place)
    return fits


def _join(said: Said) -> bool:
    label = _new(said)
    if not label or label.facts or said.things("name") or fold(label.text).startswith("the "):
        return False
    said.do.join(label.text)
    return True


def _maker(said: Said) -> dict[str, str]:
    seat = said.holder("seat") if "seat" in said.slots else None
    return {"by": seat.name} if seat else {}


def _draw(said: Said) -> bool:
    if any(word.sign in ("->", "to", "and") or word.value for word in said.at("name")):
        return False
    source, target = (Label(said.things(slot)[0].name) for slot in ("node", "end"))
    verb = read_label(said.name.removesuffix(" the"))
    said.do.edge(source, replace(verb, facts=_maker(said) | verb.facts), target)
    return True


def _create(said: Said) -> bool:
    before = said.words[: said.slots["name"].start]
    kind = next(filter(None, (kind_called(w.sign) for w in before if w.value is None)), None)
    sure = kind or said.in_quotes or any(word.sign == "node" for word in before)
    label = _new(said)
    if not label or (not sure and (label.text.islower() or re.match(r"an? ", label.text))):
        return False
    if known := said.do.draft.node(label.text):
        raise InputError(f"There is already a node called {quoted(known.name)}.")
    if not (sure or label.facts or said.has("new")):
        said.do.check_new(label.text)
    facts = ({"kind": kind} if kind else {}) | _maker(said) | label.facts
    said.do.node(Label(label.text, facts))
    return True


MEANINGS: dict[str, Meaning] = {
    "gain_marks": lambda said: _gain(said, said.marks()),
    "name_marks": _name_marks,
    "strengthen": lambda said: _gain_only(BANG, said),
    "weaken": lambda said: _gain_only(DRAIN, said),
    "lose_marks": _lose_marks,
    "set_marks": _set_marks,
    "bare_marks": _bare_marks,
    "count_tokens": _for_seats(Changes.tokens, 1),
    "no_tokens": _for_seats(Changes.tokens, 0),
    "gain_tokens": _for_seats(Changes.add_tokens, 1),
    "spend_tokens": _for_seats(Changes.add_tokens, -1),
    "pay_tokens": _pay,
    "shorthand": _shorthand,
    "play": _play,
    "take": lambda said: _hand_over(said, said.holder("who" if "who" in said.slots else "seat")),
    "no_character": lambda said: said.do.no_character(said.seat),
    "buy": _buy,
    "release": lambda said: _hand_over(said, None),
    "destroy": _destroy,
    "untie": _untie,
    "rename": _rename,
    "become": _become,
    "rename_seat": _rename_seat,
    "next": _next,
    "leave": lambda said: said.do.leave(said.seat),
    "absent": lambda said: said.seat.set("absent", True, said.do.place),
    "present": lambda said: said.seat.set("absent", None, said.do.place),
    "pen": _pen,
    "join": _join,
    "draw": _draw,
    "create": _create,
}
