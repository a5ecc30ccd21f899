"""What Explore and the command line compute from a table that has been read."""
