"""Each type of exercise worked on paper, with plain formulas and none of the library's.

A solver writes each value on a `Sheet`, and goes on with whatever the sheet hands back.
"""

from collections import Counter
from itertools import combinations
from math import inf, log, sqrt

from proximity import EXERCISES
from proximity.practice.draws import Draw


class Sheet:
    """A student's page. They slip in one part, and may go on from each value as they wrote it."""

    def __init__(self, slip_in="", slip=None, *, rounds_on_the_way=False):
        self.written = {}
        self._slip_in, self._slip, self._rounds = slip_in, slip, rounds_on_the_way

    def __call__(self, name, value, *place):
        if place:
            name += "[" + ",".join(str(k + 1) for k in place) + "]"
        if name == self._slip_in:
            value = self._slip(value)
        self.written[name] = round(float(value), 3) if self._rounds else float(value)
        return self.written[name]

    def each(self, name, values):
        return [self(name, value, k) for k, value in enumerate(values)]


def fair_cases(name, count):
    """The data of problems such as practice sets."""
    kind, cases, attempt = EXERCISES[name], [], 0
    while len(cases) < count:
        attempt += 1
        case = kind.draw(Draw(f"by hand/{attempt}"))
        if case is not None and kind._is_fair(case):
            cases.append(case)
    return cases


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def pairs_of(size):
    return size * (size - 1) / 2


def ordinal(case, write):
    gap = write("gap", abs(write("rank of x", case.x) - write("rank of y", case.y)))
    return gap / (len(case.levels) - 1)


def nominal_matches(case, write):
    scores = write.each("similarities", [int(a == b) for _, a, b in case.rows])
    return write("sum", sum(scores)) / len(scores)


def gower(case, write):
    blood = int(case.blood[0] != case.blood[1])
    pain = abs(case.pain[0] - case.pain[1]) / 4
    age = abs(case.ages[0] - case.ages[1]) / (max(case.ages) - min(case.ages))
    return write("sum 1", sum(write.each("scores", [blood, pain, age]))) / 3


def differences(case):
    x, y = (case.rows[k] for k in case.pair)
    return [a - b for a, b in zip(x, y, strict=True)]


def sizes_of_gaps(case, write):
    return write.each("gaps", map(abs, differences(case)))


def euclidean(case, write):
    squares = [gap**2 for gap in write.each("gaps", differences(case))]
    return sqrt(write("sum", dot(squares, case.weights or [1] * len(squares))))


def minkowski(case, write):
    total = write("sum", sum(gap**case.order for gap in sizes_of_gaps(case, write)))
    if total < 0:
        raise ValueError("a root of a negative number")
    return total ** (1 / case.order)


def distance(x, y, order):
    gaps = [abs(a - b) for a, b in zip(x, y, strict=True)]
    return max(gaps) if order == inf else sum(gap**order for gap in gaps) ** (1 / order)


def nearest_neighbour(case, write):
    first, *others = case.rows
    found = write.each("distances", [distance(first, row, case.order) for row in others])
    return found.index(min(found)) + 2


def distance_matrix(case, write):
    name = {1: "manhattan", 2: "euclidean", inf: "supremum"}[case.order]
    for i, j in combinations(range(len(case.rows)), 2):
        write(name, distance(case.rows[i], case.rows[j], case.order), i, j)


def cosine(x, y, write):
    return write("sum 1", dot(x, y)) / sqrt(write("sum 2", dot(x, x)) * write("sum 3", dot(y, y)))


def pearson(case, write):
    centred = []
    for letter, row in zip("xy", case.rows, strict=True):
        mean = write(f"mean of {letter}", sum(row) / len(row))
        centred.append(write.each(f"deviations of {letter}", [value - mean for value in row]))
    return cosine(*centred, write)


def deviations(case, write):
    columns = list(zip(*case.rows, strict=True))
    means = write.each("means", [sum(column) / len(column) for column in columns])
    return [[value - mean for value in column] for column, mean in zip(columns, means, strict=True)]


def standardized_euclidean(case, write):
    sums = write.each("sums of squares", [dot(each, each) for each in deviations(case, write)])
    variances = write.each("variances", [each / (len(case.rows) - 1) for each in sums])
    gaps = write.each("gaps", differences(case))
    return sqrt(write("sum", sum(gap**2 / s for gap, s in zip(gaps, variances, strict=True))))


def covariance_entry(case, write):
    first, second = deviations(case, write)
    first = write.each("deviations of column 1", first)
    second = write.each("deviations of column 2", second)
    terms = write.each("terms", [a * b for a, b in zip(first, second, strict=True)])
    return write("sum", sum(terms)) / (len(case.rows) - 1)


def inverse_entry(case, write):
    (a, b), (_, d) = case.given
    return {(0, 0): d, (0, 1): -b, (1, 1): a}[case.pair] / write("determinant", a * d - b * b)


UPPER = [(0, 0), (0, 1), (1, 1)]


def mahalanobis(case, write):
    if case.given:
        (a, b), (_, d) = case.given
    else:
        centred = deviations(case, write)
        sums = {
            (i, j): write("sums of products", dot(centred[i], centred[j]), i, j) for i, j in UPPER
        }
        a, b, d = (write("covariance", sums[at] / (len(case.rows) - 1), *at) for at in UPPER)
    determinant = write("determinant", a * d - b * b)
    swapped = zip((d, -b, a), UPPER, strict=True)
    p, q, r = (write("inverse", top / determinant, *at) for top, at in swapped)
    gaps = write.each("gaps", differences(case))
    products = write.each("products", [dot((p, q), gaps), dot((q, r), gaps)])
    return sqrt(write("sum", dot(gaps, products)))


def bit_counts(case):
    found = Counter(zip(case.x, case.y, strict=True))
    return {f"n{a}{b}": found[a, b] for a in (1, 0) for b in (1, 0)}


def on_bits(formula):
    return lambda case, write: formula(*(write(*cell) for cell in bit_counts(case).items()))


def shared_zeros(case, write):
    mismatches = write("mismatches", sum(a != b for a, b in zip(case.x, case.y, strict=True)))
    return write("attributes needed", mismatches / float(1 - case.target)) - len(case.x)


def crossed(case):
    found = Counter(zip(case.x, case.y, strict=True))
    return [[found[a, b] for b in sorted(set(case.y))] for a in sorted(set(case.x))]


def contingency_table(case, write):
    rows = enumerate(crossed(case))
    return {(i, j): write("contingency", c, i, j) for i, row in rows for j, c in enumerate(row)}


def true_positives(case, write):
    cells = contingency_table(case, write).items()
    return sum(write("pairs in cells", pairs_of(count), *at) for at, count in cells)


def pair_totals(case, write):
    def together(labels):
        return sum(a == b for a, b in combinations(labels, 2))

    return (
        write("n11", together(zip(case.x, case.y, strict=True))),
        write("pairs in x", together(case.x)),
        write("pairs in y", together(case.y)),
        write("all pairs", pairs_of(len(case.x))),
    )


def on_totals(formula):
    return lambda case, write: formula(*pair_totals(case, write))


def on_pairs(formula):
    def solve(case, write):
        both, in_x, in_y, every = pair_totals(case, write)
        only_x, only_y = write("n10", in_x - both), write("n01", in_y - both)
        # As a student finds it: whatever the three other cells leave over.
        return formula(both, only_x, only_y, write("n00", every - both - only_x - only_y))

    return solve


def adjusted_rand(case, write):
    both, in_x, in_y, every = pair_totals(case, write)
    expected = write("expected pairs", in_x * in_y / every)
    return (both - expected) / (write("maximum", (in_x + in_y) / 2) - expected)


def mutual_information(case, write):
    n, rows, columns = len(case.x), Counter(case.x), Counter(case.y)
    cells = sorted(Counter(zip(case.x, case.y, strict=True)).items())
    terms = [c / n * log(n * c / (rows[i] * columns[j])) for (i, j), c in cells]
    return sum(write.each("terms", terms))


def purity(case, write):
    largest = write.each("majorities", map(max, zip(*crossed(case), strict=True)))
    return write("sum", sum(largest)) / len(case.x)


def matching(n11, n10, n01, n00):
    return (n11 + n00) / (n11 + n10 + n01 + n00)


def dice(n11, n10, n01, n00):
    return 2 * n11 / (2 * n11 + n10 + n01)


SOLVERS = {
    "ordinal_dissimilarity": ordinal,
    "ordinal_similarity": lambda c, write: 1 - ordinal(c, write),
    "interval_dissimilarity": lambda c, write: c.y - c.x,
    "linear_similarity": lambda c, write: 1 - write("gap", c.y - c.x) / (c.highest - c.lowest),
    "reciprocal_similarity": lambda c, write: 1 / (1 + write("gap", c.y - c.x)),
    "nominal_matches": nominal_matches,
    "gower": gower,
    "euclidean": euclidean,
    "weighted_euclidean": euclidean,
    "manhattan": lambda c, write: sum(sizes_of_gaps(c, write)),
    "supremum": lambda c, write: max(sizes_of_gaps(c, write)),
    "minkowski": minkowski,
    "nearest_neighbour": nearest_neighbour,
    "cosine_similarity": lambda c, write: cosine(*c.rows, write),
    "pearson": pearson,
    "standardized_euclidean": standardized_euclidean,
    "covariance_entry": covariance_entry,
    "inverse_entry": inverse_entry,
    "mahalanobis_given": mahalanobis,
    "mahalanobis": mahalanobis,
    "table_count": lambda c, write: bit_counts(c)[c.cell],
    "simple_matching": on_bits(matching),
    "jaccard": on_bits(lambda n11, n10, n01, n00: n11 / (n11 + n10 + n01)),
    "dice": on_bits(dice),
    "shared_zeros": shared_zeros,
    "true_positives": true_positives,
    "pair_precision": on_totals(lambda both, in_x, in_y, every: both / in_y),
    "pair_recall": on_totals(lambda both, in_x, in_y, every: both / in_x),
    "pair_f_score": on_pairs(dice),
    "rand": on_pairs(matching),
    "expected_pairs": on_totals(lambda both, in_x, in_y, every: in_x * in_y / every),
    "adjusted_rand": adjusted_rand,
    "fowlkes_mallows": on_pairs(lambda a, b, c, _: a / sqrt((a + b) * (a + c))),
    "mutual_information": mutual_information,
    "purity": purity,
    "distance_matrix": distance_matrix,
    "contingency_table": contingency_table,
    "rand_from_table": on_pairs(matching),
    "adjusted_rand_from_table": adjusted_rand,
}


def worked(name, case, sheet):
    """What the student has written when they finish, or when they can go no further."""
    try:
        result = SOLVERS[name](case, sheet)
    except (ZeroDivisionError, ValueError):
        return sheet.written
    if not EXERCISES[name].one_entry:
        sheet("result", result)
    return sheet.written
