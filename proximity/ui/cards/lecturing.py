"""A deck on a clicker.

A press shows the next step of working, then the reply, then the next step of any worked example,
and then the next card.
"""

from proximity.errors import InputError
from proximity.lessons.cards.deck import CardProblems, Prediction
from proximity.lessons.cards.lecture_steps import solution_reveals
from proximity.lessons.cards.run import CardRun
from proximity.practice.addresses import problem_at
from proximity.ui.cards.scenes import WORKINGS, working_of
from proximity.ui.lesson.presenting import after_press
from proximity.ui.records.decks import CardRecord, DeckRecord
from proximity.working.steps import reveals


def _step_count(current: CardRecord) -> int:
    task = current.card.task
    if isinstance(task, CardProblems):
        return len(solution_reveals(problem_at(task.addresses[current.problem]).solution.steps))
    try:
        return len(reveals(working_of(current.run))) if current.run else 0
    except InputError:
        return 0


def give_the_answer(run: CardRun) -> None:
    """Make the right prediction, or reach the goal."""
    task = run.card.task
    if isinstance(task, Prediction):
        run.choose([option.is_right for option in task.options].index(True))
    else:
        run.show_me()


def _go_on_in_example(current: CardRecord) -> bool:
    example = current.card.worked_example
    if example is None or current.example_steps == len(example.steps):
        return False
    current.example_steps = 0 if current.example_steps is None else current.example_steps + 1
    return True


def go_on_in(current: CardRecord) -> bool:
    """Show more of a card. False if it has no more."""
    task = current.card.task
    total = _step_count(current)
    if current.revealed < total:
        current.revealed = after_press(current.revealed, 1, total)
    elif current.run and not current.run.is_done:
        give_the_answer(current.run)
    elif isinstance(task, CardProblems) and current.problem < len(task.addresses) - 1:
        current.problem, current.revealed = current.problem + 1, 0
    else:
        return _go_on_in_example(current)
    return True


def go_back_in(current: CardRecord) -> bool:
    """Take the last press back. False if the card is as it opened."""
    run = current.run
    total = _step_count(current)
    shown = min(current.revealed, total)
    steps_came_last = run is not None and shown > 0 and bool(run.scene.held_back & WORKINGS)
    if current.example_steps == 0:
        current.example_steps = None
    elif current.example_steps is not None:
        current.example_steps -= 1
    elif run and run.is_done and not steps_came_last:
        run.start_again()
    elif shown > 0:
        current.revealed = after_press(current.revealed, -1, total)
    elif current.problem > 0:
        current.problem -= 1
        current.revealed = _step_count(current)
    else:
        return False
    return True


def step_through(record: DeckRecord, by: int) -> None:
    """One press: 1 goes on, and −1 takes the last press back."""
    press = go_on_in if by > 0 else go_back_in
    if not press(record.current):
        record.turn(by)
