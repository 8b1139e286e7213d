"""The ready crew's job, as the referee's first page and as plain text."""

from collections.abc import Sequence

from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.rules.character import Character
from neonpress.publishing.model import (
    Beside,
    Column,
    Panel,
    Paragraph,
    Part,
    Row,
    Run,
    Section,
    Table,
)
from neonpress.reading.packs.content import Content

_SCENES = ("gangway", "saleroom", "vault")
_BEST = 2


def text(content: Content) -> str:
    say = content.words.under("edgerunner.crew")
    told = (f"{say(id)}. {say(f'{id}-text')}" for id in (*_SCENES, "ending"))
    return "\n\n".join([say("pitch"), *told])


def page(content: Content, everyone: Sequence[Character]) -> Section:
    say, catalog = content.words.under("edgerunner.crew"), catalog_of(content)

    def told(id: str, number: str = "") -> Section:
        return Section(say(id), [Paragraph(say(f"{id}-text"), as_typed=True)], number)

    def row(who: Character) -> Row:
        skills = [(name, n) for name, n in who.skills.items() if not catalog.track_of(name)]
        best = sorted(skills, key=lambda each: -each[1])[:_BEST]
        rated = say.text("common.comma").join(f"{name}\u00a0{n}" for name, n in best)
        if who.kind:
            name = [Run(who.name, "strong"), Run(f"  {catalog.entities[who.kind].name}", "second")]
            return Row([name, rated, [Run(who.aspects[0], "italic")]])
        return Row([[Run(f"{who.name}\n", "strong"), Run(who.role, "second")], rated, who.notes])

    def listed(id: str, last: str, some: Sequence[Character]) -> Section:
        columns = [Column(say("who"), 1.35), Column(say("best"), 1.45), Column(say(last), 2.1)]
        return Section(say(id), [Table(columns, [row(each) for each in some])])

    parts: list[Part] = [
        Panel([Paragraph(say("pitch"), as_typed=True)]),
        listed("crew", "stake", [each for each in everyone if not each.kind]),
        Beside([told(id, str(number)) for number, id in enumerate(_SCENES, 1)]),
        listed("opposition", "known", [each for each in everyone if each.kind]),
        told("ending"),
        Paragraph(say("use"), caption=True),
    ]
    return Section(say("title"), parts, lead=say("lead"))
