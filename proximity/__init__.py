"""Similarity and distance measures that show their working.

>>> import proximity
>>> working = proximity.euclidean.explain([2, 3], [10, 7])
>>> print(str(working).splitlines()[-1].strip())
= √80 = 4√5 ≈ 8.944
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # "name as name" is how a typed package says that it exports a name.
    from proximity import sklearn as sklearn
    from proximity.errors import InputError as InputError
    from proximity.measures import MEASURES as MEASURES, Measure as Measure
    from proximity.measures.attribute.formulas import (
        interval_dissimilarity as interval_dissimilarity,
        linear_similarity as linear_similarity,
        nominal_dissimilarity as nominal_dissimilarity,
        nominal_similarity as nominal_similarity,
        ordinal_dissimilarity as ordinal_dissimilarity,
        ordinal_similarity as ordinal_similarity,
        reciprocal_similarity as reciprocal_similarity,
    )
    from proximity.measures.binary.counts import count_bits as count_bits
    from proximity.measures.binary.formulas import (
        baroni_urbani_buser as baroni_urbani_buser,
        braun_blanquet as braun_blanquet,
        cohen_kappa as cohen_kappa,
        dice as dice,
        faith as faith,
        hamann as hamann,
        jaccard as jaccard,
        kulczynski_1 as kulczynski_1,
        kulczynski_2 as kulczynski_2,
        mcconnaughey as mcconnaughey,
        ochiai as ochiai,
        phi as phi,
        rogers_tanimoto as rogers_tanimoto,
        russell_rao as russell_rao,
        simple_matching as simple_matching,
        simpson as simpson,
        sokal_sneath_1 as sokal_sneath_1,
        sokal_sneath_2 as sokal_sneath_2,
        yule_q as yule_q,
        yule_y as yule_y,
    )
    from proximity.measures.clustering.classifications import ClusterSimilarity as ClusterSimilarity
    from proximity.measures.clustering.formulas import (
        adjusted_mutual_information as adjusted_mutual_information,
        adjusted_rand as adjusted_rand,
        bcubed_f_score as bcubed_f_score,
        bcubed_precision as bcubed_precision,
        bcubed_recall as bcubed_recall,
        cluster_entropy as cluster_entropy,
        completeness as completeness,
        fowlkes_mallows as fowlkes_mallows,
        homogeneity as homogeneity,
        matching_accuracy as matching_accuracy,
        mutual_information as mutual_information,
        normalized_mutual_information as normalized_mutual_information,
        pair_f_score as pair_f_score,
        pair_jaccard as pair_jaccard,
        pair_precision as pair_precision,
        pair_recall as pair_recall,
        purity as purity,
        rand as rand,
        strehl_mutual_information as strehl_mutual_information,
        v_measure as v_measure,
        variation_of_information as variation_of_information,
    )
    from proximity.measures.clustering.tables import contingency as contingency
    from proximity.measures.mixed.formulas import (
        gower as gower,
    )
    from proximity.measures.numeric.formulas import (
        bray_curtis as bray_curtis,
        canberra as canberra,
        cosine_similarity as cosine_similarity,
        euclidean as euclidean,
        extended_jaccard as extended_jaccard,
        hamming as hamming,
        jensen_shannon as jensen_shannon,
        mahalanobis as mahalanobis,
        manhattan as manhattan,
        minkowski as minkowski,
        pearson as pearson,
        spearman as spearman,
        squared_euclidean as squared_euclidean,
        standardized_euclidean as standardized_euclidean,
        supremum as supremum,
    )
    from proximity.measures.properties import check_properties as check_properties
    from proximity.practice import EXERCISES as EXERCISES, exercise as exercise
    from proximity.tables.frames import read_table as read_table
else:
    # A name is loaded when it is first used. So the command can answer Ctrl-C from its start, and
    # scikit-learn stays optional. A type checker cannot follow this, and reads the imports above.
    _HOMES = {
        "EXERCISES": "proximity.practice",
        "MEASURES": "proximity.measures",
        "ClusterSimilarity": "proximity.measures.clustering.classifications",
        "InputError": "proximity.errors",
        "Measure": "proximity.measures",
        "check_properties": "proximity.measures.properties",
        "contingency": "proximity.measures.clustering.tables",
        "count_bits": "proximity.measures.binary.counts",
        "exercise": "proximity.practice",
        "read_table": "proximity.tables.frames",
    }

    def _loaded(name):
        # The measures come first. Threads that entered their package at different modules would
        # each wait for the other.
        measures = import_module("proximity.measures").MEASURES
        if name in measures:
            return measures[name]
        if name in _HOMES:
            return getattr(import_module(_HOMES[name]), name)
        if name == "__all__":
            return [*_HOMES, *measures]
        if name == "sklearn":
            return import_module("proximity.sklearn")
        for home in _HOMES.values():  # the name may be a module, as in proximity.errors
            import_module(home)
        if name in globals():
            return globals()[name]
        raise AttributeError(f"module 'proximity' has no attribute {name!r}")

    def __getattr__(name):
        globals()[name] = _loaded(name)  # so that the next use costs nothing
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *_loaded("__all__")})
