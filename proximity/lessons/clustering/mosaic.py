"""The contingency table as a mosaic: a bar for each cluster of y, cut into the clusters of x."""

from typing import Any

from proximity.errors import InputError
from proximity.measures.clustering.contingency import Contingency

MOST_SHADES = 20
MOST_BARS = 30


def fits_a_mosaic(table: Contingency) -> bool:
    """Whether there are few enough clusters to tell apart."""
    return table.x_clusters <= MOST_SHADES and table.y_clusters <= MOST_BARS


def mosaic_picture(table: Contingency, key: str = "Label in x") -> dict[str, Any]:
    """`key` says what the colours stand for."""
    if not fits_a_mosaic(table):
        raise InputError(
            f"This picture has room for {MOST_SHADES} clusters in x and {MOST_BARS} in y. "
            f"Here there are {table.x_clusters:,} and {table.y_clusters:,}."
        )
    classes, clusters = table.labels()
    columns = zip(clusters, table.dense().T.tolist(), strict=True)
    return {
        "key": f"{key}:",
        "classes": classes,
        "bars": [{"title": f"Cluster {name}", "counts": counts} for name, counts in columns],
        "overall": table.x_sizes.tolist(),
        "total": table.n,
        "caption": "Each bar is one cluster of y, and the numbers count its objects. The more a "
        "bar differs from “All objects”, the more that cluster tells you about x.",
    }
