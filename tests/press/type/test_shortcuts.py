import subprocess
import sys

_DECK = """
import sys
from neonpress.press.type import shortcuts
if sys.argv[1] == "slow.pdf":
    shortcuts.take_shortcuts = lambda: None
from neonpress.cli.main import main
main(["cards", "deck.csv", "-o", sys.argv[1]])
"""


def test_a_deck_has_the_same_bytes_without_the_shortcuts(tmp_path):
    (tmp_path / "deck.csv").write_text("aspect,effect\nŁódź (café) #1,+2 Stealth\n", "utf-8")
    for name in ("quick.pdf", "slow.pdf"):
        subprocess.run([sys.executable, "-c", _DECK, name], cwd=tmp_path, check=True)
    assert (tmp_path / "quick.pdf").read_bytes() == (tmp_path / "slow.pdf").read_bytes()
