from dataclasses import replace
from random import Random

import pytest

from neonpress.core.problems import Refusal
from neonpress.verge.reading.catalog import catalog_of
from neonpress.verge.rules import actions as do
from neonpress.verge.rules.evenings import Before, Change, Evening
from neonpress.verge.rules.game import without_secrets
from neonpress.verge.rules.history.worlds import world_after
from neonpress.verge.rules.marks import Marks
from neonpress.verge.rules.network import Edge, Player, Sentence
from neonpress.verge.rules.play.engine import act
from neonpress.verge.services.text_form import as_text
from tests.support.posters import NETWORKS, SMALL
from tests.support.verge import reloaded, typed

TEXT = (NETWORKS / "campaign.txt").read_text("utf-8")
START = """
@Ada plays Pim, 12 tokens, Red pen, holds Null
@Bo plays Juno, 9 tokens, holds Marrow
Pim!! [person, by Bo] -owes!! [by Ada]-> Null!!! [organization, by Ada]
Marrow!? [person, by Ada] -informs on [complication, by Bo]-> Juno [person]
about Null: Pirate radio
secret about Null: It is a front.
position: Null 0.25 0.5
"""


def sheet(game):
    return set(game.players), set(game.nodes), set(game.edges)


@pytest.mark.parametrize("number", range(4))
def test_an_earlier_world_is_what_the_file_gave_on_that_day(content, number):
    def unnoted(game):
        return replace(game, nodes=tuple(replace(n, note=None, secret=None) for n in game.nodes))

    then = typed(content, "\nevening: ".join(TEXT.split("\nevening: ")[: number + 1]))
    world = world_after(typed(content, TEXT), number)
    assert sheet(unnoted(world)) == sheet(unnoted(then))
    assert (world.up_next, len(world.evenings)) == (then.up_next, number)


@pytest.mark.parametrize(
    "lines",
    [
        "Null is destroyed",
        "Null gains ?? and is destroyed",
        "Pim is destroyed",
        "Pim no longer owes Null",
        "Ada leaves",
        "Ada plays Marrow",
        "Null is renamed Void\nVoid gains ??\nVoid is destroyed\nAda leaves\nBo has 1 token",
    ],
)
def test_what_is_gone_comes_back_whole_from_text_and_from_yaml(content, lines):
    game = typed(content, f"{START}evening: 1\n{lines}")
    written = typed(content, as_text(game, content)[0])
    for kept in (game, reloaded(game, content), written):
        assert sheet(world_after(kept, 0)) == sheet(typed(content, START))


def test_a_renamed_seat_still_made_what_was_destroyed(content):
    game = typed(content, f"{START}evening: 1\nNull is destroyed\nAda is renamed Adele")
    world = world_after(game, 0)
    assert (world.node("Null").by, world.node("Null").controller) == ("Adele", "Adele")
    assert world.node("Null").secret == "It is a front."
    assert {edge.by for edge in world.edges} == {"Adele", "Bo"}


@pytest.mark.parametrize("seed", range(12))
def test_every_evening_on_the_board_can_be_undone(content, seed):
    random, catalog, game = Random(seed), catalog_of(content), typed(content, TEXT)
    worlds = {}
    for step in range(40):
        if step % 10 == 0:
            worlds[len(game.evenings)] = game
            game = act(game, do.BeginEvening(f"Step {step}"), catalog, random).game
        one, other = (node.name for node in random.sample(game.nodes, 2))
        seat = random.choice(game.players).name
        action = random.choice(
            [
                do.Erase(one),
                do.Erase(random.choice(game.edges).sentence) if game.edges else do.Erase(one),
                do.WriteNode(f"Node {step}", "person", Marks("!?"), seat),
                do.WriteEdge(Sentence(one, "sees", other), Marks("!!"), seat),
                do.SetMarks(one, Marks("!" * random.randint(1, 4))),
                do.SetController(one, seat),
                do.SetTokens(seat, step),
                do.SetCharacter(seat, one),
                do.Rename(target=one, name=f"Name {step}"),
                do.RemovePlayer(seat) if game.players[2:] else do.AddPlayer(f"Seat {step}"),
            ]
        )
        try:
            game = act(game, action, catalog, random).game
        except Refusal:
            continue
    for number, world in worlds.items():
        assert sheet(world_after(reloaded(game, content), number)) == sheet(world)


def test_a_record_that_leads_nowhere_still_gives_a_world_that_can_be_drawn():
    stray = Before((Player("Zed", "Nobody", pen="mauve"),), edges=(Edge("pim", "sees", "Ghost"),))
    changes = (
        Change("rename", "Pim", was="Channel Null"),
        Change("marks", "Pim", marks="!", was="many"),
        Change("destroy", edge=Sentence("Pim", "sees", "PIM")),
        Change("leave", player="Zed", before=stray),
    )
    world = world_after(replace(SMALL, evenings=(Evening("Odd", changes),)), 0)
    assert [node.name for node in world.nodes] == [*(node.name for node in SMALL.nodes), "Ghost"]
    assert world.edges == (*SMALL.edges, Edge("Pim", "sees", "Ghost"))
    assert world.players[-1] == Player("Zed")


def test_the_record_gives_players_no_secret(content):
    game = typed(content, f"{START}evening: 1\nAda leaves\nNull is destroyed")
    assert world_after(game, 0).node("Null").secret == "It is a front."
    assert world_after(without_secrets(game), 0).node("Null").secret is None
