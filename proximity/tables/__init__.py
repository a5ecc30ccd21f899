"""Reading tables from files, and the sample data."""
