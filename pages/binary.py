"""Lesson 3: coefficients for yes/no attributes."""

from proximity.ui.cards.page import show_lesson_or_lab
from proximity.ui.labs.binary import show_binary_lab

show_lesson_or_lab("binary", show_binary_lab)
