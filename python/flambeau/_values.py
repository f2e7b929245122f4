"""Python's values as the text that the command line reads."""

import numbers
import os
from collections.abc import Iterable, Mapping, MutableMapping, Sequence, Set
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Path: TypeAlias = str | os.PathLike[str]
Value: TypeAlias = float | str | Sequence[float] | NDArray[np.floating] | NDArray[np.integer]


_Item = TypeVar("_Item")


class LiveDict(MutableMapping[str, _Item]):
    """The base of a mapping whose items are a flame's. A copy of it is a plain dict."""

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    def __repr__(self) -> str:
        return repr(dict(self))


def encoded(text: Path) -> bytes:
    """Return a text or a path as the library takes it."""
    data = os.fsencode(text)
    if b"\0" in data:
        raise ValueError(f"{text!r} has a null character")
    return data


def text_of(value: object, separator: str = ",") -> str:
    """Return a number, a name, a path or a sequence of them as text. A number loses no digit."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, numbers.Integral):
        return str(int(value))
    if isinstance(value, numbers.Real):
        # An option that takes a whole number then takes 2.0 too.
        return repr(float(value)).removesuffix(".0")
    if isinstance(value, Iterable) and not isinstance(value, Mapping | Set | bytes):
        return separator.join(text_of(item, separator) for item in value)
    raise TypeError(f"expected a number, a text or a sequence of numbers, not {type(value).__name__}")
