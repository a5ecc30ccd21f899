"""Lesson 4: comparing two clusterings."""

from proximity.ui.labs.clustering import show_clustering_lab

show_clustering_lab()
