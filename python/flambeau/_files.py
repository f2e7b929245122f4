"""Reading and writing flames and pictures."""

import re
from collections.abc import Iterable
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._flame import Flame, natives_of
from ._options import FileOptions, command_words
from ._values import Path, encoded


def load(path: Path, *, skip_bad: bool = False, **options: Unpack[FileOptions]) -> list[Flame]:
    """Return the flames of any file that the command line reads, such as a pack or one of our PNGs.

    `index` reads only that flame, `dialect` says whose rules to read by, and `profile` is for cuburn's JSON.
    A flame that cannot be read is an error, or with `skip_bad` a warning.
    """
    words = command_words("load", FileOptions, options)
    return [Flame._of(native) for native in _core.load(encoded(path), False, skip_bad, words)]


def loads(text: str | bytes, *, skip_bad: bool = False, **options: Unpack[FileOptions]) -> list[Flame]:
    """Return the flames of a text, as `load` does those of a file."""
    words = command_words("loads", FileOptions, options)
    if isinstance(text, str):
        # It has been decoded already, whatever its declaration says.
        text = re.sub(r"^\ufeff?<\?xml[^>]*\?>", '<?xml version="1.0" encoding="UTF-8"?>', text).encode(
            errors="surrogateescape"
        )
    return [Flame._of(native) for native in _core.load(bytes(memoryview(text)), True, skip_bad, words)]


def save(path: Path, flames: Flame | Iterable[Flame], *, overwrite: bool = False) -> None:
    """Write flames as XML. What was not edited keeps its text, and the file is replaced in one step.

    Unless `overwrite` is true, it refuses to replace a file of more flames, one that holds no flames, or the
    parents of these.
    """
    _core.save(encoded(path), natives_of(flames), overwrite)


def load_image(path: Path, *, bits: int = 8, transparent: bool = False) -> NDArray[Any]:
    """Return the pixels of a PNG, JPEG, BMP or TGA as `render` gives them, with 8 or 16 bits."""
    return np.asarray(_core.load_image(encoded(path), bits, transparent))


def save_image(path: Path, pixels: ArrayLike) -> None:
    """Write an array such as `render` gives, in the format that the path's extension names.

    Floats are linear light, and need .exr or .hdr. The file holds no flame; one from `render_file` does.
    """
    array = np.asarray(pixels)
    if array.ndim != 3 or array.shape[2] not in (3, 4):
        raise ValueError(f"a picture is height x width x 3 or 4, and not {array.shape}")
    if array.dtype.kind == "f":
        array = array.astype(np.float32)
    elif array.dtype not in (np.uint8, np.uint16):
        raise TypeError(f"a picture has uint8, uint16 or floats, and not {array.dtype}")
    height, width, channels = array.shape
    _core.save_image(encoded(path), array.tobytes(), width, height, 8 * array.itemsize, channels == 4)
