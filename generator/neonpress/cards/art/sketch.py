"""A shorthand for line drawings, so that a thing takes a few lines and all share one manner.

Semicolons part a sketch's strokes. Each is an ink and then a path, with y running down.

    w, t, a   filled with white, tint or accent, and outlined     l, h   an accent or a white line
    W8, T8    a white or tinted tube, 8 wide                      k      white, with no outline
    w|        a bar after any ink adds the mirror image

    x y ...   straight on        q x y x y   a curve, by its control point      z   close
    m         lift the pen       o x y r     a circle       r x y w h radius    a box
    g x y r n a gear of n teeth
"""

from functools import cache
from itertools import islice

from neonpress.press.geometry import Outline, Rect, regular, rounded
from neonpress.press.pen import WHITE, Pen


def draw_sketch(pen: Pen, sketch: str, scale: float = 1, weight: float = 1.5) -> None:
    """Round the origin. The `weight` of its lines does not change with the scale."""
    accent, tint = pen.theme.accent, pen.theme.line
    fills = {"w": WHITE, "k": WHITE, "t": tint, "a": accent}
    for ink, path in _strokes(sketch):
        outline = [(step, tuple([scale * n for n in numbers])) for step, numbers in path]
        if ink[0] in "WT":
            wide = float(ink[1:]) * scale
            pen.shape(outline, None, accent, wide + weight, round_ends=True)
            pen.shape(outline, None, fills[ink[0].lower()], wide - weight, round_ends=True)
        else:
            edge = {"h": WHITE, "k": None}.get(ink, accent)
            thin = 0.75 if ink in "lh" else 1
            pen.shape(outline, fills.get(ink), edge, weight * thin, round_ends=True)


@cache
def _strokes(sketch: str) -> list[tuple[str, Outline]]:
    strokes = []
    for ink, *words in map(str.split, sketch.split(";")):
        path = _path(words)
        if ink.endswith("|"):
            path += [
                (step, tuple([n if i % 2 else -n for i, n in enumerate(numbers)]))
                for step, numbers in path
            ]
        strokes.append((ink.rstrip("|"), path))
    return strokes


def _path(words: list[str]) -> Outline:
    path: Outline = []
    rest, step = iter(words), "M"
    for word in rest:
        if word == "o":
            x, y, radius = map(float, islice(rest, 3))
            path += rounded(Rect.around(x, -y, 2 * radius), radius)
        elif word == "r":
            x, y, width, height, radius = map(float, islice(rest, 5))
            path += rounded(Rect(x, -y - height, width, height), radius)
        elif word == "g":
            x, y, radius, teeth = map(float, islice(rest, 4))
            tooth = [radius, radius, radius, radius * 0.79, radius * 0.79, radius * 0.79]
            path += regular(x, -y, tooth * int(teeth))
        elif word == "q":
            (a, b), (c, d, x, y) = path[-1][1][-2:], map(float, islice(rest, 4))
            handles = ((a + 2 * c) / 3, (b - 2 * d) / 3, (x + 2 * c) / 3, (-y - 2 * d) / 3)
            path.append(("C", (*handles, x, -y)))
        elif word == "z":
            path.append(("Z", ()))
        elif word != "m":
            path.append((step, (float(word), -float(next(rest)))))
        step = "M" if word in ("o", "r", "g", "z", "m") else "L"
    return path
