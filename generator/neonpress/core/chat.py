"""Users' text inside a line that a bot will post to Discord, Slack or Matrix."""

import re
import unicodedata

# Discord takes 2,000 characters in a message. The rest is for words that a caller adds.
LONGEST = 1900
# Emoji, Persian and Indic scripts need these. After a space or a sign they could only hide markup.
_JOINERS = "\u200c\u200d"
_IDLE_JOINERS = re.compile(rf"(?:^|(?<=[\s\d.。．｡:+-]))[{_JOINERS}]+")
# The three services escape differently, and Slack not at all, so each sign that any of them acts
# on becomes a look-alike that none does.
_INERT = str.maketrans(
    {
        "@": "＠",
        "#": "＃",
        "<": "‹",
        ">": "›",
        "&": "＆",
        "*": "∗",
        "_": "＿",
        "~": "∼",
        "`": "ˋ",
        "|": "∣",
        "[": "［",
        "]": "］",
        "\\": "＼",
        "$": "＄",
    }
)
# A dot or colon with no space after it can make a link (evil.example, mailto:x) or an :emoji:.
_LINK_DOT = re.compile(r"(?<=\S)[.。．｡](?=[^\W\d_])|(?<=\d)\.(?=\d+\.\d)")
_LINK_COLON = re.compile(r":(?=[^\s\d])|(?<!\d):(?=\d)")
# At the start of a line these begin a list or a slash command.
_OPENER = re.compile(r"^(?:[-+](?= )|/|\d+[.)](?= ))")
_OPENERS = str.maketrans("-+/.)", "‐＋∕․）")


def safe(text: str, longest: int = LONGEST) -> str:
    """The text on one line, unable to ping anyone, link anywhere or start any markup.

    It is cut to `longest` UTF-16 units, which is the strictest way that a service counts.
    """
    visible = (
        " " if c.isspace() else c
        for c in text[: 4 * longest]
        if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join(_IDLE_JOINERS.sub("", "".join(visible)).split()).translate(_INERT)
    units = line.encode("utf-16-le")
    if len(units) > 2 * longest or len(text) > 4 * longest:
        line = units[: 2 * longest - 2].decode("utf-16-le", "ignore") + "…"
    # Not a one-dot leader: address parsers fold that back into a full stop.
    line = _LINK_COLON.sub("∶", _LINK_DOT.sub("·", line))
    return _OPENER.sub(lambda found: found[0].translate(_OPENERS), line)
