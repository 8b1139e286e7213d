"""`secret about Pim: …`. A line that may be a secret is never a node or story, and never quoted."""

import re
from dataclasses import dataclass, field

from neonpress.core.problems import InputError, Location
from neonpress.core.text import did_you_mean
from neonpress.verge.reading.text.draft import MOST_PROBLEMS, Draft, Entry
from neonpress.verge.reading.text.lines import ends_of, read_label
from neonpress.verge.rules.network import name_key

SECRET = re.compile(r"secrets?\s+about\s+([^:]+:.*)", re.IGNORECASE)
_OPENING = re.compile(r"(?:gm(?:['’]s)? )?secrets?(?: +about\b| *:| [^:]{1,40}: )", re.IGNORECASE)
_OPENING_KEY = re.compile(r"(?:gm(?:['’]s)?)?secret(?:s?about|[^:]*:)")
_SAMPLE = "“secret about Pim: she reads the mail”"


@dataclass
class Secrets:
    """Each is about the node that has the name at its line, or else the one that has it later."""

    draft: Draft
    lines: list[tuple[str, Location, tuple[Entry, str] | None]] = field(default_factory=list)

    def claims(self, text: str, ends: set[str]) -> bool:
        """Whether a line is a secret, or meant for one. `ends` are the keys of the edges' ends."""
        if SECRET.fullmatch(text):
            return True
        return bool(_OPENING.match(text)) and not self._names_a_node(text, ends)

    def _names_a_node(self, text: str, ends: set[str]) -> bool:
        """Such as "Secret: The Club", unless The Club is a node itself."""
        if text[0] == "S" and len(ends_of(text)) == 1 and self.draft.declares(read_label(text)):
            return True
        names, key = ends | self.draft.nodes.keys(), name_key(text)
        begun = (name for name in names if key.startswith(name) and _OPENING_KEY.match(name))
        return any(_OPENING_KEY.sub("", name, count=1) not in names for name in begun)

    def read(self, text: str, place: Location) -> None:
        if not (found := SECRET.fullmatch(text)):
            raise InputError(f"Write a secret like {_SAMPLE}.")
        self.lines.append((found[1], place, self.draft.about(found[1])))

    def finish(self) -> None:
        """A node's secrets are all kept, a line each."""
        draft = self.draft
        for text, place, known in self.lines:
            name = text.partition(":")[0]
            if about := known or draft.about(text):
                node, secret = about
                if node not in draft.nodes.values():
                    node = draft.fallen.get(name_key(node.name), node)
                lines = filter(None, (node.data.get("secret"), secret))
                node.set("secret", "\n".join(lines), place)
            elif len(draft.problems) < MOST_PROBLEMS:
                # With its colon misplaced, what stands for the name may be the secret itself.
                hint = did_you_mean(name, draft.names().values()) or f" Write it like {_SAMPLE}."
                draft.say(f"This line needs a node's name, a colon and the secret.{hint}", place)
