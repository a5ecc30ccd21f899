"""Measures between two clusterings of the same objects."""
