from dataclasses import replace
from typing import get_args
from unicodedata import category

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from neonpress.core.problems import InputError
from neonpress.press.pdf import Pdf
from neonpress.press.pen import Style
from neonpress.press.type import font_files
from neonpress.press.type.fonts import Fonts
from tests.support.pdf import raster, texts
from tests.support.programs import require

SQUARE = [(0, 0), (0, 900), (900, 900), (900, 0)]


def made(path, letter="龍", corners=SQUARE, truetype=True):
    """A font of one letter. All have the same name."""
    pen = TTGlyphPen(None) if truetype else T2CharStringPen(1000, None)
    for number, corner in enumerate(corners):
        (pen.lineTo if number else pen.moveTo)(corner)
    if corners:
        pen.closePath()
    names, font = [".notdef", "letter"], FontBuilder(1000, isTTF=truetype)
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord(letter): "letter"})
    if truetype:
        font.setupGlyf(dict.fromkeys(names, pen.glyph()))
    else:
        font.setupCFF("Trial", {}, dict.fromkeys(names, pen.getCharString()), {})
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    font.setupHorizontalHeader()
    font.setupNameTable({"psName": "Trial"})
    font.setupOS2()
    font.setupPost()
    font.save(path)
    return path


@pytest.fixture(scope="module")
def chinese_font():
    found = (p for p in font_files.installed_files() if ord("龍") in font_files.coverage(p))
    return require(next(found, None), "a TrueType font with Chinese")


def test_headings_fall_back_to_a_face_with_cyrillic():
    runs = Fonts(installed=()).runs("Ada Жанна", "display")
    assert [(font.name, text) for font, text in runs] == [
        ("ChakraPetch-Bold", "Ada "),
        ("FiraSans-SemiBold", "Жанна"),
    ]


def test_an_installed_or_given_font_supplies_a_missing_letter(chinese_font):
    assert Fonts().fault("龍") is None
    assert Fonts([chinese_font], installed=()).fault("龍") is None
    assert '"龍" (U+9F8D)' in Fonts(installed=()).fault("The 龍")


def test_a_skipped_postscript_font_is_named(tmp_path):
    font = made(tmp_path / "NotoSansCJK.otf", truetype=False)
    with pytest.raises(InputError, match=r"NotoSansCJK\.otf: .*PostScript"):
        Fonts([font])
    assert "PostScript outlines, such as NotoSansCJK.otf" in Fonts(installed=[font]).fault("龍")


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"OTTO....", "not a font"), (b"\0\1\0\0 damaged", "not a font"), (None, "no such font")],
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


@pytest.mark.parametrize("corners", [[], SQUARE[:2]], ids=["none", "line"])
def test_a_letter_with_an_empty_outline_is_refused_rather_than_printed_blank(tmp_path, corners):
    hollow, sound = made(tmp_path / "hollow.ttf", corners=corners), made(tmp_path / "sound.ttf")
    assert "would print blank" in Fonts([hollow], installed=()).fault("龍")
    assert "No font here has" in Fonts(installed=[hollow]).fault("龍")
    assert Fonts([hollow], installed=[sound]).runs("龍", "regular")[0][0].path == sound


@pytest.mark.parametrize("face", get_args(font_files.Face))
def test_the_bundled_fonts_are_rightly_trusted_to_draw_all_that_they_have(face):
    font = font_files.bundled_font(face)
    inked = [code for code in font.glyphs if category(chr(code))[0] not in "CZ"]
    assert len(inked) > 500
    assert [code for code in inked if not font_files.draws(font, code)] == []


def test_two_fonts_of_one_name_each_print_their_own_letters(tmp_path, setup):
    files = [made(tmp_path / f"{ord(letter)}.ttf", letter) for letter in "龍虎"]
    pdf = Pdf(replace(setup, fonts=Fonts(files, installed=())), "Trial")
    pdf.text(0, pdf.page().top - 100, "龍虎", Style(size=100))
    file = pdf.finish()
    assert texts(file) == ["龍虎"]
    assert all(raster(file).convert("L").getpixel((x, 50)) < 99 for x in (50, 150))


def test_a_real_colour_emoji_font_is_refused_whether_installed_or_given():
    found = [path for path in font_files.installed_files() if path.name == "NotoColorEmoji.ttf"]
    if not found:
        pytest.skip("Noto Color Emoji is not installed")
    assert "Colour emoji cannot be printed" in Fonts(installed=found).fault("🔥")
    with pytest.raises(InputError, match="Colour emoji cannot be printed"):
        Fonts(found)
