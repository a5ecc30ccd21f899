"""The lesson on single attributes."""
