"""Measures between two rows whose attributes are of mixed types."""
