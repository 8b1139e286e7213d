"""The shape of the source, beyond the layers that import-linter holds."""

import json
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from neonpress.core.data import SCHEMAS
from neonpress.games import GAMES

ROOT = Path(__file__).parents[1]
SOURCE = [path for top in ("generator", "api") for path in (ROOT / top).rglob("*.py")]
GAME = re.compile("|".join(GAMES), re.IGNORECASE)


def test_no_imports_run_in_a_circle_even_lazy_ones():
    graph = grimp.build_graph("neonpress", "neonpress_api", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) >= len(SOURCE)


def test_no_folder_holds_more_than_twenty_modules():
    counts = Counter(path.parent for path in [*SOURCE, *(ROOT / "tests").rglob("*.py")])
    assert [folder for folder, count in counts.items() if count > 20] == []


def test_no_module_has_a_game_in_its_name():
    assert [path for path in SOURCE if GAME.search(path.name)] == []


def test_shared_code_names_no_game():
    shared = ("core", "reading", "press", "layout", "publishing", "cards", "services")
    paths = [path for top in shared for path in (ROOT / "generator/neonpress" / top).rglob("*.py")]
    assert len(paths) > 50
    assert [path for path in paths if GAME.search(path.read_text("utf-8"))] == []


def test_a_pack_may_hold_every_section_of_the_registry(content):
    fields = json.loads((SCHEMAS / "pack.json").read_bytes())["properties"]
    assert set(fields) >= {"format", *content.sections}
