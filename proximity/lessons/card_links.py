"""A card as the query of an address, and back.

`card=ID` is a card as it opens. What has been done on it since is added, so that a reload loses
nothing and a shared link shows what its sender saw. In version 1, `chose` counts the options from
1, `s` is the scene as in `links.py`, `text1` and `text2` are typed sentences, and a sample has
`measure` and `standardized`.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from urllib.parse import urlencode

from proximity.errors import InputError
from proximity.explore.links import explore_query_for
from proximity.lessons.cards.deck import Card, Deck, Prediction
from proximity.lessons.cards.run import CardRun
from proximity.lessons.cards.sample_state import SampleState, sample_row_numbers
from proximity.lessons.cards.scene import ScenePart, SceneState
from proximity.lessons.cards.syllabus import card_for_experiment
from proximity.lessons.distances.lab import order_text
from proximity.lessons.links import LONGEST_QUERY, from_query, packed_state
from proximity.lessons.state import State

_CANNOT_BE_READ = "This link is cut short or changed, so here is the card as it opens."


def linked_card(deck: Deck, query: Mapping[str, str]) -> Card | None:
    """The card that an address names, by its id or by an example that only a card shows."""
    if "card" in query:
        return deck.card(query["card"])
    if query.keys() & {"s", "q"}:
        return None
    return card_for_experiment(deck.name, query.get("ex", ""))


def _unedited(run: CardRun) -> SceneState:
    """The scene as the card and its prediction alone would have it."""
    task, scene = run.card.task, run.scene
    if isinstance(task, Prediction) and not run.is_waiting:
        return task.then.applied(scene.lab, scene.original)
    return scene.original


def _edits(run: CardRun) -> dict[str, str]:
    state = run.state
    if run.sentences != run.scene.sentences:
        return {f"text{k}": text for k, text in enumerate(run.sentences, 1)}
    if state == _unedited(run):
        return {}
    if isinstance(state, SampleState):
        return {"measure": state.measure, "standardized": str(int(state.standardized))}
    return {"s": packed_state(run.scene.lab, state)}


def card_query(
    card: Card, run: CardRun | None, *, present: bool = False, longest: float = LONGEST_QUERY
) -> str:
    """The part of the address after the question mark. Edits too long for one are left out."""
    parts = {"card": card.id}
    if present:
        parts["present"] = "1"
    if run is None:
        return urlencode(parts)
    if run.chosen is not None:
        parts["chose"] = str(run.chosen + 1)
    whole = urlencode(parts | _edits(run))
    return whole if len(whole) <= longest else urlencode(parts)


def _can_show(run: CardRun, linked: State, own: State) -> bool:
    """Whether the card's parts suit a state: its measure is one that the card can come to."""
    is_slid_to = ScenePart.ORDER in run.scene.show and bool(order_text(linked))
    if linked.measure not in (own.measure, *run.scene.measures) and not is_slid_to:
        return False
    kinds = zip(linked.attributes, own.attributes, strict=False)
    return linked.focus == own.focus and all(one.kind == other.kind for one, other in kinds)


def _linked_state(run: CardRun, query: Mapping[str, str]) -> SceneState:
    own = run.state
    if isinstance(own, SampleState):
        measure = query.get("measure", own.measure)
        if measure not in (own.measure, *run.scene.measures):
            raise InputError(_CANNOT_BE_READ)
        standardized = query["standardized"] == "1" if "standardized" in query else own.standardized
        return replace(own, measure=measure, standardized=standardized)
    if "s" not in query:
        return own
    try:
        linked = from_query(run.scene.lab, {"s": query["s"]})
    except InputError:
        raise InputError(_CANNOT_BE_READ) from None
    if not _can_show(run, linked, own):
        raise InputError(_CANNOT_BE_READ)
    return replace(linked, present=False)


def resume_card(run: CardRun, query: Mapping[str, str]) -> None:
    """Bring a fresh run to where an address says that it was."""
    task = run.card.task
    if isinstance(task, Prediction):
        for position in range(len(task.options)):
            if query.get("chose") == str(position + 1):
                run.choose(position)
    if run.sentences and "text1" in query:
        run.write_sentences([query.get(f"text{k + 1}", "") for k in range(len(run.sentences))])
    run.state = _linked_state(run, query)
    run.check()
    run.take_credit()  # the answer may be a teacher's or a friend's


def explore_query(state: SampleState, parts: Collection[ScenePart]) -> str:
    """The address of Explore on a scene's rows, with its settings and the view that it shows."""
    settings: dict[str, str | bool] = {}
    if state.objects:
        settings["rows"] = ",".join(map(str, sample_row_numbers(state)))
    if ScenePart.K_MEANS in parts:
        settings |= {"compare": "Clusterings", "clusters_standardized": state.standardized}
    else:
        view = "Dendrogram" if ScenePart.TREE in parts else "Accuracy"
        settings |= {"measure": state.measure, "standardized": state.standardized, "view": view}
    return explore_query_for(state.sample, **settings)
