"""Usage: cards_typst.py N OUT.pdf   (PyPI typst; needs deck.py beside it)"""

import json
import sys

import typst
from deck import FONTS, deck

SOURCE = b"""
#set page(paper: "a4", margin: 0pt)
#set text(font: "DejaVu Sans")
#set par(leading: 0.46em)
#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
#let card(c) = box(width: 63mm, height: 88mm, stroke: 1pt, {
  at(3, 3, rect(width: 57mm, height: 10mm, radius: 2mm, fill: rgb("dde6f5")))
  at(50, 4, circle(radius: 4mm, fill: rgb("f5c542"), stroke: 1pt))
  at(4, 62, line(length: 55mm))
  at(5, 6.5, text(11pt, weight: "bold", c.at(0)))
  at(50, 6.5, box(width: 8mm, align(center, text(11pt, weight: "bold", c.at(1)))))
  at(4, 16, block(width: 55mm, text(9pt, c.at(2))))
  at(4, 64, block(width: 55mm, text(8pt, c.at(3))))
})
#for sheet in json(bytes(sys.inputs.deck)).chunks(9) {
  page(for (i, c) in sheet.enumerate() {
    at(10.5 + 63 * calc.rem(i, 3), 16.5 + 88 * calc.quo(i, 3), card(c))
  })
}
"""
typst.compile(
    SOURCE,
    output=sys.argv[2],
    font_paths=[FONTS],
    ignore_system_fonts=True,
    sys_inputs={"deck": json.dumps(deck(int(sys.argv[1])))},
)
