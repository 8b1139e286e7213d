import subprocess
import sys

import pytest

import neonpress
from neonpress.services.starters import STARTERS
from neonpress.verge.reading.room import NETWORK


def test_every_exported_name_exists_and_no_other():
    assert all(getattr(neonpress, name) for name in neonpress.__all__)
    assert not hasattr(neonpress, "load")


def test_importing_the_package_loads_no_library():
    code = "import sys, neonpress; sys.exit(bool({'yaml', 'jsonschema_rs'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("name", ["saved.yaml", "saved.json"])
def test_a_game_and_a_party_save_and_read_back(content, tmp_path, name):
    game = neonpress.read_network(content.samples(NETWORK)[0], content)
    neonpress.save_game(game, tmp_path / name)
    assert neonpress.read_network(str(tmp_path / name), content) == game
    party = neonpress.read_characters(STARTERS / "characters.yaml", content)
    with pytest.raises(neonpress.InputError, match="already exists"):
        neonpress.save_characters(party, tmp_path / name, content)
    neonpress.save_characters(party, tmp_path / name, content, replace=True)
    assert neonpress.read_characters(tmp_path / name, content) == party


def test_warnings_reach_the_caller(tmp_path):
    (tmp_path / "a.csv").write_text("aspect,effect,notes\nA,+2 Stealth,x")
    warnings = []
    (upgrade,) = neonpress.read_upgrades(tmp_path / "a.csv", warn=warnings.append)
    assert upgrade.aspect == "A"
    assert [(each.severity, each.location.line) for each in warnings] == [("advice", 1)]
