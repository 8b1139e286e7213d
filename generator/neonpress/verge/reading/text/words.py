"""A referee's note as a row of signs: the table's own names, numbers, marks and plain verbs."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from neonpress.core.text import fold
from neonpress.verge.reading.text.draft import Draft, Entry
from neonpress.verge.rules.network import name_key

# Each verb, then its irregular forms. Those on a line of _ALIKE count as its first.
_VERBS = """
    gain, get got gotten, earn, receive, add, put, give gave given, take took taken taking, seize,
    grab, capture, claim, acquire, steal stole stolen, win won, control, hold held holding, own,
    keep kept, lose lost, release, drop, relinquish, hand, pass, transfer, cede, return, revert,
    go went gone going, belong, fall fell fallen, destroy, kill, eliminate, erase, remove, delete,
    wipe, cross, blow blew blown, burn burnt, murder, assassinate, demolish, annihilate,
    obliterate, sever, cut, break broke broken, end, die, perish, rename, call, become became,
    change, know known, strengthen, weaken, boost, spend spent, pay paid, bribe, finish, start,
    sit sat sitting, play playing, switch, join joining, rejoin, leave left leaving, quit, create,
    make made, introduce, appear, draw drew drawn, miss missing, use using, suffer, pick, retake
    retook retaken, regain, wrest, reinforce, open, swap, buy bought, retire, move, arrive,
    snatch, shoot shot, strike struck, rebrand, dissolve, disband, raze, come came, write wrote
    written, have has had, stand stood, abandon, surrender, begin began begun, stop,
    found, establish, hit, roll, welcome, damage
"""
_ALIKE = """
    be is are was were been being 's
    gain earn receive acquire regain
    seize grab capture claim steal retake wrest snatch
    destroy kill eliminate erase remove delete murder assassinate demolish annihilate obliterate
    destroy dissolve disband raze
    give hand pass transfer cede surrender
    release relinquish abandon
    die perish dead
    start begin
    control ctrl
    bang exclamation
    drain question
    strengthen stronger
    weaken weaker
    destroy nuked
    weaken damage
    rename rebrand
    strengthen boost reinforce
    create make introduce draw write found establish
    join rejoin
    cut sever break
    token tokens tok toks tkn tkns t
    character char pc
    edge link arrow tie relationship connection line
    a an another
    and &
    more extra
    -> => →
"""
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_COUNTS = {word: n for n, word in enumerate(_NUMBERS.split())} | {"once": 1, "twice": 2}
_FILLER = re.compile(
    r"the|now|finally|also|just|tonight|again|successfully|officially|completely|permanently|"
    r"currently|still|totally|fully|outright|his|her|their|its|[:=\"“”*_@]"
)
_WORD = re.compile(
    r"[-‐‑‒–—−=]+>|[!?](?: ?[!?]|[Xx](?![^\WXx]))*|\d+(?:[.,]\d+)*|['’]s\b|[^\W\d_]+(?:['’]t\b)?|\S"
)
_WHOLE = re.compile(r"[0-9]{1,7}|[0-9]{1,3}(?:,[0-9]{3}){1,2}")
_MINUS = re.compile(r"(?<![^\s:])[-–][\d!?]")
_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)

# The signs of what a word may stand for. A character acts for its player.
NODE, CHARACTER, PLAYER, BOTH, EDGE, MARKS, NUMBER = "NCPBEMD"


def _lemmas() -> dict[str, str]:
    found: dict[str, str] = {}
    for verb, *forms in map(str.split, _VERBS.split(",")):
        stem = verb.removesuffix("e")
        regular = (f"{stem}ed", f"{stem}{stem[-1]}ed")
        found |= dict.fromkeys((verb, f"{verb}s", f"{stem}es", *regular, *forms), verb)
    alike = {word: line.split()[0] for line in _ALIKE.split("\n") for word in line.split()}
    # These say more than their verbs do, or something else.
    apart = ("gone", "broke", "found")
    return {**alike, "found": "find"} | {
        form: alike.get(verb, verb) for form, verb in found.items() if form not in apart
    }


LEMMAS = _lemmas()


@dataclass(frozen=True, slots=True)
class Word:
    """`sign` is a lemma or one of the capitals above. It stands for the text from start to end."""

    sign: str
    start: int
    end: int
    value: Any = None


@dataclass(frozen=True, slots=True)
class Named:
    node: Entry | None = None
    player: Entry | None = None
    # It was only a person's first or last name.
    short: bool = False

    @property
    def sign(self) -> str:
        if self.node and self.player:
            return BOTH if name_key(self.node.name) == name_key(self.player.name) else CHARACTER
        return NODE if self.node else PLAYER


class Lexicon:
    """The table's names at one moment."""

    def __init__(self, draft: Draft) -> None:
        gm = next((seat for seat in draft.players if seat.data.get("gm")), None)
        self.names = dict.fromkeys(("gm", "gamemaster", "referee"), Named(player=gm))
        played = {seat.data.get("character"): seat for seat in draft.players}
        gone = " ".join(draft.destroyed)
        parts: dict[str, list[Entry]] = {}
        for node in draft.nodes.values():
            for part in _parts(node.name):
                parts.setdefault(part, []).append(node)
        for part, (node, *others) in parts.items():
            is_person = node.data.get("kind") == "person" or node.name in played
            if is_person and not others and part not in gone:
                self.names[part] = Named(node, played.get(node.name), short=True)
        for node in draft.nodes.values():
            name = node.name
            for key in (*map(name_key, node.data.get("formerly", ())), _less_article(name)):
                self.names[key] = Named(node, played.get(name))
        seats = {name_key(seat.name): seat for seat in draft.players}
        self.names |= {key: Named(player=seat) for key, seat in seats.items()}
        for key, node in draft.nodes.items():
            self.names[key] = Named(node, played.get(node.name) or seats.get(key))
        self.keys = sorted(self.names)

    def with_names(self, text: str, words: list[Word], except_at: int | None) -> list[Word]:
        found, index = [], 0
        while index < len(words):
            word, after = words[index], index + 1
            for end in range(index, len(words) if word.start != except_at else 0):
                key = name_key(text[word.start : words[end].end])
                at = bisect_left(self.keys, key)
                if at == len(self.keys) or not self.keys[at].startswith(key):
                    break
                named = self.names.get(key)
                if named and not (named.short and text[word.start].islower()):
                    word, after = Word(named.sign, word.start, words[end].end, named), end + 1
            # A node may be written with the marks that it has.
            node = getattr(word.value, "node", None)
            for marks in words[after : after + 1]:
                if node and (marks.start, marks.value) == (word.end, node.marks):
                    word, after = replace(word, end=marks.end), after + 1
            found.append(word)
            index = after
        return found


def readings(draft: Draft, text: str) -> Iterator[list[Word]]:
    """With every name as a name; then, as a player may be called Will, with one as a word."""
    lexicon = draft.lexicon = draft.lexicon or Lexicon(draft)
    words = [_plain(found) for found in _WORD.finditer(text)]
    named = lexicon.with_names(text, words, None)
    yield _without_filler(text, named)
    for word in [each for each in named if isinstance(each.value, Named)][:6]:
        typed = fold(text[word.start : word.end])
        if typed in LEMMAS or typed in ("will", "mark", "next", "power", "new"):
            yield _without_filler(text, lexicon.with_names(text, words, word.start))


def words_of(draft: Draft, text: str) -> list[Word]:
    return next(readings(draft, text))


@lru_cache(maxsize=1024)
def _less_article(name: str) -> str:
    return name_key(_ARTICLE.sub("", name))


@lru_cache(maxsize=1024)
def _parts(name: str) -> frozenset[str]:
    if re.search(r"['’]s\b| of ", name):  # Vex is not "Vex's Sister"
        return frozenset()
    words = _ARTICLE.sub("", name).partition(",")[0].split()[:6]
    parts = (part for cut in range(1, len(words)) for part in (words[:cut], words[cut:]))
    keys = (name_key("".join(part)) for part in parts)
    return frozenset(key for key in keys if key not in LEMMAS and len(key) > 2)


def _plain(found: re.Match[str]) -> Word:
    text, (start, end) = fold(found[0]), found.span()
    if found[0][0] in "!?":
        return Word(MARKS, start, end, text.replace(" ", "").replace("x", "?"))
    if _WHOLE.fullmatch(text) or text in _COUNTS:
        return Word(NUMBER, start, end, int(_COUNTS.get(text, text.replace(",", ""))))
    if _MINUS.match(found.string, start):
        return Word("minus", start, end)
    sign = "->" if text.endswith(">") and len(text) > 1 else LEMMAS.get(text, text)
    return Word(sign.replace(" ", "") or "_", start, end)


def _without_filler(text: str, words: list[Word]) -> list[Word]:
    """Also without what only sets off the subject: "Pim - dead", or "Ada (Pim) takes"."""
    words = [word for word in words if not _FILLER.fullmatch(word.sign)]
    bracketed = re.match(r"[PC] \( [PC] \) ", signs(words[:4]))
    if bracketed and words[0].value.player is words[2].value.player:
        del words[1:4]
    if re.match(r"[NCPB] [-|] ", signs(words[:2])) and text[words[1].end :][:1].isspace():
        del words[1]
    return words


def signs(words: list[Word]) -> str:
    return "".join(f"{word.sign} " for word in words)
