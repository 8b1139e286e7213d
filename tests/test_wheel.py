"""An installed Neonpress has no checkout to lean on."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
PLACES = {
    "content": "neonpress/data/content",
    "schemas": "neonpress/data/schemas",
    "generator/neonpress": "neonpress",
    "api/neonpress_api": "neonpress_api",
}


def test_a_wheel_carries_every_file_and_finds_its_own_content(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    missing = [
        path
        for folder, place in PLACES.items()
        for path in (ROOT / folder).rglob("*.*")
        if path.parent.name != "__pycache__"
        and not (site / place / path.relative_to(ROOT / folder)).exists()
    ]
    assert missing == []

    (site / PLACES["content"] / "themes" / "mono.yaml").write_text("themes:\n  - id: [\n")
    command = [sys.executable, "-m", "neonpress", "check"]
    environment = os.environ | {"PYTHONPATH": str(site)}
    checked = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert checked.returncode == 1
    assert checked.stderr.startswith(str(site / PLACES["content"] / "themes" / "mono.yaml"))
