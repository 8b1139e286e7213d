"""The ready crew, with its job and its opposition."""

from typing import Annotated, TypedDict

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.replies import Summary
from neonpress.core.text import counted
from neonpress.edgerunner.documents import job
from neonpress.edgerunner.documents.cards.deck import NINE_A_SHEET
from neonpress.edgerunner.documents.sheets.character_sheet import add_sheet
from neonpress.edgerunner.documents.sheets.pages import Sheets
from neonpress.edgerunner.documents.sheets.referee_page import add_referee_page
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.crew import ready_crew
from neonpress.edgerunner.services.cards import deck_of
from neonpress.edgerunner.services.forms import CharacterData, character_data
from neonpress.press.setup import PrintSetup
from neonpress.publishing import aids
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content


class ReadyCrew(TypedDict):
    """A crew that is ready to play. All of it is for the referee."""

    title: Annotated[str, "The job's name."]
    job: Annotated[str, "The job, as plain text with a blank line between paragraphs."]
    characters: Annotated[
        list[CharacterData], "The crew, and then the opposition, who are hidden and have secrets."
    ]
    summary: Summary


def crew(content: Content, request: Document, limits: Limits = LOCAL) -> ReadyCrew:
    """GET /v1/edgerunner/crew."""
    title, everyone = content.words("edgerunner.crew.title"), ready_crew(content)
    playable = counted(sum(not each.kind for each in everyone), "character")
    return {
        "title": title,
        "job": job.text(content),
        "characters": [character_data(each, catalog_of(content)) for each in everyone],
        "summary": safe(f"{title}: a job for {playable}."),
    }


def crew_pdf(content: Content, setup: PrintSetup) -> bytes:
    """The job, the sheets, the referee's page, which alone has the secrets, and the cards."""
    title, everyone = content.words("edgerunner.crew.title"), ready_crew(content)
    sheets, party = Sheets(content, setup, title), [each for each in everyone if not each.kind]
    aids.add(sheets.pdf, title, [job.page(content, everyone)], content.credit("edgerunner"))
    for character in party:
        add_sheet(sheets, character)
    add_referee_page(sheets, party, [each for each in everyone if each.secret])
    deck_of(content, everyone).add_to(sheets.pdf, NINE_A_SHEET)
    return sheets.pdf.finish()
