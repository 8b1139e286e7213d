"""From measured boxes to the geometry of a network."""

from neonpress.layout.geometry import Arrangement, Drawing
from neonpress.layout.room import area_needed

__all__ = ["area_needed", "arrange"]


def arrange(drawing: Drawing) -> Arrangement:
    """Place the nodes, then curve and label the edges. The same drawing gives the same result."""
    # Imported here so that only a job that lays something out pays for numpy and Graphviz.
    from neonpress.layout.search import best_arrangement

    return best_arrangement(drawing)
