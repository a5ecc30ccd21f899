"""Tables as people save them, and the sample data sets."""
