"""The editions that are not paper hold what the printed book holds."""

import re
from xml.etree import ElementTree

import pytest

from neonpress.games import GAMES
from neonpress.publishing.book import web
from neonpress.services.search import rule_reply
from tests.support.packs import with_pack


def body_of(content, game, setup):
    page = web.render(GAMES[game].book(content), setup).decode()
    body = page[page.index("<body>") : page.index("</html>")].replace("<br>", "<br/>")
    return ElementTree.fromstring(body)


def words(text):
    return re.findall(r"[^\W\d]+", text)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_there_with_its_mark_tables_and_figures(content, setup, game):
    body, book = body_of(content, game, setup), content.rulebook(game)
    sections = {each.get("id"): each for each in body.iter("section")}
    for rule in book.rules:
        section, parts = sections[rule.id], rule_reply(content, rule.id).get("parts", [])
        wanted = words(f"{rule.title} {rule.text}")
        assert words(" ".join(section.itertext()))[: len(wanted)] == wanted
        marks = [each.get("class") for each in section.findall("h3/span")]
        assert marks == [f"mark {rule.source}"] * (rule.source != "book")
        assert bool(parts) == bool(rule.figure)
        alts = [each.text for each in section.findall(".//{*}svg/{*}title")]
        assert alts == [part["figure"]["alt"] for part in parts if "figure" in part]
        assert all(len(alt) > 20 for alt in alts)
        heights = [len(each.findall("tbody/tr")) for each in section.iter("table")]
        assert heights == [len(part["table"]["rows"]) for part in parts if "table" in part]
    assert len(sections["glossary"].findall("p/dfn")) == len(book.glossary)
    ids = [each.get("id") for each in body.iter() if each.get("id")]
    assert len(ids) == len(set(ids))
    assert {link.get("href") for link in body.iter("a")} <= {f"#{id}" for id in ids}


def test_a_packs_words_never_become_markup(tmp_path, setup):
    rule = {"id": "verge.ours", "title": '<b> & "Co"', "text": "<script>x</script> **<i>**"}
    rule |= {"source": "house", "chapter": "verge.chapter.run"}
    body = body_of(with_pack(tmp_path, rules=[rule]), "verge", setup)
    section = body.find(".//section[@id='verge.ours']")
    assert "".join(section.itertext()).split() == ["<b>", "&", '"Co"<script>x</script>', "<i>"]


def test_a_rules_table_is_data(content):
    (part,) = rule_reply(content, "verge.opposing-dice")["parts"]
    assert part["table"]["columns"][3] == {"title": "Opposing dice", "source": "house"}
    first = part["table"]["rows"][0]["cells"]
    assert (first[0], *first[3:]) == ("Take control", "The target’s value", "1 token")
