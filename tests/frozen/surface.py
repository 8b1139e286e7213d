"""Today's public names, as words to hold against those in names.yaml."""

import dataclasses
import inspect
from importlib import import_module

import click

from neonpress.cli.main import main
from neonpress.reading.checking.shapes import shape_of
from neonpress_api.routes import ROUTES

# Requests hold whole files under these fields, which are listed once, with the files.
_EMBEDDED = ("game", "character", "upgrade", "borrowed")
# And these are listed only where they are at the top.
_REPEATED = ("upgrades", "goal", "situation")
# Callers are handed these, and never make one.
_MADE_BY_US = ("Catalog", "Content")


def commands(command=main, name="neonpress"):
    """`-x` is a flag and `-x=` takes a value; `-x=a` is a choice, `-x:a` the default, and
    `-x...` may be repeated. Arguments go by their place."""
    words, places = [], iter(range(len(command.params)))
    for each in command.params:
        label = max(each.opts, key=len) if isinstance(each, click.Option) else f"#{next(places)}"
        flag = getattr(each, "is_flag", False)
        spellings = [*each.opts, *each.secondary_opts] if label[0] == "-" else [label]
        words += [spelling + "=" * (not flag) for spelling in spellings]
        words += [f"{label}={choice}" for choice in getattr(each.type, "choices", ())]
        words += [f"{label}:{each.default}"] * isinstance(each.default, str | int)
        words += [f"{label}..."] * (each.multiple or each.nargs == -1)
        words += [f"!{label}"] * each.required
    found = {name: [word for word in words if not word.endswith(":False")]}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for sub in command.list_commands(context):
            found |= commands(command.get_command(context, sub), f"{name} {sub}")
    return found


def library():
    """`0:x` can be given in that place, `x` by name; `x=1` is its default; `.x` an attribute."""
    found = {}
    for module in map(import_module, ("neonpress", "neonpress.verge", "neonpress.edgerunner")):
        found |= {f"{module.__name__}.{name}": getattr(module, name) for name in module.__all__}
    actions = found.pop("neonpress.verge.actions").ACTIONS.values()
    words = {name: _parameters(thing) for name, thing in found.items()}
    return words | {
        f"neonpress.verge.actions.{each.__name__}": [*_parameters(each), f"type={each.type}"]
        for each in actions
    }


def _parameters(thing):
    words = []
    parameters = {} if thing.__name__ in _MADE_BY_US else inspect.signature(thing).parameters
    for place, each in enumerate(parameters.values()):
        words.append(each.name if each.kind is each.KEYWORD_ONLY else f"{place}:{each.name}")
        if each.default is each.empty:
            words += [f"!{each.name}"] * (each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL))
        elif isinstance(each.default, str | int):
            words.append(f"{each.name}={each.default}")
    if inspect.isclass(thing):
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        others = set(dir(thing)) - {field.name for field in fields}
        words += [f".{name}" for name in sorted(others) if name[0] != "_"]
    return words


def fields():
    """Of each kind of file, and of each route's query and body: `a.b=c` is a choice."""
    kinds = ("upgrades", "characters", "network", "pack")
    found = {kind: _fields(shape_of(f"{kind}.json")) for kind in kinds}
    for route in ROUTES:
        query, body = (_fields(shape_of(ref)) if ref else [] for ref in (route.query, route.body))
        found[f"{route.method} {route.path}"] = [f"?{word}" for word in query] + body
    return found


def _fields(shape, path=()):
    words = [f"{'.'.join(path)}={choice}" for choice in dict.fromkeys(shape.choices)]
    if "array" in shape.types:
        words += _fields(shape.inside(0), path)
    for key in shape.fields:
        elsewhere = key in (*_EMBEDDED, *path) or (path and key in _REPEATED)
        inner = [] if elsewhere else _fields(shape.inside(key), (*path, key))
        words += inner if inner and "=" not in inner[0] else [".".join((*path, key)), *inner]
    return list(dict.fromkeys(words))


def ids(content):
    return {name: [each.data["id"] for each in content.entries(name)] for name in content.sections}
