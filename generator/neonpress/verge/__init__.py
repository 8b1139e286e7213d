"""The rules of Verge, as pure functions: a game goes in, and a new game comes out.

Exported is what a caller calls, builds, hands on or must tell apart. Other results are only read.
"""

import lazy_loader

# The names stand in __init__.pyi. Each is imported on first use: start-up is most of a small job.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
