"""Everything taught is a card, and a lesson is a deck of them. The decks are in `../decks`.

`deck` and `scene` hold the records, and `reading` makes them from TOML. `syllabus` finds decks
and cards. `run` follows one student through one card, by way of `changes`, `conditions` and
`facts`. The other files compute what the parts of a scene show.
"""
