"""A package's public names, each imported on first use: start-up is most of a small job."""

import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module


def lazily(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The package's `__getattr__` and `__dir__`.

    Its names stand once, as the `from … import name as name` lines that a type checker reads.
    """

    @cache
    def homes() -> dict[str, str]:
        import ast
        import inspect

        nodes = ast.walk(ast.parse(inspect.getsource(sys.modules[package])))
        imports = (node for node in nodes if isinstance(node, ast.ImportFrom))
        return {n.asname: str(each.module) for each in imports for n in each.names if n.asname}

    def find(name: str) -> object:
        if name == "__all__":
            return sorted(homes())
        # `inspect` asks a module for special names, and must not be sent back to itself.
        if name.startswith("_") or name not in homes():
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        if homes()[name] == package:
            return import_module(f"{package}.{name}")
        return getattr(import_module(homes()[name]), name)

    return find, lambda: sorted(homes())
