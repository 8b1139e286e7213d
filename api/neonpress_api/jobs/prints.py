"""The routes that print, as the pool's processes run them: a query in, and a download out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from unicodedata import normalize

from neonpress.core.limits import HTTP, Limits
from neonpress.core.pictures import Picture
from neonpress.core.problems import InputError, Location, Problem, flag, raise_on_error
from neonpress.core.text import counted
from neonpress.edgerunner.services.sheets import SheetOptions
from neonpress.games import Content
from neonpress.prints.cards import CardChoices, print_cards
from neonpress.prints.job import Job, Printed, Sent
from neonpress.prints.posters import print_network
from neonpress.prints.sheets import print_sheets
from neonpress.publishing.items import Item
from neonpress.reading.document import parse_json
from neonpress.reading.pictures import PictureReader, WithPictures, sent_picture
from neonpress.services.kit import kit_items, pages_of
from neonpress.services.printing import print_setup
from neonpress.verge.services.posters import MEDIA_TYPES, PosterOptions
from neonpress_api.jobs.downloads import download, without_folders
from neonpress_api.jobs.kinds import with_kinds
from neonpress_api.models import Unprintable
from neonpress_api.problems import parameter
from neonpress_api.reading import Upload
from neonpress_api.replies import HTML, JSON, Reply, json_bytes

Query = dict[str, Any]
# Not the machine's own paper, so that every copy of the server gives the same bytes.
PAPER, THEME = "a4", "neon"
LOGO_BODY = "api-requests.json#/$defs/logo"
_NOTHING = Upload(b"", "body", "")
_MEDIA_TYPES = {"html": HTML} | {str(form): each for form, each in MEDIA_TYPES.items()}


def cards(content: Content, upload: Upload, query: Query, limits: Limits = HTTP) -> Reply:
    picture = query.get("format") == "png"
    choices = CardChoices(
        **_given(
            query, "layout size bleed flip offset calibration copies skip_bad dpi since kind side"
        ),
        owners=query.get("owner", ()),
        names=query.get("aspect", ()),
        number=query.get("card", 1 if picture else None),
    )
    files = [] if choices.calibration and not upload.data else [_sent(upload)]
    output = Path("card.png" if picture else "cards.pdf")
    with _job(content, upload, query, limits=limits, name="aspect", number="card") as job:
        # A form with an empty box for kinds sends an empty part.
        if upload.kinds and upload.kinds.strip():
            job.content, first = with_kinds(content, upload.kinds)
            choices = replace(choices, kind=choices.kind or first)
        reply = _reply(job, printed := print_cards(job, files, output, choices))
    count = {"Neonpress-Cards": str(printed.among)} if picture else {}
    return replace(reply, headers={**reply.headers, **count})


def sheet(content: Content, upload: Upload, query: Query, limits: Limits = HTTP) -> Reply:
    options = SheetOptions(tuple(query.get("character", ())), **_given(query, "referee gm"))
    output = Path("sheet.png" if query.get("format") == "png" else "sheets.pdf")
    with _job(content, upload, query, limits=limits, name="character") as job:
        picture = _given(query, "page dpi")
        return _reply(job, print_sheets(job, [_sent(upload)], output, options, **picture))


def poster(content: Content, upload: Upload, query: Query) -> Reply:
    options = PosterOptions(
        **_given(query, "size tile sheets handout chronicle evening gm seats seed dpi")
    )
    output = Path(f"{options.kind}.{query.get('format', 'pdf')}")
    file, like = _sent(upload) if upload.data else None, _sent(upload.like) if upload.like else None
    with _job(content, upload, query) as job:
        printed, _ = print_network(job, file, output, options, like)
        return _reply(job, printed)


def unprintable(content: Content, text: str) -> Reply:
    fault = print_setup(content, PAPER).fonts.fault
    found = list(filter(fault, dict.fromkeys(normalize("NFC", text))))
    summary = f"This text has {counted(len(found), 'character')} that cannot be printed."
    reply: Unprintable = {"unprintable": found, "summary": summary}
    return Reply(json_bytes(reply))


def kit(content: Content) -> dict[str, Item]:
    return content.kept(kit, lambda: {item.file: item for item in kit_items(content)})


def kit_file(content: Content, file: str, query: Query, upload: Upload = _NOTHING) -> Reply:
    logo = None
    if upload.data and upload.logo is None:
        problems: list[Problem] = []
        logo = PictureReader(HTTP).read(parse_json(upload.data, LOGO_BODY), problems, "logo")
        raise_on_error(problems)
    item = next(each for each in kit_items(content, seats=query.get("seats")) if each.file == file)
    with _job(content, upload, query, logo) as job:
        reply = _reply(job, Printed({Path(file): item.render(content, job.setup)}, ""))
    pages = pages_of(item, reply.data)
    return replace(reply, headers={**reply.headers, "Neonpress-Pages": str(pages)})


def in_language(content: Content, lang: str, job: Callable[..., Reply], *arguments: Any) -> Reply:
    return job(content.speaking(lang), *arguments)


@contextmanager
def _job(
    content: Content,
    upload: Upload,
    query: Query,
    logo: Picture | None = None,
    limits: Limits = HTTP,
    **renamed: str,
) -> Iterator[Job]:
    """An option's problems are its parameter's, which `renamed` gives if it has another name."""
    try:
        if upload.logo is not None:
            logo = sent_picture(upload.logo, Location("logo"), HTTP)
        choices: Query = {"paper": PAPER} | _given(query, "paper theme margin campaign")
        yield Job(content, print_setup(content, **choices, logo=logo), limits)
    except InputError as error:
        problems = []
        for each in without_folders(error.problems, upload.name):
            name = (each.location.file or "").removeprefix("--")
            if each.location == flag(name):
                each = replace(each, location=parameter(renamed.get(name, name)))
            problems.append(each)
        raise InputError(problems) from None


def _given(query: Query, names: str) -> Query:
    return {name: query[name] for name in names.split() if name in query}


def _sent(upload: Upload) -> Sent:
    name = upload.name
    if upload.pictures:
        name = WithPictures(name)
        name.pictures = upload.pictures
    return Sent(upload.data, name, by_pointer=upload.media_type == JSON)


def _reply(job: Job, printed: Printed) -> Reply:
    """What only printing found out, POST /v1/files cannot tell, so the summary has the first."""
    [(path, data)] = printed.files.items()
    late = [*map(str, job.setup.warnings.values())][:1]
    summary = " ".join(
        filter(None, [printed.summary and f"{printed.summary}.", printed.how, *late])
    )
    media_type = _MEDIA_TYPES[path.suffix[1:]]
    return download(data, media_type, path.name, job.advice, summary, job.skipped)
