"""What the Explore page remembers during a visit."""

from dataclasses import dataclass, field

from proximity.explore.agreement import USUAL_NOISE
from proximity.explore.columns import ColumnChoice
from proximity.tables.options import ReadingOptions
from proximity.tables.ordinals import read_levels
from proximity.tables.samples import SAMPLES

ORIGINS = [*SAMPLES, "Upload", "Paste"]
LONGEST_PASTE = 2_000_000


@dataclass(frozen=True)
class DataFile:
    """A table as it came. `key` changes when the content does."""

    key: str
    name: str
    content: bytes | str

    def as_bytes(self) -> bytes:
        return self.content.encode() if isinstance(self.content, str) else self.content


@dataclass
class ReadingChoices:
    """The reader's guesses that the visitor has overruled. None leaves one to the reader."""

    encoding: str | None = None
    sheet: str | None = None
    separator: str | None = None
    skip: int | None = None
    layout: str | None = None  # "table", "baskets" or "triangle"
    header: bool | None = None
    row_names: int | None = None  # a column's position from 1, or 0 for none
    total: bool | None = None
    lists_missing: bool = False  # whether `missing_words` is used
    missing_words: str = ""
    decimal: str | None = None
    day_first: bool | None = None
    yes_words: str = ""
    columns: tuple[ColumnChoice, ...] = ()

    def options(self) -> ReadingOptions:
        """All but the columns' types, which cannot be placed until the sheet has been read."""
        return ReadingOptions(
            encoding=self.encoding,
            sheet=self.sheet,
            separator=self.separator,
            skip=self.skip,
            baskets=None if self.layout is None else self.layout == "baskets",
            triangle=None if self.layout is None else self.layout == "triangle",
            header=self.header,
            row_names=False if self.row_names == 0 else self.row_names,
            total=self.total,
            missing=read_levels(self.missing_words) if self.lists_missing else None,
            decimal=self.decimal,
            day_first=self.day_first,
            yes=read_levels(self.yes_words) or None,
        )


@dataclass
class MeasureChoice:
    name: str = ""  # until it is chosen, or where it does not suit the table, one is suggested
    order: str = "3"
    standardized: bool = False


@dataclass
class ObjectChoices:
    """For comparing rows. A name that the table lacks is passed over, and kept."""

    first: MeasureChoice = field(default_factory=MeasureChoice)
    second: MeasureChoice = field(default_factory=MeasureChoice)
    marked_by: str | None = None
    classes_in: str = ""  # the column whose labels the nearest neighbours guess
    nearest_to: str = ""
    x: str = ""
    y: str = ""


@dataclass
class ClusteringChoices:
    """For comparing two labellings."""

    reference: str = ""
    other: str = ""  # a method, or a column's title
    clusters: int | None = None  # None follows the reference
    standardized: bool = False
    noise: str = USUAL_NOISE
    noise_as: str = "cluster"
    measure: str = "adjusted_rand"
    beta: str = "1"


@dataclass
class SourceRecord:
    """All that the visitor has chosen for one sample, for their upload, or for their paste."""

    reading: ReadingChoices = field(default_factory=ReadingChoices)
    rows: str = ""  # of a sample, if a link chose some: their numbers, with commas between
    first_previewed: int = 0  # of the columns
    objects: ObjectChoices = field(default_factory=ObjectChoices)
    matrix_objects: ObjectChoices = field(default_factory=ObjectChoices)  # of a ready-made matrix
    clusterings: ClusteringChoices = field(default_factory=ClusteringChoices)


def first_reading(origin: str) -> ReadingChoices:
    """Everything is left to the reader, except that a sample's labels are not compared."""
    labels = SAMPLES[origin].labels if origin in SAMPLES else ()
    return ReadingChoices(columns=tuple(ColumnChoice(name, role="label") for name in labels))


@dataclass(frozen=True)
class SentPart:
    """What the tab was last given to store, and the number of the receipt that followed."""

    value: object
    receipt: int


def _written_lines(text: str) -> set[str]:
    return set(filter(str.strip, text.splitlines()))


@dataclass
class ExploreRecord:
    origin: str = next(iter(SAMPLES))  # a sample's name, "Upload" or "Paste"
    task: str = "Objects"
    view: str = "Map"
    view_drawn: str = ""  # where it differs from `view`, the tabs have yet to follow
    upload: DataFile | None = None
    last_upload_name: str = ""
    pasted: str = ""
    sources: dict[str, SourceRecord] = field(default_factory=dict)
    is_from_address: bool = False  # whether the page was opened with an origin in its address
    has_taken_back: bool = False  # what the tab stored in an earlier visit
    has_caught_up: bool = False  # with what the visitor did while that was on its way
    has_lost_upload: bool = False  # an earlier visit had one, which the tab could not store
    has_lost_paste: bool = False
    sent_parts: dict[str, SentPart] = field(default_factory=dict)

    def take_upload(self, file: DataFile | None) -> None:
        """A file with the same name is taken to be the same one, mended, and keeps its choices."""
        self.upload, self.has_lost_upload = file, False
        if file and file.name != self.last_upload_name:
            self.source("Upload").reading = ReadingChoices()
            self.last_upload_name = file.name

    def take_paste(self, text: str) -> None:
        """Text that shares no line with the last is another table, whose layout is guessed anew."""
        if not self.has_lost_paste and _written_lines(text).isdisjoint(_written_lines(self.pasted)):
            source = self.source("Paste")
            source.reading = ReadingChoices(columns=source.reading.columns)  # which go by name
        self.pasted, self.has_lost_paste = text, False

    def source(self, origin: str) -> SourceRecord:
        """The choices for one origin."""
        if origin not in self.sources:
            self.sources[origin] = SourceRecord(first_reading(origin))
        return self.sources[origin]
