"""Keeping a map: reading an earlier poster's places, and writing them into a network's file."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import yaml

from neonpress.core.limits import LOCAL, Limits
from neonpress.core.problems import InputError, Location, Problem
from neonpress.press.carrying import carried_by
from neonpress.reading.files import load_bytes
from neonpress.reading.formats.decoding import decode
from neonpress.reading.formats.writing import to_yaml
from neonpress.reading.formats.yaml_quoting import hide_signs
from neonpress.reading.packs.content import Content
from neonpress.verge.documents.poster.places import Places, from_game, from_layout
from neonpress.verge.reading.room import NETWORK
from neonpress.verge.rules.game import Game
from neonpress.verge.rules.network import Position

_WHAT_WILL_DO = "Give a poster's PDF, its layout JSON, or a network that has positions."
_NOT_CARRIED = (
    "This PDF carries no places: it is not a network's poster just as Neonpress wrote it."
)
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8|<\?xml")
_COMMENT = re.compile(r"(?:^ *(?:#(?![0-9])|//)|[ \t]#(?= ))(.*)", re.MULTILINE)
_PLACE_LINE = re.compile(r"^position: .*\n?", re.MULTILINE)
_COORDINATE = re.compile(rb'(\b[xy]"?: )[0-9.e-]+|^(position: .*) [0-9.]+ [0-9.]+$', re.MULTILINE)


def read_places(data: bytes, name: str, content: Content, limits: Limits = LOCAL) -> Places:
    """From a poster's or handout's PDF, a layout file, or a network that has positions."""

    def refusal(message: str) -> InputError:
        return InputError(Problem(f"{message} {_WHAT_WILL_DO}", Location(name)))

    if is_pdf := b"%PDF-" in data[:1024]:
        data = carried_by(data) or b""
    try:
        layout = json.loads(data)
    except (ValueError, RecursionError):
        layout = None
    if is_pdf or (isinstance(layout, dict) and "page" in layout):
        try:
            places = from_layout(layout, limits)
        except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError):
            raise refusal(_NOT_CARRIED if is_pdf else "This layout file is damaged.") from None
    elif _PICTURE.match(data):
        raise refusal("A picture does not carry its nodes' places.")
    else:
        places = from_game(load_bytes(data, name, content, NETWORK, limits).value)
    if not places.nodes:
        raise refusal("No node here has a position.")
    return places


def places_if_any(data: bytes | None, content: Content) -> Places | None:
    """Those of what an earlier run wrote, which may be anything by now."""
    try:
        return read_places(data, "", content) if data else None
    except InputError:
        return None


def with_positions(
    source: bytes,
    game: Game,
    positions: Sequence[Position],
    content: Content,
    as_json: bool = False,
) -> bytes:
    """The user's own text with positions added; failing that, the whole game written afresh."""
    from neonpress.verge.services.forms import game_data

    nodes = (replace(node, position=at) for node, at in zip(game.nodes, positions, strict=True))
    placed = replace(game, nodes=tuple(nodes))
    if as_json:
        data = game_data(placed, computed=False)
        return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode()
    text = decode(source, "")
    try:
        edited = _edited(text, game, positions).encode()
        # Aliases and merges can put an entry's text anywhere, so only reading it back is proof.
        if load_bytes(edited, "copy.yaml", content, NETWORK).value == placed:
            return edited
    except (yaml.YAMLError, InputError, LookupError):
        pass
    comments = "".join(f"#{comment}\n" for comment in _COMMENT.findall(text))
    return (comments + to_yaml(game_data(placed, computed=False))).encode()


def text_with_positions(
    source: bytes, game: Game, positions: Sequence[Position], content: Content
) -> bytes:
    """A text network as it was typed, with a line for each node's place at its end."""
    pairs = list(zip(game.nodes, positions, strict=True))
    lines = "".join(f"position: {node.name} {at.x:.4f} {at.y:.4f}\n" for node, at in pairs)
    text = f"{_PLACE_LINE.sub('', decode(source, '')).rstrip()}\n\n{lines}".encode()
    with suppress(InputError):
        nodes = load_bytes(text, "copy.txt", content, NETWORK).value.nodes
        if [node.name for node in nodes] == [node.name for node in game.nodes]:
            return text
    raise InputError("These positions cannot be added to a text copy. Name one that ends in .yaml.")


def differ_only_in_positions(one: bytes, other: bytes) -> bool:
    return _COORDINATE.sub(rb"\1\2", one) == _COORDINATE.sub(rb"\1\2", other)


def _edited(text: str, game: Game, positions: Sequence[Position]) -> str:
    """Raises LookupError unless the text is YAML that lists every node as a mapping."""
    root = yaml.compose(hide_signs(text), yaml.BaseLoader)
    entries = _fields(root)["nodes"].value
    edits = [
        edit
        for index, (node, position) in enumerate(zip(game.nodes, positions, strict=True))
        if node.position != position
        for edit in _edits(text, entries[index], position)
    ]
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _fields(mapping: Any) -> dict[str, Any]:
    if not isinstance(mapping, yaml.MappingNode):
        raise LookupError
    return {str(key.value): value for key, value in mapping.value}


def _edits(text: str, entry: Any, position: Position) -> list[tuple[int, int, str]]:
    """Stretches of text and what replaces them: the old numbers, or after the node's last field."""
    fields, first_key = _fields(entry), entry.value[0][0]
    numbers = {"x": position.x, "y": position.y}
    if "position" in fields:
        return [
            (old.start_mark.index, old.end_mark.index, f"{numbers[axis]:g}")
            for axis, old in _fields(fields["position"]).items()
        ]
    end = list(fields.values())[-1].end_mark.index
    field = f"position: {{x: {position.x:g}, y: {position.y:g}}}"
    if entry.flow_style:
        if first_key.style == '"':  # JSON stays JSON
            field = f'"position": {json.dumps(numbers)}'
        return [(end, end, f", {field}")]
    end = (text + "\n").index("\n", end - 1)
    return [(end, end, "\n" + " " * first_key.start_mark.column + field)]
