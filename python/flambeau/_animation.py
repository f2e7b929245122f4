"""Animations, as flames at any time, as arrays and as files."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._flame import Flame, native_of
from ._options import FileOptions, FilmOptions, ProgressCallback, TimelineOptions, command_words
from ._values import Path, encoded

Sources: TypeAlias = Flame | Path | Iterable[Flame] | Iterable[Path]


def _paths_or_flames(
    sources: Sources, options: Mapping[str, object]
) -> tuple[list[bytes], list[_core.Flame]]:
    items: list[Any] = [sources] if isinstance(sources, Flame | str | os.PathLike) else list(sources)
    if all(isinstance(item, str | os.PathLike) for item in items):
        return [encoded(path) for path in items], []
    for name in FileOptions.__optional_keys__:
        if options.get(name) is not None:
            raise TypeError(f"{name} is for files, and these flames have been read already")
    return [], [native_of(flame) for flame in items]


class Timeline:
    """An animation of flames or of files, as `flambeau animate` reads it.

    The flames are keyframes at their `time`s, or with `sequence=True` each loops and morphs into the next.
    Beside the options of `render`, it takes:

        loop_frames, stagger               The length of each loop and morph, and how far xforms go one by one
        curve={"rotate": {0: 0, 90: 180}}  Curves by their paths
        audio="song.mp3"                   A sound, which gives the length
        follow={"gamma": "40-120:2:5"}     Parameters that follow a band of the sound
        frames=(0, 99)                     Only these frames, both included; or a range
        fps, temporal_samples              The frame rate, and the instants of a frame's motion blur

    Later edits of the flames do not reach it.
    """

    def __init__(self, flames: Sources, **options: Unpack[TimelineOptions]) -> None:
        words = command_words("Timeline", TimelineOptions, options)
        self._native = _core.Timeline(*_paths_or_flames(flames, options), words)

    @property
    def frames(self) -> range:
        """The numbers of the frames."""
        return range(*self._native.frames())

    @property
    def fps(self) -> float:
        """The frames in a second."""
        return self._native.fps()

    def at(self, time: float) -> Flame:
        """Return the flame at a time in frames, which may lie between two."""
        return Flame._of(self._native.at(time))

    def render(
        self,
        frame: int,
        *,
        bits: int = 8,
        transparent: bool = False,
        progress: ProgressCallback | None = None,
    ) -> NDArray[Any]:
        """Return the pixels that `animate` writes for that frame, with its motion blur."""
        return np.asarray(self._native.draw(frame, bits, transparent, progress))


def animate(
    path: Path, flames: Sources, *, progress: ProgressCallback | None = None, **options: Unpack[FilmOptions]
) -> int:
    """Do what `flambeau animate -o PATH` does, and return the number of frames that were drawn.

    The path is a pattern such as `out/%05d.png`, or a .mp4, .webm, .mov or .gif file. Beside the options of
    `Timeline`, it takes bits, transparent, dpi, resume and shard=(I, N).
    """
    words = command_words("animate", FilmOptions, options)
    return _core.animate(encoded(path), *_paths_or_flames(flames, options), words, progress)
