import pytest

from neonpress.core.problems import InputError
from neonpress.press.type import font_files
from neonpress.press.type.fonts import Fonts
from tests.support.programs import require


@pytest.fixture(scope="module")
def chinese_font():
    found = (p for p in font_files.installed_files() if ord("龍") in font_files.coverage(p))
    return require(next(found, None), "a TrueType font with Chinese")


def test_headings_fall_back_to_a_face_with_cyrillic():
    runs = Fonts(installed=()).runs("Ada Жанна", "display")
    assert [(font.fontName, text) for font, text in runs] == [
        ("ChakraPetch-Bold", "Ada "),
        ("FiraSans-SemiBold", "Жанна"),
    ]


def test_an_installed_or_given_font_supplies_a_missing_letter(chinese_font):
    assert Fonts().fault("龍") is None
    assert Fonts([chinese_font], installed=()).fault("龍") is None
    assert '"龍" (U+9F8D)' in Fonts(installed=()).fault("The 龍")


def test_a_skipped_postscript_font_is_named(tmp_path):
    font = tmp_path / "NotoSansCJK.otf"
    font.write_bytes(b"OTTO" + bytes(100))
    assert "PostScript outlines, such as NotoSansCJK.otf" in Fonts(installed=[font]).fault("龍")


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"OTTO....", "PostScript"), (b"\0\1\0\0 damaged", "not a font"), (None, "no such font")],
)
def test_a_font_that_cannot_be_used_is_refused_by_name(tmp_path, data, message):
    font = tmp_path / "mine.ttf"
    if data:
        font.write_bytes(data)
    with pytest.raises(InputError, match=rf"mine\.ttf: .*{message}"):
        Fonts([font])


@pytest.mark.parametrize("text", ["שלום", "مرحبا", "नमस्ते", "สวัสดี"])
def test_scripts_that_would_print_wrong_are_refused(text):
    assert "right-to-left and joined scripts" in Fonts().fault(text)


def test_invisible_characters_take_no_room():
    fonts = Fonts(installed=())
    assert fonts.width("a\u200db\ufe0f", "regular") == fonts.width("ab", "regular")


@pytest.mark.parametrize("outline", [bytes(12), b"\0\1" + bytes(8) + b"\0\1"], ids=["none", "line"])
def test_a_letter_with_an_empty_outline_is_refused_rather_than_printed_blank(
    tmp_path, chinese_font, outline
):
    face, data = font_files.open_font(chinese_font).face, chinese_font.read_bytes()
    start = face.table["glyf"]["offset"] + face.glyphPos[face.charToGlyph[ord("龍")]]
    data = data[:start] + outline + data[start + len(outline) :]
    # ReportLab keeps one font for each name.
    name, other = face.name.decode(), f"{face.name.decode()[:-1]}{outline[1]}"
    for encoding in ("ascii", "utf-16-be"):
        data = data.replace(name.encode(encoding), other.encode(encoding))
    (hollow := tmp_path / "hollow.ttf").write_bytes(data)
    assert "would print blank" in Fonts([hollow], installed=()).fault("龍")
    assert "No font here has" in Fonts(installed=[hollow]).fault("龍")
    assert Fonts([hollow], installed=[chinese_font]).runs("龍", "regular")[0][0].fontName == name


def test_a_real_colour_emoji_font_is_refused_whether_installed_or_given():
    found = [path for path in font_files.installed_files() if path.name == "NotoColorEmoji.ttf"]
    if not found:
        pytest.skip("Noto Color Emoji is not installed")
    assert "Colour emoji cannot be printed" in Fonts(installed=found).fault("🔥")
    with pytest.raises(InputError, match="Colour emoji cannot be printed"):
        Fonts(found)
