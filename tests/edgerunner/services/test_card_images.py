import json
import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from neonpress.cards.decks.printing import CardOptions
from neonpress.press.sheets.card_sizes import CARD_SIZES
from neonpress.press.sheets.tabletop import plan_sheet
from tests.edgerunner.decks import card_png, card_pngs, tabletop_deck
from tests.support.cards import numbered_words, upgrade


def picture(data):
    return Image.open(BytesIO(data))


def difference(a, b):
    small = (image.convert("L").resize((60, 84), Image.Resampling.BOX) for image in (a, b))
    return ImageStat.Stat(ImageChops.difference(*small)).rms[0]


def test_a_preview_is_one_card_or_its_cards_side_by_side(content, setup):
    assert picture(card_png(content, setup, upgrade())).size == (750, 1050)
    long = upgrade(flavor=numbered_words(500))
    assert picture(card_png(content, setup, long, dpi=72)).size == (366, 252)


def test_each_different_card_gets_a_picture_under_a_safe_name(content, setup):
    cards = [upgrade("../R&D <x>", copies=3), upgrade("???")]
    files = card_pngs(content, setup, cards, CardOptions(bleed=True), stem="deck")
    assert list(files) == ["deck-1-r-d-x.png", "deck-2.png", "deck-back.png"]
    assert {picture(data).size for data in files.values()} == {(825, 1125)}


@pytest.mark.parametrize("size", CARD_SIZES)
def test_tabletop_sheets_keep_within_the_games_limits(size):
    for count in range(1, 70):
        columns, rows, (width, height) = plan_sheet(count, CARD_SIZES[size])
        assert 2 <= columns <= 10 and 2 <= rows <= 7
        assert columns * rows > count
        assert max(columns * width, rows * height) <= 4096


def test_the_seventieth_card_starts_a_second_sheet(content, setup):
    cards = [upgrade(f"Card {number}") for number in range(69)]
    cards.append(upgrade("The last of them all, with a longer name", copies=2))
    named = tabletop_deck(content, setup, cards, address="https://example.org/{}".format)
    files = {re.sub(r"-[0-9a-f]{10}(?=\.png)", "", name): data for name, data in named.items()}
    assert list(files) == ["deck-sheet-1.png", "deck-sheet-2.png", "deck-back.png", "deck.json"]
    (deck,) = json.loads(files["deck.json"])["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 169), 200, 200]
    assert deck["ContainedObjects"][0]["Description"] == "+3 to Empathy, only against Deception"
    assert deck["CustomDeck"]["2"]["FaceURL"] == f"https://example.org/{list(named)[1]}"
    for number, first in (("1", cards[0]), ("2", cards[69])):
        sheet, shape = picture(files[f"deck-sheet-{number}.png"]), deck["CustomDeck"][number]
        assert sheet.mode == "RGB" and max(sheet.size) <= 4096
        width, height = sheet.width / shape["NumWidth"], sheet.height / shape["NumHeight"]
        assert width.is_integer() and height.is_integer()
        face = sheet.crop((0, 0, width, height))
        hidden = sheet.crop((sheet.width - width, sheet.height - height, *sheet.size))
        assert difference(face, picture(card_png(content, setup, first))) < 6
        assert difference(hidden, picture(files["deck-back.png"])) < 6


def test_one_card_is_saved_as_a_card_not_a_deck(content, setup):
    (card,) = json.loads(tabletop_deck(content, setup, [upgrade()])["deck.json"])["ObjectStates"]
    assert (card["Name"], card["CardID"]) == ("Card", 100)
