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
