"""What can be checked of the page without a browser."""

import re

from neonpress_api.assets import WEB

MARKUP_SINKS = r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|\beval\("


def test_no_script_turns_text_into_markup():
    scripts = sorted(WEB.rglob("*.js"))
    found = [
        (each.name, sink)
        for each in scripts
        for sink in re.findall(MARKUP_SINKS, each.read_text("utf-8"))
    ]
    # It copies shapes out of what it parses, and test_library.py checks that it copies no more.
    assert found == [("drawing.js", "DOMParser")]


def test_the_pages_colours_are_the_kits(content):
    theme = content.theme("neon")
    found = dict(re.findall(r"--([\w-]+): (#\w+);", (WEB / "css/base.css").read_text("utf-8")))
    for name in ("ink", "muted", "line", "accent", "accent_tint", "second", "second_tint"):
        assert found[name.replace("_", "-")] == getattr(theme, name)
