"""Every measure, described from its own definition."""

from proximity.ui.reference import show_reference

show_reference()
