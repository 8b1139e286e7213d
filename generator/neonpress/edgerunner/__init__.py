"""Edgerunner's rules: upgrades, their price, and what they do at the table.

Every function takes the `Catalog` at `load_content().edgerunner`, and changes nothing it is given.
"""

import lazy_loader

# The names stand in __init__.pyi. Each is imported on first use: start-up is most of a small job.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
