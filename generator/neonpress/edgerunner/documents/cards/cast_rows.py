"""The rows of a supporting character's card. What is not given is a line to write on."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from neonpress.cards.rows import Mark, Paragraph, as_one
from neonpress.cards.text import CAPTION, FLOOR
from neonpress.core.numbers import minus
from neonpress.edgerunner.documents.cards.stress_panel import plus_or_minus
from neonpress.edgerunner.documents.signs import stress_box
from neonpress.edgerunner.rules.cast import CastTrack, cast_skills, cast_tracks, profile_of
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.character import Character
from neonpress.edgerunner.rules.play.sheet import Wound, wounds
from neonpress.edgerunner.rules.pricing import price
from neonpress.edgerunner.rules.slots import ConsequenceSlot, slots_of
from neonpress.edgerunner.rules.wording import sentence, with_note
from neonpress.press import flow
from neonpress.press.flow import Strip
from neonpress.press.geometry import Rect, chamfered
from neonpress.press.pen import WHITE, Pen, Style
from neonpress.press.setup import PrintSetup
from neonpress.press.type.text import fit, wrap
from neonpress.publishing import frame

_GAP = 4.0
_LINE, _CLOSE_LINE = 12.5, 11.0  # to write on
_CLOSE_BOX, _CLOSE_GAP = 13.0, 1.5
_CHIP = 15.0
_BOX = 16.0
_BLANK_BOXES = 6
_TWO_COLUMNS = 130.0
_LABEL = Style("narrow-bold", 8)
_NAME, _NAME_HEIGHT = Style("display", 13, leading=1.1), 24.0


class CastRows:
    """Set `close`, they have narrower gaps, lines and boxes, to save a second card."""

    def __init__(
        self, who: Character, catalog: Catalog, setup: PrintSetup, width: float, close: bool = False
    ) -> None:
        self._who, self._catalog, self._width, self._close = who, catalog, width, close
        self._gap, self._line = (_CLOSE_GAP, _CLOSE_LINE) if close else (_GAP, _LINE)
        self._fonts, self._muted = setup.fonts, setup.theme.muted
        self._say, self._profile = catalog.words.under("cast"), profile_of(who, catalog)

    def about(self) -> list[Strip]:
        who, say, aspects = self._who, self._say, self._profile.aspects
        small, italic = Style("narrow", FLOOR, self._muted, leading=1.2), Style("italic", 8.5)
        played = say("played-by", player=who.player) if who.player else ""
        asides = " · ".join(filter(None, [who.role, played, say("taken-out") * who.taken_out]))
        texts = [*who.aspects, *[""] * (aspects - len(who.aspects))]
        groups = [
            [*self._name(), *([self._text(asides, small)] if asides else [])],
            [self._text(text, italic, 8, _bullet) for text in texts],
            self._traits(),
            list(self._skills()),
            *([self._text(text, small._replace(colour=None))] for text in self._upgrades()),
            [self._text(who.notes, small)] if who.notes else [],
        ]
        return [row for group in groups for row in flow.spaced(group, self._gap)]

    def harm(self) -> list[Strip]:
        tracks = cast_tracks(self._who, self._catalog)
        slots = slots_of(self._who, self._catalog)
        names = [
            *(each.name for each in tracks),
            *(self._say.capitalised(each.name) for each in slots),
        ]
        hang = min(max(_LABEL.width(name, self._fonts) for name in names) + 4, self._width / 2)
        rule = Strip(3, lambda pen, box: _rule(pen, box.cut_top(0)[0]), self._gap, keep=True)
        rows = [row for track in tracks for row in self._track(track, hang)]
        hurt = wounds(self._who, self._catalog)
        rows += [self._slot(slot, hurt.pop(slot.key, None), hang) for slot in slots]
        for lent in hurt.values():
            said = self._say("lent", slot=lent.slot, wound=self._wound(lent))
            rows.append(self._text(said, Style("italic", FLOOR)))
        return [rule, *rows]

    def _name(self) -> list[Strip]:
        if not self._who.name:
            return [Strip(16, partial(frame.field, label=self._say("name")))]
        block = fit(self._who.name, Rect(0, 0, self._width, _NAME_HEIGHT), _NAME, 9, self._fonts)
        return [Paragraph(block, role="H1").row()._replace(give=3)]

    def _upgrades(self) -> Iterator[str]:
        for each in self._who.upgrades:
            effect, stress = sentence(each, self._catalog), price(each, self._catalog).stress
            effect = with_note(effect, each, self._catalog).rstrip(".")
            yield self._say("upgrade", aspect=each.aspect, effect=effect, stress=minus(stress))

    def _traits(self) -> list[Strip]:
        """In one row where their names allow it."""
        given, style = self._who.traits, Style("narrow", FLOOR, leading=_LINE / FLOOR)
        traits = [
            (self._say(id), plus_or_minus(given[id]) if id in given else "")
            for id in self._profile.traits
        ]
        indent = _CHIP + 2
        widths = [style.width(name, self._fonts) + indent for name, _ in traits]
        rows = [self._text(n, style, indent, partial(_chip, v, solid=False)) for n, v in traits]
        if rows and sum(widths) + 2 * len(rows[1:]) <= self._width:
            return [flow.beside(rows, widths, 2)]
        return rows

    def _skills(self) -> Iterator[Strip]:
        given = cast_skills(self._who, self._catalog)
        wanted = self._profile.ratings
        missing = (Counter(wanted) - Counter(rating for _, rating in given)).elements()
        blanks = [("", rating) for rating in missing][: max(0, len(wanted) - len(given))]
        skills = [(name, plus_or_minus(rating)) for name, rating in (*given, *blanks)]
        several = self._profile.competencies
        skills = skills or [("", "")] * (2 if several else 1)
        half, style = (self._width - _GAP) / 2, Style("narrow-bold", 8.5, leading=1.42)
        short = all(style.width(n, self._fonts) <= half - _CHIP - 3 for n, _ in skills)
        pairs = short and (several or len(skills) > 3) and self._width >= _TWO_COLUMNS
        rows = [self._text(n, style, _CHIP + 3, partial(_chip, rating)) for n, rating in skills]
        if not pairs:
            yield from rows
            return
        cells = [*rows, Strip(0, lambda pen, box: None)]
        for pair in zip(cells[::2], cells[1::2], strict=False):
            yield flow.beside(pair, (1, 1), _GAP)

    def _track(self, track: CastTrack, hang: float) -> list[Strip]:
        marked, limit = self._who.marked(track.id), track.threshold
        if limit is None:  # a level that is still to be written in
            limits = (0, _BLANK_BOXES)
        else:  # an extra's points that are still to be shared
            spent = sum(self._who.rating(t.name) for t in cast_tracks(self._who, self._catalog))
            limits = (limit, limit + max(0, self._profile.points - spent))
        size = _BOX if self._profile.usual_slots else _BOX + 3
        size = min(size, (self._width - hang) / max(1, limits[1]))
        size = _CLOSE_BOX if self._close else max(_CLOSE_BOX, size)

        def draw(numbers: range, pen: Pen, box: Rect) -> None:
            label, rest = box.cut_left(hang)
            if not numbers or 1 in numbers:
                pen.label(label.cut_right(3)[1], track.name, _LABEL, "left")
            for place, number in enumerate(numbers):
                cell = Rect(rest.x + place * size, rest.y, size, size).inset(1.2)
                stress_box(pen, cell, number, limits, number in marked)

        across = max(1, int((self._width - hang) / size + 0.01))
        numbers = range(1, limits[1] + 1)
        lines = [numbers[at : at + across] for at in range(0, len(numbers) or 1, across)]
        facts = {"marked": self._catalog.words.listed(list(map(str, marked))), "count": len(marked)}
        alt = self._say("track-alt", track=track.name, threshold=limit or limits[1], **facts)
        return as_one([Strip(size, partial(draw, line)) for line in lines], alt)

    def _slot(self, slot: ConsequenceSlot, wound: Wound | None, hang: float) -> Strip:
        name = self._say.capitalised(slot.name)
        hang = max(hang, min(_LABEL.at(CAPTION).width(name, self._fonts) + 4, self._width * 0.7))

        def mark(pen: Pen, box: Rect) -> None:
            with pen.tagged("P", self._say("slot-alt", slot=name, shifts=slot.shifts)):
                pen.label(box.cut_left(hang - 3)[0], name, _LABEL, "left")
                _chip(minus(-slot.shifts), pen, box.cut_left(hang + 1)[1], solid=False)

        style = Style("italic", FLOOR, leading=self._line / FLOOR)
        return self._text(self._wound(wound) if wound else "", style, hang + _CHIP + 4, mark)

    def _wound(self, wound: Wound) -> str:
        return self._say("wound", aspect=wound.aspect, when=wound.clears)

    def _text(self, text: str, style: Style, indent: float = 0, mark: Mark | None = None) -> Strip:
        """With no text, a line to write on."""
        if (block := wrap(text, self._width - indent, style, self._fonts)).lines:
            return Paragraph(block, indent, mark).row()._replace(give=3)

        def draw(pen: Pen, box: Rect) -> None:
            if mark:
                mark(pen, box)
            pen.line([(box.x + indent, box.y + 1), (box.right, box.y + 1)], weight=0.5)

        return Strip(self._line, draw, give=3)


def _rule(pen: Pen, box: Rect) -> None:
    pen.line([(box.x, box.y), (box.right, box.y)], pen.theme.accent, 0.9)


def _bullet(pen: Pen, box: Rect) -> None:
    frame.hatch(pen, box.x, box.cy - 2.7, 5.4, count=1)


def _chip(text: str, pen: Pen, box: Rect, solid: bool = True) -> None:
    chip, ink, solid = Rect(box.x, box.cy - 5, _CHIP, 10), pen.theme.accent, solid and bool(text)
    pen.shape(chamfered(chip, 2.5), ink if solid else WHITE, ink, 0.6)
    pen.label(chip, text, Style("display", CAPTION + 1, WHITE if solid else ink))
