"""The lesson on binary coefficients."""
