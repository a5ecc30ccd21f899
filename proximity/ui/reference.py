"""The reference: a guide to choosing, a search, and an entry for each measure."""

from functools import partial
from urllib.parse import urlencode

import streamlit as st

from proximity.export.reference import entry, measures_matching
from proximity.lessons.links import query_parts
from proximity.lessons.measure_links import lab_link, lesson_link
from proximity.lessons.state import LONGEST_CELL
from proximity.measures import MEASURES, Measure, family
from proximity.render.markdown import escaped
from proximity.ui.address import follow_history, take_arrival, write_address
from proximity.ui.components import page_sheet
from proximity.ui.controls import Binding, button, open_tab, text_box
from proximity.ui.records.reference import ReferenceRecord
from proximity.ui.visit import current_visit
from proximity.ui.walkthrough import show_steps

GUIDE = {
    "Numbers that all have the same unit": "euclidean",
    "Numbers in one unit, where one large gap should not decide the result": "manhattan",
    "Numbers in different units": "standardized_euclidean",
    "Numbers that rise and fall together": "mahalanobis",
    "Counts, such as of words, where the size of the total should not matter": "cosine_similarity",
    "Numbers where only the pattern of highs and lows matters": "pearson",
    "Yes or no, where both answers tell you something": "simple_matching",
    "Yes or no, where a yes is rare": "jaccard",
    "Attributes of different types, or missing values": "gower",
    "Two ways of grouping the same objects": "adjusted_rand",
    "Two groupings whose groups differ a lot in size": "adjusted_mutual_information",
}
NOTATION = {
    "numeric": "The objects $x$ and $y$ each have $p$ numbers, and $x_k$ is the value of $x$ for "
    "attribute number $k$. The standard deviation of attribute $k$ is $s_k$, and $\\Sigma$ is the "
    "covariance matrix. A plain $s$, with no $k$, is a similarity, and $d$ is a dissimilarity.",
    "binary": "The count $n_{11}$ is the number of attributes where both objects have a 1, and "
    "$n_{00}$ is the number where both have a 0. The count $n_{10}$ is the number where only $x$ "
    "has a 1, and $n_{01}$ is the number where only $y$ has a 1."
    "\n\nAn object can also be given as the set of the things that it has. Then $|A|$ is the "
    "number of things in $A$. Those in both sets are $A \\cap B$, those in at least one are "
    "$A \\cup B$, and those in just one are $A \\bigtriangleup B$. Those in $A$ but not in $B$ are "
    "$A \\setminus B$.",
    "clustering": "Two clusterings group the same $N$ objects. The one that we trust is the "
    "reference, $x$. It has $k_x$ clusters, and cluster $i$ holds $a_i$ objects. The other, $y$, "
    "has $k_y$ clusters, and cluster $j$ holds $b_j$. The number of objects in both of those "
    "clusters is $c_{ij}$."
    "\n\nThere are $P$ pairs of objects. Of these, $P_x$ are together in $x$, and $P_y$ in $y$. "
    "There are $n_{11}$ together in both, $n_{10}$ only in $x$, $n_{01}$ only in $y$, and "
    "$n_{00}$ in neither. $E$ is what a shuffle scores on average, and $M$ is the top score that "
    "it is compared with. A small $m$ is one of the counts $c_{ij}$, which the measure chooses.",
    "attribute": "Here $x$ and $y$ are two values of one attribute. If it has $n$ levels in "
    "order, they are numbered from 0. $[x \\ne y]$ is 1 if the values differ, and 0 if not.",
    "mixed": "Each attribute $k$ has its own dissimilarity $d_k$, from 0 to 1. Its weight $w_k$ "
    "says how much it counts, and is usually 1.",
}
_METRIC = (
    "A **metric** is a distance that is 0 only between equal objects, is the same in both "
    "directions, and never gets shorter by visiting a third object on the way."
)
_MOST_FOUND = 12


def _look_at(record: ReferenceRecord, search: str = "", measure: str = "") -> None:
    record.search, record.measure = search, measure


def _open_link(record: ReferenceRecord, query: dict[str, str]) -> None:
    measure = query.get("measure", "")
    _look_at(record, query.get("find", "")[:LONGEST_CELL], measure if measure in MEASURES else "")


def _keep_address(record: ReferenceRecord) -> None:
    """Each search and each measure is a place of its own, so that Back returns to the guide."""
    arrival = take_arrival()
    if arrival is not None:
        _open_link(record, arrival)
    follow_history(lambda place, _: _open_link(record, query_parts(place)))
    parts = {"measure": record.measure, "find": record.search}
    query = urlencode({name: value for name, value in parts.items() if value})
    write_address(query, place=query)


def _show_entries(measures: list[Measure]) -> None:
    with st.container(key="entries"):
        for measure in measures:
            with st.container(border=True, gap="xsmall"):
                st.markdown(f"### {measure.title}\n\n`proximity.{measure.name}`")
                show_steps(entry(measure))
                for page, query, label in (lesson_link(measure.name), lab_link(measure.name)):
                    st.page_link(
                        f"pages/{page}.py",
                        label=f"**{label} →**",
                        query_params=query,
                        width="stretch",
                    )


def _show_guide(record: ReferenceRecord) -> None:
    st.header("Which measure should I use?", anchor=False)
    st.markdown("Find the line that describes your data, and open the measure that it names.")
    with st.container(key="guide"):
        for data, name in GUIDE.items():
            label = f"{data} **{MEASURES[name].title} →**"
            button(label, partial(_look_at, record, measure=name), width="stretch")


def _show_families() -> None:
    st.header("All the measures", anchor=False)
    title, tab = open_tab(*(name.capitalize() for name in NOTATION), key="family")
    with tab:
        st.markdown(f"{NOTATION[title.lower()]}\n\n{_METRIC}")
        _show_entries(list(family(title.lower()).values()))


def _show_found(record: ReferenceRecord) -> None:
    found = [MEASURES[record.measure]] if record.measure else measures_matching(record.search)
    button("← All the measures", partial(_look_at, record), type="tertiary")
    if not found:
        st.info(escaped(f"No measure matches “{record.search}”. Try fewer or shorter words."))
        return
    if len(found) > _MOST_FOUND:
        st.caption(f"These are the first {_MOST_FOUND} of {len(found)}. Add a word to get fewer.")
    shown = found[:_MOST_FOUND]
    _show_entries(shown)
    st.header("What the letters mean", anchor=False)
    notations = dict.fromkeys(NOTATION[measure.family] for measure in shown)
    st.markdown("\n\n".join([*notations, _METRIC]))


def show_reference() -> None:
    """The whole page. `?measure=NAME` opens one entry, and `?find=WORDS` a search."""
    record = current_visit().reference
    _keep_address(record)
    page_sheet("reference.css")
    st.title("Reference", anchor=False)
    text_box(
        "Search the measures",
        Binding(record.search, partial(_look_at, record)),
        longest=LONGEST_CELL,
        placeholder="Type a name or a word, and press Enter",
        width=480,
    )
    if record.measure or record.search.strip():
        _show_found(record)
    else:
        _show_guide(record)
        _show_families()
