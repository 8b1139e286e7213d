import json
from pathlib import Path

import pytest

from neonpress.press.carrying import carried_by
from tests.support.pdf import sizes

GAME = """\
nodes: [{name: Pim}, {name: Bo}, {name: Cy}]  # ours
edges: [{from: Pim, verb: owes, to: Bo}]
"""


@pytest.fixture
def game(run):
    Path("game.yaml").write_text(GAME)
    return "game.yaml"


@pytest.mark.parametrize(
    ("ending", "start"),
    [("pdf", b"%PDF"), ("PNG", b"\x89PNG"), ("svg", b"<?xml"), ("dot", b"digraph"), ("json", b"{")],
)
def test_the_ending_chooses_the_format(run, game, ending, start):
    assert run("poster", game, "-o", f"out.{ending}", "--size", "a3").exit_code == 0
    assert Path(f"out.{ending}").read_bytes().startswith(start)


def test_tiling_reports_the_sheets(run):
    result = run("poster", "--size", "a2", "--tile")
    assert "on 8 sheets of A4 (4 across, 2 down)" in result.stdout
    assert len(sizes(Path("output/blank-poster-tiled.pdf").read_bytes())) == 9


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("game.yaml -o out.jpg", 2, "must end in .pdf"),
        ("game.yaml -o out.png --tile", 2, "--tile: This makes a PDF only"),
        ("-o out.dot", 2, "DOT needs a network"),
        ("--save-positions copy.yaml", 2, "needs a network"),
        ("game.yaml --handout --save-positions copy.yaml", 2, "not a handout"),
        ("game.yaml -o out.json --save-positions ./out.json", 2, "the same file"),
        ("game.yaml --save-positions copy.txt", 2, "must end in .yaml"),
        ("game.yaml --save-positions ./game.yaml", 1, "your own source file"),
        ("game.yaml --size 24x36 --save-positions copy.yaml", 1, "--size: The size"),
        ("--handout", 2, "--handout: A handout needs a network"),
        ("--watch", 2, "needs a network"),
        ("game.yaml --like game.yaml", 1, "game.yaml: No node here has a position"),
        ("gaem.yaml", 1, 'Did you mean "game.yaml"'),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(run, game, arguments, code, message):
    result = run("poster", *arguments.split())
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [(game, GAME)]


def test_a_json_network_is_not_replaced_by_its_layout(run):
    Path("game.json").write_text(source := '{"nodes": [{"name": "Pim"}]}')
    assert run("poster", "game.json", "-o", "game.json").exit_code == 1
    assert Path("game.json").read_text() == source


def test_a_layout_replaces_another_layout_but_not_another_network(run):
    Path("other.json").write_text(source := '{"nodes": [{"name": "Pim"}]}')
    assert run("poster", "other.json", "-o", "layout.json").exit_code == 0
    assert run("poster", "other.json", "-o", "layout.json").exit_code == 0
    assert run("poster", "-o", "other.json").exit_code == 1
    assert Path("other.json").read_text() == source


def test_every_unprintable_name_is_reported_with_its_line(run):
    Path("game.txt").write_text("Pim -owes-> שלום\nPim -fears-> سلام\n", encoding="utf-8")
    result = run("poster", "game.txt", "-o", "out.pdf")
    assert result.exit_code == 1
    assert [line[:10] for line in result.stderr.splitlines()] == ["game.txt:1", "game.txt:2"]
    assert run("poster", "game.txt", "-o", "out.dot").exit_code == 0


def test_the_copy_prints_the_same_map_whatever_the_seed(run, game):
    run("poster", game, "-o", "one.json", "--save-positions", "copy.yaml")
    run("poster", "copy.yaml", "-o", "two.json", "--seed", 9)
    one, two = (json.loads(Path(name).read_text())["nodes"] for name in ("one.json", "two.json"))
    for old, new in zip(one, two, strict=True):
        assert (new["x"], new["y"]) == pytest.approx((old["x"], old["y"]), abs=0.2)
        assert (new["position"], new["drawing"]) == (old["position"], old["drawing"])


def test_afresh_ignores_saved_positions_and_can_save_new_ones(run):
    here = "position: {x: 0.5, y: 0.5}"
    Path("heap.yaml").write_text(f"# ours\nnodes: [{{name: A, {here}}}, {{name: B, {here}}}]")
    assert 'advice: At a1, "B" had to move' in run("poster", "heap.yaml").stderr
    assert run("poster", "heap.yaml", "--afresh", "--save-positions", "copy.yaml").exit_code == 0
    assert run("poster", "copy.yaml").exit_code == 0
    assert Path("copy.yaml").read_text().startswith("# ours\n")


def test_a_copy_is_replaced_by_another_layout_but_not_once_it_has_been_edited(run, game):
    arguments = ("poster", game, "-o", "out.json", "--save-positions", "copy.yaml")
    assert [run(*arguments, "--seed", seed).exit_code for seed in (1, 2)] == [0, 0]
    edited = Path("copy.yaml").read_text().replace("owes", "loves")
    Path("copy.yaml").write_text(edited)
    assert "Choose another name" in run(*arguments).stderr
    assert Path("copy.yaml").read_text() == edited


def positions(name):
    return {node["name"]: node["position"] for node in json.loads(Path(name).read_text())["nodes"]}


@pytest.mark.parametrize("earlier", ["one.pdf", "tiled.pdf", "one.json", "copy.yaml"])
def test_like_keeps_the_map_of_any_earlier_form(run, game, earlier):
    run("poster", game, "-o", "one.json", "--save-positions", "copy.yaml", "--seed", 3)
    if earlier.endswith("pdf"):
        run("poster", game, "-o", earlier, "--seed", 3, *["--tile"] * (earlier == "tiled.pdf"))
    Path("next.txt").write_text("Dee -fears-> Cy\nPim!!!! -owes-> Bo\n")
    assert run("poster", "next.txt", "--like", earlier, "-o", "two.json").exit_code == 0
    assert positions("one.json").items() < positions("two.json").items()


def test_a_poster_may_replace_the_one_that_it_is_like_and_keeps_its_size(run, game):
    run("poster", game, "-o", "map.pdf", "--size", "a2-portrait", "--seed", 3)
    before = Path("map.pdf").read_bytes()
    result = run("poster", game, "-o", "map.pdf", "--like", "map.pdf")
    assert "420 × 594 mm" in result.stdout
    assert carried_by(Path("map.pdf").read_bytes()) == carried_by(before)


def test_like_stops_when_it_would_keep_nothing(run, game):
    run("poster", game, "-o", "one.json")
    Path("other.txt").write_text("Dee -fears-> Eli\n")
    result = run("poster", "other.txt", "--like", "one.json")
    assert (result.exit_code, "--like: It has none" in result.stderr) == (1, True)


def test_watching_keeps_the_map_between_saves_and_over_a_mistake(run, monkeypatch):
    seen = []

    def saves(_):
        for text in ("Pim -owes-> Bo", "Pim -controls-> Bo", "Cy -fears-> Pim\nPim -owes-> Bo"):
            Path("game.txt").write_text(text)
            yield
            seen.append(positions("out.json"))

    monkeypatch.setattr("neonpress.services.watching.saves", saves)
    assert "Nothing was replaced" in run("poster", "game.txt", "-o", "out.json", "--watch").stderr
    assert seen[0] == seen[1]
    assert seen[0].items() < seen[2].items()


def test_a_watched_build_keeps_the_map_and_so_does_the_next_watch(run, monkeypatch):
    monkeypatch.setattr("neonpress.services.watching.saves", lambda _: [None])
    maps = []
    for text in ("Pim -owes-> Bo", "Cy -fears-> Pim\nPim -owes-> Bo"):
        Path("game.txt").write_text(text)
        assert run("build", "game.txt", "--watch", "--size", "a3").exit_code == 0
        maps.append(json.loads(carried_by(Path("output/game-poster.pdf").read_bytes()))["nodes"])
    assert maps[1][1:] == maps[0]


def test_a_text_network_saves_its_positions_as_text(run):
    source = "# ours\nPim -owes-> Bo\n\nevening: May\nPim is renamed Pim 2\n"
    Path("game.txt").write_text(source + "position: Bo 0.25 0.5\n")
    for seed in (1, 2):
        saving = ("--seed", seed, "--save-positions", "copy.txt")
        assert run("poster", "game.txt", "-o", "one.json", *saving).exit_code == 0
    assert Path("copy.txt").read_text().startswith(source)
    run("poster", "copy.txt", "-o", "two.json", "--seed", 9)
    assert positions("one.json") == positions("two.json")
    assert positions("two.json")["Bo"] == {"x": 0.25, "y": 0.5}


def test_three_evenings_in_one_text_file_are_one_map(run):
    text, maps = "@Ada plays Pim\nPim -owes-> Bank\nBank -built-> Wall\nWall -hides-> Key\n", []
    for week, changes in enumerate(
        ("Bank gains !!!!!", "Pim is renamed Okoro\nKey is destroyed", "Okoro -fears-> Storm")
    ):
        Path("world.txt").write_text(text := f"{text}evening: {week}\n{changes}\n")
        like = ("--like", f"{week - 1}.pdf") if week else ()
        assert run("poster", "world.txt", "-o", f"{week}.pdf", *like).exit_code == 0
        nodes = json.loads(carried_by(Path(f"{week}.pdf").read_bytes()))["nodes"]
        maps.append([node["position"] for node in nodes[:3]])
    assert maps[0] == maps[1] == maps[2]
