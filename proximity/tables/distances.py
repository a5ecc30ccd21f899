"""Recognise a table that is already a matrix of distances."""

import numpy as np
import pandas as pd


def distance_matrix(table: pd.DataFrame) -> pd.DataFrame | None:
    """The table as a square matrix with the same labels on both sides, or None if it is not one.

    `read_table` has already filled in a triangle. A matrix has numbers, with zeros or gaps on its
    diagonal. A gap takes the value across the diagonal, and stays NaN if that is a gap too. Where
    the rows and columns have the same names, the matrix need not be symmetric or free of negative
    values, so that the caller can check those properties.

    >>> distance_matrix(pd.DataFrame({"A": [0, 5], "B": [5, 0]})).to_dict("index")
    {'A': {'A': 0.0, 'B': 5.0}, 'B': {'A': 5.0, 'B': 0.0}}
    >>> distance_matrix(pd.DataFrame({"x": [0, 3], "y": [4, 0]})) is None
    True
    """
    size = len(table)
    if size < 2 or table.shape[1] != size or any(each.kind not in "iuf" for each in table.dtypes):
        return None
    rows, columns = list(map(str, table.index)), list(map(str, table.columns))
    names_agree = len(set(rows)) == size and set(rows) == set(columns)
    values = table.to_numpy(dtype=float, na_value=np.nan)
    if names_agree:
        positions = {name: position for position, name in enumerate(columns)}
        values = values[:, [positions[name] for name in rows]]
    if np.nan_to_num(values.diagonal()).any():
        return None
    values = np.where(np.isnan(values), values.T, values)
    if names_agree and size > 2 and not (np.triu(values, 1).any() and np.tril(values, -1).any()):
        values = values + values.T  # one half is padded with zeros
    np.fill_diagonal(values, 0)
    if not names_agree:
        if not np.array_equal(values, values.T) or (values < 0).any():
            return None
        if isinstance(table.index, pd.RangeIndex):
            rows = [name.removeprefix("column ") for name in columns]
    return pd.DataFrame(values, rows, rows)
