"""Two clusterings that overlap, or that hold different objects."""

from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np

from proximity.lessons.comparison import Comparison
from proximity.measures import Measure
from proximity.measures.binary.counts import Counts
from proximity.measures.clustering.classifications import ClusterSimilarity
from proximity.measures.clustering.steps import pair_table, total_symbols
from proximity.measures.properties import Finding
from proximity.render.explanation import Explanation
from proximity.working.steps import Text

_ON_ANY_GROUPS = {
    "pair_precision": "pair_wise_precision",
    "pair_recall": "pair_wise_recall",
    "pair_f_score": "pair_wise_fscore",
}


def allows_overlap(measure: Measure) -> bool:
    """Whether it needs neither partitions nor the same objects."""
    return measure.name in _ON_ANY_GROUPS


@dataclass(frozen=True)
class PairComparison(Comparison):
    """Pair precision, recall or F, which need neither partitions nor the same objects."""

    def _between(self, x: int, y: int) -> ClusterSimilarity:
        return ClusterSimilarity(self.data.iloc[x], self.data.iloc[y])

    @cached_property
    def explanation(self) -> Explanation:
        counts: Counts = self._between(self.x, self.y).pair_counts()
        symbols = SimpleNamespace(pairs=counts.symbols(), pair_totals=total_symbols(counts))
        opening = Text(
            "These are not two partitions of the same objects, so count the pairs directly, each "
            "once. $P_x$ pairs are together in $x$, and $P_y$ in $y$."
        )
        return self.measure.conclude([opening, pair_table(counts)], self.measure.formula(symbols))

    @cached_property
    def matrix(self) -> Any:
        size, method = range(len(self.data)), _ON_ANY_GROUPS[self.measure.name]
        return np.array([[getattr(self._between(i, j), method)() for j in size] for i in size])

    def findings(self) -> list[Finding]:
        return []

    def code(self) -> dict[str, str]:
        x, y = (self.data.iloc[k] for k in (self.x, self.y))
        call = f"proximity.ClusterSimilarity(x, y).{_ON_ANY_GROUPS[self.measure.name]}()"
        return {"Python": f"import proximity\n\nx = {x!r}\ny = {y!r}\nprint({call})"}
