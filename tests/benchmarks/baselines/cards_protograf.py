"""Usage: cards_protograf.py N OUT.pdf   (protograf 0.5.2; needs deck.py beside it)"""

import sys
from pathlib import Path

from deck import deck

n, out = int(sys.argv[1]), Path(sys.argv[2]).resolve()
del sys.argv[1:]  # protograf parses the command line itself
from protograf import Card, Create, Data, Deck, Save, T, circle, line, rectangle, text  # noqa: E402

Create(filename=out.name, paper="A4", units="mm", margin=10)
Data(data_list=[["Title", "Cost", "Rules", "Flavour"], *map(list, deck(n))])
Deck(cards=n, width=63, height=88, stroke="black")
body = {"x": 4, "width": 55, "wrap": True, "align": "left", "font_name": "DejaVu Sans"}
Card("all", rectangle(x=3, y=3, width=57, height=10, rounding=2, fill_stroke="#dde6f5"))
Card("all", circle(cx=54, cy=8, radius=4, fill="#f5c542"))
Card("all", line(x=4, y=62, x1=59, y1=62))
Card(
    "all",
    text(
        text=T("{{ Title }}"), x=5, y=9.5, align="left", font_size=11, font_name="DejaVu Sans Bold"
    ),
)
Card("all", text(text=T("{{ Cost }}"), x=54, y=9.5, font_size=11, font_name="DejaVu Sans Bold"))
Card("all", text(text=T("{{ Rules }}"), y=16, height=44, font_size=9, **body))
Card("all", text(text=T("{{ Flavour }}"), y=64, height=21, font_size=8, **body))
Save(directory=str(out.parent))
