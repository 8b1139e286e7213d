"""A program that uses ReportLab, Pillow or csv finds them as they were once it has used us."""

import json
import subprocess
import sys

from PIL import Image

from tests.support.pdf import texts

# It prints each name that holds another object, or a list or mapping of other objects, afterwards.
PROGRAM = """
import csv, json, sys
from PIL import Image
from reportlab import rl_config
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

Image.init()
# It finishes setting itself up on first use.
Canvas("own.pdf").save()
TTFont("Vera", "Vera.ttf")
for setting in sys.argv[1:]:
    setattr(rl_config, setting, 1 - getattr(rl_config, setting))
modules = [m for name, m in sys.modules.items() if name.startswith(("reportlab", "PIL."))]

def held(owner, name, depth=0):
    for key, value in vars(owner).items():
        if key.startswith("__") and not callable(value) or isinstance(value, type(sys)):
            continue
        inside = [*value, *value.values()] if isinstance(value, dict) else []
        yield f"{name}.{key}", [value, *(value if isinstance(value, list | set) else inside)]
        if not depth and getattr(value, "__module__", "") == name and hasattr(value, "__dict__"):
            yield from held(value, f"{name}.{key}", 1)

def state():
    return {key: value for module in modules for key, value in held(module, module.__name__)}

before, limit = state(), csv.field_size_limit()
from neonpress.cli.main import main
main(["cards", "deck.csv", "-o", "deck.pdf"], standalone_mode=False)
after = state()
ids = lambda values: [*map(id, values or ())]
changed = [key for key in before | after if ids(before.get(key)) != ids(after.get(key))]
print(json.dumps(changed + ["csv"] * (limit != csv.field_size_limit())))
"""
DECK = """aspect,effect,picture
Łódź (café) #1,+2 Stealth,clear.png
Second,+1 Stealth,photo.jpg
"""


def printed(folder, *flipped):
    (folder / "deck.csv").write_text(DECK, "utf-8")
    Image.new("RGBA", (600, 600), (0, 99, 99, 99)).save(folder / "clear.png")
    Image.new("RGB", (600, 600), "teal").save(folder / "photo.jpg")
    command = [sys.executable, "-c", PROGRAM, *flipped]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1]), (folder / "deck.pdf").read_bytes()


def test_neither_sides_settings_reach_the_other(tmp_path):
    changed, pdf = printed(tmp_path)
    assert changed == []
    assert "Łódź (café) #1" in texts(pdf)[0]
    assert b"ASCII85" not in pdf
    assert printed(tmp_path, "useA85", "ttfAsciiReadable", "pageCompression") == ([], pdf)
