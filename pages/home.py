"""What proximity is, with something to touch, and the way into the lessons."""

from proximity.ui.home import show_home

show_home()
