"""Motion curves, which give a parameter a value at every frame."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from . import _core
from ._errors import PathError
from ._values import LiveDict, encoded, text_of


class Key(NamedTuple):
    """A curve's value at one frame. An `easing` takes the place of the curve's, as far as the next key."""

    frame: float
    value: float
    easing: str | None = None


Keys: TypeAlias = (
    Mapping[float, float]
    | Mapping[int, float]
    | Iterable[tuple[float, float] | tuple[float, float, str | None]]
)


@dataclass(frozen=True, init=False)
class Curve:
    """The keys of one parameter, as `Curve({0: 0, 90: 180}, "ease-in-out")` or `Curve([(0, 0), (90, 180)])`.

    `extrapolation` is what happens beyond the keys: "hold", "repeat" or "bounce". docs/curves.md lists the
    easings.
    """

    keys: tuple[Key, ...]
    easing: str
    extrapolation: str
    _is_jwildfires: bool = field(repr=False)

    def __init__(
        self, keys: Keys, easing: str = "linear", extrapolation: str = "hold", _is_jwildfires: bool = False
    ) -> None:
        pairs = sorted(keys.items()) if isinstance(keys, Mapping) else keys
        object.__setattr__(self, "keys", tuple(Key(*key) for key in pairs))
        object.__setattr__(self, "easing", easing)
        object.__setattr__(self, "extrapolation", extrapolation)
        object.__setattr__(self, "_is_jwildfires", _is_jwildfires)

    def __str__(self) -> str:
        """Return what follows the equals sign of `--curve`."""
        keys = [text_of([part for part in key if part is not None], ":") for key in self.keys]
        return ",".join(
            [*keys, self.easing, self.extrapolation, *(["jwildfire"] if self._is_jwildfires else [])]
        )


CurveLike: TypeAlias = Curve | Keys | str


def curve_text(curve: CurveLike) -> str:
    """Return a curve in any of its forms as the command line takes it."""
    return str(curve if isinstance(curve, Curve | str) else Curve(curve))


class MotionCurves(LiveDict[Curve]):
    """A flame's curves by their parameters' paths. A curve may be given as its keys alone, or as text."""

    def __init__(self, native: _core.Flame) -> None:
        self._native = native

    def __getitem__(self, path: str) -> Curve:
        for own_path, keys, easing, extrapolation, is_jwildfires in self._native.curves():
            if own_path == path:
                return Curve(keys, easing, extrapolation, is_jwildfires)
        raise PathError(f"{path}: the flame has no curve of this path")

    def __setitem__(self, path: str, curve: CurveLike) -> None:
        self._native.set_curve(encoded(path), encoded(curve_text(curve)))

    def __delitem__(self, path: str) -> None:
        self[path]
        self._native.remove_curve(encoded(path))

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(curve[0] for curve in self._native.curves()))
