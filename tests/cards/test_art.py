import pytest

from neonpress.cards.art import cues, scene
from neonpress.cards.art.grounds import GROUNDS, chance
from neonpress.cards.art.scene import Scene, compose, draw_thing
from neonpress.cards.art.things import THINGS
from neonpress.edgerunner.documents import reference as edgerunner
from neonpress.press.geometry import Rect
from neonpress.press.pdf import Pdf
from neonpress.press.units import Size
from neonpress.verge.documents import reference as verge
from tests.support.pdf import raster


def inked_box(image):
    return image.convert("L").point(lambda shade: 255 * (shade < 250)).getbbox()


def test_the_name_chooses_the_thing_and_the_effect_the_inset():
    art = compose("gears", "Pawnshop EYES, one owner", "Firearms 2", "rise")
    assert (art.thing, art.inset, art.aura) == ("eye", "pistol", "rise")
    assert compose("cells", "Gepfändete Augen").thing == "eye"
    assert cues.called_to_mind("Legal army earnings") == []


def test_the_same_words_give_the_same_art_on_any_machine():
    assert compose("pills", "Жанна", "x") == Scene("pills", "guard", 2, -1, "flask", 6, "drop")
    assert round(chance(1, 2.5), 6) == 0.138777


def test_names_that_suggest_nothing_still_differ():
    arts = [compose("gears", f"Mk {number}", "Firearms 2", "rise") for number in range(30)]
    assert len(set(arts)) >= 28 and len({art.thing for art in arts}) >= 6


def test_every_thing_has_cues_and_every_motif_has_things():
    assert set(cues._CUES) == set(THINGS) and set(scene._USUAL) == set(GROUNDS)
    assert {thing for usual in scene._USUAL.values() for thing in usual.split()} <= set(THINGS)
    for thing, words in cues._CUES.items():
        for word in words.split():
            assert cues.called_to_mind(word) == [thing], word


def test_every_thing_fills_its_place_and_stays_in_it(setup):
    pdf = Pdf(setup, "Things", Size(100, 100))
    for thing in THINGS:
        pdf.page()
        draw_thing(pdf, thing, 1, 50, 50)
    drawn = pdf.finish()
    for page, thing in enumerate(THINGS):
        left, top, right, bottom = inked_box(raster(drawn, page))
        assert min(left, top) >= 9 and max(right, bottom) <= 91, thing
        assert max(right - left, bottom - top) >= 55, thing


@pytest.mark.parametrize("game", [verge, edgerunner])
def test_a_books_pictures_differ_keep_to_their_boxes_and_spare_ink(content, setup, game):
    book, box = game.book(content), Rect(20, 20, 160, 60)
    chapters = [chapter.id for chapter, _ in book.book.by_chapter()]
    pdf = Pdf(setup, "Art", Size(200, 100))
    pdf.page()
    book.artist.cover(pdf, box)
    for chapter in chapters:
        pdf.page()
        book.artist.opening(pdf, box, chapter)
    drawn = pdf.finish()
    pictures = [raster(drawn, page).convert("L") for page in range(len(chapters) + 1)]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    for picture in pictures:
        assert inked_box(picture) == (19, 19, 181, 81)
        assert sum(picture.histogram()[:128]) < 0.15 * box.width * box.height
