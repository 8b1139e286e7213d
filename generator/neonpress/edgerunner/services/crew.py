"""The ready crew, with its job and its opposition."""

from typing import Annotated, TypedDict

from neonpress.core.chat import safe
from neonpress.core.limits import LOCAL, Limits
from neonpress.core.replies import Summary
from neonpress.core.text import counted
from neonpress.edgerunner.documents import job
from neonpress.edgerunner.reading.catalog import catalog_of
from neonpress.edgerunner.reading.crew import ready_crew
from neonpress.edgerunner.services.forms import CharacterData, character_data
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
