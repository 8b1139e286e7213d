import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

from PIL import ImageFont

from neonpress.press.geometry import Rect
from neonpress.press.pen import Style
from neonpress.press.svg import Svg
from neonpress.press.type.font_files import bundled_file
from neonpress.press.units import Size

HOSTILE = '</text><script>alert("R&D")</script> ]]> Łucja Жанна'


def drawn(setup, text, face="regular"):
    svg = Svg(setup, text, Size(400, 200))
    with svg.clipped(Rect(0, 0, 400, 200)), svg.moved(10, 20, 30):
        svg.rect(Rect(0, 0, 50, 20), "#ff0000", "#000000", dash=(2, 1))
        svg.text(0, 0, text, Style(face, 12))
    return svg.finish()


def test_text_is_only_ever_text(setup):
    root = ElementTree.fromstring(drawn(setup, HOSTILE))
    tags = {element.tag.partition("}")[2] for element in root.iter()}
    assert tags == {"svg", "title", "style", "rect", "g", "clipPath", "path", "text"}
    assert root.findtext(".//{*}text") == root.findtext("{*}title") == HOSTILE


def test_the_embedded_font_draws_the_same_letters_as_the_whole_one(setup):
    (encoded,) = re.findall(rb"base64,([^)]+)\)", drawn(setup, HOSTILE))
    part = b64decode(encoded)
    assert len(part) < bundled_file("regular").stat().st_size / 10
    fonts = [ImageFont.truetype(file, 40) for file in (BytesIO(part), bundled_file("regular"))]
    for letter in "R&ŁЖa":
        ours, whole = (font.getmask(letter) for font in fonts)
        assert ours.size == whole.size
        assert sum(abs(a - b) for a, b in zip(ours, whole, strict=True)) < sum(whole) / 5


def test_a_letter_that_the_face_lacks_brings_its_own_font(setup):
    svg = drawn(setup, "Ab Жанна", "display")
    first, second = ElementTree.fromstring(svg).findall(".//{*}text")
    assert (first.text, second.text) == ("Ab ", "Жанна")
    for text in (first, second):
        assert f"font-family: {text.get('font-family').split(',')[0]};".encode() in svg
    assert first.get("font-family") != second.get("font-family")
