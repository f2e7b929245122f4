"""The renderer's random-number generators, which fill NumPy arrays. None is fit for cryptography.

    generator = Generator("mwc", seed=42, stream=7)
    points = generator.uniform((1000, 2))

docs/rng.md describes the generators and their streams.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _core
from ._options import Engine
from ._values import encoded, text_of

__all__ = ["Generator", "Streams"]

Target: TypeAlias = int | Sequence[int] | NDArray[Any]
"""The shape of a new array, or an array to fill."""

# Between two pieces, signals are handled and other threads run. It is even, as normal values come in pairs.
_PIECE = 1 << 18


def _whole(name: str, value: int, low: int = 0, bits: int = 64) -> int:
    if not low <= operator.index(value) < 1 << bits:
        raise ValueError(f"{name} is {value}, but must be from {low} to {(1 << bits) - 1}")
    return operator.index(value)


def _array_for(target: Target, dtype: DTypeLike, allowed: tuple[type[np.generic], ...]) -> NDArray[Any]:
    array = target if isinstance(target, np.ndarray) else np.empty(target, dtype)
    if array.dtype not in allowed:
        raise TypeError(f"expected {' or '.join(kind.__name__ for kind in allowed)}, not {array.dtype}")
    return array


def _fill(array: NDArray[Any], fill_piece: Callable[[NDArray[Any]], None]) -> NDArray[Any]:
    values = np.require(array, requirements=["C", "A"])
    flat = values.reshape(-1)
    for start in range(0, flat.size, _PIECE):
        fill_piece(flat[start : start + _PIECE])
    if values is not array:
        array[...] = values
    return array


class Generator:
    """One stream of a generator, which gives the numbers of `flambeau rng stream --seed S --subsequence I`.

    Each method takes a shape and returns a new array, or takes an array and fills it. A generator can be
    copied and pickled, and the copy goes on from the same place.
    """

    def __init__(self, engine: Engine = "mwc", seed: int = 0, stream: int = 0) -> None:
        self._engine = engine
        self._native = _core.Generator(engine, _whole("seed", seed), _whole("stream", stream))

    @classmethod
    def from_state(cls, engine: Engine, state: Iterable[int]) -> Self:
        """Make a generator of raw words: (a, x, c), (z1, z2, z3, z4) or (s,)."""
        generator = cls(engine)
        generator._native = _core.Generator.from_state(engine, encoded(text_of(state)))
        return generator

    @property
    def engine(self) -> Engine:
        """The generator's kind."""
        return self._engine

    @property
    def state(self) -> tuple[int, ...]:
        """The raw words that `from_state` takes."""
        return tuple(self._native.state())

    def discard(self, count: int) -> None:
        """Skip so many words, in logarithmic time."""
        self._native.discard(_whole("count", count))

    def words(self, target: Target) -> NDArray[np.uint32]:
        """Give the generator's 32-bit outputs."""
        return _fill(_array_for(target, np.uint32, (np.uint32,)), self._native.fill_words)

    def below(self, target: Target, bound: int) -> NDArray[np.uint32]:
        """Give unbiased whole numbers from 0 to `bound` - 1."""
        limit = _whole("bound", bound, 1, 32)
        return _fill(
            _array_for(target, np.uint32, (np.uint32,)), lambda piece: self._native.fill_below(piece, limit)
        )

    def uniform(self, target: Target, dtype: DTypeLike = np.float64) -> NDArray[Any]:
        """Give uniform numbers in [0, 1). A float32 takes one word, and a float64 two."""
        array = _array_for(target, dtype, (np.float32, np.float64))
        return _fill(
            array, self._native.fill_uniform32 if array.itemsize == 4 else self._native.fill_uniform64
        )

    def normal(
        self, target: Target, mean: float = 0, deviation: float = 1, dtype: DTypeLike = np.float64
    ) -> NDArray[Any]:
        """Give normal values, by the Box-Muller transform."""
        array = _array_for(target, dtype, (np.float32, np.float64))
        fill_piece = self._native.fill_normal32 if array.itemsize == 4 else self._native.fill_normal64
        return _fill(array, lambda piece: fill_piece(piece, mean, deviation))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Generator):
            return NotImplemented
        return (self.engine, self.state) == (other.engine, other.state)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_state, (self.engine, self.state)

    def __repr__(self) -> str:
        return f"Generator.from_state({self.engine!r}, {self.state})"


class Streams:
    """The independent generators of one seed, as the renderer's threads have them.

    `streams[i]` is a new generator at the start of stream i. The methods fill row i of an array from there.
    """

    def __init__(self, engine: Engine = "mwc", seed: int = 0) -> None:
        Generator(engine, seed)
        self._engine = engine
        self._seed = seed

    def __getitem__(self, stream: int) -> Generator:
        return Generator(self._engine, self._seed, stream)

    # There are 2^64 streams, so a loop over them all would never end.
    __iter__ = None

    def _fill_rows(
        self, array: NDArray[Any], fill_row: Callable[[Generator, NDArray[Any]], object]
    ) -> NDArray[Any]:
        for stream in range(len(array)):
            fill_row(self[stream], array[stream : stream + 1])
        return array

    def words(self, target: Target) -> NDArray[np.uint32]:
        """Give each stream's first 32-bit outputs."""
        return self._fill_rows(_array_for(target, np.uint32, (np.uint32,)), Generator.words)

    def uniform(self, target: Target, dtype: DTypeLike = np.float64) -> NDArray[Any]:
        """Give each stream's first uniform numbers in [0, 1)."""
        return self._fill_rows(_array_for(target, dtype, (np.float32, np.float64)), Generator.uniform)

    def normal(
        self, target: Target, mean: float = 0, deviation: float = 1, dtype: DTypeLike = np.float64
    ) -> NDArray[Any]:
        """Give each stream's first normal values."""
        array = _array_for(target, dtype, (np.float32, np.float64))
        return self._fill_rows(array, lambda generator, row: generator.normal(row, mean, deviation))

    def __repr__(self) -> str:
        return f"Streams({self._engine!r}, seed={self._seed})"
