"""What Safari 16 lacks. test_webkit.py runs the page in its engine."""

import json
import subprocess
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageFilter

from tests.support.browser.devices import before_each_load
from tests.support.browser.page import visit
from tests.support.programs import node_package, program

TOO_NEW = {
    "uses.js": [
        ("Map.groupBy([], String);", "groupBy"),
        ("export const seen = (untyped) => untyped.checkVisibility();", "checkVisibility"),
        ("new URLSearchParams().size;", "size"),
        ("new Map().size + [1].toSorted().map(String).length;", None),
        ("new Map().values().map(String);", "map"),
        ("new Set().union(new Set());", "union"),
        ("AbortSignal.any([]);", "any"),
        ("new OffscreenCanvas(1, 1);", "OffscreenCanvas"),
        ("/(?<=a)b/.test('');", "a lookbehind, or the flag v"),
    ],
    "uses.css": [
        ("a { color: color-mix(in srgb, red, blue); }", "color-mix"),
        ("a { grid-template-rows: subgrid; height: 100dvh; } /* A & B */", None),
        ("a { height: 2lh; }", "lh"),
        ("a { text-wrap: balance; }", "text-wrap"),
        ("a:user-invalid { top: 0; }", "user-invalid"),
        ("a { & b { top: 0; } }", "a nested rule"),
        ("@media (width < 9rem) {}", "a range in a media query"),
    ],
}
NO_WEBP = """{
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
    toBlob.call(this, done, type.replace("webp", "png"), quality);
  };
}"""
KEEP = """async (bytes) => {
  const { keepPicture, pictureData } = await pageModule("shared/pictures.js");
  return pictureData(await keepPicture(new Blob([Uint8Array.from(bytes)], { type: "image/png" })));
}"""


def test_the_check_finds_what_is_too_new_and_nothing_else(tmp_path):
    node_package("@mdn/browser-compat-data")
    expected = []
    for name, lines in TOO_NEW.items():
        (tmp_path / name).write_text("\n".join(line for line, _ in lines))
        found = ((number, what) for number, (_, what) in enumerate(lines, 1) if what)
        expected += [f"{tmp_path / name}:{at}: Safari 16 lacks {what}" for at, what in found]
    paths = json.dumps([str(tmp_path / name) for name in TOO_NEW])
    script = f"import('./safari.js').then((m) => console.log(m.tooNewIn({paths}).join('\\n')))"
    folder = Path(__file__).parents[1] / "javascript"
    said = subprocess.check_output([program("node"), "-e", script], cwd=folder, text=True)
    assert said.splitlines() == expected


@pytest.mark.parametrize("offline", [False, True])
def test_a_cut_out_is_light_with_no_webp_encoder_or_else_is_kept_as_it_is(page, offline):
    photo = Image.effect_noise((600, 600), 60).filter(ImageFilter.BoxBlur(3)).convert("RGBA")
    photo.paste((0, 0, 0, 0), (0, 0, 100, 600))
    photo.save(png := BytesIO(), "PNG")
    before_each_load(page, NO_WEBP)
    visit(page, "upgrades")
    page.context.set_offline(offline)
    data = b64decode(page.evaluate(KEEP, list(png.getvalue())).partition(",")[2])
    kept = Image.open(BytesIO(data))
    assert (kept.size, kept.getpixel((5, 5))[3], kept.getpixel((500, 5))[3]) == ((600, 600), 0, 255)
    assert (kept.format, len(data) < 150_000) == (("PNG", False) if offline else ("WEBP", True))
