"""Lesson 1: one attribute at a time, then all at once."""

from proximity.ui.labs.attributes import show_attributes_lab

show_attributes_lab()
