"""Users' text inside a line that a bot will post to Discord, Slack or Matrix."""

import re
import unicodedata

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


def safe(text: str) -> str:
    """The text on one line, unable to ping anyone, link anywhere or start any markup."""
    visible = (
        " " if c.isspace() else c
        for c in text
        if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join("".join(visible).split()).translate(_INERT)
    # Not a one-dot leader: address parsers fold that back into a full stop.
    line = _LINK_COLON.sub("∶", _LINK_DOT.sub("·", line))
    return _OPENER.sub(lambda found: found[0].translate(_OPENERS), line)
