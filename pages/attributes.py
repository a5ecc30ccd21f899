"""Lesson 1: one attribute at a time, then all at once."""

from proximity.ui.cards.page import show_lesson_or_lab
from proximity.ui.labs.attributes import show_attributes_lab

show_lesson_or_lab("attributes", show_attributes_lab)
