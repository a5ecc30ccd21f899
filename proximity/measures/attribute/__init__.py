"""Measures between two values of one attribute."""
