"""The lesson on comparing two clusterings."""
