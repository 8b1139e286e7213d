"""A game's rules reference as one web page that needs no script, and no other file."""

import colorsys
import re
from html import escape
from pathlib import Path
from typing import get_args

from neonpress.core.rulebook import Source
from neonpress.press.pen import WHITE
from neonpress.press.pictures import data_uri
from neonpress.press.setup import PrintSetup
from neonpress.press.svg import embedded, family
from neonpress.press.type.font_files import Face
from neonpress.publishing import campaign
from neonpress.publishing.book.contents import Reference, rules_of
from neonpress.publishing.html import Html, element
from neonpress.publishing.model import Section, prose

_PAGE = """<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"""
_LOGO_HEIGHT = 42.0  # points, as in web.css
_FACES: tuple[Face, ...] = ("regular", "bold", "italic", "display")
_INKS = ("ink", "muted", "line", "accent", "accent_tint", "second", "second_tint")


def render(reference: Reference, setup: PrintSetup) -> bytes:
    book, say, chapters = reference.book, setup.words.under("book"), reference.chapters(paged=False)
    titles = {each.id: each.title for c in chapters for each in (c, *rules_of(c))}
    html = Html(setup, titles, {rule.id: rule.related for rule in book.rules})
    key = (element("li", html.mark(s), html.prose(say(f"key-{s}"))) for s in get_args(Source))
    contents = escape(say("contents"))
    body = [
        element(
            "header",
            _campaign(setup),
            element("p", escape(say("by", author=book.credit.author)), kind="kicker"),
            element(
                "h1",
                escape(book.credit.title),
                " ",
                element("span", escape(reference.say("subtitle"))),
            ),
            element("p", escape(reference.say("tagline")), kind="lead"),
        ),
        element(
            "nav",
            element("h2", contents),
            *(_contents(chapter, html) for chapter in chapters),
            element("a", contents, href="#contents", kind="jump"),
            id="contents",
            aria_label=say("contents"),
        ),
        element(
            "main",
            element("section", element("h2", escape(say("key"))), element("ul", *key), kind="key"),
            html.parts([*chapters, Section(say("credits"), prose(book.credit.text), id="credits")]),
        ),
        element("footer", escape(book.credit.line)),
    ]
    text = "\n".join(body)
    for face in _FACES:
        font = setup.fonts.first(face)
        used = {c for c in {*text, *say.upper(text)} if font.glyphs.get(ord(c))}
        html.letters.setdefault(
            (font, "bold" if face in ("bold", "display") else "normal"), set()
        ).update(used)
    style = [
        *embedded(html.letters),
        f":root {{{''.join(f'--{face}: {family(setup.fonts.first(face))};' for face in _FACES)}}}",
        _colours(setup, text),
        Path(__file__).with_name("web.css").read_text("utf-8"),
    ]
    title = escape(reference.say("title"))
    return _PAGE.format(
        lang=setup.words.language, title=title, style="\n".join(style), body=text
    ).encode()


def _campaign(setup: PrintSetup) -> str:
    if not (ours := setup.campaign):
        return ""
    width = campaign.logo(setup, _LOGO_HEIGHT).width
    uri = ours.logo and data_uri(ours.logo, width, setup.theme.coloured)
    logo = f'<img alt="" src="{uri}">' if uri else ""
    return element("p", logo, escape(ours.name), kind="campaign")


def _contents(chapter: Section, html: Html) -> str:
    name = element("span", escape(chapter.number), kind="number") + " " + escape(chapter.title)
    if not (rules := rules_of(chapter)):
        return element("p", html.link(chapter.id, name))
    entries = (element("li", html.link(rule.id), html.mark(rule.source)) for rule in rules)
    return element("details", element("summary", name), element("ul", *entries))


def _colours(setup: PrintSetup, body: str) -> str:
    """The theme's inks, and for a dark screen the opposite of those and of each figure's."""
    inks = {name.replace("_", "-"): getattr(setup.theme, name) for name in _INKS} | {"paper": WHITE}
    light = "".join(f"--{name}: {ink};" for name, ink in inks.items())
    dark = "".join(f"--{name}: {_darkened(ink)};" for name, ink in inks.items())
    drawn = sorted(set(re.findall(r' (fill|stroke)="(#[0-9a-fA-F]{6})"', body)))
    turned = "".join(f'[{use}="{ink}"] {{{use}: {_darkened(ink)}}}' for use, ink in drawn)
    when = "@media screen and (prefers-color-scheme: dark)"
    return f":root {{{light}}}\n{when} {{:root {{{dark}}} {turned}}}"


def _darkened(colour: str) -> str:
    """The same hue, about as far from black as it was from white."""
    hue, light, strength = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    if light < 0.6:
        turned = colorsys.hls_to_rgb(hue, 0.94 - light * 0.48, strength * 0.9)
    else:
        turned = colorsys.hls_to_rgb(hue, 0.07 + (1 - light) * 1.1, strength * 0.6)
    return "#" + bytes(round(part * 255) for part in turned).hex()
