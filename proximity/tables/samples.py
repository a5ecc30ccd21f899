"""The sample data sets, with their credits."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sample:
    """A CSV file that ships with the package. Its `labels` columns are not compared."""

    title: str
    labels: tuple[str, ...]
    credit: str

    @property
    def path(self) -> Path:
        """Where the file is."""
        return Path(__file__).parent / "data" / f"{self.title.lower()}.csv"


SAMPLES = {
    sample.title: sample
    for sample in (
        Sample(
            "Penguins",
            ("species", "year"),
            "Palmer penguins: Horst, Hill and Gorman, from Palmer Station LTER. CC0.",
        ),
        Sample(
            "Wine",
            ("cultivar",),
            "Wine: Aeberhard and Forina, UCI Machine Learning Repository. CC BY 4.0.",
        ),
        Sample(
            "Zoo",
            ("type",),
            "Zoo: Forsyth, UCI Machine Learning Repository. CC BY 4.0. One row is left out.",
        ),
    )
}
