"""A new measure is one function, and a faulty one is refused when it is defined."""

import inspect
import pydoc

import numpy as np
import pytest
from calling import assert_value
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist, pdist
from scipy.stats import rankdata

import proximity as px
from proximity.measures.attribute.family import AttributeMeasure
from proximity.measures.attribute.parameters import WithSpan
from proximity.measures.binary.family import coefficient
from proximity.measures.clustering.formulas import on_table
from proximity.measures.clustering.parameters import WithNoise
from proximity.measures.numeric.formulas import distance
from proximity.measures.numeric.parameters import Plain, WithCovariance, WithWeights
from proximity.measures.numeric.rows import ranks
from proximity.working.functions import sqrt, total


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


@pytest.mark.parametrize("unit", [1e200, 1e-200])
def test_with_no_kernel_extreme_values_are_right_or_refused(unit):
    @distance("Length", Plain, source="")
    def length(x, y):
        """Euclid's."""
        return sqrt(total((x - y) ** 2))

    @distance("Steep", Plain, source="")
    def steep(x, y):
        """Its powers are beyond any float."""
        return total((x - y) ** 100) ** 0.01

    rows = np.array([[0, 0], [3, 4]]) * unit
    if np.finfo(np.longdouble).maxexp > 1024:
        found = [length(*rows), length.pairwise(rows)[0, 1], length.condensed(csr_array(rows))[0]]
        np.testing.assert_allclose(found, 5 * unit)
    with pytest.raises(px.InputError, match="too large or too small for steep"):
        steep.pairwise(rows)


def test_with_no_kernel_a_formula_may_use_the_inverse_and_ranks():
    @distance("Whitened", WithCovariance, source="")
    def whitened(x, y, inverse):
        """Mahalanobis's."""
        return sqrt(total((x - y) * (inverse @ (x - y))))

    @distance("Footrule", Plain, source="")
    def footrule(x, y):
        """Manhattan on ranks."""
        return total(abs(ranks("a", x) - ranks("b", y)))

    rows = np.random.default_rng(0).normal(size=(9, 3))
    np.testing.assert_allclose(whitened.condensed(rows), pdist(rows, "mahalanobis"))
    np.testing.assert_allclose(footrule.condensed(rows), pdist(rankdata(rows, axis=1), "cityblock"))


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
