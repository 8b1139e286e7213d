import codecs
import unicodedata

import pytest

from neonpress.core.problems import InputError
from neonpress.games import Content
from neonpress.reading.files import load
from neonpress.reading.formats.decoding import decode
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


def test_a_letter_that_is_not_in_the_files_encoding_is_located():
    with pytest.raises(InputError, match=r"a\.yaml:2:12: The letter here is in another encoding"):
        decode("nodes:\n- name: Café\n".encode("cp1252"), "a.yaml", "utf-8")


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("Дешёвые глаза видят всё", "cp1251"),
        ("Φτηνά μάτια βλέπουν τα πάντα", "cp1253"),
        ("Zażółć gęślą jaźń", "cp1250"),
        ("サイバー義眼は全てを見る", "cp932"),
        ("Chloé’s “Ace” — déjà vu", "mac-roman"),
        *[(each, "utf-8") for each in ("Zoë", "½")],
        *[(each, "cp1252") for each in ("Créée à São Paulo", "Größe", "Zoë", "José", "£5")],
        *[(each, "cp1252") for each in ("Mara’s", "wait—no", "a – b", "Neon™")],
    ],
)
def test_an_old_code_page_is_read(name, codec):
    source = f"aspect,effect,flavor\nCheap eyes,Firearms +2,They flinch at things\n{name},+2 Cool"
    assert read(source.encode(codec), "a.csv").data["upgrades"][-1]["aspect"] == name


@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(codec):
    source = "aspect,effect\n" + f"{'Quiet feet ' * 40},+2 Stealth\n" * 500 + "Café,+2 Cool"
    assert read(source.encode(codec), "a.csv").data["upgrades"][-1]["aspect"] == "Café"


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
