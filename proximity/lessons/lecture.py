"""The steps of a 50-minute lecture, as (title, page, query)."""

LECTURE = [
    ("Nominal, ordinal and interval values", "attributes", "ex=reorder&present=1"),
    ("Vote on the nearest neighbour", "distances", "ex=nearest&present=1"),
    ("λ from 1 to ∞, then 0.5", "distances", "ex=triangle&present=1"),
    ("Change a unit, then standardise", "distances", "ex=units&present=1"),
    ("Circle against ellipse", "distances", "ex=ellipse&present=1"),
    ("Append shared zeros", "binary", "ex=zeros&present=1"),
    ("Two clusterings, and chance", "clustering", "ex=shuffle&present=1"),
    ("An exercise for the class: press Share for its QR code", "practice", "q=jaccard-7"),
]
