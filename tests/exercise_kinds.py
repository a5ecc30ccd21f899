"""The names of the exercise types, by how they are answered."""

from proximity import EXERCISES, exercise

CHOSEN = [name for name in EXERCISES if exercise(name, 1).choices]
CALCULATED = [name for name in EXERCISES if name not in CHOSEN]
