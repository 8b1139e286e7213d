import json
from dataclasses import replace

import pypdfium2
import pytest

from neonpress.core.limits import HTTP
from neonpress.core.problems import InputError
from neonpress.services.printing import print_setup
from neonpress.verge.rules.evenings import Change, Evening, Story
from neonpress.verge.services.posters import PosterOptions, make_chronicle, print_poster
from tests.support.pdf import audit, bookmarks, texts
from tests.support.posters import BARE, CAMPAIGN, EXTREME, NETWORKS, SMALL, sprawl, table_game
from tests.support.verge import typed

SAMPLE = NETWORKS / "campaign.txt"
SECRETS = ("sold the Lower Wards", "eighth body", "only to pay", "a reason to stay")


@pytest.fixture(scope="module")
def game(content):
    return typed(content, SAMPLE.read_text("utf-8"))


@pytest.fixture(scope="module")
def book(content, game):
    return make_chronicle(content, print_setup(content, "a4"), game)


def spot(pdf, page, words):
    text = pypdfium2.PdfDocument(pdf)[page - 1].get_textpage()
    text.count_rects(*text.search(words).get_next())
    return text.get_rect(0)[:2]


def test_each_evening_faces_its_map(book):
    pages = dict(enumerate(texts(book), 1))
    assert (len(pages), audit(book)) == (12, [])
    titles = ["The parcel that ticked", "What Marrow knew", "Spring tide"]
    assert bookmarks(book) == ["Cover", "How it began", *titles, "Loose ends"]
    assert "A salvage diver" in pages[2]
    for number, title in enumerate(titles, 1):
        assert title in pages[2 + 2 * number]
        assert f"THE WORLD AFTER EVENING {number}" in pages[3 + 2 * number]
    assert ["informs on" in pages[number] for number in (3, 5, 7, 9)] == [True, True, False, False]
    assert ["WEAKER" in pages[number] for number in (3, 5)] == [False, True]
    assert "GONE Old Marrow" in pages[7]
    assert "Who sent the parcel" in pages[10]
    assert not any(slip in page for slip in ("Leger", "Night Editor") for page in pages.values())


def test_nodes_stay_put_from_spread_to_spread(book):
    first, *later = (spot(book, page, "Little Tax") for page in (3, 5, 7, 9))
    assert later == [pytest.approx(first, abs=0.1)] * 3


def test_the_margin_at_the_binding_is_the_wider(book):
    left, right = (spot(book, page, "An unofficial")[0] for page in (4, 5))
    assert right - left == pytest.approx(6 * 72 / 25.4, abs=0.1)


def test_a_long_story_runs_on_and_keeps_the_spreads(content):
    story = tuple(Story("recap", f"Part {n}. " + "The *rain* fell. " * 40) for n in range(24))
    evenings = (Evening("Long", story=story), Evening("Short"))
    setup = print_setup(content, "letter", "mono", "15mm")
    pdf = make_chronicle(content, setup, replace(SMALL, evenings=evenings))
    pages = texts(pdf)
    assert (len(pages) % 4, audit(pdf, margin=14.5)) == (0, [])
    assert " ".join(pages).count("*rain*") == 24 * 40
    short = next(n for n, page in enumerate(pages, 1) if "EVENING 2 Short" in page)
    assert short % 2 == 0
    assert short > 6
    assert "THE WORLD AFTER EVENING 2" in pages[short]


def test_a_large_world_takes_two_facing_pages(content, setup):
    game = replace(table_game(6), evenings=(Evening("One"),))
    pdf = make_chronicle(content, setup, game)
    pages = texts(pdf)
    assert [n for n, page in enumerate(pages, 1) if "THE WORLD AFTER" in page] == [8, 9]
    assert all(edge.verb.split()[0] in pages[7] + pages[8] for edge in game.edges)


def test_a_world_too_large_for_any_map_is_listed(content, setup):
    game = replace(sprawl(200, 300), evenings=(Evening("One"),))
    told = " ".join(texts(make_chronicle(content, setup, game)))
    assert "THE WORLD AFTER" not in told
    assert all(node.name in told for node in game.nodes)


@pytest.mark.parametrize(
    "game",
    [
        replace(
            EXTREME, evenings=(Evening("W" * 200, story=(Story("opening shot", "x " * 2000),)),)
        ),
        replace(
            BARE, evenings=tuple(Evening("1", (Change("new-node", n.name),)) for n in BARE.nodes)
        ),
    ],
    ids=["longest texts", "from an empty sheet"],
)
def test_odd_campaigns_print(content, setup, game):
    assert audit(make_chronicle(content, setup, game)) == []


def everything_in(data):
    return " ".join([data.decode("latin-1"), *(texts(data) if data.startswith(b"%PDF") else ())])


@pytest.mark.parametrize(
    ("form", "options"),
    [
        *((form, {}) for form in ("pdf", "svg", "dot", "json")),
        ("png", {"dpi": 10}),
        ("pdf", {"sheets": "2x2"}),
        ("pdf", {"handout": True}),
        ("pdf", {"chronicle": True}),
    ],
)
def test_no_print_for_players_depends_on_a_secret(content, setup, form, options):
    start = "Pim -owes-> Null\nMarrow -sees-> Pim\n"
    evenings = "evening: 1\nPim gains !\nevening: 2\nMarrow is destroyed\n"
    secrets = "secret about Pim: xyzzy\nsecret about Marrow: xyzzy\n"
    for evening in (None, 1):
        asked = PosterOptions(**options, evening=evening)
        kept, none = (
            print_poster(content, setup, typed(content, start + each + evenings), form, asked).data
            for each in (secrets, "")
        )
        assert kept == none
        assert "xyzzy" not in everything_in(kept)


@pytest.mark.parametrize(("chronicle", "count"), [(False, 3), (True, 4)])
def test_the_gms_copy_has_the_secrets_and_says_so_on_every_page(
    content, setup, game, chronicle, count
):
    printed = print_poster(content, setup, game, "pdf", PosterOptions(chronicle=chronicle, gm=True))
    assert sum(secret in everything_in(printed.data) for secret in SECRETS) == count
    assert all("GM’S COPY" in page for page in texts(printed.data))
    assert audit(printed.data) == []


def test_an_earlier_poster_has_its_nodes_where_they_are_today(content, setup, game):
    def spots(evening):
        data = print_poster(content, setup, game, "json", PosterOptions(evening=evening)).data
        return {node["name"]: (node["x"], node["y"]) for node in json.loads(data)["nodes"]}

    then, today = spots(1), spots(None)
    today["Pim"] = today["Pim Okoro"]
    assert then.keys() - today.keys() == {"Old Marrow", "Halcyon Mutual"}
    assert "Vex" not in then
    for name in then.keys() & today.keys():
        assert then[name] == pytest.approx(today[name], abs=1)


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        (SMALL, {"chronicle": True}, "needs an evening"),
        (SMALL, {"evening": 1}, "has 0 evenings"),
        (CAMPAIGN, {"evening": 3}, "Give 1 to 2"),
        (CAMPAIGN, {"evening": -1}, "Give 1 to 2"),
        (CAMPAIGN, {"gm": True, "tile": True}, "ordinary paper"),
        (CAMPAIGN, {"chronicle": True, "handout": True}, "one at a time"),
        (None, {"chronicle": True}, "needs a network"),
        (replace(SMALL, evenings=(Evening("x"),) * 21), {"chronicle": True}, "at most 20"),
    ],
)
def test_refusals_say_what_to_do(content, setup, game, options, words):
    with pytest.raises(InputError, match=words):
        print_poster(content, setup, game, "pdf", PosterOptions(**options), HTTP)


def test_the_command_and_the_build_print_it(run, tmp_path):
    text = "Pim -owes-> Null\nsecret about Pim: xyzzy\nevening: 1\nevening: 2\n"
    (tmp_path / "world.txt").write_text(text)
    run("poster", "world.txt", "--chronicle", "--evening", "1", "--gm")
    run("build", "world.txt", "-o", "built")
    mine = (tmp_path / "output/world-chronicle-evening-1-gm.pdf").read_bytes()
    assert "xyzzy" in everything_in(mine)
    built = {path.name: path.read_bytes() for path in (tmp_path / "built").iterdir()}
    assert "EVENING 2" in everything_in(built["world-chronicle.pdf"])
    assert not any("xyzzy" in everything_in(data) for data in built.values())
