"""Drawing stills, as arrays and as files."""

import os
from collections.abc import Iterable
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._flame import Flame, native_of
from ._options import DrawOptions, MergeOptions, ProgressCallback, SampleOptions, StillOptions, command_words
from ._values import Path, Value, encoded, text_of


def render(
    flame: Flame,
    *,
    bits: int = 8,
    transparent: bool = False,
    progress: ProgressCallback | None = None,
    **options: Unpack[DrawOptions],
) -> NDArray[Any]:
    """Draw a flame, and return the pixels that `flambeau render` would write, as height x width x 3.

    `bits` is 8 for uint8, 16 for uint16, or 32 for float32 in linear light. With `transparent` there is a
    fourth channel for alpha. `progress` is called with the share that is done. If it raises, work stops.

    The options are the command line's, and change only this picture:

        size=(1920, 1080)     The size in pixels, with the framing kept
        quality, noise        Iterations for each pixel, or the RMS noise to reach in 8-bit levels
        seed=0                The same seed gives the same picture
        set={"gamma": 3}      Parameters by their paths
        backend="auto"        "cuda" or "cpu"

    The others are supersample, denoise, palette, sampling, precision, device, threads, rng, early_clip,
    thinning, kernel, isa and allow_missing.
    """
    words = command_words("render", DrawOptions, options)
    return np.asarray(_core.render(native_of(flame), words, bits, transparent, progress))


def render_file(
    path: Path | None,
    flame: Flame,
    *,
    progress: ProgressCallback | None = None,
    **options: Unpack[StillOptions],
) -> None:
    """Do what `flambeau render -o PATH` does, for a picture of any size. A PNG or a JPEG holds its flame.

    Beside the options of `render`, it takes dpi, memory, time_limit, checkpoint, checkpoint_every and
    shard=(I, N). A job with a checkpoint saves it when it is stopped, and the same call resumes. A shard
    makes only its checkpoint, so its path is None.
    """
    if path is None and options.get("shard") is None:
        raise TypeError("render_file() needs a path, unless it makes a shard")
    _core.render_file(
        encoded(path or ""), native_of(flame), command_words("render_file", StillOptions, options), progress
    )


def merge(
    path: Path,
    checkpoints: Iterable[Path],
    *,
    progress: ProgressCallback | None = None,
    **options: Unpack[MergeOptions],
) -> None:
    """Add the checkpoints of all of a still's shards, and write its picture, as `flambeau merge` does."""
    files = [checkpoints] if isinstance(checkpoints, str | os.PathLike) else checkpoints
    _core.merge(
        encoded(path),
        [encoded(file) for file in files],
        command_words("merge", MergeOptions, options),
        progress,
    )


class Progressive:
    """A picture that gets its samples a few at a time, and can be looked at in between.

        picture = Progressive(flame, size=(1280, 720))
        while picture.quality < 1000:
            picture.add_samples(100)
            show(picture.image())

    It takes the options of `render` except `noise`. Later edits of the flame do not reach it.
    """

    def __init__(self, flame: Flame, **options: Unpack[SampleOptions]) -> None:
        still = _core.Still(native_of(flame), command_words("Progressive", SampleOptions, options))
        self._native = _core.Progressive(still)

    @property
    def quality(self) -> float:
        """The quality that the samples so far amount to."""
        return self._native.quality()

    def add_samples(self, quality: float | None = None, *, progress: ProgressCallback | None = None) -> None:
        """Add so much quality, or by default the flame's. If it is stopped, the samples until then stay."""
        self._native.add_samples(quality, progress)

    def image(self, *, bits: int = 8, transparent: bool = False, **tone: Value) -> NDArray[Any]:
        """Return the picture so far. Parameters of the tone, such as `gamma=3`, change only this array."""
        assignments = [encoded(f"{path}={text_of(value)}") for path, value in tone.items()]
        return np.asarray(self._native.develop(bits, transparent, assignments))


def cards() -> list[str]:
    """Return the name of each CUDA card that can be used, in the order of the option `device`."""
    return _core.cards()


def release_memory() -> None:
    """Free the memory that is kept, on the host and on the card, to make the next picture start sooner."""
    _core.release_memory()
