"""Measures between two rows of bits."""
