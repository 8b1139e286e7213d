"""Finding the telling pieces anywhere in a line, and the words that only describe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from neonpress.edgerunner.phrase.drafts import shared_out, text_of, values_of
from neonpress.edgerunner.phrase.effort import Effort
from neonpress.edgerunner.phrase.grammar import grammar_of, kinds_meant
from neonpress.edgerunner.phrase.lexicon import BREAK, HARMLESS, Token
from neonpress.edgerunner.phrase.matcher import Match
from neonpress.edgerunner.rules.catalog import Catalog
from neonpress.edgerunner.rules.kinds import EffectKind, Value, Wordings

# A fact is a value for (part, name). A part is a constraint's id, or one of these two.
EFFECT, LINE = "", "#"
# Beside its parameters, a part has a TYPE, and is STATED by any piece that is more than a detail.
TYPE, STATED = "type", "#stated"
Facts = dict[tuple[str, str], Value]

_MARKERS = ("condition", "preposition", "giver", "taker", "source")
# A word or two alone may well be a limit, and are likelier to be one after the effect.
_SHORTEST_BEFORE, _SHORTEST_AFTER = 2, 3
_STEPS_A_TOKEN = 3


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """The tokens from `start` to before `end`, of which it passes over `gaps`."""

    entry: Wordings
    start: int
    end: int
    gaps: int
    facts: Facts
    guessed: bool = False


class Line:
    """A line's tokens and pieces. A token in an `aside` may be mere description."""

    def __init__(self, text: str, catalog: Catalog, effort: Effort) -> None:
        cues = grammar_of(catalog).cues
        self.text = text
        self.tokens = cues.tokens(text)
        effort.spend(_STEPS_A_TOKEN * len(self.tokens))
        matches = cues.matcher.matches([meaning.symbol for meaning, _, _ in self.tokens])
        effort.spend(len(matches))
        self.marked: dict[str, set[int]] = {role: set() for role in _MARKERS}
        pieces = []
        for match in matches:
            assert match.wordings
            start, end = self._trimmed(match)
            if match.wordings.role in _MARKERS and not match.gaps:
                self.marked[match.wordings.role].update(range(start, end))
            passes = end - start == 1 and self.has(start, HARMLESS) and not match.wordings.refusal
            passes = passes or match.wordings.role == "condition"
            if start < end and match.wordings.role != "source":
                facts = _facts(match, self.tokens, text, catalog)
                guessed = any(each.guess for each, _, _ in self.tokens[start:end])
                if facts or not passes:
                    pieces.append(Piece(match.wordings, start, end, match.gaps, facts, guessed))
        self.pieces = pieces
        stated = [each for each in self.pieces if any(name == STATED for _, name in each.facts)]
        self.effects = [each for each in stated if (EFFECT, STATED) in each.facts]
        self.limits = [each for each in stated if each.entry.constraints]
        # Several words that agree on a meaning are no accident of description.
        self.firm = covered([each for each in stated if each.end - each.start > 1 > each.gaps])
        self._meaningful = covered(
            [each for each in pieces if each.facts and not (each.guessed or each.gaps)]
        )
        self._small_talk = covered([each for each in pieces if each.entry.role == "harmless"])
        self.aside = set(self._asides())
        self.pieces = [self._with_its_scope(each) for each in self.pieces]

    def has(self, index: int, what: str) -> bool:
        return what in self.tokens[index][0].symbol

    def clause_of(self, index: int) -> int:
        """Where the break before this token is."""
        return next(i for i in range(index, -1, -1) if self.has(i, BREAK))

    def words(self, start: int, end: int) -> str:
        return text_of(start, end, self.tokens, self.text)

    def stretches(self, indexes: Sequence[int], used: Sequence[Piece]) -> list[str]:
        """The words at these places, with the small words that belong to them: `at night`."""
        taken = covered([each for each in used if each.facts])
        wanted = set(indexes)
        opening = self.marked["condition"] | self.marked["preposition"]
        stops = [i for i in range(len(self.tokens)) if i in taken or self.has(i, BREAK)]
        found = []
        for before, after in pairwise(stops):
            if inside := [i for i in range(before + 1, after) if i in wanted]:
                start = next((i for i in range(before + 1, inside[0]) if i in opening), inside[0])
                whole = self.has(after, BREAK)
                found.append(self.words(start, after if whole else inside[-1] + 1))
        return found

    def _trimmed(self, match: Match) -> tuple[int, int]:
        """A pattern may look for a comma at either end, but it is there for the next one too."""
        start, end = match.start, match.end
        return start + self.has(start, BREAK), end - self.has(end - 1, BREAK)

    def _with_its_scope(self, piece: Piece) -> Piece:
        """What follows "except" is not a constraint, so a refusal takes the rest of its clause."""
        if piece.entry.role != "refusal":
            return piece
        starts = {each.start for each in self.effects if each.end - each.start > 1}
        end = piece.end
        while end not in starts and not self.has(end, BREAK):
            end += 1
        return replace(piece, end=end, gaps=piece.gaps + end - piece.end)

    def _asides(self) -> Iterator[int]:
        breaks = [i for i in range(len(self.tokens)) if self.has(i, BREAK)]
        denied = covered([each for each in self.pieces if each.entry.role == "refusal"])
        plainest = min(
            self.effects, key=lambda e: (e.start not in self.firm, e.start), default=None
        )
        effect = plainest.start if plainest else 0
        for before, after in pairwise(breaks):
            clause = range(before + 1, after)
            describing = bool(clause) and self._opens_with_description(clause, effect)
            givers = [i for i in clause if i in self.marked["giver"] and i <= effect < after]
            # Whoever "gets" the effect may be somebody else, which would be a constraint.
            if not givers and any(
                i in self.marked["taker"] and i <= effect < after for i in clause
            ):
                continue
            for index in clause:
                if index in self.firm or index in self.marked["condition"] or index in givers[-1:]:
                    describing = False
                describing = describing or index in self.marked["source"]
                if describing and not (index in denied or self._tells(index, effect)):
                    yield index

    def _tells(self, index: int, effect: int) -> bool:
        """A skill may be passed over in `combat drugs`, but not where it stands alone."""
        skill = self.has(index, "$untracked") and not self.tokens[index][0].guess
        number = index > effect and self.has(index, "$number")
        return index in self.firm or number or (skill and self.is_harmless(index + 1))

    def _opens_with_description(self, clause: range, effect: int) -> bool:
        """As in `Wired reflexes give me`, or in a remark with no sign of a limit."""
        if clause[0] in self.marked["preposition"]:
            return False
        own = 0
        for index in clause:
            if index in self.marked["giver"] and index <= effect:
                # One word before "I get" is a circumstance, as in "Indoors I get".
                return own != 1 or index + 1 not in self.marked["giver"]
            if index in self.firm or index in self.marked["condition"]:
                name = [i for i in range(1, index) if self.has(i, "$unknown")]
                return index == effect and clause.start == 1 and len(name) >= _SHORTEST_BEFORE
            own += index not in self._meaningful
        return own >= (_SHORTEST_BEFORE if clause.stop <= effect else _SHORTEST_AFTER)

    def is_harmless(self, index: int) -> bool:
        """A condition is too, but no cue passes over one, and it must lead to something."""
        small = self.has(index, HARMLESS) or self.has(index, BREAK)
        return small or index in self.marked["condition"]

    def loose_ends(self, used: Sequence[Piece]) -> Iterator[int]:
        """The telling words that these pieces would pass over as harmless, or as description."""
        taken, telling = covered(used), covered([each for each in used if each.facts])
        kept = {part for each in used for part, _ in each.facts}
        for limit in self.limits:
            words = [i for i in range(limit.start, limit.end) if not self.is_harmless(i)]
            lost = not kept.issuperset(limit.entry.constraints) and not limit.entry.refusal
            if lost and not limit.gaps and taken.isdisjoint(words):
                yield from words
        # The small words after a condition that leads to nothing: "only against him".
        idle: list[int] = []
        for index in range(len(self.tokens)):
            if self.has(index, BREAK) and not self._only_joins(idle):
                yield from idle
            if self.has(index, BREAK) or index in telling:
                idle = []
            elif idle or (index in self.marked["condition"] and index not in taken):
                idle.append(index)

    def _only_joins(self, words: Sequence[int]) -> bool:
        return self.marked["condition"].issuperset(words) or words[-1] in self._small_talk


def _facts(match: Match, tokens: Sequence[Token], text: str, catalog: Catalog) -> Facts:
    entry = match.wordings
    assert entry
    values = values_of(match, tokens, text)
    values.pop("_", None)
    if entry.role in ("stated-stress", "note"):
        return {(LINE, name): value for name, value in values.items()}
    if not (kinds := kinds_meant(entry, catalog)):
        return {(EFFECT, k): v for k, v in values.items()} if entry.role == "detail" else {}
    facts: Facts = {}
    for kind, own in shared_out(kinds, values):
        part = EFFECT if isinstance(kind, EffectKind) else kind.id
        facts[part, TYPE] = kind.id
        if entry.role != "detail":
            facts[part, STATED] = ""
        facts |= {(part, name): value for name, value in own.items()}
    return facts


def covered(pieces: Sequence[Piece]) -> set[int]:
    return {index for each in pieces for index in range(each.start, each.end)}
