"""No command writes over a file that its job reads or names."""

from pathlib import Path

import pytest
from PIL import Image

SOUND = "{aspect: Eye, effect: +2 Stealth}"
MARA = f"characters: [{{name: Mara, picture: NAME, upgrades: [{SOUND}]}}]"
SPARE = f"upgrades:\n- {SOUND}\n- {{aspect: Ear, "


@pytest.mark.parametrize(
    ("command", "text", "name"),
    [
        ("cards job/a.yaml -o job/eyes.png", MARA, "eyes.png"),
        ("cards job/a.yaml -o job/eyes.png", MARA.replace("NAME", "EYES.PNG"), "eyes.png"),
        ("cards job/a.yaml -o job/e.png", SPARE + "effect: x, copies: 0, picture: NAME}", "e.png"),
        ("cards job/a.yaml -o job/e.png --skip-bad", SPARE + "effect: x, picture: NAME}", "e.png"),
        ("cards job/a.yaml -o job/e.png --skip-bad", SPARE + "effect: x, pictur: NAME}", "e.png"),
        ("cards job/a.yaml -o e.png --skip-bad", SPARE + "effect: x, picture: NAME}", "../e.png"),
        ("cards job/a.yaml -o job/c.png", SPARE + "effect: +1 Charm}\nback: NAME", "c-back.png"),
        ("cards job/a.yaml -o job/e.png --back job/e.png", MARA.replace("NAME", "''"), "e.png"),
        ("sheet job/a.yaml -o job/e.pdf", MARA, "e.pdf"),
        ("poster --pack job/a.yaml --logo logo.png -o job/e.png", "logo: NAME", "e.png"),
        ("build job/a.yaml -o job", MARA, "a-cards.pdf"),
        ("build job/a.yaml -o job/e.zip", MARA, "e.zip"),
    ],
)
def test_a_named_picture_is_never_replaced(run, command, text, name):
    Path("job").mkdir()
    Path("job/a.yaml").write_text(text.replace("NAME", name))
    for path in (Path("logo.png"), picture := Path("job", name)):
        Image.new("RGB", (30, 20)).save(path, "PNG")
    before = picture.read_bytes()
    result = run(*command.split())
    assert (result.exit_code, "your own source file" in result.stderr) == (1, True), result.stderr
    assert picture.read_bytes() == before
