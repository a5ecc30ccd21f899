"""A new measure is one function, and a faulty one is refused when it is defined."""

import inspect
import pydoc

import numpy as np
import pytest
from calling import assert_value
from scipy.spatial.distance import cdist

import proximity as px
from proximity.measures.attribute.family import AttributeMeasure
from proximity.measures.attribute.parameters import WithSpan
from proximity.measures.binary.family import coefficient
from proximity.measures.clustering.formulas import on_table
from proximity.measures.clustering.parameters import WithNoise
from proximity.measures.numeric.formulas import distance
from proximity.measures.numeric.parameters import Plain, WithWeights
from proximity.working.functions import total


@pytest.fixture(autouse=True)
def _only_the_released_measures():
    before = dict(px.MEASURES)
    yield
    px.MEASURES.clear()
    px.MEASURES.update(before)


def jaccard(n11, n10, n01, n00):
    """Has a name that is taken."""
    return n11


def tversky(n11, n10, n01, n00, *, alpha=0.5):
    """Has a keyword that nothing would pass on."""
    return n11 / (n11 + alpha * (n10 + n01))


def containment(n11, n10, n01, n00):
    """Is not symmetric."""
    return n11 / (n11 + n10)


def excess(x, y):
    """Is not symmetric."""
    return total(x - y)


def rise(x, y, *, span):
    """Is not symmetric."""
    return y - x


def size(table, *, base=2):
    """Has a keyword that its parameters lack."""
    return table.n


def undescribed(n11, n10, n01, n00):
    return n11


@pytest.mark.parametrize(
    ("define", "formula", "message"),
    [
        (coefficient("", source=""), jaccard, "already a measure called jaccard"),
        (coefficient("", source=""), tversky, r"takes \(n11, n10, n01, n00, alpha\)"),
        (coefficient("", source=""), containment, "changes when x and y are swapped"),
        (coefficient("", source=""), undescribed, "needs a docstring"),
        (coefficient("", source="", metrik=True), containment, "metrik"),
        (distance("", Plain, source=""), excess, "changes when x and y are swapped"),
        (distance("", WithWeights, source=""), excess, r"give it \(x, y, weights\)"),
        (AttributeMeasure.define("", WithSpan, source=""), rise, "swapped"),
        (on_table("", WithNoise, source=""), size, r"give it \(table\)"),
    ],
)
def test_a_faulty_definition_is_an_error(define, formula, message):
    before = dict(px.MEASURES)
    with pytest.raises((TypeError, ValueError), match=message):
        define(formula)
    assert before == px.MEASURES


def test_a_numeric_measure_needs_no_kernel():
    @distance("Sum of cubes", WithWeights, source="", metric=False)
    def cubes(x, y, weights):
        """The cubes of the gaps, added."""
        return total(abs(x - y) ** 3, weights)

    assert_value(cubes, [0, 0], [1, 2], 26, weights=[2, 3])
    rows = np.random.default_rng(0).normal(size=(600, 7))
    np.testing.assert_allclose(cubes.pairwise(rows), cdist(rows, rows, "minkowski", p=3) ** 3)


@pytest.mark.parametrize("name", px.MEASURES)
def test_help_lists_every_parameter(name):
    measure = px.MEASURES[name]
    names = list(inspect.signature(measure).parameters)
    assert set(names) == {"x", "y", "undefined", *measure.parameters}
    lines = [line.strip() for line in pydoc.plain(pydoc.render_doc(measure)).splitlines()]
    assert set(lines) >= {"x, y", *names[2:]}


def test_the_signature_has_the_defaults():
    assert str(inspect.signature(px.minkowski)) == (
        "(x, y, *, weights=None, order=2, undefined=nan) -> float"
    )


def test_a_parameter_is_never_taken_by_position():
    with pytest.raises(TypeError, match="by name"):
        px.minkowski([0], [1], 3)
