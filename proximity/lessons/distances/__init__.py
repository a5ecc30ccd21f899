"""The lesson on distances."""
