"""A lesson on the screen, a card at a time.

`page` chooses between the Lesson and the Lab, and draws the card. `scenes` and `tasks` draw its
parts, `pager` turns it for a student, and `lecturing` turns it for a clicker.
"""
