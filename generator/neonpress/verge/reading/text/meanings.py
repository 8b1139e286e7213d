"""What each phrase of phrases.py does. A meaning that returns False does not fit after all."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from neonpress.core.problems import InputError
from neonpress.core.text import fold, nearest, quoted
from neonpress.verge.reading.text.changes import Changes, player_only
from neonpress.verge.reading.text.draft import Entry
from neonpress.verge.reading.text.edge_words import edges_between, with_verb
from neonpress.verge.reading.text.lines import Label, kind_called, read_label
from neonpress.verge.reading.text.new_names import new_label
from neonpress.verge.reading.text.said import Said
from neonpress.verge.reading.text.words import MARKS, Named
from neonpress.verge.rules.marks import BANG, DRAIN, MOST_MARKS
from neonpress.verge.rules.network import PENS

Meaning = Callable[[Said], Any]


def _gain(said: Said, marks: str) -> None:
    for thing in said.things():
        said.do.marks(thing, thing.marks + marks)


def _gain_only(mark: str, said: Said) -> bool:
    marks = said.marks() or mark * min(said.count, MOST_MARKS + 1)
    if set(marks) != {mark}:
        return False
    _gain(said, marks)
    return True


def _name_marks(said: Said) -> bool:
    """With no verb, marks in words are gained: nobody spells out a whole row."""
    if in_words := said.has("bangs?|drains?"):
        _gain(said, said.marks())
    return in_words


def _lose_marks(said: Said) -> None:
    raise InputError(
        'Marks are never rubbed out in Verge. To weaken it, write "gains ?"; to correct its row, '
        'write "is now !!".'
    )


def _set_marks(said: Said) -> None:
    row = said.marks()
    for thing in said.things():
        if any(row.count(mark) < thing.marks.count(mark) for mark in (BANG, DRAIN)):
            said.do.warn(f'This rubs out marks: it had {thing.marks}. To add some, write "gains".')
        said.do.marks(thing, row)


def _bare_marks(said: Said) -> None:
    row, (thing, *others) = said.marks(), said.things()
    if said.has("now"):
        return _set_marks(said)
    if not others and row.startswith(thing.marks) and row != thing.marks:
        if said.words[-2].end != said.words[-1].start:
            said.do.warn(f'This is read as "is now {row}". To add them all, write "gains".')
        return said.do.marks(thing, row)
    if BANG in row or not all(BANG in each.marks for each in (thing, *others)):
        raise InputError(f'Are these marks added? Write "gains {row}", or else "is now {row}".')
    said.do.warn(f'This is read as "gains {row}".')
    return _gain(said, row)


def _for_seats(change: Callable[[Changes, Entry, int], None], sign: int) -> Meaning:
    def meaning(said: Said) -> None:
        for seat in said.seats():
            change(said.do, seat, sign * said.count)

    return meaning


def _pay(said: Said) -> None:
    said.do.add_tokens(said.seats("who")[0], -said.count)
    said.do.add_tokens(said.seats("whom")[0], said.count)


def _shorthand(said: Said) -> None:
    gains = said.at("sign")[0].sign == "+"
    if nodes := said.things("actor"):
        marks = (BANG if gains else DRAIN) * min(said.count, MOST_MARKS + 1)
        said.do.marks(nodes[0], nodes[0].marks + marks)
        said.do.warn(f'This is read as "gains {marks}".')
    else:
        said.do.add_tokens(said.seats("actor")[0], said.count if gains else -said.count)
        said.do.warn("This is read as a change in tokens.")


def play(do: Changes, seat: Entry, label: Label, is_new: bool) -> None:
    if not do.draft.node(label.text):
        near = nearest(label.text, (node.name for node in do.draft.nodes.values()))
        if not label.facts and (near or not is_new):
            fix = f"Did you mean {quoted(near)}? If not, put" if near else "To say so, put"
            do.warn(f"{quoted(label.text)} makes a new node. {fix} [person] after its name.")
        label = replace(label, facts={"kind": "person"} | label.facts)
    do.character(seat, do.node(label))


def _play(said: Said) -> bool:
    words = said.at("name")
    if len(words) == 1 and isinstance(words[0].value, Named):
        label = Label(node.name, {}, 1) if (node := words[0].value.node) else None
    elif (label := new_label(said.name)) and label.text.islower() and not said.has("character"):
        label = None
    if label:
        is_new = said.has("new") or said.seat.place == said.do.place
        play(said.do, said.seat, replace(label, column=said.do.place.column or 1), is_new)
    return label is not None


def _hand_over(said: Said, taker: Entry | None) -> None:
    for node in said.things():
        holder = said.do.holder(node)
        if "whom" in said.slots and holder is not player_only(said.holder("whom")):
            whose = f"{quoted(node.name)} was {holder.name if holder else 'the GM'}'s by now."
            if "who" not in said.slots and "seat" not in said.slots:
                raise InputError(f"{whose} Say who takes it, like: the GM takes {node.name}")
            said.do.warn(whose)
        said.do.control(node, taker)


def _buy(said: Said) -> None:
    """People are bought as characters, at auction, by a player who has none."""
    seat, (node,) = said.seat, said.things()
    playable = node.data.get("kind", "person") == "person" and not seat.data.get("gm")
    playable = playable and said.has("buys?|bought")
    if playable and "character" not in seat.data:
        said.do.character(seat, node)
    else:
        said.do.control(node, seat)
        if playable:
            plays = f"{seat.name} plays {node.name}"
            said.do.warn(f'This is read as taking control. For a new character, write "{plays}".')
    if "tokens" in seat.data:
        said.do.add_tokens(seat, -said.count)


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
    label, (node,) = new_label(said.name), said.things()
    first, *_ = name = said.at("name")
    # In "Pim renames Old Marrow Vex", it is not Pim who is renamed.
    other = getattr(first.value, "node", None) not in (None, node) and len(name) > 1
    if not label or name[-1].sign == MARKS or (other and not said.has("is|was|been|to|as")):
        return False
    said.do.rename(node, label.text)
    return True


def _become(said: Said) -> bool:
    """Only a name that is plainly one: Pim may also become angry, or Mayor."""
    label, (node,) = new_label(said.name), said.things()
    if not label or label.text.islower() or said.do.draft.node(label.text) not in (None, node):
        return False
    alike = set(fold(label.text).split()) & set(fold(node.name).split()) - {"the", "of"}
    others = {word.value.node for word in said.at("name") if isinstance(word.value, Named)} - {node}
    if (
        others
        or not (alike or said.has("becomes?|became") or said.name[0] in '"“')
        or not _rename(said)
    ):
        return False
    if not alike:
        said.do.warn(f'This is read as "is renamed {label.text}".')
    return True


def _rename_seat(said: Said) -> None:
    raise InputError(f"To rename a player, replace {quoted(said.seat.name)} all through the file.")


def _pen(said: Said) -> bool:
    pen = fold(said.name).removeprefix("the ")
    if fits := pen in (*PENS, "gray") or pen.startswith("#"):
        said.seat.set("pen", pen, said.do.place)
    return fits


def _join(said: Said) -> bool:
    label = new_label(said.name)
    if not label or label.facts or said.things("name") or said.has("and"):
        return False
    said.do.join(label.text)
    return True


def _draw(said: Said) -> bool:
    if any(word.sign in ("->", "to", "and") for word in said.at("name")[-1:]):
        return False
    source, target = (Label(said.things(slot)[0].name, {}, 1) for slot in ("node", "end"))
    said.do.edge(source, read_label(said.name.removesuffix(" the")), target)
    return True


def _create(said: Said) -> bool:
    before = said.words[: said.slots["name"].start]
    kinds = [kind_called(word.sign) for word in before if word.value is None]
    sure = any(kinds) or any(word.sign == "node" for word in before)
    label = new_label(said.name, loosely=sure)
    if not label or (not sure and (label.text.islower() or re.match(r"an? ", label.text))):
        return False
    if known := said.do.draft.node(label.text):
        raise InputError(f"There is already a node called {quoted(known.name)}.")
    maker = said.holder("actor") if "actor" in said.slots else None
    facts = {"kind": next(filter(None, kinds), None), "by": maker and maker.name}
    facts = {key: fact for key, fact in facts.items() if fact} | label.facts
    said.do.node(Label(label.text, facts, said.do.place.column or 1))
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
    "buy": _buy,
    "release": lambda said: _hand_over(said, None),
    "destroy": _destroy,
    "untie": _untie,
    "rename": _rename,
    "become": _become,
    "rename_seat": _rename_seat,
    "next": lambda said: said.do.next(said.seat),
    "leave": lambda said: said.do.leave(said.seat),
    "absent": lambda said: said.seat.set("absent", True, said.do.place),
    "present": lambda said: said.seat.set("absent", None, said.do.place),
    "pen": _pen,
    "join": _join,
    "draw": _draw,
    "create": _create,
}
