"""The deck flow, for a list of upgrades."""

from neonpress.cards.decks import choosing, images, printing
from neonpress.edgerunner.services.cards import UpgradeDeck
from neonpress.games import Content


def _for_upgrades(make):
    def made(content, setup, upgrades, *more, **named):
        return make(UpgradeDeck(content, upgrades), setup, *more, **named)

    return made


cards_pdf, card_pngs, tabletop_deck = map(
    _for_upgrades, (printing.cards_pdf, images.card_pngs, images.tabletop_deck)
)


def card_png(content, setup, upgrade, **named):
    return images.card_png(UpgradeDeck(content, [upgrade]), setup, **named)


def choose(upgrades, *more, **named):
    return tuple(choosing.choose(UpgradeDeck(Content(), upgrades), *more, **named).items)
