"""One sheet that teaches Edgerunner: a roll and its price on the front, a conflict on the back."""

from neonpress.core.words import Words
from neonpress.edgerunner.documents import play_figures, rule_tables
from neonpress.edgerunner.documents.play_figures import Line, Term, figure, sum_of, track
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules import dice
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.play.absorbing import marked_up_to
from neonpress.edgerunner.rules.scene.fate import free_invokes
from neonpress.press.setup import PrintSetup
from neonpress.publishing import aids, briefs
from neonpress.publishing.model import Beside, Column, Part, Row, Run, Section, Table, prose
from neonpress.reading.packs.content import Content

# One roll runs through the front's figures.
_FACES, _RATING, _BOOST, _STRESS, _THRESHOLD = (1, 1, 1, -1), 2, 2, 2, 3
_MANEUVER, _ATTACK = (1, 1, 0, -1), (1, 0, -1, -1)
# The actions that each rule explains, in the order of a newcomer's need.
_ACTIONS = {
    "conflict": ("attack",),
    "defend": ("defend",),
    "maneuver": ("maneuver",),
    "recover": ("recover",),
    "range": ("move",),
    "continue": ("continue", "resist"),
}


def render(content: Content, setup: PrintSetup) -> bytes:
    title = content.words("edgerunner.aid.title")
    return aids.render(title, sides(content), content.credit("edgerunner"), setup)


def sides(content: Content) -> list[Section]:
    say, catalog = briefs.stating(content).under("edgerunner.aid"), catalog_of(content)

    def headed(id: str, number: str = "", *more: Part) -> Section:
        return Section(say(id), [*prose(say(f"{id}-text")), *more], number)

    def shown(*rules: str, part: Part) -> list[Part]:
        """A worked figure gives way to a rule that a pack has replaced."""
        ids = (f"edgerunner.{rule}" for rule in rules)
        return [] if briefs.overruled(content, "words", "edgerunner.aid.title", *ids) else [part]

    roll, invoke, hit, absorb = _figures(say, catalog)
    front: list[Part] = [
        Beside(
            [
                headed("roll", "1", *shown("dice", part=roll)),
                headed("invoke", "2", *shown("invokes", part=invoke)),
            ]
        ),
        play_figures.ladder(catalog),
        Beside(
            [
                headed("pay", "3", *shown("hit", part=hit)),
                headed("absorb", "4", *shown("absorb", "marking", part=absorb)),
            ]
        ),
        *shown("hit", "opponent-hit", part=Section(say("hits"), [rule_tables.hits(catalog)])),
    ]
    back: list[Part] = [
        Beside([Section("", [headed("turn"), headed("points")]), headed("compel")]),
        Section(
            say("actions"),
            [*prose(say("shifts")), _actions(say, content), *prose(say("actions-text"))],
        ),
        *shown("maneuver", "conflict", "invokes", part=_teamwork(say, catalog)),
        Beside([headed("out"), headed("heal", "", *shown("recovery", part=_slots(say, catalog)))]),
    ]
    return [
        Section(say("front"), [*prose(say("start")), *front], lead=say("front-note")),
        Section(say("back"), back, lead=say("back-note")),
    ]


def _figures(say: Words, catalog: Catalog) -> list[Part]:
    word, bonus = catalog.words.under("figures"), catalog.options.invoke_bonus
    total, size = sum(_FACES) + _RATING + _BOOST, dice.hit(_STRESS, sum(_FACES))
    slot = min(catalog.slots.values(), key=lambda each: abs(size - each.shifts - _THRESHOLD))
    left = max(0, size - slot.shifts)
    rolled, invoked = (Term(catalog.ladder_word(n), n) for n in (total, total + bonus))
    skill = [Term(catalog.skills["hacking"].name, _RATING), Term(word("boost"), _BOOST)]
    hit, taken = Term(word("the-hit"), size), Term(word("slot", slot=slot.name), -slot.shifts)
    paying = track(catalog, catalog.paying_track.name, marked_up_to(left, ()), (), _THRESHOLD)
    return [
        figure([sum_of(catalog, _FACES, skill, rolled)]),
        figure([sum_of(catalog, (), [rolled, Term(word("invoke"), bonus)], invoked)]),
        figure(
            [sum_of(catalog, _FACES, [Term(word("its-stress"), _STRESS)], hit, True)], say("same")
        ),
        figure(
            [sum_of(catalog, (), [hit, taken], Term(word("rest"), left), True), paying], say("bar")
        ),
    ]


def _teamwork(say: Words, catalog: Catalog) -> Beside:
    def rolled(faces: tuple[int, ...], skill: str, *more: Term) -> tuple[list[Line], int]:
        terms = [Term(catalog.skills[skill].name, _RATING), *more]
        shifts = sum(faces) + sum(each.value for each in terms)
        return [sum_of(catalog, faces, terms, Term(say("the-shifts"), shifts))], shifts

    invoke = Term(catalog.words("figures.invoke"), catalog.options.invoke_bonus)
    placing, shifts = rolled(_MANEUVER, "stealth")
    striking, size = rolled(_ATTACK, "firearms", invoke)
    free = free_invokes(shifts)
    return Beside(
        [figure(placing, say("maneuver", free=free)), figure(striking, say("attack", size=size))]
    )


def _actions(say: Words, content: Content) -> Table:
    """A pack's own action is listed last, with room to write what it does."""
    book, rows = content.rulebook("edgerunner"), []
    left = {id: each.name for id, each in catalog_of(content).actions.items() if each.conflict}
    for rule, ids in _ACTIONS.items():
        if names := [left.pop(id) for id in ids if id in left]:
            name = Run(say.capitalised(say.listed(names, "or")), "accent")
            does = briefs.plain(say(f"action-{ids[0]}"))
            house = book.rule(rule).source == "house"
            rows.append(Row([[name], does], "house" if house else "book"))
    rows += [Row([[Run(say.capitalised(name), "accent")]]) for name in left.values()]
    return Table([Column(say("action"), 1), Column(say("does"), 5)], rows)


def _slots(say: Words, catalog: Catalog) -> Table:
    columns = [Column(say("slot"), 0), Column(say("absorbs"), 0, "centre"), Column(say("clears"))]
    slots = catalog.slots.values()
    return Table(columns, [Row([e.name, str(e.shifts), e.recovery.text]) for e in slots])
