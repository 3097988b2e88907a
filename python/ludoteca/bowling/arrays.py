"""Turning what score_many() is given into a plain array, in which a missing ball is padding."""

import sys
from typing import Any

# Unlike 0, it is no legal ball, so a gap inside a game is refused.
_PADDING = -1


def plain(games: Any) -> Any:
    """For anything with __array__, which alone would drop a mask or box nullable integers."""
    # Only a library that is already loaded can have made `games`.
    masked, pandas = sys.modules.get("numpy.ma"), sys.modules.get("pandas")
    if masked and masked.isMaskedArray(games) and masked.is_masked(games):
        if games.dtype.kind not in "iu":
            raise TypeError(f"expected a masked array of integers, not one of {games.dtype}")
        return games.astype("int64", casting="safe").filled(_PADDING)
    array = games.__array__()
    is_boxed_frame = pandas and isinstance(games, pandas.DataFrame) and array.dtype.kind not in "iu"
    if is_boxed_frame and all(column.kind in "iu" for column in games.dtypes):
        return games.astype("Int64").to_numpy("int64", na_value=_PADDING)
    return array
