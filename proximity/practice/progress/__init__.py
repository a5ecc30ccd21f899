"""A student's progress, which lives in their own browser.

`record` is the stored form and its merge, and knows nothing of exercises. `attempts` and `tallies`
read a record, `student` writes to it, `summary` puts it in words, and `version_1` opens the
earlier format.
"""
