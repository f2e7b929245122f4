"""Palettes as arrays."""

import os
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import FlameError, warn
from ._values import Path, encoded

Colors: TypeAlias = NDArray[np.float64]


class NamedPalette(NamedTuple):
    """A palette of a library, with a row of red, green and blue from 0 to 255 for each colour."""

    name: str
    colors: Colors


def palettes(source: Path | None = None) -> list[NamedPalette]:
    """Return the built-in palettes, or those of a palette file, a flame file or a picture."""
    found = _core.palettes(None if source is None else encoded(source))
    return [NamedPalette(name, without_alpha(colors)) for name, colors in found]


def palette(source: Path) -> Colors:
    """Return the colours that `--palette SOURCE` gives: a built-in name, `FILE` or `FILE:NAME`."""
    return palettes(source)[0].colors


def without_alpha(colors: list[list[float]]) -> Colors:
    """Return the red, green and blue of the library's colours."""
    return np.array(colors)[:, :3].copy()


def with_alpha(new: ArrayLike | Path, old: list[list[float]]) -> list[list[float]]:
    """Return colours for the library. Those without an alpha keep the old palette's, if it is as long."""
    if isinstance(new, str | os.PathLike):
        return _core.palettes(encoded(new))[0][1]
    colors = np.asarray(new, dtype=np.float64)
    if colors.ndim != 2 or colors.shape[1] not in (3, 4):
        raise FlameError(
            f"a palette has a row of 3 or 4 channels for each colour, and not the shape {colors.shape}"
        )
    if colors.size and 0 < colors[:, :3].max() <= 1:
        warn("the palette is nearly black: its channels run from 0 to 255, and not to 1")
    if colors.shape[1] == 3:
        alpha = np.array(old)[:, 3] if len(old) == len(colors) else np.full(len(colors), 255)
        colors = np.column_stack([colors, alpha])
    rows: list[list[float]] = colors.tolist()
    return rows
