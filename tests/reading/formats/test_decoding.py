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


@pytest.mark.parametrize("name", ["Łucja", "Zoë", "Mara’s", "\ufeffA"])
def test_two_encodings_in_one_file_are_refused_and_not_garbled(name):
    mixed = f"nodes:\n- name: {name}\n".encode() + "- name: Café\n".encode("cp1252")
    assert problem(mixed).startswith("file.yaml:3:12: The letter here is in an old code")


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        *[("Жанна", "cp1251"), ("Αθηνά", "cp1253"), ("Łucja", "cp1250"), ("安い目", "cp932")],
        *[("Café", "mac-roman"), ("don’t", "mac-roman"), ("Zoë", "utf-8"), ("½", "utf-8")],
        *[(each, "cp1252") for each in ("Créée à São Paulo", "Größe", "Zoë", "naïve", "£5")],
        *[(each, "cp1252") for each in ("Mara’s", "wait—no", "a – b", "Neon™")],
    ],
)
@pytest.mark.parametrize("rows", [0, 500])
def test_a_few_letters_tell_the_code_page(name, codec, rows):
    source = "aspect,effect\n" + f"{'Quiet feet ' * 40},+2 Stealth\n" * rows + f"{name},+2 Cool"
    assert read(source.encode(codec), "a.csv").data["upgrades"][-1]["aspect"] == name


@pytest.mark.parametrize(("name", "codec"), [("Ağaç", "cp1254"), ("€5", "mac-roman")])
def test_a_code_page_in_doubt_is_refused_and_not_garbled(name, codec):
    said = problem(f"aspect,effect\n{name},+2 Stealth".encode(codec), "a.csv")
    assert said.startswith("a.csv:2:") and "old code page" in said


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
