"""What it means to keep a promise: additions pass; a removal or another meaning does not."""

from pathlib import Path

import yaml

HERE = Path(__file__).parent
_ANY = {"<text>": (str,), "<number>": (int, float), "<boolean>": (bool,)}


def frozen(name):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((HERE / f"{name}.yaml").read_text(encoding="utf-8"), loader)


def broken(old, new, at=""):
    """Each place where `new` does not keep what `old` promised."""
    if isinstance(old, dict) and "<has>" in old and isinstance(new, list):
        lost = [each for each in old["<has>"] if all(broken(each, other) for other in new)]
        return [f"{at} no longer holds {each}" for each in lost]
    if isinstance(old, dict) and "<has>" not in old and isinstance(new, dict):
        gone = [f"{at}/{key} is gone" for key in old if key not in new]
        kept = [key for key in old if key in new]
        return gone + [each for key in kept for each in broken(old[key], new[key], f"{at}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [each for n in range(len(old)) for each in broken(old[n], new[n], f"{at}/{n}")]
    if isinstance(old, str) and old in _ANY:
        same = type(new) in _ANY[old]
    else:
        same = old == new and isinstance(old, bool) == isinstance(new, bool)
    return [] if same else [f"{at} was {old!r}, and is {new!r}"]


def broken_names(old, new):
    """`old` has each thing's words as one text. A word that starts with ! is a demand on the
    caller, such as a parameter with no default: those may go, but none may come."""
    found = [f"{name} is gone" for name in old if name not in new]
    for name in (name for name in old if name in new):
        was, now = set(old[name].split()), set(new[name])
        found += [f"{name} lost {word}" for word in sorted(was - now) if word[0] != "!"]
        found += [f"{name} now needs {word[1:]}" for word in sorted(now - was) if word[0] == "!"]
    return found
