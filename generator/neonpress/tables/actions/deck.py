"""The deck, the title and the settings."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from neonpress.core.data import Data
from neonpress.core.problems import InputError, Problem
from neonpress.core.text import counted, quoted
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.reading.document import Document
from neonpress.reading.requests import MOST_PROBLEMS
from neonpress.tables import access
from neonpress.tables.actions.draft import Draft, Handler
from neonpress.tables.cards import FIELDS, PRICED, only, read_card
from neonpress.tables.errors import TooLarge
from neonpress.tables.state import Part, edited, in_order, keyed, new_id


def read_all(
    entries: Iterable[Document],
    read: Callable[[Document], tuple[Data, list[Problem]]],
    keep_faulty: bool,
) -> dict[str, Data]:
    """Cards or characters by id."""
    found: dict[str, Data] = {}
    problems: list[Problem] = []
    for entry in entries:
        if (id := entry.data.get("id") or new_id()) in found:
            problems.append(Problem(f"The id {quoted(id)} is given twice.", entry.at("id")))
        found[id], errors = read(entry)
        problems += () if keep_faulty else errors
        if len(problems) >= MOST_PROBLEMS:
            break
    if problems:
        raise InputError(problems)
    return found


def put_upgrades(draft: Draft, entry: Document) -> None:
    old, entries, effort = draft.parts["upgrades"].data, entry.parts("upgrades"), Effort()
    ids = [each.data.get("id") for each in entries]
    access.check_cards(draft.holder, draft.parts, ids)
    if len(old) + sum(id not in old for id in ids) > (most := draft.limits.cards):
        raise TooLarge(f"A table's deck holds at most {most:,} upgrades. Start another table.")
    cards = read_all(
        entries,
        lambda each: read_card(each, draft.content, draft.album, effort.for_another_card()),
        entry.data.get("keep_faulty", False),
    )
    for id, card in cards.items():
        maker = card.get("seat") if draft.holder.gm else draft.holder.seat
        cards[id] = edited(card, {"seat": old[id].get("seat") if id in old else maker})
    _keep(draft, cards)
    did = "changes {}" if cards.keys() <= old.keys() else "adds {} to the deck"
    draft.tell("deck", did.format(_called(list(cards.values()))))


def edit_upgrade(draft: Draft, entry: Document) -> None:
    id, fields = entry.data["id"], only(entry.data, *FIELDS, "line")
    if (old := draft.parts["upgrades"].data.get(id)) is None:
        draft.unless_changed(f"upgrades/{id}".__eq__, "This card has been removed since.")
        raise InputError(Problem("The deck has no such card.", entry.at("id")))
    access.check_cards(draft.holder, draft.parts, [id])
    if reworded := fields.keys() & PRICED:
        # The old line would say something else, and a new one brings its own constraints.
        typed = isinstance(fields.get("effect"), str)
        fields = {"line": None} | ({"constraints": []} if typed else {}) | fields
    given = replace(entry, data=edited(old, fields))
    card, errors = read_card(given, draft.content, draft.album, Effort())
    # A card that the packs no longer price can still get another name or owner.
    if errors and reworded:
        raise InputError(errors)
    _keep(draft, {id: card})
    draft.tell("deck", f"changes {_called([card])}")


def remove_upgrades(draft: Draft, entry: Document) -> None:
    old, ids = draft.parts["upgrades"].data, set(entry.data["ids"])
    access.check_cards(draft.holder, draft.parts, ids)
    draft.parts["upgrades"] = Part({id: card for id, card in old.items() if id not in ids})
    draft.tell("deck", f"removes {_called([old[id] for id in ids & old.keys()])} from the deck")


def _keep(draft: Draft, cards: dict[str, Data]) -> None:
    old = draft.parts["upgrades"].data
    draft.parts["upgrades"] = Part(old | only(keyed((in_order(old) | cards).items(), old), *cards))


def _called(cards: list[Data]) -> str:
    return f"“{cards[0]['aspect'][:200]}”" if len(cards) == 1 else counted(len(cards), "card")


def set_settings(draft: Draft, entry: Document) -> None:
    names = {key: draft.album.name(entry, key) for key in only(entry.data, "logo", "back")}
    fields = entry.data | names | {"type": None}
    draft.parts["settings"] = Part(edited(draft.parts["settings"].data, fields))
    if "typed_dice" in fields:
        allowed = access.takes_typed_dice(draft.parts)
        draft.tell("settings", f"{'allows' if allowed else 'forbids'} typed-in dice")
    else:
        draft.tell("settings", "changes the print settings")


def set_title(draft: Draft, entry: Document) -> None:
    title = (entry.data["title"] or "").strip()
    draft.parts["about"] = Part(edited(draft.parts["about"].data, {"title": title}))
    draft.tell("settings", f"calls the table “{title}”" if title else "removes the table's title")


HANDLERS: dict[str, Handler] = {
    "put-upgrades": put_upgrades,
    "edit-upgrade": edit_upgrade,
    "remove-upgrades": remove_upgrades,
    "set-settings": set_settings,
    "set-title": set_title,
}
