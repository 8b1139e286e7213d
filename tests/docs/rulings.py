"""Writes docs/rulings.md from content/. Run it as `python -m tests.docs.rulings`."""

from pathlib import Path

from neonpress.games import GAMES, load_content
from neonpress.publishing.model import Paragraph, prose

PAGE = Path(__file__).resolve().parents[2] / "docs" / "rulings.md"

INTRODUCTION = """\
# Rulings

<!-- Generated from content/ by `python -m tests.docs.rulings`. Change the content, not this page. -->

Verge's rulebook is an unfinished draft, and Edgerunner's Upgrades chapter leans on the rest of its
game. This page lists every rule that does not come from those two texts, and every table option.

| Source | Meaning | Mark in the references |
|---|---|---|
| `book` | The rulebook, retold in our words | none |
| `author` | The author, outside that text: Verge's other editions; Edgerunner's other chapters, and the Diaspora SRD that they defer to | a ring |
| `house` | Ours, where the author is silent or at odds with himself. Not playtested | a diamond |

`neonpress rule ID` shows any rule, and a refused move names the rule that it broke. A
[pack](packs.md) can reword a rule or change an option by its id.

Two prices that Edgerunner's author prints are 1 above his own rule: +2 Tactics to defend the Cool track,
and +2 Performance to move another character. Each has two constraints, so the rule gives 0 where he
prints 1. Neonpress follows the rule.
"""  # noqa: E501


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def one_cell(text):
    return "<br>".join(_lines(text))


def _lines(text):
    for part in prose(text):
        if isinstance(part, Paragraph):
            yield part.text
            continue
        for number, item in enumerate(part.items, part.start or 0):
            yield f"{number}. {item.text}" if part.start else f"• {item.text}"


def page(content):
    sections = [INTRODUCTION]
    for book in map(content.rulebook, GAMES):
        sections.append(f"## {book.credit.title}\n")
        for source, title in (("house", "House rulings"), ("author", "From the author")):
            rows = [
                [f"{rule.title}<br>`{rule.id}`", one_cell(rule.text)]
                for rule in book.rules
                if rule.source == source
            ]
            sections += [f"### {title}\n", table(["Rule", "Ruling"], rows)]
        rows = [[f"`{o.id}`", o.spoken, o.source, one_cell(o.text)] for o in book.options]
        sections += ["### Table options\n", table(["Option", "Default", "Source", "Meaning"], rows)]
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(load_content()), encoding="utf-8", newline="\n")
