"""Print-and-play documents and rules for Verge and Edgerunner.

This module reads and saves files. The rules are in `neonpress.verge` and `neonpress.edgerunner`.
"""

import lazy_loader

# The names stand in __init__.pyi. Each is imported on first use: start-up is most of a small job.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
