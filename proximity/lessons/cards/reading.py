"""A deck from its TOML file. `docs/decks.md` describes the format."""

import re
from pathlib import Path
from typing import Any

from proximity.errors import InputError, quoted
from proximity.lessons.cards.deck import (
    Card,
    CardProblems,
    CardTask,
    Deck,
    Goal,
    Prediction,
    PredictionOption,
    Recap,
    RecapLine,
    WorkedExample,
)
from proximity.lessons.cards.reading_scenes import read_change, read_condition, read_scene
from proximity.lessons.cards.scene import Scene, ScenePart
from proximity.lessons.cards.sections import TomlSection, faults_in, one_of
from proximity.lessons.labs import LESSONS
from proximity.measures import MEASURES
from proximity.practice import EXERCISES
from proximity.practice.addresses import is_of_the_course, problem_at, type_at

_TASK_KEYS = ("predict", "goal", "problem", "recap")
_CARD_KEYS = ("id", "title", "text", "notes", "scene", "worked_example", "numbers")
_LINK_KEYS = ("experiment", "replaces", "teaches", "related")


def _option(values: dict[str, Any], scene: Scene) -> PredictionOption:
    option = TomlSection(values, ("text", "reply", "right", "when"))
    when = read_condition(option.get("when", dict), scene) if "when" in option else None
    is_right = option.get("right", bool, False)
    return PredictionOption(option.prose("text"), option.prose("reply"), is_right, when)


def _prediction(values: dict[str, Any], scene: Scene) -> Prediction:
    section = TomlSection(values, ("ask", "options", "then"))
    options = tuple(_option(each, scene) for each in section.each("options", dict))
    if len(options) < 2:
        raise InputError("A prediction needs at least two options.")
    right = [option for option in options if option.is_right]
    if len(right) != 1:
        raise InputError(f"Exactly one option must have right = true, and {len(right)} do.")
    then = read_change(section.get("then", dict, {}), scene.lab, scene.original)
    return Prediction(section.prose("ask"), options, then)


def _goal(values: dict[str, Any], scene: Scene) -> Goal:
    section = TomlSection(values, ("ask", "until", "solution", "reply"))
    return Goal(
        section.prose("ask"),
        read_condition(section.get("until", dict), scene),
        read_change(section.get("solution", dict), scene.lab, scene.original),
        section.prose("reply"),
    )


def _problems(values: dict[str, Any]) -> CardProblems:
    addresses = TomlSection(values, ("addresses",)).each("addresses", str)
    if not addresses:
        raise InputError("List at least one problem in “addresses”.")
    for address in addresses:
        is_numbered = re.fullmatch(r"[a-z_]+-[0-9]{1,18}", address) is not None
        if is_numbered and not is_of_the_course(address):  # so that it need not be drawn yet
            one_of(type_at(address), EXERCISES, "type of exercise")
        else:
            problem_at(address)
    return CardProblems(addresses)


def _recap_line(values: dict[str, Any]) -> RecapLine:
    line = TomlSection(values, ("measure", "say"))
    return RecapLine(one_of(line.get("measure", str), MEASURES, "measure"), line.prose("say"))


def _task(card: TomlSection, scene: Scene | None) -> CardTask:
    given = [key for key in _TASK_KEYS if key in card]
    if len(given) != 1:
        raise InputError(f"A card needs exactly one of: {', '.join(_TASK_KEYS)}.")
    (key,) = given
    if scene and scene.held_back and key != "predict":
        raise InputError("Only a card with a prediction can have parts in “held_back”.")
    if key in ("problem", "recap"):
        if scene:
            raise InputError(f"A card with a {key} has no scene.")
        if key == "problem":
            return _problems(card.get(key, dict))
        return Recap(tuple(map(_recap_line, card.each(key, dict))))
    if scene is None:
        raise InputError(f"A card with {quoted(key)} needs a scene.")
    read = _prediction if key == "predict" else _goal
    with faults_in(key):
        return read(card.get(key, dict), scene)


def _subjects(card: TomlSection, key: str) -> tuple[str, ...]:
    known = {*MEASURES, *EXERCISES}
    return tuple(one_of(name, known, "measure or exercise") for name in card.each(key, str))


def _worked_example(card: TomlSection, scene: Scene | None) -> WorkedExample | None:
    has_a_place = scene is not None and ScenePart.WORKED_EXAMPLE in scene.show
    if has_a_place != ("worked_example" in card):
        raise InputError("Give both a “worked_example” and the part “worked example”, or neither.")
    if not has_a_place:
        return None
    example = TomlSection(card.get("worked_example", dict), ("title", "text", "steps"))
    steps = [TomlSection(step, ("text",)).prose("text") for step in example.each("steps", dict)]
    return WorkedExample(example.prose("title"), example.prose("text"), tuple(steps))


def _card(values: dict[str, Any], deck: str, lab: str) -> Card:
    card = TomlSection(values, (*_CARD_KEYS, *_LINK_KEYS, *_TASK_KEYS))
    if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", card.get("id", str)):
        raise InputError("An id is made of small letters, digits and hyphens.")
    with faults_in("scene"):
        scene = read_scene(card.get("scene", dict), lab) if "scene" in card else None
    if "experiment" in card:
        one_of(card.get("experiment", str), LESSONS[lab].examples, "experiment")
    return Card(
        deck=deck,
        id=card.get("id", str),
        title=card.prose("title"),
        text=card.prose("text"),
        task=_task(card, scene),
        scene=scene,
        notes=card.prose("notes", ""),
        experiment=card.get("experiment", str, ""),
        teaches=_subjects(card, "teaches"),
        related=_subjects(card, "related"),
        numbers=card.each("numbers", str),
        replaces=card.each("replaces", str),
        worked_example=_worked_example(card, scene),
    )


def read_deck(path: Path) -> Deck:
    """The deck in a file. A fault raises `DeckError`, which names the file and the card."""
    with faults_in(path.name):
        deck = TomlSection.of_file(path, ("title", "summary", "lab", "cards"))
        lab = one_of(deck.get("lab", str), LESSONS, "lab")
        cards: list[Card] = []
        taken_ids: set[str] = set()
        for position, values in enumerate(deck.each("cards", dict), 1):
            with faults_in(f"card {quoted(values['id']) if 'id' in values else position}"):
                card = _card(values, path.stem, lab)
                if taken_ids & {card.id, *card.replaces}:
                    raise InputError("An earlier card has the same id.")
                taken_ids |= {card.id, *card.replaces}
                cards.append(card)
        if not cards:
            raise InputError("A deck needs at least one card.")
        title, summary = deck.prose("title"), deck.prose("summary")
        return Deck(path.stem, title, summary, tuple(cards))
