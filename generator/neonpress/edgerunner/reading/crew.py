"""The ready crew and its opposition, in the content's language."""

from neonpress.edgerunner.reading.room import CHARACTERS
from neonpress.edgerunner.rules.character import Character
from neonpress.reading.files import load_sample
from neonpress.reading.packs.content import Content


def ready_crew(content: Content) -> tuple[Character, ...]:
    (path,) = content.samples(CHARACTERS)
    return content.kept(ready_crew, lambda: load_sample(path, content, CHARACTERS).value)
