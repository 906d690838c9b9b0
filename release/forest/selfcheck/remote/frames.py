"""pandas' values, taken apart into NumPy's and Python's. pandas is imported only when one of them turns up."""

import re
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

Convert = Callable[[Any], Any]
NULLABLE = re.compile(r"str|string|boolean|U?Int\d+|Float\d+|period\[[\w-]+\]|interval\[[\w ,]+\]")


def is_from_pandas(value: Any) -> bool:
    if "pandas" not in sys.modules:
        return False
    return any(kind.__module__.partition(".")[0] == "pandas" for kind in type(value).__mro__)


def is_table(value: Any) -> bool:
    return is_from_pandas(value) and hasattr(value, "iloc")


def is_mutable(value: Any) -> bool:
    """Whether it is of a kind that crosses and can be changed in place."""
    if isinstance(value, np.ndarray | list | dict | set | deque | bytearray):
        return True
    return not isinstance(value, int | float | str | tuple | np.generic) and is_table(value)


def encode_table(value: Any, encode: Convert) -> list[Any] | None:
    """Its kind and its parts; None for what stays behind, such as a groupby."""
    import pandas as pd

    parts: list[Any]
    if isinstance(value, pd.DataFrame):
        parts = ["frame", [_column(column) for _, column in value.items()], value.index, value.columns]
    elif isinstance(value, pd.Series):
        parts = ["series", _column(value), value.index, value.name]
    elif isinstance(value, pd.RangeIndex):
        parts = ["range", range(value.start, value.stop, value.step), value.name]
    elif isinstance(value, pd.MultiIndex):
        parts = ["levels", [value.get_level_values(level) for level in range(value.nlevels)]]
    elif isinstance(value, pd.Index):
        parts = ["index", _column(value), value.name, getattr(value, "freqstr", None)]
    elif isinstance(value, pd.Categorical):
        parts = ["categories", value.codes, value.categories, value.ordered]
    elif isinstance(value, pd.api.extensions.ExtensionArray) and getattr(value, "tz", None):
        parts = ["zoned", np.asarray(value.tz_convert(None)), str(value.tz)]
    elif isinstance(value, pd.api.extensions.ExtensionArray) and NULLABLE.fullmatch(str(value.dtype)):
        missing = np.asarray(value.isna())
        present = value[~missing].to_numpy(getattr(value.dtype, "numpy_dtype", object))
        parts = ["nullable", present, missing, str(value.dtype)]
    elif value is pd.NA or value is pd.NaT:
        parts = ["missing", value is pd.NA]
    elif isinstance(value, pd.Timestamp | pd.Timedelta):
        parts = ["moment", pd.array([value]) if getattr(value, "tz", None) else np.array([value.to_numpy()])]
    elif isinstance(value, pd.Interval):
        parts = ["interval", value.left, value.right, value.closed]
    elif isinstance(value, pd.Period):
        parts = ["period", value.ordinal, value.freqstr]
    else:
        return None
    return [encode(part) for part in parts]


def decode_table(data: list[Any], decode: Convert) -> Any:
    import pandas as pd

    match decode(data):
        case ["frame", list(columns), pd.Index() as index, pd.Index() as names]:
            series = {place: pd.Series(column, dtype=column.dtype) for place, column in enumerate(columns)}
            frame = pd.DataFrame(series, index=pd.RangeIndex(len(index)))
            frame.index, frame.columns = index, names
            return frame
        case ["series", column, pd.Index() as index, name]:
            return pd.Series(column, index, column.dtype, name)
        case ["range", range() as numbers, name]:
            return pd.RangeIndex(numbers, name=name)
        case ["levels", list(levels)]:
            return pd.MultiIndex.from_arrays(levels)
        case ["index", column, name, frequency]:
            index = pd.Index(column, column.dtype, name=name, tupleize_cols=False)
            return type(index)(index, freq=frequency) if frequency else index
        case ["categories", codes, categories, ordered]:
            return pd.Categorical.from_codes(codes, categories, ordered)
        case ["zoned", moments, str(zone)] if not zone.startswith("dateutil"):  # That form names a file.
            return pd.array(moments).tz_localize("UTC").tz_convert(zone)
        case ["nullable", present, missing, str(dtype)] if NULLABLE.fullmatch(dtype):
            places = np.where(missing, -1, np.cumsum(~missing) - 1)
            return pd.array(present, dtype).take(places, allow_fill=True)
        case ["missing", is_na]:
            return pd.NA if is_na else pd.NaT
        case ["moment", moments]:
            return pd.array(moments)[0]
        case ["interval", left, right, closed]:
            return pd.Interval(left, right, closed)
        case ["period", int(ordinal), str(frequency)]:
            return pd.Period(ordinal=ordinal, freq=frequency)
    raise ValueError("not one of pandas' values")


def _column(series: Any) -> Any:
    return series.to_numpy() if isinstance(series.dtype, np.dtype) else series.array
