"""The table options that a request or a saved game of Verge changes."""

from dataclasses import fields

from neonpress.core.rulebook import OptionValue
from neonpress.reading.document import Document
from neonpress.reading.packs.content import Content
from neonpress.reading.packs.request_options import changed_options
from neonpress.verge.rules.options import Options

_NAMES = [field.name for field in fields(Options)]


def read_options(content: Content, holder: Document) -> dict[str, OptionValue]:
    """The holder's `options` by name, each within its bounds."""
    return changed_options(content, "verge", holder, _NAMES) if holder.data.get("options") else {}
