"""A measure's entry in the reference, made from its own definition."""

from proximity.measures import Measure
from proximity.working.numerals import short
from proximity.working.steps import Step, Text, literal


def _metric(measure: Measure) -> str:
    subject = "It" if measure.kind == "dissimilarity" else "1 − s"
    if not measure.metric:
        return f"{subject} is not a metric."
    condition = f" {measure.metric}" if isinstance(measure.metric, str) else ""
    return f"{subject} is a metric{condition}."


def entry(measure: Measure) -> list[Step]:
    """When to use it, its formula, its range, its source and its counterpart elsewhere."""
    lowest, highest = map(short, measure.range)
    reach = f"up to {highest}" if lowest == "−∞" else f"from {lowest} to {highest}"
    condition = f" {measure.range_holds}" if measure.range_holds else ""
    facts = [f"A {measure.kind}, {reach}{condition}.", _metric(measure)]
    if measure.undefined_when:
        facts.append(measure.why_undefined)
    return [
        Text(literal(measure.summary)),
        *measure.definitions,
        Text(literal(" ".join(facts))),
        Text(literal(f"Source: {measure.source}. {measure.peer}")),
    ]
