"""Lesson 2: distances between rows of numbers."""

from proximity.ui.labs.distances import show_distances_lab

show_distances_lab()
