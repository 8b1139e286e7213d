from dataclasses import replace
from random import Random

import pytest

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.reading.files import load_bytes, load_sample
from neonpress.verge import act, actions
from neonpress.verge.documents import character_briefs
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.goals import Control, Goal, Weaken
from neonpress.verge.rules.network import BRIEF_PARTS, Brief, Edge
from neonpress.verge.services.text_form import as_text
from tests.support.pdf import audit, texts

NETWORK_TEXT = "@Ada plays Pim\nPim!! -owes-> Channel Null\n"


def ready(content, number):
    return load_sample(content.samples(NETWORK)[number], content, NETWORK).value


def read(text, content):
    return load_bytes(text.encode(), "game.txt", content, NETWORK).value


def goal_on(element):
    return Goal((Weaken(element.sentence) if isinstance(element, Edge) else Control(element.name),))


@pytest.mark.parametrize("number", [0, 1])
def test_each_first_goal_can_be_declared_in_her_first_scene(content, number):
    game, german = ready(content, number), ready(load_content((), "de"), number)
    for seat, sitz in zip(game.cast, german.cast, strict=True):
        brief = game.node(seat.character).brief
        assert tuple(brief.parts()) == BRIEF_PARTS
        pairs = zip(game.elements, german.elements, strict=True)
        ((target, ziel),) = [pair for pair in pairs if brief.goal.endswith(f"{goal_on(pair[0])}.")]
        assert str(ziel) in german.node(sitz.character).brief.goal
        scene = act(game, actions.Start(first=seat.name), content.verge, Random(0)).game
        declared = act(scene, actions.Declare(goal_on(target)), content.verge, Random(0)).game
        assert declared.pending.goal == goal_on(target)


@pytest.mark.parametrize("number", [0, 1])
def test_each_player_gets_one_page_with_her_brief_and_edges(content, setup, number):
    game = ready(content, number)
    pdf = character_briefs.render(content, setup, game)
    for seat, page in zip(game.cast, texts(pdf), strict=True):
        node = game.node(seat.character)
        assert f"{seat.name} · Power {node.power} · {seat.tokens} tokens" in page
        assert all(text in page for text in node.brief.parts().values())
        assert all(str(edge) in page for edge in game.edges if node.name in edge.ends)
    assert audit(pdf) == []


@pytest.mark.parametrize("number", [0, 1])
def test_briefs_survive_the_text_form(content, number):
    game = ready(content, number)
    text, left_out = as_text(game, content)
    assert (read(text, content).nodes, left_out) == (game.nodes, [])


def test_a_brief_follows_its_node_through_an_evening(content):
    lines = "Aim for pim: Out, now!\nevening: 1\nPim is renamed Mayor\naim for Mayor: To stay.\n"
    game = read(NETWORK_TEXT + "role for Pim: A courier: fast.\n" + lines, content)
    assert game.node("Mayor").brief == Brief(role="A courier: fast.", aim="To stay.")
    assert read(as_text(game, content)[0], content).nodes == game.nodes


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("aim for Pim: Out.\naim for Pim: In.", "has an aim on line 3"),
        ("goal for Pam: Get out", "for a node that is there"),
    ],
)
def test_a_slip_in_a_brief_stops_at_its_line(content, lines, message):
    with pytest.raises(InputError, match=message):
        read(NETWORK_TEXT + lines, content)


def test_a_users_brief_prints_as_typed(content, setup):
    game, typed = read(NETWORK_TEXT, content), "Sell *everything* to R&D† {income} <b>"
    game = game.with_element(replace(game.node("Pim"), brief=Brief(aim=typed)))
    (page,) = texts(character_briefs.render(content, setup, game))
    assert f"What you want. {typed}" in page
    assert "OPENING" not in page
