"""The example conflict as a chapter: the story on the left, and the table beside each beat."""

from collections.abc import Iterator, Sequence

from neonpress.core.problems import InputError
from neonpress.edgerunner.documents.example_play import ROLES, Beat, Landing, opening, play
from neonpress.edgerunner.documents.play_figures import Line, Term, figure, sum_of, track
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.crew import ready_crew
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.play.sheet import thresholds
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.scene import fate
from neonpress.edgerunner.rules.scene.state import Scene
from neonpress.publishing import briefs
from neonpress.publishing.model import (
    Beside,
    Column,
    Paragraph,
    Part,
    Row,
    Run,
    Table,
    prose,
)
from neonpress.reading.packs.content import Content

_CHAPTERS = [f"edgerunner.chapter.{id}" for id in ("stress", "harm", "conflicts", "small-print")]


def parts(content: Content) -> list[Part]:
    catalog, say = catalog_of(content), content.words.under("edgerunner.example")
    try:
        crew = ready_crew(content)
    except InputError:
        return prose(say("illegal"))
    beats = play(crew, catalog)
    used = [rule.id for rule in content.rulebook("edgerunner").rules if rule.chapter in _CHAPTERS]
    ruled = briefs.overruled(content, "words", "edgerunner.example.stale", *used)
    won = beats and beats[-1].after.members["bailiff"].character.taken_out
    return [
        *prose(say("stale") if ruled else ""),
        _who(opening(crew), catalog),
        *(part for beat in beats for part in _told(beat, catalog)),
        *prose(say("won", aspect=say("placed")) if won else say("unfinished")),
    ]


def _who(scene: Scene, catalog: Catalog) -> Table:
    say, rows = catalog.words.under("example"), []
    for id, (_, skill) in ROLES.items():
        who, name = scene.members[id].character, catalog.skills[skill].name
        limits = say.listed([f"{e.track.name} {e.value}" for e in thresholds(who, catalog)])
        rolls = f"{name} {who.rating(name)}"
        rows.append(Row([[Run(who.name, "strong")], rolls, limits, str(who.fate_points)]))
    shares = {"who": 1, "rolls": 1, "thresholds": 2.5}
    columns = [Column(say(id), share) for id, share in shares.items()]
    return Table([*columns, Column(say("points"), 0, "centre")], rows, wide=True)


def _told(beat: Beat, catalog: Catalog) -> Iterator[Part]:
    say, word = catalog.words.under("example"), catalog.words.under("figures")

    def step(id: str, lines: Sequence[Line], *results: str, **facts: object) -> Beside:
        text = " ".join([say(f"{id}-story", **facts), *results])
        opens = id == beat.id and beat.after.exchange > beat.before.exchange
        title = say("exchange", number=beat.after.exchange, title=say(id)) if opens else say(id)
        return Beside([Paragraph(text, title=title), figure(lines)], (0.47, 0.53))

    def landed(whose: str) -> tuple[list[Line], list[str]]:
        found = [_landed(each, catalog) for id, each in beat.landings if id == whose]
        return [line for lines, _ in found for line in lines], [text for _, text in found]

    if not (roll := beat.roll):
        was, now = (e.members["bruno"].character.fate_points for e in (beat.before, beat.after))
        terms = [Term(say("compel-before"), was), Term(say("compel-gain"), now - was)]
        points = sum_of(catalog, (), terms, Term(say("compel-after"), now))
        yield step("compel", [points], say("compel-result"), aspect=beat.aspect)
        return
    more = {"boost": roll.boost, "invoke": catalog.options.invoke_bonus * bool(beat.aspect)}
    terms = [Term(roll.skill, roll.rating), *(Term(word(id), n) for id, n in more.items() if n)]
    rolled = sum_of(catalog, beat.faces, terms, Term(roll.ladder, roll.total))
    lines, results = landed("bruno")
    if beat.id == "maneuver":
        placed = beat.after.aspects[0]
        result = say("maneuver-result", shifts=roll.shifts, free=placed.free)
        yield step("maneuver", [rolled], result, aspect=placed.text)
    elif beat.id == "attack":
        aimed = catalog.track_names[beat.landings[0][1].hit.track]
        yield step("attack", [rolled, *lines], *results, track=aimed)
    else:
        upgrade, free = roll.character.upgrades[0], fate.is_free(beat.before, "bruno", beat.aspect)
        invoked = say("invoked", aspect=beat.aspect, free=free)
        yield step("upgrade", [rolled], invoked, upgrade=upgrade.aspect)
        stress = Term(word("its-stress"), price(upgrade, catalog).stress)
        hit = Term(word("the-hit"), sum(each.size for each in roll.hits))
        yield step("bill", [sum_of(catalog, beat.faces, [stress], hit, True), *lines], *results)
        lines, results = landed("bailiff")
        yield step("blow", lines, *results)


def _landed(landing: Landing, catalog: Catalog) -> tuple[list[Line], str]:
    say, word = catalog.words.under("example"), catalog.words.under("figures")
    hit, threshold, invokes, slots, before, after = landing
    said, terms = [say("hit", size=hit.size, threshold=threshold)], []
    for slot in slots:
        when = slot.recovery.text
        said.append(say("consequence", aspect=say("wound"), shifts=slot.shifts, when=when))
        name = word("slot", slot=slot.name) if slot.key in catalog.slots else slot.name
        terms.append(Term(name, -slot.shifts))
    if invokes:
        said.append(say("spent", count=invokes))
        terms.append(Term(word("invoke"), -invokes * catalog.options.invoke_bonus))
    marked, name = after.marked(hit.track), catalog.track_names[hit.track]
    left = Term(word("rest"), max(0, hit.size + sum(each.value for each in terms)))
    said.append(say("out") if after.taken_out else say("marked", box=left.value and max(marked)))
    lines = [sum_of(catalog, (), [Term(word("the-hit"), hit.size), *terms], left, True)]
    beyond = hit.size if after.taken_out else 0
    drawn = track(catalog, name, marked, before.marked(hit.track), threshold, beyond)
    return [*lines * bool(terms), drawn], " ".join(said)
