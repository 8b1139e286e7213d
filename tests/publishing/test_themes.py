"""A theme's fonts and motifs."""

import re
import shutil
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from neonpress.core.problems import InputError
from neonpress.games import load_content
from neonpress.press.type import font_files
from neonpress.reading.files import load_bytes
from neonpress.services.kit import kit_items
from neonpress.services.output import protect
from neonpress.services.printing import PrintChoices, print_setup
from neonpress.services.watching import _wanted
from tests.support.packs import with_pack
from tests.support.pdf import audit, sizes

CHAKRA = font_files.bundled_file("display").parent


def themed(folder, **theme):
    return with_pack(folder, themes=[{"id": "own", **theme}])


def chakra(folder, *styles):
    for style in styles:
        shutil.copy(CHAKRA / f"ChakraPetch-{style}.ttf", folder / f"{style}.ttf")


def faces(content, *wanted):
    fonts = print_setup(content, "a4", "own").fonts
    return [fonts.runs("Ada", face)[0][0].name for face in wanted]


def printed(content, file, theme="own", paper="a4"):
    item = next(each for each in kit_items(content) if each.file == file)
    return item.render(content, print_setup(content, paper, theme))


@pytest.fixture
def dejavu():
    if not any(path.name == "DejaVuSerif-Italic.ttf" for path in font_files.installed_files()):
        pytest.skip("DejaVu Serif is not installed")


def test_an_installed_family_gives_every_face(tmp_path, dejavu):
    content = themed(tmp_path, fonts={"heading": "dejavu sans", "body": "DejaVu Serif"})
    assert faces(content, "display", "regular", "bold", "italic") == [
        *("DejaVuSans-Bold", "DejaVuSerif", "DejaVuSerif-Bold", "DejaVuSerif-Italic")
    ]


@pytest.mark.parametrize(
    "file", ["verge-player-aid.pdf", "edgerunner-sheet.pdf", "edgerunner-blank-cards.pdf"]
)
def test_a_wide_font_fits_the_same_pages_and_leaves_no_trace(tmp_path, content, dejavu, file):
    before = printed(content, file, "neon", "letter")
    own = themed(tmp_path, fonts={"heading": "DejaVu Sans", "body": "DejaVu Serif"})
    pdf = printed(own, file, paper="letter")
    assert audit(pdf) == []
    assert sizes(pdf) == sizes(before)
    assert all(b"DejaVu" in name for name in re.findall(rb"/BaseFont /(\S+)", pdf))
    assert printed(own, file, "neon", "letter") == before


def test_bold_and_italic_are_found_beside_a_file_or_given_or_advised_on(tmp_path):
    chakra(tmp_path, "Regular", "Bold", "Light")
    content = themed(tmp_path, fonts={"body": "Regular.ttf"})
    assert faces(content, "narrow", "narrow-bold", "italic") == [
        *("ChakraPetch-Regular", "ChakraPetch-Bold", "FiraSans-Italic")
    ]
    assert [each.message[:9] for each in content.warnings] == ["No italic"]
    content = themed(tmp_path, fonts={"body": "Regular.ttf", "italic": "Light.ttf"})
    assert (faces(content, "italic"), content.warnings) == (["ChakraPetch-Light"], ())


def test_a_missing_letter_falls_back_and_the_web_page_has_the_fonts(tmp_path):
    chakra(tmp_path, "Regular")
    content = themed(tmp_path, fonts={"body": "Regular.ttf"})
    runs = print_setup(content, "a4", "own").fonts.runs("AЖ", "regular")
    assert [font.name for font, _ in runs] == ["ChakraPetch-Regular", "FiraSans-Regular"]
    assert b"--regular: np-ChakraPetchRegular;" in printed(content, "edgerunner-rules.html")


def test_a_font_of_capitals_only_takes_its_small_letters_from_the_bundled_one(tmp_path):
    font = TTFont(CHAKRA / "ChakraPetch-Bold.ttf")
    for table in font["cmap"].tables:
        table.cmap = {code: name for code, name in table.cmap.items() if not chr(code).islower()}
    font.save(tmp_path / "caps.ttf")
    fonts = print_setup(themed(tmp_path, fonts={"heading": "caps.ttf"}), "a4", "own").fonts
    assert [(font.path.name, run) for font, run in fonts.runs("Ada", "display")] == [
        *(("caps.ttf", "A"), ("ChakraPetch-Bold.ttf", "da"))
    ]


def test_a_font_that_is_saved_again_is_read_again(tmp_path):
    for style in ("Regular", "Light"):
        shutil.copy(CHAKRA / f"ChakraPetch-{style}.ttf", tmp_path / "a.ttf")
        content = themed(tmp_path, fonts={"heading": "a.ttf"})
        assert faces(content, "display") == [f"ChakraPetch-{style}"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fonts: {body: Regulr.ttf}", 'There is no font "Regulr.ttf". Did you mean "Regular.ttf"?'),
        ("fonts: {body: No Such Grotesk}", "is installed"),
        ("fonts: {body: ../Regular.ttf}", "outside this file's folder"),
        ("fonts: {heading: text.ttf}", "not a font that can be embedded"),
        ("fonts: {heading: short.ttf}", "short.ttf: This "),
        ("fonts: {heading: cff.otf}", "PostScript outlines"),
        ("motifs: {bionics: none.png}", "There is no picture"),
        ("motifs: {bionic: a.png}", 'Did you mean "bionics"?'),
    ],
)
def test_a_bad_font_or_motif_is_an_error_at_its_line(tmp_path, line, message):
    chakra(tmp_path, "Regular")
    whole = (tmp_path / "Regular.ttf").read_bytes()
    (tmp_path / "text.ttf").write_text("Not a font")
    (tmp_path / "short.ttf").write_bytes(whole[: len(whole) * 3 // 4])
    (tmp_path / "cff.otf").write_bytes(b"OTTO" + whole[4:].replace(b"glyf", b"CFF ", 1))
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    (pack := tmp_path / "p.yaml").write_text(f"themes:\n  - id: own\n    {line}\n")
    with pytest.raises(InputError) as raised:
        load_content([pack])
    (problem,) = raised.value.problems
    assert (problem.location.file, problem.location.line) == (str(pack), 3)
    assert message in problem.message


def test_a_pack_that_was_sent_opens_no_file(tmp_path, monkeypatch, content):
    chakra(tmp_path, "Regular")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="only beside a pack on this computer"):
        load_bytes(b"themes: [{id: own, fonts: {body: Regular.ttf}}]", "p.yaml", content)


def test_a_pack_that_was_sent_learns_nothing_of_the_installed_fonts(content):
    sent = b"themes: [{id: own, fonts: {body: DejaVu Snas}}]"
    assert not load_bytes(sent, "p.yaml", content).warnings


def test_a_themes_files_are_watched_and_never_replaced(tmp_path):
    chakra(tmp_path, "Regular", "Bold")
    Image.new("RGB", (9, 9)).save(tmp_path / "a.jpg")
    content = themed(tmp_path, fonts={"body": "Regular.ttf"}, motifs={"DNA": "a.jpg"})
    sources = PrintChoices(None, "own", None, (), None, None, ()).sources([], content.packs)
    for name in ("Regular.ttf", "Bold.ttf", "a.jpg"):
        assert (tmp_path / name).resolve() in _wanted([tmp_path / "pack.json"])
        with pytest.raises(InputError, match="your own source file"):
            protect([tmp_path / name], sources)


def test_a_motif_stands_on_its_categorys_cards_unless_they_have_a_picture(run, tmp_path):
    for colour in ("lime", "blue"):
        Image.new("RGB", (900, 600), colour).save(tmp_path / f"{colour}.png")
    themed(tmp_path, motifs={"Bionics": "lime.png"})

    def art(row, theme="own"):
        Path("u.csv").write_text(f"aspect,effect,category,picture\nArm,+2 Firearms,{row}\n")
        run("cards", "u.csv", "-o", "c.png", "--pack", "pack.json", "--theme", theme)
        with Image.open(min(p for p in Path().glob("c*.png") if "back" not in p.name)) as card:
            return card.convert("RGB").getpixel((card.width // 2, card.height // 8))

    assert art("chrome,") == (0, 255, 0)
    assert art("Bionics,blue.png") == (0, 0, 255)
    assert (0, 255, 0) not in (art("DNA,"), art("Bionics,", "neon"))
