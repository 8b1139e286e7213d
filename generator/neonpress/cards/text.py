"""What the words of every card obey: the smallest type, even lines, and a name cut short."""

from collections.abc import Callable

from neonpress.press.pen import Style
from neonpress.press.type.text import Block, Line, Span

Wrap = Callable[[str, float, Style], Block]

FLOOR = 7.5
CAPTION = 6.5


def abridged(block: Block, room: float, ellipsis: float) -> Block:
    """For a name that is printed in full elsewhere: the lines that fit, the last an ellipsis."""
    here, rest = block.split(room)
    if not rest.lines:
        return block
    return Block((*here.lines[:-1], Line((Span("…", block.style),), ellipsis)), block.style)


def balanced(wrap: Wrap, text: str, block: Block) -> Block:
    """Lines of like length, in place of full ones and a lone short word."""
    count, short = len(block.lines), 0.5 if block.style.size > 13 else 1 / 3
    if not 1 < count < 6 or block.lines[-1].width > block.width * short:
        return block
    better = wrap(text, block.width * (1 - 0.4 / count), block.style)
    return block if len(better.lines) != count or breaks_a_word(text, better) else better


def breaks_a_word(text: str, block: Block) -> bool:
    if len(block.lines) < 2:
        return False
    set_words = sum([len(span.text.split()) for line in block.lines for span in line.spans])
    return set_words > len(text.split())
