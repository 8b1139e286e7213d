"""The little Markdown of rules and printed words: paragraphs, lists, bold and italic.

Any other sign is text, so `R&D <x>`, `_a_` and a line that starts `+ 2` come out as typed.
"""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline

Stress = Literal["", "strong", "em"]

_ITEM = re.compile(r"^(?:-|\d{1,2}\.)[ \t]+\S", re.MULTILINE)


class Chunk(NamedTuple):
    """A paragraph on one line, with its asterisks. An item's `marker` is `-`, or such as `3.`."""

    marker: str
    text: str


def chunks(text: str) -> list[Chunk]:
    found, marker = [], ""
    # Without indents, no list lies within another.
    for token in _parser().parse("\n".join(line.strip() for line in text.split("\n"))):
        if token.type == "list_item_open":
            marker = token.info + token.markup
        elif token.type == "inline":
            words = token.content.replace("\n", " ")
            dated = len(marker) > 3  # after a numbered list, `2077.` is taken for its next item
            found.append(Chunk("", f"{marker} {words}") if dated else Chunk(marker, words))
        elif token.type == "list_item_close":
            marker = ""
    return found


@lru_cache(maxsize=2048)  # a book is set several times over
def stressed(text: str) -> tuple[tuple[str, Stress], ...]:
    """The text in stretches, without its asterisks. What is both bold and italic is bold."""
    if "*" not in text:
        return ((text, ""),) if text else ()
    found: list[tuple[str, Stress]] = []
    depth = {"**": 0, "*": 0}
    for token in _parser().parseInline(text)[0].children or ():
        if token.markup in depth:
            depth[token.markup] += token.nesting
        elif token.content:
            found.append((token.content, "strong" if depth["**"] else "em" if depth["*"] else ""))
    return tuple(found)


def unstressed(text: str) -> str:
    return "".join(words for words, _ in stressed(text))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import list_block
    from markdown_it.rules_inline import emphasis

    def our_list(state: "StateBlock", line: int, end: int, only_asking: bool) -> bool:
        """CommonMark would also start one at `+`, `*`, `1)` or `2077.`, and lose that sign."""
        starts = _ITEM.match(state.src, state.bMarks[line] + state.tShift[line])
        return bool(starts) and (only_asking or list_block(state, line, end, False))

    def our_emphasis(state: "StateInline", only_asking: bool) -> bool:
        """Asterisks open or close on any side with no space. CommonMark leaves `**Cost:**3` be."""
        start = state.pos
        if state.src[start] != "*" or not emphasis.tokenize(state, only_asking):
            return False
        for each in state.delimiters[start - state.pos :]:
            each.open = bool(state.src[state.pos : state.pos + 1].strip())
            each.close = bool(state.src[start - 1 : start].strip())
        return True

    parser = MarkdownIt("zero").enable(["emphasis", "list"])
    parser.block.ruler.at("list", our_list, {"alt": ["paragraph"]})
    parser.inline.ruler.at("emphasis", our_emphasis)
    return parser
