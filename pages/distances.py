"""Lesson 2: distances between rows of numbers."""

from proximity.ui.cards.page import show_lesson_or_lab
from proximity.ui.labs.distances import show_distances_lab

show_lesson_or_lab("distances", show_distances_lab)
