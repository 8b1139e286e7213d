import codecs
import unicodedata

import pytest

from neonpress.core.problems import InputError
from neonpress.games import Content
from neonpress.reading.files import load
from tests.support.reading import problem, read

FILES = {
    "a.yaml": "upgrades:\n  - aspect: Café d’or\n    effect: +2 Stealth\n    stress: -1\n",
    "a.csv": "aspect,effect,stress\nCafé d’or,+2 Stealth,-1\n",
    "a.json": '{"upgrades": [\n{"aspect": "Café d’or", "effect": "+2 Stealth", "stress": -1}]}\n',
}
SAVED = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "cp1252": lambda text: text.encode("cp1252"),
    "no-break spaces": lambda text: text.replace(": ", ":\u00a0").encode(),
    "minus sign": lambda text: text.replace("-1", "\u22121").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "zero-width space": lambda text: text.replace("Stealth", "Stealth\u200b").encode(),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_reads_as_clean_utf8(name, way):
    document = read(SAVED[way](FILES[name]), name)
    assert document.data == {
        "upgrades": [{"aspect": "Café d’or", "effect": "+2 Stealth", "stress": -1}]
    }
    assert document.at("upgrades", 0, "aspect").line == 2


def test_two_encodings_in_one_file_are_refused_and_not_garbled():
    mixed = "nodes:\n- name: Łucja\n".encode() + "- name: Café\n".encode("cp1252")
    assert problem(mixed).startswith("file.yaml:3:12: The letter here is in another encoding")


@pytest.mark.parametrize(
    ("name", "codec"),
    [("Жанна", "cp1251"), ("Αθηνά", "cp1253"), ("Łucja", "cp1250"), ("Café", "mac-roman")],
)
def test_another_code_page_is_refused_and_not_garbled(name, codec):
    said = problem(f"aspect,effect\n{name},+2 Stealth".encode(codec), "a.csv")
    assert said.startswith("a.csv:2:")
    assert "old code page" in said


@pytest.mark.parametrize("name", ["Créée à São Paulo", "Größe", "¿Qué? £5 – 3 m³", "Œuvre"])
def test_western_text_in_its_own_code_page_is_read(name):
    assert read(f"title: {name}".encode("cp1252")).data["title"] == name


@pytest.mark.parametrize("name", FILES)
def test_a_code_fence_from_a_chat_is_passed_over(name):
    document = read(f"```text\n{FILES[name]}```\n", name)
    assert document.data == read(FILES[name], name).data
    assert document.at("upgrades", 0, "aspect").line == 3


def test_a_control_character_is_located():
    assert problem("nodes:\n- name: a\x07b").startswith("file.yaml:2:10: There is an unprintable")


@pytest.mark.parametrize(
    ("start", "word"),
    [(b"%PDF-1.4", "a PDF"), (b"{\\rtf1", "Make Plain Text"), (b"\xd0\xcf\x11\xe0", ".xlsx")],
)
def test_other_kinds_of_file_are_named(start, word):
    assert word in problem(start + b"...")


def test_a_missing_file_gets_its_neighbour_and_a_folder_is_named(tmp_path):
    (tmp_path / "party.yaml").touch()
    with pytest.raises(InputError, match=r'no such file\. Did you mean "party\.yaml"'):
        load(tmp_path / "party.yml", Content())
    with pytest.raises(InputError, match="is a folder"):
        load(tmp_path, Content())


@pytest.mark.parametrize("source", FILES.values())
@pytest.mark.parametrize("name", ["notes.txt", "upload"])
def test_the_text_says_what_it_is_when_the_name_does_not(source, name):
    assert read(source, name).data["upgrades"][0]["stress"] == -1
