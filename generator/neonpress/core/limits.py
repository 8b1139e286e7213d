"""How large a job may be. Past a limit, the refusal is quick and names it."""

from dataclasses import dataclass

MEGABYTE = 1024 * 1024
LONGEST_KEY = 1000


@dataclass(frozen=True, slots=True)
class Limits:
    file_bytes: int = 10 * MEGABYTE
    workbook_bytes: int = 50 * MEGABYTE
    nesting: int = 64
    values: int = 1_000_000  # in one file: texts, numbers, lists and entries
    cards: int = 20_000
    seats: int = 8
    nodes: int = 300
    edges: int = 900
    evenings: int = 500  # in one chronicle
    dice: int = 100
    steps: int = 200_000  # in a search for the best plan
    pixels: int = 40_000_000  # in one PNG
    with_pictures_bytes: int = 100 * MEGABYTE  # a file, with the data: URIs that it carries
    picture_bytes: int = 30 * MEGABYTE
    picture_pixels: int = 65_000_000
    pictures_pixels: int = 20_000_000_000  # in all of one file's
    # Only where nothing is printed: a picture named by a path is left to the client, with advice.
    paths_left_off: bool = False


LOCAL = Limits()
HTTP = Limits(
    file_bytes=MEGABYTE,
    workbook_bytes=5 * MEGABYTE,
    values=200_000,
    cards=500,
    nodes=100,
    edges=250,
    evenings=20,
    pixels=10_000_000,
    with_pictures_bytes=12 * MEGABYTE,
    picture_bytes=8 * MEGABYTE,
    picture_pixels=16_000_000,
    pictures_pixels=200_000_000,
)


@dataclass(frozen=True, slots=True)
class TableLimits:
    """What a server keeps. One table's game and each of its pictures are bounded by `HTTP`."""

    state_bytes: int = 10 * MEGABYTE  # the game, characters and cards
    cards: int = LOCAL.cards
    characters: int = 200
    pictures_bytes: int = 120 * MEGABYTE
    pictures_pixels: int = 4_000_000_000  # in all that one request brings
    log_bytes: int = 50 * MEGABYTE
    export_bytes: int = 250 * MEGABYTE  # room for all of those, with the pictures in base64
    keys: int = 100
    tables: int = 10_000
    tables_an_hour: int = 600
    server_bytes: int = 20_000 * MEGABYTE  # past this, no new table or picture


TABLES = TableLimits()
