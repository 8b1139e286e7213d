"""A package's public names, each imported on first use: start-up is most of a small job."""

from collections.abc import Callable, Sequence
from importlib import import_module


def lazily(package: str, names: Sequence[str], modules: Sequence[str]) -> Callable[[str], object]:
    """The package's `__getattr__`, which looks through its `modules` in turn."""

    def find(name: str) -> object:
        if name in modules:
            return import_module(f"{package}.{name}")
        for module in modules if name in names else ():
            if found := vars(import_module(f"{package}.{module}")).get(name):
                return found
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
