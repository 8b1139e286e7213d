"""What the pool's processes do: read an upload, and print it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import PurePath
from textwrap import shorten
from typing import Any
from unicodedata import normalize

from neonpress.core.limits import HTTP, LOCAL
from neonpress.core.problems import InputError, Location, Problem, raise_on_error
from neonpress.core.text import counted
from neonpress.edgerunner.reading.room import CHARACTERS, UPGRADES
from neonpress.edgerunner.reading.upgrades import switched_on
from neonpress.edgerunner.services.card_images import DPI, card_png
from neonpress.edgerunner.services.cards import (
    CardOptions,
    back_in,
    cards_pdf,
    check_count,
    choose,
    upgrades_in,
)
from neonpress.edgerunner.services.sheets import SheetOptions, choose_characters, sheets_pdf
from neonpress.games import Content
from neonpress.press import raster
from neonpress.press.setup import PrintSetup
from neonpress.publishing.items import Item
from neonpress.reading.document import Document, from_data
from neonpress.reading.files import Loaded, file_kinds, holds, load_bytes, load_parsed
from neonpress.reading.formats.writing import to_yaml
from neonpress.reading.kinds import FORMAT
from neonpress.reading.packs.content import FileKind, Value
from neonpress.reading.pictures import PictureReader, sent_picture
from neonpress.reading.requests import decode_json
from neonpress.reading.skipping import Sifted, Skipped, sift
from neonpress.services.checking import full_form
from neonpress.services.kit import kit_items, pages_of
from neonpress.services.printing import campaign_name, locating_unprintable, print_setup
from neonpress.services.skipping import MOST_NAMED, load_sound, skipped_text
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.services import posters
from neonpress.verge.services.positions import read_places
from neonpress.verge.services.text_form import as_text, lost_comments, with_remarks
from neonpress_api.problems import blaming, parameter, problem_list
from neonpress_api.reading import Upload
from neonpress_api.replies import (
    HEADER_ROOM,
    HTML,
    JSON,
    PDF,
    PNG,
    TEXT,
    YAML,
    Reply,
    header_text,
    json_bytes,
)

Query = dict[str, Any]
# Not the machine's own paper, so that every copy of the server gives the same bytes.
PAPER, THEME = "a4", "neon"
LOGO_BODY = "api-requests.json#/$defs/logo"
_SHEET_DPI = 100
_FOR_PAPER = ("layout", "bleed", "flip", "offset", "calibration", "copies")
_FOR_PICTURES = ("card", "dpi")
# A deck that is too big to print here must still be saved, and opened again.
_UNPRINTED = replace(HTTP, cards=LOCAL.cards)


def check_file(content: Content, upload: Upload, query: Query) -> Reply:
    try:
        kind = file_kinds(content).get(query.get("kind", ""))
        if query.get("skip_bad"):
            limits = replace(_UNPRINTED, paths_left_off=True)
            sifted = sift(upload.data, upload.name, content, kind, limits)
        else:
            whole = load_bytes(upload.data, upload.name, content, kind, _UNPRINTED)
            sifted = Sifted(whole.kind, whole, ())
    except InputError as error:
        raise InputError(_without_folders(error.problems, upload)) from None
    loaded, name = sifted.loaded, sifted.kind.name
    form = full_form(loaded, content) if loaded else {"format": FORMAT, name: []}
    if not str(form.get("back", "data:")).startswith("data:"):
        del form["back"]
    lost = lost_comments(upload.data) if sifted.kind is NETWORK else []
    if query.get("format") == "yaml":
        data = with_remarks(to_yaml(form), lost).encode()
        return _download(data, YAML, f"{name}.yaml", loaded, "", sifted.skipped)
    if written := _as_text(loaded, content, query):
        written[1].extend(lost)
    if written and query.get("format") == "txt":
        return _download(with_remarks(*written).encode(), TEXT, f"{name}.txt", loaded)
    warnings = problem_list(_without_folders(loaded.warnings if loaded else (), upload))
    reply: dict[str, Any] = {"kind": name, "content": form, "warnings": warnings}
    if written:
        reply["text"], reply["left_out"] = written
    if query.get("skip_bad"):
        reply["skipped"] = [_skipped_data(each, upload) for each in sifted.skipped]
        reply["origins"] = _origins(loaded.document, upload) if loaded else {"upgrades": []}
    return Reply(json_bytes(reply))


def _as_text(
    loaded: Loaded[object] | None, content: Content, query: Query
) -> tuple[str, list[str]] | None:
    if not (query.get("text") or query.get("format") == "txt"):
        return None
    if not (loaded and holds(loaded, NETWORK)):
        asker = parameter("text" if query.get("text") else "format")
        raise InputError(Problem("Only a network has a text form.", asker))
    return as_text(loaded.value, content)


def _origins(file: Document, upload: Upload) -> dict[str, Any]:
    """Where each upgrade stood, and the pictures named, for a client that has those files."""

    def named(entry: Document, key: str) -> dict[str, str]:
        given = entry.data.get(key)
        return {key: given} if given and not given.startswith("data:") else {}

    holders = file.parts("characters") or [file]
    entries = (entry for each in holders for entry in switched_on(each.parts("upgrades"), []))
    upgrades = [_place(each.at(), upload) | named(each, "picture") for each in entries]
    return {"upgrades": upgrades, **named(file, "back")}


def _place(place: Location, upload: Upload) -> dict[str, Any]:
    sheet = (place.file or "").removeprefix(upload.name)[1:-1]
    parts = {"row": place.row, "line": place.line, "sheet": sheet}
    return {key: value for key, value in parts.items() if value}


def _skipped_data(skipped: Skipped, upload: Upload) -> dict[str, Any]:
    return {
        **_place(skipped.location, upload),
        "row": skipped.row,
        "title": skipped.title,
        "typed": ({"owner": skipped.holder} if skipped.holder else {}) | skipped.typed,
        "problems": problem_list(skipped.problems),
    }


def cards(content: Content, upload: Upload, query: Query) -> Reply:
    picture = query.get("format") == "png"
    _only_for("a PDF" if picture else "a PNG", _FOR_PAPER if picture else _FOR_PICTURES, query)
    setup, options = _setup(content, query, upload.logo), _card_options(query)
    alone = options.calibration and not upload.data
    loaded: Loaded[object] | None = None
    skipped: list[Skipped] = []
    if query.get("skip_bad") and not alone:
        (loaded,), skipped = load_sound([(upload.data, upload.name)], content, setup, HTTP)
    elif not alone:
        loaded = _load(content, upload, UPGRADES, CHARACTERS)
    upgrades = upgrades_in(loaded) if loaded else ()
    options = replace(options, back=back_in([loaded] if loaded else [], HTTP))
    with blaming("owner"):
        upgrades = choose(upgrades, owners=query.get("owner", ()))
    with blaming("aspect"):
        upgrades = choose(upgrades, names=query.get("aspect", ()), copies=query.get("copies"))
    with locating_unprintable([loaded.document] if loaded else [], setup):
        if not picture:
            with blaming("size"):
                options.check_fit(setup)
            deck = cards_pdf(content, setup, upgrades, options, HTTP)
            summary = f"{deck.summary}. {deck.advice}"
            return _download(deck.pdf, PDF, "cards.pdf", loaded, summary, skipped, setup)
        check_count(upgrades, HTTP)
        upgrade = upgrades[_chosen("card", len(upgrades), query)]
        data = card_png(content, setup, upgrade, options, HTTP, query.get("dpi", DPI))
    return _download(data, PNG, "card.png", loaded, skipped=skipped, setup=setup)


def sheet(content: Content, upload: Upload, query: Query) -> Reply:
    picture = query.get("format") == "png"
    _only_for("a PNG", () if picture else ("page", "dpi"), query)
    setup, loaded = _setup(content, query, upload.logo), _load(content, upload, CHARACTERS)
    options = SheetOptions(tuple(query.get("character", ())), query.get("referee", True))
    with blaming("character"):
        choose_characters(loaded.value, options.names)
    with locating_unprintable([loaded.document], setup):
        printed = sheets_pdf(content, setup, loaded.value, options, HTTP)
    if not picture:
        return _download(printed.pdf, PDF, "sheets.pdf", loaded, f"{printed.summary}.", setup=setup)
    page, dpi = _chosen("page", printed.pages, query), query.get("dpi", _SHEET_DPI)
    return _download(raster.page_png(printed.pdf, dpi, page), PNG, "sheet.png", loaded, setup=setup)


def poster(content: Content, upload: Upload, query: Query) -> Reply:
    form = query.get("format", "pdf")
    names = ("size", "tile", "sheets", "handout", "seats", "seed", "dpi")
    like = read_places(upload.like.data, upload.like.name, content, HTTP) if upload.like else None
    options = posters.PosterOptions(**_given(names, query), like=like, locate=parameter)
    setup = _setup(content, query, upload.logo)
    loaded = _load(content, upload, NETWORK) if upload.data else None
    with locating_unprintable([loaded.document] if loaded else [], setup):
        game = loaded.value if loaded else None
        printed = posters.print_poster(content, setup, game, form, options, HTTP)
    tiled = options.tile or options.sheets
    name = "handout" if options.handout else "poster-tiled" if tiled else "poster"
    media_type = posters.MEDIA_TYPES[form]
    setup.warnings.update((Location(line=n), each) for n, each in enumerate(printed.warnings))
    return _download(
        printed.data, media_type, f"{name}.{form}", loaded, f"{printed.summary}.", setup=setup
    )


def unprintable(content: Content, text: str) -> Reply:
    fault = _setup(content, {}).fonts.fault
    found = list(filter(fault, dict.fromkeys(normalize("NFC", text))))
    summary = f"This text has {counted(len(found), 'character')} that cannot be printed."
    return Reply(json_bytes({"unprintable": found, "summary": summary}))


@cache
def kit(content: Content) -> dict[str, Item]:
    return {item.file: item for item in kit_items(content)}


def kit_file(content: Content, file: str, query: Query, upload: Upload | None = None) -> Reply:
    setup = _setup(content, query, upload.logo if upload else None)
    if upload and upload.data and upload.logo is None:
        body, problems = from_data(decode_json(upload.data, HTTP), LOGO_BODY, HTTP), list[Problem]()
        logo = PictureReader(HTTP).read(body, problems, "logo") or setup.campaign.logo
        raise_on_error(problems)
        setup = replace(setup, campaign=replace(setup.campaign, logo=logo))
    item = next(each for each in kit_items(content, seats=query.get("seats")) if each.file == file)
    data = item.render(content, setup)
    reply = _download(data, HTML if item.ending == "html" else PDF, file, setup=setup)
    return replace(reply, headers={**reply.headers, "Neonpress-Pages": str(pages_of(item, data))})


def _load(content: Content, upload: Upload, *kinds: FileKind[Value]) -> Loaded[Value]:
    """JSON's problems have pointers, as on every other route; a file's have lines."""
    if upload.media_type != JSON:
        kind = kinds[0] if len(kinds) == 1 else None
        try:
            return load_bytes(upload.data, upload.name, content, kind, HTTP)
        except InputError as error:
            raise InputError(_without_folders(error.problems, upload)) from None
    data = decode_json(upload.data, HTTP)
    kind = next((kind for kind in kinds if isinstance(data, dict) and kind.name in data), kinds[0])
    return load_parsed(from_data(data, f"{kind.name}.json", HTTP), content, kind, HTTP)


def _without_folders(problems: Sequence[Problem], upload: Upload) -> list[Problem]:
    """A pack can clash with the server's own files, and where those lie is nobody's business."""
    return [
        replace(each, location=replace(each.location, file=PurePath(file).name))
        if (file := each.location.file) and file != upload.name
        else each
        for each in problems
    ]


def _setup(content: Content, query: Query, logo: bytes | None = None) -> PrintSetup:
    with blaming("theme"):
        theme = content.theme(query.get("theme", THEME)).id
    with blaming("margin"):
        setup = print_setup(content, query.get("paper", PAPER), theme, query.get("margin"))
    ours = setup.campaign
    if "campaign" in query:
        with blaming("campaign"):
            ours = replace(ours, name=campaign_name(query["campaign"], setup.fonts))
    if logo is not None:
        ours = replace(ours, logo=sent_picture(logo, Location("logo"), HTTP))
    return replace(setup, campaign=ours)


def _card_options(query: Query) -> CardOptions:
    names = ("layout", "size", "bleed", "flip", "offset", "calibration")
    options = CardOptions(**_given(names, query))
    with blaming("size"):
        _ = options.card
    with blaming("offset" if options.layout in (None, "duplex") else "layout"):
        _ = options.imposition
    return options


def _given(names: Sequence[str], query: Query) -> Query:
    return {name: query[name] for name in names if name in query}


def _only_for(what: str, names: Sequence[str], query: Query) -> None:
    if misplaced := [name for name in names if query.get(name, False) is not False]:
        raise InputError(Problem(f"This is for {what} only.", parameter(n)) for n in misplaced)


def _chosen(name: str, count: int, query: Query) -> int:
    """The index of the card or page that the query asks for."""
    number: int = query.get(name, 1)
    if number > count:
        message = f"There is no {name} {number}: this has {counted(count, name)}."
        raise InputError(Problem(message, parameter(name)))
    return number - 1


def _download(
    data: bytes,
    media_type: str,
    file: str,
    loaded: Loaded[object] | None = None,
    summary: str = "",
    skipped: Sequence[Skipped] = (),
    setup: PrintSetup | None = None,
) -> Reply:
    """What only printing found out, POST /v1/files cannot tell, so the summary has the first."""
    late = list(setup.warnings.values()) if setup else []
    summary = " ".join([summary, *map(str, late[:1])]).strip()
    headers = {"Content-Disposition": f'inline; filename="{file}"'}
    if loaded:
        headers["Neonpress-Warnings"] = str(len(loaded.warnings) + len(late))
    if summary:
        summary = summary[0].upper() + summary[1:]
        widths = range(min(len(summary), HEADER_ROOM), 0, -20)
        headers["Neonpress-Summary"] = header_text(shorten(summary, width) for width in widths)
    if skipped:
        fewer = (skipped_text(skipped, most) for most in range(MOST_NAMED, 0, -1))
        headers["Neonpress-Skipped"] = header_text(fewer)
    return Reply(data, media_type, headers)


def in_language(content: Content, lang: str, job: Callable[..., Reply], *arguments: Any) -> Reply:
    return job(content.speaking(lang), *arguments)
