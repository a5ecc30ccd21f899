"""The measures. Importing a family's formulas enters them in `MEASURES`."""

import proximity.measures.attribute.formulas
import proximity.measures.binary.formulas
import proximity.measures.clustering.formulas
import proximity.measures.mixed.formulas
import proximity.measures.numeric.formulas  # noqa: F401
from proximity.measures.measure import MEASURES, Measure, family

__all__ = ["MEASURES", "Measure", "family"]
