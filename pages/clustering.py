"""Lesson 4: comparing two clusterings."""

from proximity.ui.cards.page import show_lesson_or_lab
from proximity.ui.labs.clustering import show_clustering_lab

show_lesson_or_lab("clustering", show_clustering_lab)
