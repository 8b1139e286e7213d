"""Users' pictures, from a file's field to the pixels in the PDF."""

import json
from base64 import b64decode, b64encode
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageFile, ImageOps, PngImagePlugin

from neonpress.cards.decks.printing import CardOptions, back_in
from neonpress.core.limits import HTTP, LOCAL, MEGABYTE
from neonpress.core.problems import InputError
from neonpress.edgerunner.services.forms import full_form
from neonpress.edgerunner.services.sheets import sheets_pdf
from neonpress.press.pictures import data_uri
from neonpress.reading.files import load, load_bytes
from neonpress.reading.formats.writing import to_yaml
from neonpress.reading.pictures import load_picture
from neonpress.services.printing import print_setup
from tests.edgerunner.decks import card_pngs, cards_pdf, tabletop_deck
from tests.support.cards import numbered_words
from tests.support.pdf import audit, raster

ART = Path(__file__).parent / "art"
RED, BLUE = (220, 0, 0), (0, 0, 220)
SINGLE = CardOptions(layout="single")
LEFT, RIGHT = (75, 30), (125, 30)  # in the art of a poker card with bleed


def halves(size=(900, 600), mode="RGB"):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image.convert(mode)


def encoded(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def uri(data):
    return f"data:image/png;base64,{b64encode(data).decode()}"


def deck(*pictures, **more):
    entries = [{"aspect": "Eyes", "effect": "+2 Firearms", "picture": p, **more} for p in pictures]
    return to_yaml({"upgrades": entries})


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=False)) < 25


def stored(pdf):
    """The size in pixels of each picture in the file, a transparency's mask included."""
    sizes = {
        each.get_px_size()
        for page in pypdfium2.PdfDocument(pdf)
        for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    }
    return pdf.count(b"/Subtype /Image"), sizes


@pytest.fixture
def setup(content):
    return print_setup(content, "a4")


@pytest.fixture
def loaded(content, tmp_path):
    def read(text, name="deck.yaml", **files):
        for stem, data in files.items():
            (tmp_path / stem).write_bytes(data)
        (tmp_path / name).write_text(text, "utf-8")
        return load(tmp_path / name, content)

    return read


def sideways(more=b""):
    fields = b"\x01\x12\0\x03\0\0\0\x01\0\x06\0\0" + more
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0" + bytes([len(fields) // 12]) + fields + bytes(4)
    return encoded(halves().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


def with_a_long_history():
    (info := PngImagePlugin.PngInfo()).add_itxt("XML:com.adobe.xmp", " " * 2 * MEGABYTE, zip=True)
    return encoded(halves(), pnginfo=info)


@pytest.mark.parametrize(
    "make",
    [
        lambda: encoded(halves()),
        lambda: encoded(halves(mode="P")),
        lambda: encoded(halves(), "WEBP"),
        lambda: encoded(halves(mode="CMYK"), "JPEG"),
        lambda: encoded(halves(), "AVIF", speed=10),
        sideways,
        # The orientation, and then a resolution that is text.
        lambda: sideways(b"\x01\x1a\0\x02\0\0\0\x0372\0\0"),
        lambda: encoded(halves(), exif=b"Exif\0\0rubbish!"),
        with_a_long_history,
    ],
    ids=["png", "palette", "webp", "cmyk", "avif", "exif", "odd-exif", "broken-exif", "long-xmp"],
)
def test_a_picture_is_upright_and_reaches_the_bleed(content, setup, loaded, make):
    pdf = cards_pdf(content, setup, loaded(deck("art"), art=make()).value, SINGLE).pdf
    front = raster(pdf, 0)
    assert [near(front.getpixel(at), RED) for at in ((0, 0), LEFT, RIGHT)] == [True, True, False]
    assert near(front.getpixel((front.width - 1, 0)), BLUE)
    assert not setup.warnings
    assert audit(pdf, margin=0) == []


def test_it_is_cropped_not_stretched_and_shows_the_card_through(content, setup, loaded):
    image = Image.new("RGBA", (600, 1800))
    image.paste((*RED, 255), (240, 640, 360, 760))
    pdf = cards_pdf(content, setup, loaded(deck(uri(encoded(image)))).value, SINGLE).pdf
    art = raster(pdf, 0, 2).crop((100, 0, 300, 150)).convert("RGB")
    left, top, right, bottom = art.getchannel("G").point(lambda g: 255 * (g < 100)).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2)
    assert min(art.getpixel((2, 2))) > 200


def test_it_is_stored_once_at_300_dpi(content, setup, loaded):
    photo = encoded(halves((3000, 2000)), "JPEG")
    upgrades = loaded(deck("a", "b", uri(photo), copies=3), a=photo, b=photo).value
    pdf = cards_pdf(content, setup, upgrades, SINGLE).pdf
    count, ((width, _),) = stored(pdf)
    assert (count, width) == (1, 2.75 * 300)
    assert pdf == cards_pdf(content, setup, upgrades, SINGLE).pdf


@pytest.mark.parametrize(("pixels", "warned"), [(370, True), (380, False)])
def test_a_coarse_one_is_warned_of_where_it_is_named(content, setup, loaded, pixels, warned):
    cards_pdf(content, setup, loaded(deck("art"), art=encoded(halves((pixels, 400)))).value)
    said = [(each.location.line, "148 dpi" in each.message) for each in setup.warnings.values()]
    assert said == ([(2, True)] if warned else [])


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_undone_as_pillow_would(tmp_path, orientation):
    (image := halves((60, 40))).paste((0, 200, 0), (0, 0, 9, 9))
    (exif := Image.Exif())[0x0112] = orientation
    image.save(path := tmp_path / "a.png", exif=exif)
    ours = Image.open(BytesIO(b64decode(data_uri(load_picture(path), 72, True).split(",")[1])))
    theirs = ImageOps.exif_transpose(Image.open(path))
    assert (ours.size, ours.tobytes()) == (theirs.size, theirs.tobytes())


def test_a_phones_photo_prints(content, setup, loaded):
    photo = (ART / "photo.heic").read_bytes()
    pdf = cards_pdf(content, setup, loaded(deck("art"), art=photo).value, SINGLE).pdf
    assert stored(pdf)[0] == 1
    with pytest.raises(InputError, match="damaged or cut short"):
        loaded(deck("art"), art=photo[:-200])


@pytest.mark.parametrize(
    ("saved", "typed"),
    [
        ("art/9.41\u202fPM.png", "art/9.41\u202fPM.png"),
        ("art/9.41\u202fPM.png", "art/9.41 PM.png"),
        ("art/cafe\u0301.png", "art/cafe\u0301.png"),
        ("art/eyes.png", "Art\\Eyes.PNG"),
        ("art/eyes.png", '"""art\\eyes.png"""'),
        ("art/eyes.png", "“./ART/../art/eyes.png”"),
    ],
)
def test_a_name_finds_the_one_file_that_matches(loaded, tmp_path, saved, typed):
    (tmp_path / "art").mkdir()
    rows = f"aspect,effect,picture\nEyes,+2 Firearms,{typed}\n"
    file = loaded(rows, "a.csv", **{saved: encoded(halves((30, 20)))})
    assert (file.value[0].picture.width, file.warnings) == (30, ())


def test_of_two_that_match_only_the_exact_one_will_do(loaded, tmp_path):
    halves((30, 20)).save(tmp_path / "a.png")
    if (tmp_path / "A.png").exists():
        pytest.skip("This disk cannot hold both.")
    halves((40, 20)).save(tmp_path / "A.png")
    assert [each.picture.width for each in loaded(deck("a.png", "A.png")).value] == [30, 40]
    with pytest.raises(InputError, match=r'could be "A\.png" or "a\.png"'):
        loaded(deck("a.PNG"))


def test_it_gives_way_to_text_but_stays_on_the_face(content, setup, loaded):
    def printed(length):
        text = deck("art", flavor=numbered_words(length))
        pdf = cards_pdf(content, setup, loaded(text, art=encoded(halves())).value, SINGLE).pdf
        column = raster(pdf, 0).crop((140, 0, 141, 120)).convert("RGB")
        depth = sum(near(column.getpixel((0, y)), BLUE) for y in range(120))
        return depth, len(pypdfium2.PdfDocument(pdf)) // 2

    depths, cards = zip(*map(printed, (10, 260, 400, 600, 1500)), strict=True)
    assert depths[0] > depths[1]
    assert min(depths) > 50
    assert (cards[:2], cards[-1] > 1, setup.warnings) == ((1, 1), True, {})


def test_mono_prints_it_grey(content, loaded):
    upgrades = loaded(deck("art"), art=encoded(halves())).value
    pdf = cards_pdf(content, print_setup(content, "a4", "mono"), upgrades, SINGLE).pdf
    assert len(set(raster(pdf, 0).convert("RGB").getpixel(LEFT))) == 1


def test_a_column_a_character_and_the_screen_formats(content, setup, loaded, tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "é 1.png").write_bytes(encoded(halves()))
    upgrades = loaded("Aspect,Effect,Picture\nEyes,+2 Firearms,art\\é 1.png\n", "deck.csv").value
    for make in (card_pngs, tabletop_deck):
        face = Image.open(BytesIO(next(iter(make(content, setup, upgrades).values()))))
        assert near(face.getpixel((2, 2)), RED)
    party = loaded("characters: [{name: Mara, picture: art/é 1.png}]").value
    pdf = sheets_pdf(content, setup, party).pdf
    assert stored(pdf)[0] == 1
    assert audit(pdf, margin=6) == []


def test_an_own_back_fills_each_back_but_not_the_margin(content, setup, loaded, tmp_path):
    file = loaded(
        deck("", copies=9) + "back: art\n", art=encoded(Image.new("RGB", (750, 1050), RED))
    )
    assert back_in([file]).digest == load_picture(tmp_path / "art").digest
    options = CardOptions(back=back_in([file]), offset="4,4")
    pdf = cards_pdf(content, setup, file.value, options).pdf
    assert stored(pdf)[0] == 1
    assert near(raster(pdf, 1).getpixel((300, 400)), RED)
    assert audit(pdf, margin=6) == []


def test_pictures_travel_with_a_deck_beyond_the_limit_on_text(content):
    noise = uri(encoded(Image.effect_noise((1100, 1100), 90)))
    assert len(noise) > MEGABYTE
    sent = {"upgrades": [{"aspect": "Eyes", "effect": "+2 Firearms", "picture": noise}]}
    file = load_bytes(json.dumps(sent | {"back": noise}).encode(), "a.json", content, limits=HTTP)
    again = load_bytes(to_yaml(full_form(file, content)).encode(), "a.yaml", content, limits=HTTP)
    assert again.value == file.value
    assert back_in([again], HTTP).width == again.value[0].picture.width == 1100
    with pytest.raises(InputError, match="limit of 12 MB with pictures"):
        load_bytes(json.dumps([noise] * 12).encode(), "a.json", content, limits=HTTP)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("eyes.pgn", 'no picture "eyes.pgn". Did you mean "eyes.png"?'),
        (".", "no picture"),
        ("../secret.png", "outside this file's folder"),
        ("../absent.png", "outside this file's folder"),
        ("LINK.png", "outside this file's folder"),
        ("link.png", "outside this file's folder"),
        ("up/secret.png", "outside this file's folder"),
        ("https://example.org/a.png", "never fetched"),
        ("cut.jpg", "damaged or cut short"),
        ("a.gif", "not a PNG, JPEG"),
        ("huge.png", "limit of 65,000,000 pixels"),
        ("data:image/png;base64,iVB", "not whole base64"),
    ],
)
def test_a_bad_picture_is_refused_at_its_place(content, tmp_path, given, words):
    (folder := tmp_path / "deck").mkdir()
    small = halves((300, 300))
    for path in (tmp_path / "secret.png", folder / "eyes.png", folder / "a.gif"):
        small.save(path)
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    (folder / "up").symlink_to(tmp_path)
    (folder / "cut.jpg").write_bytes(encoded(small, "JPEG")[:-400])
    if given == "huge.png":
        Image.new("1", (9000, 9000)).save(folder / given)
    (folder / "deck.yaml").write_text(deck(given))
    with pytest.raises(InputError) as refused:
        load(folder / "deck.yaml", content)
    (problem,) = refused.value.problems
    assert (words in problem.message, problem.location.line) == (True, 2), problem


def test_bytes_that_were_handed_over_name_no_path(content, tmp_path):
    halves().save(tmp_path / "art.png")
    with pytest.raises(InputError, match="cannot be a path or an address"):
        load_bytes(deck("art.png").encode(), str(tmp_path / "deck.yaml"), content)


@pytest.mark.parametrize("limit", ["picture_bytes", "picture_pixels", "pictures_pixels"])
def test_each_limit_is_held(content, limit):
    text = deck(*(uri(encoded(halves((n, 40)))) for n in (40, 41))).encode()
    with pytest.raises(InputError, match="limit of"):
        load_bytes(text, "deck.yaml", content, limits=replace(LOCAL, **{limit: 50}))


def test_all_the_pixels_are_counted_before_any_is_decoded(content, monkeypatch):
    text = deck(*(uri(encoded(halves((n, 40)))) for n in (40, 41, 42))).encode()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    with pytest.raises(InputError, match="limit of 4,919 pixels in all"):
        load_bytes(text, "deck.yaml", content, limits=replace(LOCAL, pictures_pixels=4919))


def test_two_files_may_share_a_back_but_not_differ(loaded):
    art = {"a": encoded(halves((9, 9))), "b": encoded(halves((8, 8)))}
    one, same, other = (loaded(deck("") + f"back: {name}\n", **art) for name in "aab")
    assert back_in([one, same]).width == 9
    with pytest.raises(InputError, match="A deck has one back"):
        back_in([one, other])
