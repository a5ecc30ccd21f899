"""Lesson 3: coefficients for yes/no attributes."""

from proximity.ui.labs.binary import show_binary_lab

show_binary_lab()
