"""Measures between two rows of numbers."""
