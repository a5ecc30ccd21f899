"""Reading tables from files, and the sample data.

A file is read in three steps, and one `options.ReadingOptions` can overrule any guess in them:

1. `cells.read_cells` gives rows of text, from delimited text, a workbook or ARFF.
2. `sheet.read_sheet` finds the table among those rows, with its header, row names and gaps.
3. `frames.to_frame` gives each column its type.

"Reading a file" in docs/architecture.md says which file makes each guess.
"""
