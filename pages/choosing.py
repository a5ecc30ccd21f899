"""Lesson 5: the choice of measure changes the answer. Explore serves as its Lab."""

from proximity.ui.cards.page import show_lesson_or_lab

show_lesson_or_lab("choosing")
